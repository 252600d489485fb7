"""Putting things into collections and taking them out, whoever's collections they are."""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING, Any

from oop_games.uml.classes.read.annotations import MAPPINGS
from oop_games.uml.classes.read.flow.cells import NOTHING, Cell, Constant
from oop_games.uml.classes.read.flow.routines import Arguments
from oop_games.uml.classes.read.flow.values import Collection, Contents, Instance, Key, borrowed
from oop_games.uml.classes.read.names import Definition, Library
from oop_games.uml.classes.read.stereotypes import is_enumeration

if TYPE_CHECKING:
    from oop_games.uml.classes.read.flow.program import Program

SPRITE_GROUPS = {"group", "groupsingle", "layeredupdates", "renderupdates", "spritelist"}
KINDS = {"list", "set", "dict", "deque", "userlist", "userdict", "ordereddict", *SPRITE_GROUPS}
ITSELF = ""  # the attribute that stands for the items of a subclass of `list`


class Containers:
    """Each method takes a cell of possible collections, and ignores whatever else is in it."""

    def __init__(self, program: Program) -> None:
        self._program = program
        self._own_collection = cache(self._make_own_collection)
        self._iterated = cache(self._iterate)

    def items(self, holders: Cell) -> Cell:
        """What a `for` loop gives."""
        return holders.gather(self._items_of)

    def keys(self, holders: Cell) -> Cell:
        """The keys of the mappings."""
        return self.items(holders.where(self.is_mapping))

    def look_up(self, holders: Cell, key: Key = None) -> Cell:
        """What is at this index or key, or at any."""
        return holders.gather(lambda holder: self._at(holder, key))

    def put(self, holders: Cell, cell: Cell, key: Key = None, keys: Cell = NOTHING) -> None:
        """Add values, and the objects that are their keys."""

        def put_in(holder: Any) -> None:
            if collection := self.as_collection(holder):
                collection.contents.put(cell, key)
                if collection.contents.keys:
                    collection.contents.keys.include(keys)

        if cell is not NOTHING or keys is not NOTHING:
            holders.each(put_in)

    def as_collection(self, value: Any) -> Collection | None:
        """The collection itself, or the one that an object of `class Hand(list)` is."""
        if type(value) is Collection:
            return value
        return self._own_collection(value.cls) if type(value) is Instance else None

    def is_mapping(self, value: Any) -> bool:
        """Does it have keys?"""
        collection = self.as_collection(value)
        return bool(collection and collection.contents.keys)

    def _at(self, holder: Any, key: Key) -> Cell:
        if isinstance(holder, Definition):  # `Suit["CUPS"]`, or `Stack[int]`
            return Constant(Instance(holder) if is_enumeration(holder) else holder)
        collection = self.as_collection(holder)
        return collection.fetch(collection.contents.at(key)) if collection else NOTHING

    def _items_of(self, holder: Any) -> Cell:
        if collection := self.as_collection(holder):
            return collection.fetch(collection.contents.keys or collection.contents.values)
        if isinstance(holder, Definition) and is_enumeration(holder):
            return Constant(Instance(holder))
        return self._iterated(borrowed(holder)) if type(holder) is Instance else NOTHING

    def _iterate(self, holder: Instance) -> Cell:
        """Later, because `__iter__` often returns the object itself."""
        program, result = self._program, Cell(self._program.work)

        def follow() -> None:
            iterator, item, indexed = (
                program.call(program.load(holder, name), Arguments([], {}))
                for name in ("__iter__", "__next__", "__getitem__")
            )
            for cell in (self.items(iterator), item, indexed):
                result.include(cell.map(borrowed))

        program.later(holder.cls, follow)
        return result

    def _make_own_collection(self, cls: Definition) -> Collection | None:
        for base in cls.bases():
            if isinstance(base, Library) and base.name.lower() in KINDS:
                is_mapping = base.name.lower() in MAPPINGS
                collection = Collection(Contents(self._program.work, None, is_mapping))
                self._program.variable(cls, ITSELF).add(collection)
                return collection
        return next(filter(None, map(self._own_collection, cls.ancestors()[:1])), None)
