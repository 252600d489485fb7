"""Dice. A game accepts any object that has a `roll` method."""

from random import Random

from oop_games.core.errors import BrokenRule
from oop_games.core.guards import require_whole_number


class Dice:
    """A fair die. Two dice made with the same seed roll the same numbers."""

    def __init__(self, faces: int = 6, seed: int | None = None) -> None:
        require_whole_number(faces, "The number of faces")
        if faces < 1:
            raise BrokenRule(f"A die needs at least one face, not {faces}.")
        self.faces = faces
        self._random = Random(seed)

    def roll(self) -> int:
        """Throw the die, and return the number on top."""
        return self._random.randint(1, self.faces)


class FixedDice(Dice):
    """A die that rolls the numbers you give it, in order, and then starts again."""

    def __init__(self, rolls: list[int]) -> None:
        if not isinstance(rolls, list | tuple | range) or not rolls:
            raise BrokenRule("FixedDice needs a list of rolls, as in FixedDice([1, 2, 2]).")
        for roll in rolls:
            require_whole_number(roll, "Each roll")
        super().__init__(faces=max(1, *rolls))
        self.rolls = list(rolls)
        self.thrown = 0

    def roll(self) -> int:
        number = self.rolls[self.thrown % len(self.rolls)]
        self.thrown += 1
        return number
