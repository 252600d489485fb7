"""Objects that play a student's other classes, so that a slip in one is not blamed on the next."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from types import FunctionType, SimpleNamespace
from typing import Any

from oop_games.core import Dice, FixedDice


def stand_in_die() -> type:
    """Lesson 05d's Die. Each call makes a new class, which a check may change."""

    class Die:
        def __init__(self, faces: int) -> None:
            self.faces = faces

        def roll(self) -> int:
            return Dice(self.faces).roll()

    return _at_top_level(Die)


def stand_in_climb() -> type:
    """Lesson 05d's Climb. Each call makes a new class, which a check may change."""

    class Climb:
        def __init__(self, die: Dice) -> None:
            self.die, self.floor, self.camp, self.moves = die, 0, 0, 0

        def roll(self) -> int:
            number = self.die.roll()
            self.floor = self.camp if number == 1 else min(self.floor + number, 13)
            self.moves += 1
            return number

        def rest(self) -> None:
            self.camp, self.moves = self.floor, self.moves + 1

        def is_over(self) -> bool:
            return self.floor == 13

    return _at_top_level(Climb)


def _at_top_level(cls: type) -> type:
    """Keep the function that made this class out of Python's error messages."""
    cls.__qualname__ = cls.__name__
    for name, method in vars(cls).items():
        if isinstance(method, FunctionType):
            method.__qualname__ = f"{cls.__name__}.{name}"
    return cls


def stand_in_log() -> SimpleNamespace:
    """Lesson 13's QuestLog. It notes who listens, and each call of `clear_found`."""
    log = stand_in("QuestLog", wanted=["harp", "comb"], found=["ring"], listeners=[], cleared=[])
    log.changed = stand_in(
        "Signal", add=lambda listener: log.listeners.append(listener), send=lambda: None
    )
    log.clear_found = lambda: log.cleared.append(True)
    return log


def stand_in_dive(depth: int, gold: int) -> SimpleNamespace:
    """Lesson 14's TreasureDive. It notes how things stood at each call of `breathe`."""
    game = stand_in("TreasureDive", depth=depth, air=7, gold=gold, die=FixedDice([5, 2, 1]))
    game.breaths, game.events = [], []
    game.breathe = lambda amount: game.breaths.append((game.depth, game.gold, amount))
    game.announce = game.events.append
    return game


def stand_in(name: str, **attributes: object) -> SimpleNamespace:
    """An object with these attributes, which Python's error messages call by this name."""
    for attribute, value in attributes.items():
        if isinstance(value, FunctionType):
            value.__qualname__ = f"{name}.{attribute}"
    actor: SimpleNamespace = type(name, (SimpleNamespace,), {})(**attributes)
    return actor


class _Unrelated:
    """The last parent of a `passing_subclass`."""


@contextmanager
def passing_subclass(name: str, *parents: type) -> Iterator[Any]:
    """A subclass for one `with` block. Then it is cut loose, so that no diagram finds it."""
    child = type(name, parents, {})
    try:
        yield child
    finally:
        with suppress(TypeError):  # a parent with `__slots__` cannot be exchanged
            child.__bases__ = (_Unrelated,)
