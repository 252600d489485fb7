"""Naming a box by the Python that reaches it, as in `game.tower.floors[6]`."""

from collections import Counter

from oop_games.uml.objects.model import Heap, Kind

MAX_PATH = 60


def first_paths(heap: Heap) -> dict[int, str]:
    """A name for each box, and no two alike. A box that no path reaches is numbered."""
    paths: dict[int, str] = {}
    for variable in heap.variables:
        if variable.label and variable.target is not None:
            paths.setdefault(variable.target, variable.label)
    numbered: Counter[str] = Counter()
    used: set[str] = set()
    # The boxes are in the order in which they were found, so an owner comes before its parts.
    for key, box in heap.boxes.items():
        name = box.title if box.kind is Kind.CLASS else paths.get(key, "")
        if not name or name in used or len(name) > MAX_PATH:
            numbered[box.title] += 1
            name = f"{box.title}#{numbered[box.title]}"
        paths[key] = name
        used.add(name)
        for slot in box.slots:
            if slot.target is not None and slot.step:
                paths.setdefault(slot.target, name + slot.step)
    return paths
