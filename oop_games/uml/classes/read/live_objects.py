"""What live objects really hold. None of their code is run to find out."""

from collections import deque
from collections.abc import Callable, Iterator
from itertools import islice

from oop_games.core.reflection.attributes import attribute_values, class_data

MAX_OBJECTS = 20_000
MAX_ITEMS = 2_000  # looked at in one attribute; the rest are taken to be more of the same
SEQUENCES = (list, tuple, set, frozenset, deque)

# For each class and attribute: the class of each thing held, and whether it is in a collection.
# None stands for an attribute that is None. The inner dict is a set that keeps its order.
Sightings = dict[tuple[type, str], dict[tuple[type | None, bool], None]]


def sightings(objects: list[object], is_shown: Callable[[type], bool]) -> Sightings:
    """Follow attributes from these objects to every other whose class may be shown."""
    found: Sightings = {}
    waiting = list(objects)
    seen = set(map(id, waiting))
    for thing in islice(waiting, MAX_OBJECTS):
        cls = type(thing)
        shared = {
            n: v
            for base in cls.__mro__[-2::-1]
            if is_shown(base)
            for n, v in class_data(base).items()
        }
        is_enum_member = "_member_map_" in vars(cls)
        for name, value in (shared | attribute_values(thing)).items():
            if not isinstance(name, str) or name.startswith("__"):
                continue
            if is_enum_member and (name.startswith("_") or name in shared):
                continue
            kinds = found.setdefault((cls, name), {})
            if value is None:
                kinds[None, False] = None
            for part in _contents(value, is_shown):
                kinds[type(part), part is not value] = None
                if id(part) not in seen:
                    seen.add(id(part))
                    waiting.append(part)
    return found


def items_of(collection: object) -> list[object] | None:
    """What is in a built-in collection, bypassing any `__iter__` of a subclass."""
    if issubclass(type(collection), dict) and isinstance(collection, dict):
        return [part for pair in islice(dict.items(collection), MAX_ITEMS) for part in pair]
    for kind in SEQUENCES:
        if issubclass(type(collection), kind):
            return list(islice(kind.__iter__(collection), MAX_ITEMS))  # type: ignore[arg-type]
    return None


def _contents(value: object, is_shown: Callable[[type], bool]) -> Iterator[object]:
    waiting = [value]
    opened = set()
    for thing in islice(waiting, MAX_ITEMS):
        if is_shown(type(thing)):
            yield thing
        elif id(thing) not in opened and len(waiting) < MAX_ITEMS:
            opened.add(id(thing))
            waiting += items_of(thing) or []
