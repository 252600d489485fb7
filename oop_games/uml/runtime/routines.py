"""Working out what a running frame is: which method of which class, or which plain function."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from enum import Enum
from functools import cached_property, partialmethod, singledispatchmethod
from inspect import CO_OPTIMIZED, CO_VARARGS, CO_VARKEYWORDS
from types import CodeType, FrameType, FunctionType
from typing import Any

from oop_games.introspection.attributes import attribute_values
from oop_games.introspection.origin import is_library, is_library_file, is_your_file
from oop_games.uml.plumbing import has_only_defaults, is_plumbing
from oop_games.uml.runtime.names import unmangled

MAX_WRAPPERS = 10
COMPREHENSIONS = ("<genexpr>", "<listcomp>", "<setcomp>", "<dictcomp>")


class Role(Enum):
    """How a routine is called."""

    METHOD = "method"
    GETTER = "getter"
    SETTER = "setter"
    DELETER = "deleter"
    CLASS_METHOD = "class method"
    STATIC_METHOD = "static method"
    FUNCTION = "function"


@dataclass(frozen=True)
class Routine:
    """A method or a function. `owner` is the class whose body holds it."""

    code: CodeType
    name: str
    role: Role
    owner: type | None = None

    @property
    def is_yours(self) -> bool:
        """Did the person at the keyboard write it?"""
        return is_your_file(self.code.co_filename)

    @property
    def takes_receiver(self) -> bool:
        """Is its first parameter `self` or `cls`?"""
        return self.role not in (Role.STATIC_METHOD, Role.FUNCTION)

    @cached_property
    def is_special(self) -> bool:
        """Is it a dunder method, other than `__init__`, that the student did not write?"""
        is_dunder = self.name.startswith("__") and self.name.endswith("__")
        # What @dataclass and namedtuple write for a class belongs to no file.
        generated = "__create_fn__" in self.code.co_qualname or self.code.co_name == "<lambda>"
        is_theirs = self.is_yours and not generated
        return is_dunder and self.name != "__init__" and not is_theirs

    @cached_property
    def is_library(self) -> bool:
        """Does it come with Python, or with some other installed package?"""
        return is_library(self.owner) if self.owner else is_library_file(self.code.co_filename)

    @cached_property
    def is_plumbing(self) -> bool:
        """Is it left out of a diagram that has not been asked for everything?"""
        if self.owner is None:
            return not self.is_yours
        is_machinery = is_plumbing(self.owner) or has_only_defaults(self.owner)
        return self.is_special or self.is_library or is_machinery


class RoutineFinder:
    """Identifies frames, and remembers its answers. They hold until a class is changed."""

    def __init__(self) -> None:
        # By `id`, because equal code in two cells is not the same code. Each entry holds what
        # its key names, so that no `id` is used again.
        self._known: dict[tuple[int, int], tuple[Routine | None, CodeType, type]] = {}

    def identify(self, frame: FrameType) -> Routine | None:
        """What is running, or None for a class body, a comprehension or a wrapper."""
        code = frame.f_code
        if not code.co_flags & CO_OPTIMIZED or code.co_name in COMPREHENSIONS:
            return None
        first = first_argument(frame)
        cls = first if issubclass(type(first), type) else type(first)
        key = id(code), id(cls) if cls is not first else -id(cls)
        if key not in self._known:
            self._known[key] = _identify(frame, first), code, cls
        return self._known[key][0]


def first_argument(frame: FrameType) -> Any:
    """The value of `self`, whatever it is called."""
    code = frame.f_code
    if code.co_argcount:
        return frame.f_locals.get(code.co_varnames[0])
    if code.co_flags & CO_VARARGS:
        extra = frame.f_locals.get(code.co_varnames[code.co_kwonlyargcount])
        return extra[0] if type(extra) is tuple and extra else None
    return None


def arguments(frame: FrameType, routine: Routine) -> list[tuple[str, object]]:
    """What a call that is just beginning was given, as (keyword or "", value), without `self`."""
    code, values = frame.f_code, frame.f_locals
    names = iter(code.co_varnames)
    positional = [values.get(next(names)) for _ in range(code.co_argcount)]
    keywords = [next(names) for _ in range(code.co_kwonlyargcount)]
    named = {name: values.get(name) for name in keywords}
    if code.co_flags & CO_VARARGS:
        positional += values.get(next(names), ())
    if code.co_flags & CO_VARKEYWORDS:
        named |= values.get(next(names), {})
    return [*(("", value) for value in positional[routine.takes_receiver :]), *named.items()]


def _identify(frame: FrameType, first: Any) -> Routine | None:
    code = frame.f_code
    if frame.f_globals.get("__name__") == "contextlib":  # it only wraps a `with` block's method
        return None
    for owner in _possible_owners(frame, first):
        # An alias such as `__radd__ = __add__` goes by the name in its `def`.
        for name, member in sorted(vars(owner).items(), key=lambda pair: pair[0] != code.co_name):
            for role, function in _functions_of(member):
                layers = [layer.__code__ for layer in _layers(function, name)]
                if any(layer is code for layer in layers[:-1]):
                    return None
                if layers and layers[-1] is code:
                    return _method(code, unmangled(name, owner), role, owner, first)
    if code.co_name == "<lambda>" or _passes_everything_on(frame):
        return None
    return Routine(code, code.co_name, Role.FUNCTION)


def _method(code: CodeType, name: str, role: Role, owner: type, first: object) -> Routine:
    if name == "__new__":
        role = Role.CLASS_METHOD
    receiver = first if role is Role.CLASS_METHOD else type(first)
    if not any(parent is owner for parent in getattr(receiver, "__mro__", ())):
        role = Role.STATIC_METHOD  # as when a beginner calls Dice.roll() on the class
    return Routine(code, name, role, owner)


def _possible_owners(frame: FrameType, first: Any) -> Iterator[type]:
    if issubclass(type(first), type):
        yield from first.__mro__[:-1]
    yield from type(first).__mro__[:-1]
    # A static method is given no clue to its class but its own qualified name.
    home = frame.f_code.co_qualname.rpartition(".")[0]
    if not home or home.endswith(">"):
        return
    outermost, *inner = home.split(".")
    found = frame.f_globals.get(outermost)
    for name in inner:
        found = vars(found).get(name) if issubclass(type(found), type) else None
    if issubclass(type(found), type):
        yield found  # type: ignore[misc]
    if is_your_file(frame.f_code.co_filename):
        yield from _classes_called(home)


def _classes_called(qualified_name: str) -> Iterator[type]:
    """Every such class, even one made in a function, or by a cell that has since been rerun."""
    waiting: list[type] = [object]
    while waiting:
        parent = waiting.pop()
        children: list[type] = type.__subclasses__(parent)
        waiting += [child for child in children if child.__base__ is parent]
        if parent.__qualname__ == qualified_name:
            yield parent


def _functions_of(member: Any) -> list[tuple[Role, object]]:
    kind = type(member)
    if issubclass(kind, property):
        return [(Role.GETTER, member.fget), (Role.SETTER, member.fset), (Role.DELETER, member.fdel)]
    if kind is classmethod:
        return [(Role.CLASS_METHOD, member.__func__)]
    if kind is staticmethod:
        return [(Role.STATIC_METHOD, member.__func__)]
    if kind in (cached_property, partialmethod, singledispatchmethod):
        return [(Role.GETTER if kind is cached_property else Role.METHOD, member.func)]
    return [(Role.METHOD, member)] if callable(member) and not issubclass(kind, type) else []


def _layers(function: object, name: str) -> list[FunctionType]:
    """A function and those that it wraps, with the one that holds the method's own body last."""
    layers = []
    for _ in range(MAX_WRAPPERS):
        if type(function) is FunctionType:
            layers.append(function)
        function = _wrapped_by(function, name)
        if function is None:
            break
    return layers


def _wrapped_by(function: object, name: str) -> object:
    held = attribute_values(function)
    if "__wrapped__" in held:
        return held["__wrapped__"]
    # A decorator written without functools.wraps keeps the method in a closure or an attribute.
    inner = list(held.values())
    if type(function) is FunctionType:
        if name.endswith(function.__code__.co_name):
            return None
        for cell in function.__closure__ or ():
            with suppress(ValueError):  # a cell that is still empty
                inner.append(cell.cell_contents)
    functions = [value for value in inner if type(value) is FunctionType and value is not function]
    return next((f for f in functions if f.__name__ == name or f.__closure__), None)


def _passes_everything_on(frame: FrameType) -> bool:
    """Does this look like the `wrapper(*args, **kwargs)` of a decorator?"""
    code = frame.f_code
    closed_over = (frame.f_locals.get(name) for name in code.co_freevars)
    return bool(code.co_flags & CO_VARARGS) and any(map(callable, closed_over))
