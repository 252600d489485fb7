"""From the entries that `packing` wrote back to objects.

Nothing that a file names is imported or called. A class is one of ours, or one that the student
has already defined, and its objects are made without running `__init__`.
"""

from collections import Counter, defaultdict, deque
from enum import Enum
from random import Random
from types import MemberDescriptorType
from typing import Any

from oop_games.core import Game
from oop_games.core.history import NOT_STATE
from oop_games.introspection.attributes import own_dict, slot_values
from oop_games.introspection.lookup import your_class_named
from oop_games.storage.errors import StorageError
from oop_games.storage.packing import FACTORIES, Entry
from oop_games.storage.records import KINDS, record_of

GAME = "0"
EMPTY = {"list": list, "set": set, "dict": dict, "Counter": Counter, "random": Random}


class Unpacker:
    """Makes an empty object for each entry, and then fills them in."""

    def __init__(self, entries: dict[str, Entry], game: Game | None = None) -> None:
        self._classes: dict[str, type] = {}
        self._types = {number: entry["type"] for number, entry in entries.items()}
        self._things = {number: self._empty(entry) for number, entry in entries.items()}
        saved = self._things[GAME]
        if not isinstance(saved, Game):
            raise TypeError("its first entry is not a game")
        if game is None:
            Game.__init__(saved)
        elif type(game).__name__ != type(saved).__name__:
            raise StorageError(
                f"It holds a game of {type(saved).__name__}, and this is {type(game).__name__}."
            )
        self.game = self._things[GAME] = saved if game is None else game

    def fill(self, entries: dict[str, Entry]) -> None:
        """Give each object what its entry says, and check that the result makes sense."""
        for number, entry in entries.items():
            if entry["type"] != self._types[number]:
                raise TypeError(f"entry {number} cannot have the type {entry['type']!r:.60}")
        objects = {n: entry for n, entry in entries.items() if entry["type"] == "object"}
        for number, entry in objects.items():
            self._fill_object(self._things[number], entry)
        # Objects come first, because a set asks each of its members for a hash.
        for number in entries.keys() - objects.keys():
            self._fill_collection(self._things[number], entries[number])
        for entry in objects.values():
            if "yours" not in entry:  # a student's subclass may keep these in its own way
                fields = {name: self._value(value) for name, value in entry["fields"].items()}
                record_of(entry["kind"]).model_validate(fields)
        for number, entry in objects.items():
            record_of(entry["kind"]).rebuild(self._things[number])
        for number, entry in objects.items():
            record_of(entry["kind"]).check(self._things[number])

    def _empty(self, entry: Entry) -> Any:
        match entry:
            case {"type": "object", "kind": kind, "yours": str(name)}:
                return object.__new__(self._yours(name, KINDS[kind][0] if kind else object))
            case {"type": "object", "kind": kind}:
                return object.__new__(KINDS[kind][0])
            case {"type": "deque", "maxlen": limit}:
                return deque(maxlen=limit)
            case {"type": "defaultdict", "factory": factory}:
                return defaultdict(FACTORIES[factory])
        return EMPTY[entry["type"]]()

    def _yours(self, saved_as: str, parent: type) -> Any:
        module, _, name = saved_as.rpartition(".")
        found = self._classes.get(saved_as) or your_class_named(name, parent, module or "__main__")
        if found is None:
            kind = "" if parent is object else f" (a kind of {parent.__name__})"
            raise StorageError(
                f"It uses your class {name}{kind}. Define {name} first, by running its cell, "
                "and then load again."
            )
        return self._classes.setdefault(saved_as, found)

    def _fill_object(self, thing: object, entry: Entry) -> None:
        record = record_of(entry["kind"])
        stored = {record.attribute_of(name): value for name, value in entry["fields"].items()}
        values = {n: self._value(v) for n, v in (stored | entry.get("extra", {})).items()}
        if thing is self.game:
            values |= {name: getattr(thing, name) for name in NOT_STATE}
        for name in slot_values(thing):
            object.__delattr__(thing, name)
        # Straight into the dictionary, so that no setter of the student's runs on half an object.
        own = own_dict(thing)
        own.clear()
        for name, value in values.items():
            if isinstance(getattr(type(thing), name, None), MemberDescriptorType):
                object.__setattr__(thing, name, value)
            else:
                own[name] = value

    def _fill_collection(self, thing: Any, entry: Entry) -> None:
        if isinstance(thing, Random):
            state = entry["state"]
            words = tuple(int(state[i : i + 8], 16) for i in range(0, len(state), 8))
            thing.setstate((entry["version"], words, entry["spare"]))
            return
        thing.clear()
        if isinstance(thing, dict):
            for key, value in entry["pairs"]:
                thing[self._value(key)] = self._value(value)
        else:
            add = thing.update if isinstance(thing, set) else thing.extend
            add(map(self._value, entry["items"]))

    def _value(self, value: object) -> object:
        match value:
            case None | bool() | int() | float() | str():
                return value
            case {"ref": str(number)}:
                return self._things[number]
            case {"tuple": list(items)}:
                return tuple(map(self._value, items))
            case {"frozenset": list(items)}:
                return frozenset(map(self._value, items))
            case {"range": [int(start), int(stop), int(step)]}:
                return range(start, stop, step)
            case {"float": str(text)}:
                return float(text)
            case {"enum": str(name), "value": member}:
                return self._yours(name, Enum)(self._value(member))
        raise TypeError(f"{value!r:.60} is not a saved value")
