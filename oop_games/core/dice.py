"""Dice. A game accepts any object that has a `roll` method."""

from random import Random

from oop_games.core.errors import BrokenRule
from oop_games.core.guards import require_whole_number


def seeded(seed: int | None) -> Random:
    """A generator that repeats itself for the same seed. Without one, it is different each time."""
    if seed is None:
        return Random()
    require_whole_number(seed, "The seed")
    return Random(int(seed))


class Dice:
    """A fair die. Two dice made with the same seed roll the same numbers."""

    def __init__(self, faces: int = 6, *, seed: int | None = None) -> None:
        require_whole_number(faces, "The number of faces")
        if faces < 1:
            raise BrokenRule(f"A die needs at least one face, not {faces}.")
        self.faces = faces
        self._random = seeded(seed)

    def roll(self) -> int:
        """Throw the die, and return the number on top."""
        return 1 + self._random.randrange(self.faces)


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
