"""What the board can say about a floor before anyone has landed on it.

The only way to learn a floor's points and destination is to ask it. Asking must leave no trace,
so it happens in a rehearsal, and a floor whose code reaches outside the game is not asked at all.
"""

import dis
from collections.abc import Callable
from dataclasses import dataclass
from types import CodeType, FunctionType

from oop_games.core.reflection.origin import is_yours
from oop_games.snakes import Floor, SnakesAndLadders
from oop_games.ui.attempt import attempt

ASKINGS = 12  # a floor that rolls a die of its own gives itself away by answering differently
PATIENCE_SECONDS = 0.2


@dataclass(frozen=True)
class FloorSign:
    """A floor's name, points and destination. None stands for "land on it and see"."""

    floor: Floor
    number: int
    name: str
    points: int | None
    destination: int | None

    @property
    def is_yours(self) -> bool:
        return is_yours(type(self.floor))

    def __str__(self) -> str:
        parts = [self.name + (" (yours)" if self.is_yours else "")]
        parts.append("points unknown" if self.points is None else f"{self.points:+} points")
        if self.destination not in (None, self.number):
            parts.append(f"leads to {self.destination}")
        return f"Floor {self.number}: {', '.join(parts)}."


def read_signs(game: SnakesAndLadders) -> list[FloorSign]:
    """One sign for each floor, from the bottom up."""
    with game.history.rehearsal():
        return [_sign(floor, number) for number, floor in enumerate(game.tower.floors)]


def _sign(floor: Floor, number: int) -> FloorSign:
    cls = type(floor)
    if not is_yours(cls):
        return FloorSign(floor, number, str(floor), floor.points(), floor.destination())
    name = attempt(lambda: str(floor), PATIENCE_SECONDS).value or cls.__name__
    points = _steady_answer(floor, "points") if cls.land is Floor.land else None
    return FloorSign(floor, number, name, points, _steady_answer(floor, "destination"))


def _steady_answer(floor: Floor, question: str) -> int | None:
    if _reaches_outside(type(floor), question, set()):
        return None
    ask: Callable[[], int] = getattr(floor, question)
    answers = attempt(lambda: {ask() for _ in range(ASKINGS)}, PATIENCE_SECONDS).value or set()
    answer = answers.pop() if len(answers) == 1 else None
    return answer if isinstance(answer, int) else None


def _reaches_outside(cls: type, method: str, seen: set[str]) -> bool:
    """Does this method, or another that it mentions, use something that undo cannot put back?"""
    seen.add(method)
    for owner in filter(is_yours, cls.__mro__):
        function = vars(owner).get(method)
        function = getattr(function, "fget", function)
        if isinstance(function, FunctionType):
            if set(function.__code__.co_freevars) - {"__class__"}:
                return True
            for step in _steps(function.__code__):
                if step.opname in ("STORE_GLOBAL", "IMPORT_NAME"):
                    return True
                if step.opname == "LOAD_GLOBAL":
                    used = function.__globals__.get(step.argval, 0)
                    if not isinstance(used, int | float | str | tuple | type):
                        return True
            mentioned = set(function.__code__.co_names) - seen
            if any(_reaches_outside(cls, name, seen) for name in mentioned):
                return True
    return False


def _steps(code: CodeType) -> list[dis.Instruction]:
    inner = [step for part in code.co_consts if isinstance(part, CodeType) for step in _steps(part)]
    return [*dis.get_instructions(code), *inner]
