"""Python's method resolution order (C3), for classes that exist only as source."""

from typing import TypeVar

T = TypeVar("T")


def linearize(lines: list[list[T]]) -> list[T]:
    """Merge lists, keeping the order of each. If they disagree, the first has its way."""
    if len(lines) == 2:
        return lines[0]  # one base: its line already starts with it
    merged = []
    while lines := [line for line in lines if line]:
        free = (line[0] for line in lines if not any(line[0] in other[1:] for other in lines))
        head = next(free, lines[0][0])
        merged.append(head)
        lines = [[item for item in line if item != head] for line in lines]
    return merged
