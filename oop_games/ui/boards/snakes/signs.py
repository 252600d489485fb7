"""What the board can say about a floor before anyone has landed on it.

The only way to learn a floor's points and destination is to ask it. Asking must leave no trace,
so it happens in a rehearsal, and a floor whose code reaches outside the game is not asked at all.
"""

import dis
import inspect
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from types import CodeType, FunctionType

from oop_games.introspection.attempt import attempt
from oop_games.introspection.attributes import attribute_values
from oop_games.introspection.origin import is_library, is_yours
from oop_games.introspection.snapshot import Snapshot
from oop_games.introspection.source import functions_behind
from oop_games.snakes import Floor, SnakesAndLadders

ASKINGS = 12  # a floor that rolls a die of its own gives itself away by answering differently
PATIENCE_SECONDS = 0.2
REWOUND = (list, tuple, set, frozenset, dict, deque, range, Random, type)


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
    if _reaches_outside(floor, question):
        return None
    ask: Callable[[], int] = getattr(floor, question)
    answers = attempt(lambda: {ask() for _ in range(ASKINGS)}, PATIENCE_SECONDS).value or set()
    answer = answers.pop() if len(answers) == 1 else None
    return answer if isinstance(answer, int) else None


def _reaches_outside(floor: Floor, question: str) -> bool:
    """Might the answer use something that undo cannot put back? Follow each name it mentions."""
    classes, names = list(type(floor).__mro__), [question]
    for name in names:
        value = inspect.getattr_static(floor, name, None)
        is_method = hasattr(type(value), "__get__") and name not in attribute_values(floor)
        held = [] if is_method else Snapshot(attribute_values(floor).get(name, value)).objects
        if not all(map(_can_be_put_back, held)):
            return True
        classes += [thing for thing in held if isinstance(thing, type)]
        for cls in filter(is_yours, classes):
            for function in functions_behind(vars(cls).get(name)):
                if _uses_outside_state(function, classes):
                    return True
                names += [each for each in function.__code__.co_names if each not in names]
    return False


def _can_be_put_back(thing: object) -> bool:
    """A generator, a closure or an object of numpy's keeps its state where we cannot reach it."""
    return isinstance(thing, REWOUND) or not is_library(type(thing))


def _uses_outside_state(function: FunctionType, classes: list[type]) -> bool:
    if set(function.__code__.co_freevars) - {"__class__"}:
        return True
    used = list(function.__defaults__ or ())
    for step in _steps(function.__code__):
        if step.opname in ("STORE_GLOBAL", "IMPORT_NAME"):
            return True
        if step.opname == "LOAD_GLOBAL":
            used.append(function.__globals__.get(step.argval))
    return not all(_is_constant(value, classes) for value in used)


def _is_constant(value: object, classes: list[type]) -> bool:
    if isinstance(value, type):
        return value in classes or not is_yours(value)
    return isinstance(value, int | float | str | tuple | None)


def _steps(code: CodeType) -> list[dis.Instruction]:
    inner = [step for part in code.co_consts if isinstance(part, CodeType) for step in _steps(part)]
    return [*dis.get_instructions(code), *inner]
