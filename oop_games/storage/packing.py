"""From a game's objects to plain data.

Each object and each collection that can change gets one numbered entry, and is mentioned
elsewhere by its number. So whatever was shared before saving is still shared after loading.
"""

import math
from collections import Counter, defaultdict, deque
from enum import Enum
from numbers import Integral
from random import Random
from typing import Any

from oop_games.core import Game
from oop_games.core.history import NOT_STATE
from oop_games.introspection.attributes import attribute_values
from oop_games.introspection.origin import is_library, is_yours
from oop_games.storage.errors import StorageError
from oop_games.storage.records import kind_of, record_of

Entry = dict[str, Any]

FACTORIES = {"int": int, "float": float, "str": str, "list": list, "dict": dict, "set": set}


class Packer:
    """Packs one game. Packing it again at another moment gives each object the same number."""

    def __init__(self, game: Game) -> None:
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
        if type(value) in (tuple, frozenset):
            return {type(value).__name__: [self._value(item, place) for item in value]}
        # The object is kept with its number so that Python cannot give its id to another.
        number, _ = self._numbered.setdefault(id(value), (str(len(self._numbered)), value))
        self._waiting.append((number, value, place))
        return {"ref": number}

    def _entry(self, thing: Any, place: str) -> Entry:
        cls = type(thing)
        if cls in (list, set, deque):
            limit = {"maxlen": thing.maxlen} if cls is deque else {}
            return {"type": cls.__name__, "items": [self._value(i, place) for i in thing]} | limit
        if cls in (dict, Counter):
            return {"type": cls.__name__, "pairs": self._pairs(thing, place)}
        if cls is defaultdict and thing.default_factory in FACTORIES.values():
            factory = thing.default_factory.__name__
            return {"type": "defaultdict", "pairs": self._pairs(thing, place), "factory": factory}
        if cls is Random:
            version, words, spare = thing.getstate()
            state = "".join(f"{word:08x}" for word in words)
            return {"type": "random", "version": version, "state": state, "spare": spare}
        if _is_plain_class(cls):
            return self._object(thing)
        built_on = next(parent.__name__ for parent in cls.__mro__ if is_library(parent))
        kind = f"{cls.__name__} (a subclass of {built_on})" if is_yours(cls) else cls.__name__
        raise StorageError(
            f"{place} holds a value of type {kind}, which cannot be saved. A save keeps "
            "numbers, text, lists, tuples, sets, dicts, dice and objects of your own plain classes."
        )

    def _pairs(self, mapping: dict[object, object], place: str) -> list[list[object]]:
        return [[self._value(k, place), self._value(v, place)] for k, v in mapping.items()]

    def _object(self, thing: object) -> Entry:
        cls = type(thing)
        kind = kind_of(cls)
        record = record_of(kind)
        unsaved = (*record.derived, *(NOT_STATE if thing is self._game else ()))
        values = {
            name: self._value(value, f"{cls.__name__}.{name}")
            for name, value in attribute_values(thing).items()
            if name not in unsaved
        }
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
    """Is an object of this class no more than its attributes?"""
    harmless = ("object", "ABC", "Generic", "Protocol")
    plain = all(parent.__name__ in harmless for parent in cls.__mro__ if is_library(parent))
    return plain and (is_yours(cls) or kind_of(cls) is not None)
