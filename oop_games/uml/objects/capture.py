"""Copying the state of live objects into boxes, without running any of their code.

Only the first 500 entries of a collection are read, and no members of a set of more than 1,000. So
`changes_since` compares only those.
"""

from collections import deque
from dataclasses import dataclass, fields, is_dataclass
from enum import Enum
from random import Random
from types import SimpleNamespace
from typing import Any

from oop_games.core.game import Game
from oop_games.core.history import NOT_STATE
from oop_games.introspection.attributes import attribute_values, class_data
from oop_games.introspection.lookup import is_outdated
from oop_games.introspection.origin import is_library, is_ours, is_yours
from oop_games.uml.objects.model import Box, Gap, Heap, Kind, Rows, Slot
from oop_games.uml.plumbing import is_plumbing
from oop_games.uml.runtime import values
from oop_games.uml.runtime.names import unmangled
from oop_games.uml.runtime.options import ClassFilter

# More is captured than is drawn, so that a change in a part left out can be brought into view.
MAX_OBJECTS = 2000
MAX_ENTRIES = 500
MAX_SLOTS = 20_000
EXACT_TYPES = (bool, int, str, bytes, type(None))
TYPING_FLAGS = ("_is_protocol", "_is_runtime_protocol", "_fields", "_field_defaults")


@dataclass(frozen=True)
class Filters:
    """Which objects get a box."""

    depth: int | None
    exclude: ClassFilter
    plumbing: bool


def capture(roots: list[tuple[str, object]], filters: Filters) -> Heap:
    """The state of these (name or "", object) pairs and of everything that they refer to."""
    return _Capture(filters).run(roots)


class _Capture:
    """Goes out from the roots, nearest objects first."""

    def __init__(self, filters: Filters) -> None:
        self._filters = filters
        self._found: dict[int, object] = {}
        self._waiting: deque[tuple[object, int]] = deque()
        self._unboxed: dict[int, object] = {}
        self._slots_left = MAX_SLOTS

    def run(self, roots: list[tuple[str, object]]) -> Heap:
        for _, thing in roots:
            if _inline_text(thing) is None or issubclass(type(thing), type):
                self._include(thing, 0)
        variables = tuple(self._slot(name, name, thing, 0) for name, thing in roots)
        boxes = {}
        while self._waiting:
            thing, depth = self._waiting.popleft()
            is_class = issubclass(type(thing), type)
            boxes[id(thing)] = (self._class_box if is_class else self._object_box)(thing, depth)
        return Heap(variables, boxes, mentioned=self._found | self._unboxed)

    def _include(self, thing: object, depth: int) -> None:
        if id(thing) not in self._found:
            self._found[id(thing)] = thing
            self._waiting.append((thing, depth))

    def _object_box(self, thing: object, depth: int) -> Box:
        cls = type(thing)
        base = values.collection_type(thing)
        is_open = not is_library(cls) or cls is SimpleNamespace or self._filters.plumbing
        held = attribute_values(thing) if is_open or depth == 0 else {}
        return Box(
            Kind.OBJECT,
            cls.__name__,
            is_yours(cls),
            attributes=self._attributes(held, cls, depth),
            entries=self._entries(thing, depth) if base else None,
            length=values.size(thing) if base else 0,
            is_mapping=base is not None and issubclass(base, dict),
            shares=self._class_with_values(cls.__mro__, depth),
            is_outdated=is_yours(cls) and is_outdated(cls),
        )

    def _class_box(self, cls: Any, depth: int) -> Box:
        return Box(
            Kind.CLASS,
            cls.__name__,
            is_yours(cls),
            attributes=self._attributes(_shared_values(cls), cls, depth),
            shares=self._class_with_values(cls.__mro__[1:], depth),
        )

    def _class_with_values(self, classes: tuple[type, ...], depth: int) -> int | None:
        """Give each of these that holds values a box, and return the first."""
        holders = [cls for cls in classes if self._shows_class(cls) and _shared_values(cls)]
        for cls in holders:
            self._include(cls, depth)
        return id(holders[0]) if holders else None

    def _shows_class(self, cls: type) -> bool:
        return is_yours(cls) or (self._filters.plumbing and is_ours(cls))

    def _attributes(self, held: dict[Any, object], cls: type, depth: int) -> Rows:
        shown = [
            (values.shorten(unmangled(name, cls)), name, value)
            for name, value in held.items()
            if type(name) is str and not self._is_hidden(cls, name, value)
        ]
        slots = [
            self._slot(label, name, value, depth + 1, f".{label}")
            for label, name, value in shown[: self._allowance()]
        ]
        return _with_gap(slots, len(shown) - len(slots))

    def _entries(self, thing: object, depth: int) -> Rows:
        entries = values.contents(thing, self._allowance())
        slots = [slot for entry in entries for slot in self._entry(type(thing), *entry, depth + 1)]
        return _with_gap(slots, values.size(thing) - len(entries))

    def _entry(self, cls: type, key: Any, value: object, depth: int) -> list[Slot]:
        if issubclass(cls, set | frozenset):
            return [self._slot("", _fingerprint(value), value, depth)]
        if issubclass(cls, tuple) and key < len(names := getattr(cls, "_fields", ())):
            return [self._slot(names[key], key, value, depth, f".{names[key]}")]
        if (text := _inline_text(key)) is not None:
            return [self._slot(text, _fingerprint(key), value, depth, f"[{text}]")]
        # A key that is an object needs an arrow too, and so a row of its own.
        parts = {"key": key, "value": value}
        return [self._slot(part, (part, id(key)), parts[part], depth) for part in parts]

    def _allowance(self) -> int:
        return MAX_ENTRIES if self._slots_left > 0 else values.MAX_ITEMS

    def _slot(self, label: str, key: object, value: object, depth: int, step: str = "") -> Slot:
        self._slots_left -= 1
        text = _inline_text(value)
        if text is None and self._has_room_for(value, depth):
            self._include(value, depth)
        if id(value) in self._found:
            return Slot(label, text or values.anonymous(value), id(value), key, id(value), step)
        if text is None:
            self._unboxed[id(value)] = value
            text = values.shorten(values.brief(value))
        return Slot(label, text, None, key, _fingerprint(value))

    def _has_room_for(self, thing: object, depth: int) -> bool:
        is_near = self._filters.depth is None or depth <= self._filters.depth
        return is_near and len(self._found) < MAX_OBJECTS and not self._is_left_out(type(thing))

    def _is_left_out(self, cls: type) -> bool:
        return self._filters.exclude.matches(cls) or (
            not self._filters.plumbing and is_plumbing(cls)
        )

    def _is_hidden(self, owner: type, name: str, value: object) -> bool:
        """Is this attribute left out of its box altogether?"""
        if unmangled(name, owner) in self._filters.exclude.names:
            return True
        if id(value) in self._found:
            return False
        if self._filters.exclude.matches(type(value)):
            return True
        is_games_record = issubclass(owner, Game) and name in NOT_STATE
        is_machinery = issubclass(type(value), Random) or is_plumbing(type(value))
        is_internal = name.startswith("_") or not is_yours(owner)
        is_pythons = name.startswith("__") and name.endswith("__")
        is_noise = is_games_record or is_pythons or (is_machinery and is_internal)
        return is_noise and not self._filters.plumbing


def _with_gap(slots: list[Slot], missing: int) -> Rows:
    return (*slots, Gap(missing)) if missing else tuple(slots)


def _inline_text(thing: object) -> str | None:
    """The text of a value that needs no box: a plain one, or a short tuple of plain ones."""
    if type(thing) is tuple and len(thing) <= values.MAX_ITEMS:
        is_plain = all(values.plain_text(item) is not None for item in thing)
        return values.brief(thing) if is_plain else None
    return values.plain_text(thing)


def _fingerprint(thing: object) -> object:
    """Something that is safe to hash and compare, and that differs when the value differs."""
    if type(thing) in EXACT_TYPES:
        return type(thing).__name__, thing
    if type(thing) is tuple and _inline_text(thing):
        return tuple(map(_fingerprint, thing))
    return values.plain_text(thing) or id(thing)


def _shared_values(cls: type) -> dict[str, object]:
    """A class's own values, without a dataclass's defaults, which each object copies."""
    if issubclass(cls, Enum):
        return {}
    defaults = {field.name for field in fields(cls)} if is_dataclass(cls) else set()
    return {
        name: value
        for name, value in class_data(cls).items()
        if name not in defaults and name not in TYPING_FLAGS and not issubclass(type(value), type)
    }
