"""What a cell can hold, besides None, a class (`Definition`) and a module (`Namespace`).

A value's `maker` is the class whose code has just made it. That is what tells a composition from
an association, so the value loses it when it is handed over or fetched from an attribute.
"""

from __future__ import annotations

import ast
from typing import Any, NamedTuple

from oop_games.uml.classes.read.flow.cells import (
    MAX_COLLECTIONS,
    NONE,
    NOTHING,
    Cell,
    Constant,
    Worklist,
    union,
)
from oop_games.uml.classes.read.held import ITEM, KEY, VALUE, Holdings, taken
from oop_games.uml.classes.read.names import Definition

Key = int | str | None  # a place in a collection, or None if the source does not spell it out


class Instance(NamedTuple):
    """An object of a class. `self`, or an annotated name, may be of any subclass too."""

    cls: Definition
    maker: Definition | None = None
    or_subclass: bool = False


class Contents:
    """What is in the collections that one expression makes. `pair[0]` is kept from `pair[1]`."""

    def __init__(self, work: Worklist, maker: Definition | None, is_mapping: bool) -> None:
        self.maker = maker
        self.values = Cell(work)
        self.keys = Cell(work) if is_mapping else None
        self._places: dict[Key, Cell] = {}
        self.borrowed: dict[Cell, Cell] = {}
        self._work = work

    def put(self, cell: Cell, key: Key = None) -> None:
        """It may hold these, at this place or at any."""
        if cell is not NOTHING:
            self.values.include(cell)
            self._place(key).include(cell)

    def empty_copy(self) -> Contents:
        """Another of the same kind."""
        return Contents(self._work, None, is_mapping=self.keys is not None)

    def at(self, key: Key) -> Cell:
        """What may be found at this place."""
        return self.values if key is None else self._place(key)

    def _place(self, key: Key) -> Cell:
        if key not in self._places:
            self._places[key] = Cell(self._work)
            if key is not None:
                self._places[key].include(self._place(None))
        return self._places[key]


class Collection(NamedTuple):
    """A list, set, tuple, dict or the like. Every name for it shares its contents."""

    contents: Contents
    maker: Definition | None = None
    limit: int = MAX_COLLECTIONS

    def fetch(self, cell: Cell) -> Cell:
        """What comes out of a borrowed collection is borrowed too."""
        known = self.contents.borrowed
        if not self.maker and cell not in known:
            known[cell] = cell.map(borrowed)
        return cell if self.maker else known[cell]


class Super(NamedTuple):
    """What `super()` gives in the methods of a class."""

    cls: Definition


def borrowed(value: Any) -> Any:
    """The same value, made elsewhere."""
    if type(value) is Instance:
        return Instance(value.cls, None, value.or_subclass) if value.maker else value
    return Collection(value.contents) if type(value) is Collection and value.maker else value


def declared(work: Worklist, holdings: Holdings, maker: Definition | None = None) -> Cell:
    """The values that an annotation stands for."""
    cells = [
        Constant(Instance(h.cls, maker, True)) if h.cls else NONE for h in holdings if not h.path
    ]
    if ways := dict.fromkeys(held.path[0] for held in holdings if held.path):
        contents = Contents(work, maker, KEY in ways or VALUE in ways)
        for way in ways:
            inner = declared(work, taken(holdings, way), maker)
            if way == KEY and contents.keys:
                contents.keys.include(inner)
            else:
                contents.put(inner, int(way) if way.isdigit() else None)
        cells.append(Constant(Collection(contents, maker)))
    return union(work, *cells)


def within(work: Worklist, cell: Cell) -> Cell:
    """The values, and all that is in them through any number of collections."""
    found = Cell(work)
    found.each(
        lambda v: found.include(v.fetch(v.contents.values) if type(v) is Collection else NOTHING)
    )
    found.include(cell)
    return found


def objects_in(cell: Cell) -> list[tuple[Instance, str]]:
    """Once the cells are complete: each object that this one holds, and how deep it lies."""
    found = []
    waiting: list[tuple[Any, str]] = [(value, "") for value in cell.values]
    opened = set()
    for value, path in waiting:
        if type(value) is Instance:
            found.append((value, path))
        elif type(value) is Collection and value not in opened:
            opened.add(value)
            contents = value.contents
            for inner in (*contents.values.values, *(contents.keys or NOTHING).values):
                # What came with a borrowed list is borrowed, but what was added to it is not.
                came_with_it = not value.maker and getattr(inner, "maker", 0) is contents.maker
                waiting.append((borrowed(inner) if came_with_it else inner, path + ITEM))
    return found


def key_of(node: ast.expr) -> Key:
    """The index or key, if it is spelled out."""
    key = node.value if isinstance(node, ast.Constant) else None
    return key if isinstance(key, int | str) else None
