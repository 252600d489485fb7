"""Remembering what a web of objects holds, so that the same objects can be put back later.

A deep copy would be shorter, but it makes new objects, and the variables in a notebook would
still point at the old ones.
"""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from enum import Enum
from random import Random, SystemRandom
from types import MethodType, SimpleNamespace
from typing import Any

from oop_games.introspection.attributes import (
    class_data,
    own_dict,
    reset_slots,
    slot_values,
    slots_of,
)
from oop_games.introspection.contents import (
    IMMUTABLE,
    MUTABLE,
    contents,
    random_state,
    refill,
    set_random_state,
)
from oop_games.introspection.origin import is_library, is_yours

UNCHANGING = {bool, bytes, complex, float, int, str, type(None)}
BARE = {dict, frozenset, list, set, tuple}  # they have no attributes of their own
BOOKMARKED: set[type] = {type(iter([])), type(iter(()))}


class Snapshot:
    """The state of `root` and of everything that it refers to, apart from `skip`."""

    def __init__(self, root: object, skip: Iterable[object] = ()) -> None:
        # Undo keeps hundreds of these, so each copy is one plain object and not a closure.
        self._dicts: list[dict[object, object]] = []
        self._dict_copies: list[dict[object, object]] = []
        self._repairs: list[tuple[Callable[[Any, Any], None], object, object]] = []
        self._generators: list[tuple[Random, tuple[Any, ...]]] = []
        self.objects: list[object] = []
        self._skip = tuple(skip)
        seen = {id(thing) for thing in self._skip}
        waiting = [root]
        while waiting:
            thing = waiting.pop()
            if type(thing) not in UNCHANGING and id(thing) not in seen:
                seen.add(id(thing))
                self.objects.append(thing)
                waiting += self._remember_contents(thing)
                if type(thing) not in BARE:
                    waiting += self._remember_attributes(thing)

    def restore(self, rewind_random: bool = True) -> None:
        """Put every object back as it was."""
        for mapping, copy in zip(self._dicts, self._dict_copies, strict=True):
            mapping.clear()
            mapping.update(copy)
        for repair, thing, remembered in self._repairs:
            repair(thing, remembered)
        if rewind_random:
            for generator, state in self._generators:
                set_random_state(generator, *state)

    @contextmanager
    def revisited(self) -> Iterator[None]:
        """Put every object back as it was, but only for the length of a `with` block."""
        present = Snapshot(tuple(self.objects), self._skip)
        try:
            self.restore()
            yield
        finally:
            present.restore()

    def _remember_contents(self, thing: Any) -> Iterable[object]:
        """Remember what a collection holds, and return those things."""
        cls: Any = type(thing)  # not `isinstance`, which would ask the object for its `__class__`
        if cls is dict:
            self._dicts.append(thing)
            self._dict_copies.append(thing.copy())
            return [*thing, *thing.values()]
        if issubclass(cls, MUTABLE):
            held = contents(thing)
            self._repairs.append((refill, thing, held))
            return [*held, *held.values()] if type(held) is dict else held
        if issubclass(cls, IMMUTABLE):
            return contents(thing)  # type: ignore[no-any-return]
        if cls is MethodType:
            return [thing.__self__]
        if issubclass(cls, Random) and not issubclass(cls, SystemRandom):
            self._generators.append((thing, random_state(thing)))
        if cls in BOOKMARKED:
            _, _, *place = thing.__reduce__()
            self._repairs += [(cls.__setstate__, thing, *place)] if place else []
        return []

    def _remember_attributes(self, thing: Any) -> list[object]:
        """Remember the attributes of an object or a class, and return what to look at next."""
        if issubclass(type(thing), type):
            if not is_yours(thing) or issubclass(thing, Enum):
                return []
            shared = class_data(thing)
            self._repairs.append((_reset_class, thing, shared))
            return [*shared.values(), *thing.__bases__]
        # A library's objects, such as files and widgets, are not ours to rewind.
        if is_library(type(thing)) and not issubclass(type(thing), SimpleNamespace):
            return []
        if not slots_of(type(thing)):
            return [type(thing), own_dict(thing)]
        slots = slot_values(thing)
        self._repairs.append((reset_slots, thing, slots))
        return [type(thing), own_dict(thing), *slots.values()]


def _reset_class(cls: type, shared: dict[str, object]) -> None:
    for name in class_data(cls).keys() - shared.keys():
        type.__delattr__(cls, name)
    for name, value in shared.items():
        type.__setattr__(cls, name, value)
