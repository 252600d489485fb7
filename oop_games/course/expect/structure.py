"""Expectations about how an answer is built: its design, as opposed to its results."""

import inspect
from collections.abc import Callable, Sequence
from functools import wraps
from types import FunctionType
from typing import Any
from unittest.mock import patch

from oop_games.core.words import with_article
from oop_games.course.diagnosis.attributes import near_miss
from oop_games.course.diagnosis.slips import missing_self
from oop_games.course.expect.behaviour import expect
from oop_games.course.expect.type_tests import type_switches
from oop_games.course.student_code import (
    accepts,
    classes_of,
    functions_in,
    functions_of,
    parameter_names,
    reachable_functions,
    stored_on_self,
)
from oop_games.course.verdict import Mistake
from oop_games.introspection.attributes import attribute_values, class_data

CHANGEABLE = (list, dict, set)


def expect_class(cls: Any, *parameters: str, parent: type | None = None) -> None:
    """The answer is a class, below `parent`, whose objects are made from these arguments."""
    expect(
        not isinstance(cls, FunctionType),
        f"`{getattr(cls, '__name__', '')}` is a function. Start it with `class`, not `def`.",
    )
    expect(
        isinstance(cls, type),
        f"The check needs the class itself, and was given {with_article(type(cls).__name__)} "
        "object. Pass the name with no brackets, and do not use that name for a variable.",
    )
    name = cls.__name__
    if parent is not None:
        expect(
            parent in cls.__mro__ or parent.__name__ not in [c.__name__ for c in cls.__mro__[1:]],
            f"{name} inherits from a {parent.__name__} of your own, which hides the real one. "
            f"Delete your `class {parent.__name__}`, then run the notebook again from the top.",
        )
        expect(
            issubclass(cls, parent),
            f"{name} should be a kind of {parent.__name__}, so that it inherits what "
            f"{with_article(parent.__name__)} can do. "
            f"Start with `class {name}({parent.__name__}):`.",
        )
    if cls.__init__ is object.__init__:
        expect(
            not parameters,
            f"{name} needs an `__init__` method, indented inside the class, to set up each new "
            f"object: {_heading('__init__', parameters)}.",
        )
    else:
        expect_method(cls, "__init__", *parameters)


def expect_method(cls: type, name: str, *parameters: str) -> None:
    """The class has a method, its own or inherited, that takes these arguments after `self`."""
    heading = _heading(name, parameters)
    method = inspect.getattr_static(cls, name, None)
    if method is None:
        advice = near_miss(name, dir(cls)) or f"Write {heading} inside the class."
        raise Mistake(f"{cls.__name__} has no method `{name}`. {advice}")
    expect(
        callable(method) or isinstance(method, classmethod),
        f"`{name}` should be a method, called with brackets. Write it as a plain {heading}",
    )
    if not isinstance(method, FunctionType):
        return
    names = parameter_names(method)
    expect(
        sorted(names[1:]) != sorted(parameters) or names[1:] == parameters,
        f"The parameters of `{name}` are in another order than the task's. Write {heading}",
    )
    if not _can_take(method, parameters):
        if names[:1] != ("self",):
            raise Mistake(missing_self(name, names))
        given = ", ".join(f"`{each}`" for each in parameters) or "nothing but the object"
        raise Mistake(f"`{cls.__name__}.{name}` will be given {given}. Start it with {heading}")


def expect_override(cls: type, name: str, *parameters: str) -> None:
    """The student has written this method, and not left it to one of the package's classes."""
    written = [each for ancestor in classes_of(cls) for each in vars(ancestor)]
    expect(
        name in written or not any(name in stored_on_self(each) for each in functions_of(cls)),
        f"`self.{name} = ...` makes an attribute, which hides the method `{name}` and does not "
        f"override it. Take that line out, and write {_heading(name, parameters)} in the class.",
    )
    advice = near_miss(name, written) or f"Write {_heading(name, parameters)} inside the class."
    expect(
        name in written,
        f"{cls.__name__} has no `{name}` of its own, and that is the name that gets called. "
        + advice,
    )
    expect_method(cls, name, *parameters)


def expect_function(function: Any, *parameters: str) -> None:
    """The answer is a function that takes these arguments."""
    expect(
        callable(function) and not isinstance(function, type),
        "The check needs the function itself. Pass its name with no brackets, and do not use "
        "that name for a variable.",
    )
    name = getattr(function, "__name__", "function")
    expect(
        accepts(function, *parameters),
        f"Keep the first line as it was given: `def {name}({', '.join(parameters)}):`.",
    )


def expect_inherited(cls: type, *names: str) -> None:
    """The class gets these methods from its parent, and has no copy of its own."""
    for name in names:
        expect(
            name not in vars(cls),
            f"{cls.__name__} has its own `{name}`, but the one that it inherits from "
            f"{cls.__mro__[1].__name__} already does the job. Delete yours: a subclass holds "
            "only what is different.",
        )


def expect_super(cls: type, name: str, action: Callable[[], object]) -> None:
    """Running `action` reaches the parent's version of a method that the class overrides."""
    parent = next(base for base in cls.__mro__[1:] if name in vars(base))
    method, calls = vars(parent)[name], []

    @wraps(method)
    def spy(*values: object, **named: object) -> object:
        calls.append(values)
        return method(*values, **named)

    with patch.object(parent, name, staticmethod(spy) if isinstance(method, staticmethod) else spy):
        action()
    expect(
        calls,
        f"`{cls.__name__}.{name}` never calls its parent's `{name}`, so it has to repeat that "
        f"work, and would miss any change to it. Call `super().{name}(...)`.",
    )


def expect_unshared(first: object, second: object) -> None:
    """Two objects of one class do not share a list, a dictionary or a set."""
    kind = type(first).__name__
    theirs = attribute_values(second)
    for cls in classes_of(first):
        for name, value in class_data(cls).items():
            expect(
                not isinstance(value, CHANGEABLE) or name in theirs or name.isupper(),
                f"Every {kind} shares one {type(value).__name__}, because `{name}` is set on the "
                f"class. Set `self.{name}` in `__init__`, so that each object gets its own.",
            )
    inits = functions_in(inspect.getattr_static(type(first), "__init__"))
    defaults = [value for init in inits for value in init.__defaults__ or ()]
    for name, value in attribute_values(first).items():
        if isinstance(value, CHANGEABLE) and value is theirs.get(name):
            is_default = any(value is default for default in defaults)
            cause = "a default value is made only once" if is_default else "it is made outside"
            raise Mistake(
                f"Every {kind} shares one {type(value).__name__} as its `{name}`, because "
                f"{cause}. Make a new one in the body of `__init__`."
            )


def expect_no_type_switch(answer: object) -> None:
    """The answer never chooses what to do by an object's class. It may refuse bad input."""
    for function in reachable_functions([answer]):
        for word in type_switches(function):
            raise Mistake(
                f"`{function.__name__}` uses `{word}` to ask what kind of object it has, so each "
                "new kind would mean editing it. Call the same method on every object, and let "
                "each class answer in its own way."
            )


def _can_take(method: FunctionType, parameters: Sequence[str]) -> bool:
    """By position, or with the last few by name."""
    return any(
        accepts(method, "self", *parameters[:cut], **dict.fromkeys(parameters[cut:]))
        for cut in range(len(parameters) + 1)
    )


def _heading(name: str, parameters: Sequence[str]) -> str:
    return f"`def {name}({', '.join(['self', *parameters])}):`"
