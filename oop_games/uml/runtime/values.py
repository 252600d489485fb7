"""Values as short text. None of a student's code runs, so no `__repr__` can hang a diagram.

That is also why this asks `issubclass(type(thing), ...)`: `isinstance` reads `thing.__class__`.
"""

from collections import OrderedDict, deque
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from enum import Enum
from itertools import islice
from numbers import Number
from types import BuiltinFunctionType, FunctionType, MethodType, ModuleType
from typing import Any, Generic, TypeVar

from oop_games.core.words import with_article
from oop_games.introspection.attributes import attribute_values
from oop_games.introspection.origin import is_library

T = TypeVar("T")

MAX_TEXT = 32
MAX_ITEMS = 4
MAX_NESTING = 2
MAX_SORTED = 1000
LITERALS = (bool, int, float, complex, str, bytes, bytearray, range, type(None))
COLLECTIONS = (OrderedDict, dict, list, tuple, set, frozenset, deque)
BRACKETS = {list: ("[", "]"), deque: ("[", "]"), tuple: ("(", ")")}
VALUE_MODULES = ("datetime", "pathlib", "uuid")


def shorten(text: str, length: int = MAX_TEXT) -> str:
    """One printable line of at most this length."""
    line = "".join(c if c.isprintable() else repr(c)[1:-1] for c in text[: length + 1])
    return line if len(line) <= length else line[: length - 1] + "…"


def plain_text(thing: Any) -> str | None:
    """The text of a value whose identity does not matter, or None for any other object."""
    cls = type(thing)
    if issubclass(cls, Enum):
        return f"{cls.__name__}.{member_name(thing)}"
    if issubclass(cls, LITERALS):
        base = next(base for base in LITERALS if issubclass(cls, base))
        text = _literal(thing, base)
        return text if cls is base else f"{cls.__name__}({text})"
    if issubclass(cls, type):
        return f"class {thing.__name__}"
    if cls in (FunctionType, BuiltinFunctionType):
        return f"function {thing.__name__}"
    if cls is MethodType and type(thing.__func__) is FunctionType:
        return f"method {thing.__name__}"
    if cls is ModuleType:
        return f"module {vars(thing).get('__name__')}"
    is_value = issubclass(cls, Number) or str(cls.__module__).partition(".")[0] in VALUE_MODULES
    if is_value and is_library(cls) and _has_text(cls):
        with suppress(ValueError):  # a fraction with too many digits to write
            return shorten(str(thing))
    return None


def member_name(member: Enum) -> str:
    """The name of an enum's member. A set of flags that is empty has only its value."""
    fields = attribute_values(member)
    return str(fields.get("_name_") or plain_text(fields.get("_value_")))


def anonymous(thing: object) -> str:
    """An object that has no name: "a Player"."""
    return with_article(type(thing).__name__)


def collection_type(thing: object) -> Any:
    """The built-in collection that this is a kind of, or None."""
    return next((base for base in COLLECTIONS if issubclass(type(thing), base)), None)


def contents(collection: object, limit: int) -> list[tuple[object, object]]:
    """The first entries as (key or index, value), whatever a subclass has overridden."""
    base = collection_type(collection)
    if issubclass(base, dict):
        return list(islice(base.items(collection), limit))
    if base in (set, frozenset):
        # A set's own order changes from run to run, so one too big to sort shows no members.
        members = base.__iter__(collection) if size(collection) <= MAX_SORTED else ()
        return list(enumerate(sorted(members, key=_set_order)[:limit]))
    return list(enumerate(islice(base.__iter__(collection), limit)))


def size(collection: object) -> int:
    """How many entries a collection has."""
    return int(collection_type(collection).__len__(collection))


def brief(thing: object, items: int = MAX_ITEMS) -> str:
    """Any value as a few words, with this many items of a collection."""
    return "".join(Sketcher(anonymous, items).sketch(thing))


@dataclass(frozen=True)
class Sketcher(Generic[T]):
    """Writes a value as pieces of text, with `refer(object)` in the place of each object."""

    refer: Callable[[object], T]
    items: int = MAX_ITEMS

    def sketch(self, thing: object, nesting: int = 0) -> Iterator[str | T]:
        """The pieces, in order."""
        text = plain_text(thing)
        if text is not None:
            yield text
        elif (record := _record_fields(thing)) is not None:
            yield f"{type(thing).__name__}("
            yield from self._listed([[value] for value in record], len(record), nesting)
            yield ")"
        elif collection_type(thing) and is_library(type(thing)):
            yield from self._collection(thing, nesting)
        else:
            yield self.refer(thing)

    def _collection(self, thing: object, nesting: int) -> Iterator[str | T]:
        base, count = collection_type(thing), size(thing)
        if base in (set, frozenset) and not count:
            yield "set()"
            return
        shown = contents(thing, self.items) if nesting < MAX_NESTING else []
        entries = [[key, value] if issubclass(base, dict) else [value] for key, value in shown]
        opening, closing = BRACKETS.get(base, ("{", "}"))
        yield opening
        yield from self._listed(entries, count, nesting)
        yield ",)" if base is tuple and count == 1 else closing

    def _listed(self, entries: list[list[object]], count: int, nesting: int) -> Iterator[str | T]:
        shown = entries[: self.items] if nesting < MAX_NESTING else []
        for index, entry in enumerate(shown):
            for position, part in enumerate(entry):
                yield ": " if position else ", " if index else ""
                yield from self.sketch(part, nesting + 1)
        if count > len(shown):
            yield ", …" if shown else "…"


def _record_fields(thing: object) -> list[object] | None:
    """The fields of a frozen dataclass or a named tuple, which are known by what they hold."""
    cls = type(thing)
    if issubclass(cls, tuple) and hasattr(cls, "_fields"):
        return [value for _, value in contents(thing, size(thing))]
    if getattr(getattr(cls, "__dataclass_params__", None), "frozen", False):
        return list(attribute_values(thing).values())
    return None


def _has_text(cls: type) -> bool:
    """Python's fallback text holds an address, which differs on each run."""
    return any("__str__" in vars(parent) for parent in cls.__mro__[:-1])


def _literal(thing: Any, base: Any) -> str:
    if base is int and int.bit_length(thing) > 1000:
        return "a huge int"
    if base in (str, bytes, bytearray):
        thing = base.__getitem__(thing, slice(MAX_TEXT + 1))
    try:
        return shorten(base.__repr__(thing))
    except ValueError:  # a range whose ends have too many digits to write
        return f"a huge {base.__name__}"


def _set_order(item: Any) -> tuple[Any, ...]:
    if type(item) in (int, float):
        return (0, item)
    if type(item) is str:
        return (1, item)
    held = attribute_values(item).values() if plain_text(item) is None else ()
    return (2, type(item).__name__, _outline(item), [_outline(value) for value in held])


def _outline(thing: object) -> str:
    """Enough of a value to sort by. It stays out of sets, which would need sorting in turn."""
    if collection_type(thing) is tuple:
        return str([plain_text(value) for _, value in contents(thing, 20)])
    return plain_text(thing) or ""
