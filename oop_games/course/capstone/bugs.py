"""Copies of the tangled game, each with one bug planted in it, for testing a student's tests."""

import inspect
from typing import Any, NamedTuple

from oop_games.course.capstone import tangled
from oop_games.course.capstone.replaying import Version, tangled_version


class Bug(NamedTuple):
    """`right` is a piece of the game's source, and `wrong` takes its place."""

    rule: int
    effect: str
    right: str
    wrong: str

    def planted(self) -> Version:
        """The game with this bug in it."""
        source = inspect.getsource(tangled.treasure_dive).replace(self.right, self.wrong)
        names: dict[str, Any] = dict(vars(tangled))
        exec(compile(source, tangled.__file__, "exec"), names)
        return tangled_version(names["treasure_dive"])


BUGS = (
    Bug(1, "going down costs no air", "s[1] -= 1", "s[1] -= 0"),
    Bug(2, "you can dive through the sea bed", "s[0] < 3", "s[0] < 4"),
    Bug(3, "depth makes no difference to a search", "die.roll() * s[0]", "die.roll()"),
    Bug(3, "a search loses the gold that you had already", "s[2] += die", "s[2] = die"),
    Bug(3, "a search costs 1 air", "s[1] -= 2\n", "s[1] -= 1\n"),
    Bug(4, "going up with gold costs only 1 air", "2 if s[2] else 1", "1"),
    Bug(4, "going up without gold costs 2 air", "2 if s[2] else 1", "2"),
    Bug(5, "you can go up and search at the surface", '"search") and s[0] > 0', '"search")'),
    Bug(6, "the dive goes on after you surface with gold", "s[0] == 0 and s[2] > 0", "False"),
    Bug(7, "you keep your gold when the air runs out under water", "s[2] = 0", "pass"),
)
