"""Why an object has no attribute of the name that was asked for."""

from difflib import get_close_matches
from types import FunctionType, MethodType

from oop_games.course.diagnosis.slips import first_slip
from oop_games.course.student_code import classes_of, functions_in, global_names, names_used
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
        return "`super()` finds the parent's methods. For an attribute, use `self`."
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
    # A property `left` beside a missing `_left` is no misspelling.
    members = [each for each in dir(type(thing)) if each != name.lstrip("_")]
    known = [*attribute_values(thing), *members]
    return first_slip(thing) or near_miss(name, known) or _never_set(thing, name)


def near_miss(name: str, known: list[str]) -> str:
    """Point out a known name that is spelt almost like this one, or return ""."""
    close = get_close_matches(name, [each for each in known if each != name], 1, 0.8)
    return f"There is one called `{close[0]}`. Should the two be spelt the same?" if close else ""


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
                return (
                    f"In `__init__`, plain `{name}` is a local variable, and it is gone when "
                    f"`__init__` ends. Store it on the object: `self.{name} = ...`."
                )
    return ""


def _calls_parent(init: FunctionType) -> bool:
    return "super" in global_names(init) or "__init__" in init.__code__.co_names


def _is_set_by(cls: type, name: str) -> bool:
    inits = [vars(ancestor).get("__init__") for ancestor in cls.__mro__]
    return any(
        name in names_used(init, "STORE_ATTR") for init in inits if isinstance(init, FunctionType)
    )
