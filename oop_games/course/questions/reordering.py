"""Lines that have been shuffled, to be put back in an order that works."""

from collections.abc import Sequence
from dataclasses import dataclass
from zlib import crc32

from oop_games.core import OopGamesError


@dataclass(frozen=True)
class Reordering:
    """Any order is right that keeps the rules: (a, b) means that line a comes before line b."""

    question: str
    lines: tuple[str, ...]
    rules: dict[tuple[int, int], str]

    def __post_init__(self) -> None:
        if len(set(self.lines)) < len(self.lines):
            raise OopGamesError("The lines to reorder must all be different.")
        if not self.rules or not all(1 <= a < b <= len(self.lines) for a, b in self.rules):
            raise OopGamesError(
                "A reordering needs rules such as (1, 2): an earlier line and a later one, "
                f"from 1 to {len(self.lines)}."
            )

    def shuffled(self) -> list[str]:
        """A wrong order to start from, the same each time."""
        order = sorted(self.lines, key=lambda line: crc32(line.encode()))
        return order if self.first_mistake(order) else order[::-1]

    def is_possible(self, answer: list[str]) -> bool:
        """Is this an order of these lines, right or wrong?"""
        return isinstance(answer, list) and sorted(answer) == sorted(self.lines)

    def first_mistake(self, order: Sequence[str]) -> str:
        """The reason for the first rule that an order breaks, or "" if it keeps them all."""
        for (earlier, later), reason in self.rules.items():
            if order.index(self.lines[earlier - 1]) > order.index(self.lines[later - 1]):
                return reason
        return ""

    def __str__(self) -> str:
        return "\n".join([self.question, *self.shuffled()])
