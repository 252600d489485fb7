"""The cells at the edge of a function, and how the arguments of a call reach them."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, NamedTuple

from oop_games.uml.classes.read.flow.cells import NOTHING, Cell
from oop_games.uml.classes.read.flow.values import Collection, Contents, Instance, Key, borrowed
from oop_games.uml.classes.read.names import Definition

MAX_APART = 8


class Arguments(NamedTuple):
    """What one call passes, and the class in whose code it stands."""

    positional: list[Cell]
    named: dict[str, Cell]
    caller: Definition | None = None
    star: Cell = NOTHING
    double_star: Cell = NOTHING


class Routine:
    """Something to call: a function, a lambda, or the `__init__` that a dataclass is given."""

    def __init__(self, owner: Definition | None, result: Cell = NOTHING) -> None:
        self.owner = owner
        self.result = result
        self.positional: list[str] = []
        self.parameters: dict[str, Cell] = {}  # only those that no annotation has settled
        self.rest: dict[str, Contents] = {}  # by the stars of `*args` and `**kwargs`
        self.names: list[str] = []
        self._poured: set[tuple[str, Contents]] = set()
        self._pools: dict[tuple[str, bool], Contents] = {}

    def receive(self, given: Arguments, skipped: int, look_up: Callable[[Cell, Key], Cell]) -> None:
        """Match arguments to parameters. `skipped` is 1 if the call does not spell out `self`."""
        names = self.positional[skipped:]
        for index, cell in enumerate(given.positional):
            if index < len(names):
                self._pass(cell, names[index])
            elif "*" in self.rest:
                self.rest["*"].put(cell.map(self._received), index - len(names))
        for name, cell in given.named.items():
            if name in self.names:
                self._pass(cell, name)
            elif "**" in self.rest:
                self.rest["**"].put(cell.map(self._received), name)
        left = names[len(given.positional) :]
        if given.star is not NOTHING:
            for index, name in enumerate(left):
                self._pass(look_up(given.star, index), name)
            self._pass(NOTHING if left else given.star, "*")
        if given.double_star is not NOTHING:
            for name in self.names:
                if name not in given.named and (name in left or name not in self.positional):
                    self._pass(look_up(given.double_star, name), name)
            self._pass(given.double_star, "**")

    def _pass(self, cell: Cell, name: str) -> None:
        if cell is not NOTHING and name in self.parameters:
            cell.each(lambda value: self._admit(self._received(value), name))

    def _admit(self, value: Any, name: str) -> None:
        """The many lists of `Room([Key()])`, `Room([Lamp()])` and so on are poured into one."""
        cell = self.parameters[name]
        if type(value) is Collection and len(cell.values) >= MAX_APART and value not in cell.values:
            given = value.contents
            if (name, given) in self._poured:
                return
            self._poured.add((name, given))
            if (name, not given.keys) not in self._pools:
                self._pools[name, not given.keys] = given.empty_copy()
            pool = self._pools[name, not given.keys]
            pool.put(value.fetch(given.values))
            if pool.keys and given.keys:
                pool.keys.include(value.fetch(given.keys))
            value = Collection(pool)
        cell.add(value)

    def _received(self, value: Any) -> object:
        """After `self.add(Card())` the card is still the owner's work. Anything else is lent."""
        return value if getattr(value, "maker", None) is self.owner else borrowed(value)


class Callee(NamedTuple):
    """A routine as a value. `through` is the class named in a call such as `Deck.shuffled()`."""

    routine: Routine
    skipped: int = 0
    through: Definition | None = None

    def result(self, caller: Definition | None) -> Cell:
        """A class method that makes an object of its class is one more way to construct it."""
        home, named = self.routine.owner, self.through
        if named is None:
            return self.routine.result

        def as_constructed(value: Any) -> object:
            is_made = type(value) is Instance and value.cls is value.maker is home
            return Instance(named, caller) if is_made else value

        return self.routine.result.map(as_constructed)
