"""Expectations about what an object lets other code change."""

import inspect
from typing import Any
from unittest.mock import patch

from oop_games.course.expect.behaviour import expect, expect_attribute, expect_error
from oop_games.course.student_code import names_used
from oop_games.introspection.attributes import attribute_values


def expect_read_only(thing: Any, name: str, value: object, when: str) -> None:
    """`name` is a property with this value, and nothing can assign to it."""
    why = f"Write `@property` on the line above `def {name}(self):`."
    if inspect.isfunction(inspect.getattr_static(thing, name, None)):
        expect_attribute(thing, name, value, when, why)
    expect(
        inspect.getattr_static(type(thing), name, None) or hasattr(thing, name),
        f"Nobody can read `{name}` yet. Write a method `{name}` that returns `self._{name}`, "
        "with `@property` above it.",
    )
    expect_attribute(thing, name, value, when)
    setter = getattr(inspect.getattr_static(type(thing), name, None), "fset", None)
    why = f"It is a plain attribute. Keep the value in `self._{name}`, behind a property."
    if setter:
        why = "Its property has a setter, and a read-only property has none."
    assignable = f"Any code can still assign to `{name}`. {why}"
    expect(not inspect.isfunction(setter) or names_used(setter, "RAISE_VARARGS"), assignable)
    with expect_error(AttributeError, assignable):
        setattr(thing, name, 5)


def expect_private(thing: Any, name: str) -> None:
    """No public attribute is a way round the property `name`."""
    before = getattr(thing, name)
    for attribute, value in attribute_values(thing).items():
        if not attribute.startswith("_") and isinstance(value, int):
            with patch.object(thing, attribute, value + 1):
                expect(
                    getattr(thing, name) == before,
                    f"`{name}` is read-only, but `{attribute}` is public, so any code may break "
                    f"the rule by assigning to that. Mark it as private: `self._{attribute}`.",
                )
