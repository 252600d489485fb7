"""Slips in the way a class is written, which Python accepts and only later trips over."""

import re
import sys
from inspect import CO_VARARGS
from types import CodeType, FunctionType

from oop_games.course.student_code import (
    classes_of,
    functions_in,
    functions_of,
    global_names,
    globals_of,
    names_used,
    parameter_names,
    stored_on_self,
)
from oop_games.introspection.source import source_of

NEARLY_INIT = re.compile(r"_*(init|innit|inti|intit)_*|__(int|ini)__", re.IGNORECASE)
OTHER_SELVES = ("this", "me", "Self", "slef", "sefl", "sel", "selff", "_self")


def first_slip(answer: object) -> str:
    """Describe the first slip in a class, or in an object's class. Return "" if there is none."""
    for cls in classes_of(answer):
        for name, member in vars(cls).items():
            for function in [] if isinstance(member, staticmethod) else functions_in(member):
                slip = (
                    _misspelt_init(cls, function)
                    or _missing_self(name, function)
                    or _nested_method(name, function)
                    or _assigns_to_self(name, function)
                    or _hidden_method(cls, function)
                    or _uses_a_variable_for_self(cls, name, function)
                )
                if slip:
                    return slip
    return ""


def unindented_method(answer: object) -> str:
    """Describe a method that is in a class's cell but outside the class, or return ""."""
    if not isinstance(answer, type) or answer.__module__ not in sys.modules:
        return ""
    for value in list(vars(sys.modules[answer.__module__]).values()):
        if isinstance(value, FunctionType) and parameter_names(value)[:1] == ("self",):
            source = None if value in functions_of(answer) else source_of(answer)
            if source and source.filename == value.__code__.co_filename:
                return (
                    f"`{value.__name__}` starts at the left edge, so it is outside "
                    f"{answer.__name__}. Indent the whole method by four spaces."
                )
    return ""


def _misspelt_init(cls: type, function: FunctionType) -> str:
    name = function.__name__
    if "__init__" in vars(cls) or not (NEARLY_INIT.fullmatch(name) or name == cls.__name__):
        return ""
    sets_up = names_used(function, "STORE_ATTR") or len(parameter_names(function)) > 1
    if name == "__int__" and not sets_up:
        return ""
    return (
        f"{cls.__name__} has a method called `{name}`, which Python will never call for you. "
        "Spell it `__init__`, with two underscores on each side."
    )


def _missing_self(name: str, function: FunctionType) -> str:
    parameters = parameter_names(function)
    takes_nothing = not parameters and not function.__code__.co_flags & CO_VARARGS
    if parameters and parameters[0] in (*OTHER_SELVES, "cls"):
        return ""  # the NameError, if there is one, gets a better explanation
    if takes_nothing or "self" in parameters[1:] or "self" in global_names(function):
        return missing_self(name, parameters)
    return ""


def missing_self(name: str, parameters: tuple[str, ...]) -> str:
    """The sentence for a method whose first parameter is not the object."""
    fixed = ", ".join(["self", *(each for each in parameters if each != "self")])
    return (
        f"`{name}` needs `self` as its first parameter, because Python always passes the object "
        f"in first. Write `def {name}({fixed}):`."
    )


def _nested_method(name: str, function: FunctionType) -> str:
    for inner in function.__code__.co_consts:
        if isinstance(inner, CodeType) and inner.co_varnames[: inner.co_argcount][:1] == ("self",):
            return (
                f"`{inner.co_name}` is indented inside `{name}`, so it is not a method of the "
                f"class. Line its `def` up with `def {name}`."
            )
    return ""


def _assigns_to_self(name: str, function: FunctionType) -> str:
    is_method = parameter_names(function)[:1] == ("self",)
    if not is_method or "self" not in names_used(function, "STORE_FAST", "STORE_DEREF"):
        return ""
    return (
        f"`{name}` assigns to `self`. That only points the local variable `self` at another "
        "object, and the real one stays as it was. Set its attributes instead: `self.x = ...`."
    )


def hidden_inherited_method(answer: object) -> str:
    """Describe an attribute that hides a parent's method. It is harmless until that is called."""
    parents = [parent for cls in classes_of(answer)[:1] for parent in cls.__mro__[1:]]
    slips = (_hidden_method(cls, f) for cls in parents for f in functions_of(answer))
    return next(filter(None, slips), "")


def _hidden_method(cls: type, function: FunctionType) -> str:
    for name in stored_on_self(function):
        # A method that stores to its own name more likely lacks a `return`.
        if name != function.__name__ and isinstance(vars(cls).get(name), FunctionType):
            return (
                f"`self.{name}` is set to a value, which hides the method `{name}`. "
                "An attribute and a method need different names."
            )
    return ""


def _uses_a_variable_for_self(cls: type, name: str, function: FunctionType) -> str:
    for variable, value in globals_of(function).items():
        same_class = type(value).__qualname__ == cls.__qualname__
        if same_class and not variable.isupper():
            return (
                f"`{name}` uses the variable `{variable}`, which is one particular "
                f"{cls.__name__} in your notebook. Use `self`, so that it works on whichever "
                "object it is called on."
            )
    return ""
