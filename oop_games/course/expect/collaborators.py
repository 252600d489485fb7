"""Expectations about which object a method turns to: itself, a parameter or an attribute."""

from collections.abc import Iterator
from contextlib import contextmanager

from oop_games.course.expect.behaviour import expect
from oop_games.course.student_code import functions_of, global_names, mentions
from oop_games.course.verdict import Mistake


@contextmanager
def expect_not_on_self(cls: type, parameter: str, argument: object) -> Iterator[None]:
    """In the `with` block, the class does not look on `self` for what its argument has."""
    try:
        yield
    except AttributeError as error:
        if not (isinstance(error.obj, cls) and hasattr(argument, error.name or "")):
            raise
        raise Mistake(
            f"Here `self` is the {cls.__name__} object, which has no `{error.name}`. That belongs "
            f"to the {parameter} that is passed in: `{parameter}.{error.name}`."
        ) from None


def expect_kept(cls: type, name: str) -> None:
    """Methods reach the object called `name` through `self`, not through a notebook variable."""
    for function in functions_of(cls):
        expect(
            name not in global_names(function),
            f"`{function.__name__}` has no parameter `{name}`, so Python looks for a variable of "
            f"the notebook. Use the one that this object keeps: `self.{name}`.",
        )


def expect_told(answer: object, told: object, call: str) -> None:
    """The answer has told the player something by this call, such as `game.say`."""
    name = (answer if isinstance(answer, type) else type(answer)).__name__
    printed = " It uses `print`, which the game's log does not show." * mentions(answer, "print")
    expect(told, f"{name} told the player nothing through `{call}`.{printed}")
