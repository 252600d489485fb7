"""Why an object has no attribute of the name that was asked for."""

from collections.abc import Iterable
from difflib import get_close_matches
from types import FunctionType, MethodType
from typing import Any

from oop_games.course.diagnosis.slips import first_slip, unindented_method
from oop_games.course.student_code import (
    classes_of,
    functions_in,
    functions_of,
    global_names,
    names_used,
    stored_on_self,
)
from oop_games.introspection.attributes import attribute_values
from oop_games.introspection.origin import is_library

NOTHING_RETURNED = (
    "A value on this line is `None`. Either it was set to `None` and has not been changed yet, or "
    "it came from a function or method that ended without a `return`."
)
NOT_CALLED = "A method is used here without being called. Put brackets after its name: `()`."


def why_missing(thing: object, name: str) -> str:
    """The likely reason that `thing.name` failed, or "" if nothing stands out."""
    if thing is None:
        return NOTHING_RETURNED
    if isinstance(thing, MethodType | FunctionType):
        return NOT_CALLED
    if thing is super:
        return f"`super` needs its own brackets: `super().{name}(...)`."
    if isinstance(thing, super):
        return _not_in_parent(thing, name)
    if isinstance(thing, type):
        if not _is_set_by(thing, name):
            return ""
        return (
            f"{thing.__name__} is the class, and `{name}` belongs to each object made from it. "
            f"Ask an object instead: inside a method, that is `self.{name}`."
        )
    if is_library(type(thing)):
        return ""
    if f"_{name}" in attribute_values(thing):
        return (
            f"It has `_{name}`, which is private. To let other code read it, add a property "
            f"`{name}`, or drop the underscore."
        )
    if any(each.endswith(f"__{name.lstrip('_')}") for each in attribute_values(thing)):
        return (
            "A name that starts with two underscores can be used only inside the class that sets "
            "it. One underscore is enough to mark it as private."
        )
    # A property `left` beside a missing `_left` is no misspelling.
    members = [each for each in dir(type(thing)) if each != name.lstrip("_")]
    known = [*attribute_values(thing), *members]
    slip = first_slip(thing) or unindented_method(type(thing))
    return slip or _never_set(thing, name) or near_miss(name, known) or _set_later(thing, name)


def has_member(thing: object, name: str) -> bool:
    """Is this one of the student's or the games' objects, with such an attribute or method?"""
    is_there = name in attribute_values(thing) or hasattr(type(thing), name)
    return is_there and not is_library(type(thing))


def likely_parent(cls: type, name: str, values: Iterable[object]) -> str:
    """For a class with no parent, the one class in sight that it could inherit `name` from."""
    classes = {each for each in values if isinstance(each, type) and not is_library(each)} - {cls}
    owners = [each for each in classes if name in vars(each) or _is_set_by(each, name)]
    owners = [each for each in owners if not any(base in owners for base in each.__mro__[1:])]
    return owners[0].__name__ if cls.__bases__ == (object,) and len(owners) == 1 else ""


def near_miss(name: str, known: list[str], likeness: float = 0.8) -> str:
    """Point out a known name that is spelt almost like this one, or return ""."""
    spellings = {each.lower(): each for each in known if each != name}
    shuffled = [each for each in spellings if sorted(each) == sorted(name.lower())]
    close = [
        spellings[each]
        for each in shuffled or get_close_matches(name.lower(), spellings, 1, likeness)
    ]
    return f"There is one called `{close[0]}`. Should the two be spelt the same?" if close else ""


def _not_in_parent(parent: Any, name: str) -> str:
    cls, me = parent.__thisclass__, parent.__self__
    if name in attribute_values(me) or _is_set_by(cls, name):
        return "`super()` finds the parent's methods. For an attribute, use `self`."
    if cls.__bases__ == (object,):
        return f"{cls.__name__} has no parent. Name one in brackets in its `class` line."
    advice = near_miss(name, dir(cls.__bases__[0]), 0.6)
    return f"The parent, {cls.__bases__[0].__name__}, has no `{name}`. {advice}".strip()


def _never_set(thing: object, name: str) -> str:
    for cls in classes_of(thing):
        for init in functions_in(vars(cls).get("__init__")):
            parent = next((base for base in cls.__mro__[1:] if _is_set_by(base, name)), None)
            if parent and not _calls_parent(init):
                return (
                    f"`{name}` is set by the `__init__` of {parent.__name__}, and the one in "
                    f"{cls.__name__} replaces it. Call `super().__init__(...)` first, so that "
                    "the parent's runs too."
                )
            if parent and name in init.__code__.co_varnames:
                return (
                    f"`self.{name}` does not exist until the `__init__` of {parent.__name__} has "
                    f"run. Call that first, and pass it the plain parameter `{name}`."
                )
            if name in init.__code__.co_varnames and name not in names_used(init, "STORE_ATTR"):
                if misspelt := near_miss(name, stored_on_self(init), 0.7):
                    return misspelt
                return (
                    f"In `__init__`, plain `{name}` is a local variable, and it is gone when "
                    f"`__init__` ends. Store it on the object: `self.{name} = ...`."
                )
    return ""


def _set_later(thing: object, name: str) -> str:
    for function in functions_of(thing):
        if name in stored_on_self(function):
            start = f"`self.{name}` is set in `{function.__name__}`, but that line has not run yet."
            if function.__name__ == "__init__":
                return f"{start} It has to come before any line that uses it, and always run."
            return f"{start} Give it a first value in `__init__`, so that it always exists."
    return ""


def _calls_parent(init: FunctionType) -> bool:
    return "super" in global_names(init) or "__init__" in init.__code__.co_names


def _is_set_by(cls: type, name: str) -> bool:
    inits = [vars(ancestor).get("__init__") for ancestor in cls.__mro__]
    return any(
        name in names_used(init, "STORE_ATTR") for init in inits if isinstance(init, FunctionType)
    )
