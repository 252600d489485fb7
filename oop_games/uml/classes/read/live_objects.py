"""What live objects really hold. None of their code is run to find out."""

from collections import deque
from collections.abc import Callable
from enum import Enum
from itertools import islice
from typing import Any, TypeGuard, TypeVar

from oop_games.introspection.attributes import attribute_values, class_data

T = TypeVar("T")
MAX_LOOKS = 200_000  # values in all
MAX_ITEMS = 2_000  # looked at in one collection; the rest are taken to be more of the same
SEQUENCES = (list, tuple, set, frozenset, deque)

# For each class and attribute: the class of each thing held, and whether it is in a collection.
# None stands for an attribute that is None. The inner dict is a set that keeps its order.
Sightings = dict[tuple[type, str], dict[tuple[type | None, bool], None]]


def is_a(thing: object, kind: type[T]) -> TypeGuard[T]:
    """Like `isinstance`, which may run the object's code to ask for its `__class__`."""
    return issubclass(type(thing), kind)


def sightings(objects: list[object], is_shown: Callable[[type], bool]) -> Sightings:
    """Follow attributes from these objects to every other whose class may be shown."""
    found: Sightings = {}
    waiting = list(objects)
    seen = set(map(id, waiting))
    looked_at = 0
    for thing in waiting:
        if looked_at > MAX_LOOKS:
            break
        is_first = (type(thing), "") not in found  # what a class shares is looked at only once
        for name, value in _attributes(thing, is_shown, is_first).items():
            kinds = found.setdefault((type(thing), name), {})
            if value is None:
                kinds[None, False] = None
            contents = _contents(value, is_shown)
            looked_at += len(contents)
            for part in (each for each in contents if is_shown(type(each))):
                kinds[type(part), part is not value] = None
                if id(part) not in seen:
                    seen.add(id(part))
                    waiting.append(part)
    return found


def _attributes(thing: object, is_shown: Callable[[type], bool], shared: bool) -> dict[str, object]:
    """By name. The items of an object that is itself a collection go under an empty name."""
    cls = type(thing)
    values: dict[str, object] = {"": _items(thing)}
    if is_a(thing, Enum):
        return values | {n: v for n, v in attribute_values(thing).items() if not n.startswith("_")}
    if is_a(thing, tuple) and hasattr(cls, "_fields"):
        values = {"": [], **dict(zip(getattr(cls, "_fields", ()), _items(thing), strict=False))}
    for base in filter(is_shown, reversed(cls.__mro__)) if shared else ():
        values |= class_data(base)
    own = attribute_values(thing).items()
    return values | {n: v for n, v in own if is_a(n, str) and not n.startswith("__")}


def _items(collection: object) -> list[object]:
    """What is in a built-in collection, bypassing any `__iter__` of a subclass."""
    if is_a(collection, dict):
        return [part for pair in islice(dict.items(collection), MAX_ITEMS) for part in pair]
    kind: Any = next((kind for kind in SEQUENCES if is_a(collection, kind)), None)
    return list(islice(kind.__iter__(collection), MAX_ITEMS)) if kind else []


def _contents(value: object, is_shown: Callable[[type], bool]) -> list[object]:
    """The value, and whatever is in it through collections that get no box themselves."""
    contents = [value]
    opened = set()
    for thing in contents:
        if len(contents) > MAX_LOOKS // 10:
            break
        if id(thing) not in opened and not is_shown(type(thing)):
            opened.add(id(thing))
            contents += _items(thing)
    return contents
