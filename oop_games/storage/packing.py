"""From a game's objects to plain data.

Each object and each collection that can change gets one numbered entry, and is mentioned
elsewhere by its number. So whatever was shared before saving is still shared after loading.

The collections are lists, tuples, sets, dicts, namedtuples, `deque`, `Counter`, `OrderedDict`, a
`defaultdict` of a built-in type, and subclasses of these. A tuple that two objects share comes back
as two equal ones.
"""

import math
from abc import ABC
from collections import Counter, OrderedDict, defaultdict, deque
from collections.abc import Container
from enum import Enum
from numbers import Integral
from random import Random
from typing import Any, Generic, Protocol

from oop_games.core import Game
from oop_games.core.history import NOT_STATE
from oop_games.introspection.attributes import attribute_values
from oop_games.introspection.contents import (
    IMMUTABLE,
    MUTABLE,
    contents,
    library_base,
    random_state,
)
from oop_games.introspection.origin import is_library, is_ours, is_yours
from oop_games.storage.errors import StorageError
from oop_games.storage.records import kind_of, record_of

Entry = dict[str, Any]

NAMED: tuple[type, ...] = (*MUTABLE, Counter, OrderedDict, defaultdict)
COLLECTIONS = {cls: cls.__name__ for cls in NAMED} | {Random: "random"}
FACTORIES = {"int": int, "float": float, "str": str, "list": list, "dict": dict, "set": set}


class Packer:
    """Packs one game. Packing it again at another moment gives each object the same number."""

    def __init__(self, game: Game) -> None:
        self.version = 1  # the oldest format that can hold all that has been packed
        self._game = game
        self._numbered: dict[int, tuple[str, object]] = {}
        self._waiting: deque[tuple[str, object, str]] = deque()

    def pack(self) -> dict[str, Entry]:
        """The entries by number. The game itself is "0"."""
        entries: dict[str, Entry] = {}
        self._value(self._game, "The game")
        while self._waiting:
            number, thing, place = self._waiting.popleft()
            if number not in entries:
                entries[number] = self._entry(thing, place)
        return entries

    def _value(self, value: Any, place: str) -> object:
        if value is None or type(value) in (bool, int, str):
            return value
        if isinstance(value, Enum) and is_yours(type(value)):
            return {"enum": _your_name(type(value)), "value": self._value(value.value, place)}
        if isinstance(value, Integral):
            return int(value)
        if isinstance(value, float):
            return value if math.isfinite(value) else {"float": str(value)}
        if type(value) is range:
            return {"range": [value.start, value.stop, value.step]}
        if isinstance(value, IMMUTABLE) and _is_plain_class(type(value)):
            kind = "tuple" if isinstance(value, tuple) else "frozenset"
            items = [self._value(item, place) for item in contents(value)]
            names = list(getattr(type(value), "_fields", ()))
            return {kind: items} | ({"names": names} if names else {}) | self._subclass(value)
        # The object is kept with its number so that Python cannot give its id to another.
        number, _ = self._numbered.setdefault(id(value), (str(len(self._numbered)), value))
        self._waiting.append((number, value, place))
        return {"ref": number}

    def _entry(self, thing: Any, place: str) -> Entry:
        cls = type(thing)
        if not _is_plain_class(cls):
            built_on = next(parent.__name__ for parent in cls.__mro__ if is_library(parent))
            kind = f"{cls.__name__} (a subclass of {built_on})" if is_yours(cls) else cls.__name__
            raise StorageError(
                f"{place} holds a value of type {kind}, which cannot be saved. A save keeps "
                "numbers, text, lists, tuples, sets, dicts, dice and objects of your own plain "
                "classes."
            )
        base = library_base(cls)
        if base not in COLLECTIONS:
            return self._object(thing)
        if base in (OrderedDict, bytearray):
            self.version = 2
        return {"type": COLLECTIONS[base]} | self._held(thing, place) | self._subclass(thing)

    def _held(self, thing: Any, place: str) -> Entry:
        if isinstance(thing, Random):
            words, spare = random_state(thing)
            state = "".join(f"{word:08x}" for word in words)
            return {"version": Random.VERSION, "state": state, "spare": spare}
        if not isinstance(thing, dict):
            limit = {"maxlen": thing.maxlen} if isinstance(thing, deque) else {}
            return {"items": [self._value(item, place) for item in contents(thing)]} | limit
        pairs = [[self._value(part, place) for part in pair] for pair in contents(thing).items()]
        if not isinstance(thing, defaultdict):
            return {"pairs": pairs}
        factory = next((n for n, made in FACTORIES.items() if made is thing.default_factory), None)
        if factory is None:
            raise StorageError(
                f"{place} holds a defaultdict, which cannot be saved unless its default is one of "
                f"{', '.join(FACTORIES)}."
            )
        return {"pairs": pairs, "factory": factory}

    def _subclass(self, collection: object) -> Entry:
        """What a student's own kind of collection has beside its contents."""
        cls = type(collection)
        if not is_yours(cls):
            return {}
        self.version = 2
        return {"yours": _your_name(cls), "extra": self._attributes(collection)}

    def _attributes(self, thing: object, unsaved: Container[str] = ()) -> dict[str, object]:
        return {
            name: self._value(value, f"{type(thing).__name__}.{name}")
            for name, value in attribute_values(thing).items()
            if name not in unsaved
        }

    def _object(self, thing: object) -> Entry:
        cls = type(thing)
        kind = kind_of(cls)
        record = record_of(kind)
        values = self._attributes(thing, unsaved=NOT_STATE if thing is self._game else ())
        fields = {
            field: values.pop(record.attribute_of(field))
            for field in record.model_fields
            if record.attribute_of(field) in values
        }
        yours = {"yours": _your_name(cls)} if is_yours(cls) else {}
        extra = {"extra": values} if values else {}
        return {"type": "object", "kind": kind} | yours | {"fields": fields} | extra


def _your_name(cls: type) -> str:
    """A class from a file has its module in front, to tell it from others of the same name."""
    return cls.__name__ if cls.__module__ == "__main__" else f"{cls.__module__}.{cls.__name__}"


def _is_plain_class(cls: type) -> bool:
    """Is an object of this class no more than its attributes, and a collection's contents?"""
    base = library_base(cls)
    is_collection = base in COLLECTIONS or base in IMMUTABLE
    harmless = (ABC, Generic, Protocol, *(base.__mro__ if is_collection else [object]))
    if any(is_library(parent) and parent not in harmless for parent in cls.__mro__):
        return False
    if is_collection:
        return not any(map(is_ours, cls.__mro__))
    return is_yours(cls) or kind_of(cls) is not None
