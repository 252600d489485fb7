"""From the entries that `packing` wrote back to objects.

Nothing that a file names is imported or called. A class is one of ours, or one that the student
has already defined, and its objects are made without running `__init__`.
"""

from collections import defaultdict, deque
from enum import Enum
from typing import Any

from oop_games.core import Game
from oop_games.core.history import NOT_STATE
from oop_games.introspection.attributes import own_dict, reset_slots, slot_values
from oop_games.introspection.contents import refill, set_random_state
from oop_games.introspection.lookup import your_class_named
from oop_games.storage.counterparts import counterparts
from oop_games.storage.errors import StorageError
from oop_games.storage.packing import COLLECTIONS, FACTORIES, Entry
from oop_games.storage.records import KINDS, record_of

GAME = "0"
BASES: dict[str, Any] = {name: cls for cls, name in COLLECTIONS.items()}


class Unpacker:
    """Makes an empty object for each entry, and then fills them in."""

    def __init__(self, entries: dict[str, Entry]) -> None:
        self._classes: dict[str, type] = {}
        self._types = {number: entry["type"] for number, entry in entries.items()}
        self._things = {number: self._empty(entry) for number, entry in entries.items()}
        self.game: Game = self._things[GAME]
        if not isinstance(self.game, Game):
            raise TypeError("its first entry is not a game")
        Game.__init__(self.game)

    def reuse(self, game: Game) -> None:
        """From now on, fill this game and its objects in place of those that match them."""
        saved, live = type(self.game).__name__, type(game).__name__
        if saved != live:
            raise StorageError(f"It holds a game of {saved}, and this is {live}.")
        found = counterparts(self.game, self._things.values(), game)
        self._things = {n: found.get(id(thing), thing) for n, thing in self._things.items()}
        self.game = game

    def fill(self, entries: dict[str, Entry]) -> None:
        """Give each object what its entry says, and check that the result makes sense."""
        for number, entry in entries.items():
            if entry["type"] != self._types[number]:
                raise TypeError(f"entry {number} cannot have the type {entry['type']!r:.60}")
        objects = {n: entry for n, entry in entries.items() if entry["type"] == "object"}
        for number, entry in entries.items():
            self._fill_attributes(self._things[number], entry)
        # Attributes come first, because a set asks each of its members for a hash.
        for number in entries.keys() - objects.keys():
            self._fill_collection(self._things[number], entries[number])
        for entry in objects.values():
            if "yours" not in entry:  # a student's subclass may keep these in its own way
                fields = {name: self._value(value) for name, value in entry["fields"].items()}
                record_of(entry["kind"]).model_validate(fields)
        for number, entry in objects.items():
            record_of(entry["kind"]).check(self._things[number])

    def _empty(self, entry: Entry) -> Any:
        match entry:
            case {"type": "object", "kind": kind, "yours": str(name)}:
                return object.__new__(self._yours(name, KINDS[kind][0] if kind else object))
            case {"type": "object", "kind": kind}:
                return object.__new__(KINDS[kind][0])
        base = BASES[entry["type"]]
        thing = base.__new__(self._yours(entry["yours"], base) if "yours" in entry else base)
        if base is deque:
            deque.__init__(thing, maxlen=entry["maxlen"])
        if base is defaultdict:
            defaultdict.__init__(thing, FACTORIES[entry["factory"]])
        return thing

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

    def _fill_attributes(self, thing: object, entry: Entry) -> None:
        record = record_of(entry.get("kind"))
        fields = entry["fields"] if "kind" in entry else {}
        stored = {record.attribute_of(name): value for name, value in fields.items()}
        values = {n: self._value(v) for n, v in (stored | entry.get("extra", {})).items()}
        if thing is self.game:
            values |= {name: getattr(thing, name) for name in NOT_STATE}
        # Straight into place, so that no setter of the student's runs on half an object.
        reset_slots(thing, values)
        slots = slot_values(thing)
        refill(own_dict(thing), {n: value for n, value in values.items() if n not in slots})

    def _fill_collection(self, thing: Any, entry: Entry) -> None:
        if entry["type"] == "random":
            state = entry["state"]
            words = tuple(int(state[i : i + 8], 16) for i in range(0, len(state), 8))
            set_random_state(thing, words, entry["spare"])
        elif issubclass(type(thing), dict):
            refill(thing, {self._value(key): self._value(value) for key, value in entry["pairs"]})
        else:
            refill(thing, [self._value(item) for item in entry["items"]])

    def _immutable(self, base: Any, items: list[object], saved: Entry) -> object:
        cls = self._yours(saved["yours"], base) if "yours" in saved else base
        names = saved.get("names", [])
        if list(getattr(cls, "_fields", ())) != names or (names and len(names) != len(items)):
            raise StorageError(
                f"Your class {cls.__name__} must have the fields that it was saved with: "
                f"{', '.join(names) or 'none'}."
            )
        thing = base.__new__(cls, map(self._value, items))
        self._fill_attributes(thing, saved)
        return thing

    def _value(self, value: Any) -> object:
        match value:
            case None | bool() | int() | float() | str():
                return value
            case {"ref": str(number)}:
                return self._things[number]
            case {"tuple": list(items)}:
                return self._immutable(tuple, items, value)
            case {"frozenset": list(items)}:
                return self._immutable(frozenset, items, value)
            case {"range": [int(start), int(stop), int(step)]}:
                return range(start, stop, step)
            case {"float": str(text)}:
                return float(text)
            case {"enum": str(name), "value": member}:
                return self._yours(name, Enum)(self._value(member))
        raise TypeError(f"{value!r:.60} is not a saved value")
