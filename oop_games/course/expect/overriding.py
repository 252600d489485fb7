"""Expectations about a subclass that fills in a method which its parent will call."""

from oop_games.course.diagnosis.attributes import near_miss
from oop_games.course.expect.behaviour import expect
from oop_games.course.expect.structure import expect_method
from oop_games.course.student_code import classes_of


def expect_override(cls: type, name: str, *parameters: str) -> None:
    """The student has written this method, and not left it to one of the package's classes."""
    written = [each for ancestor in classes_of(cls) for each in vars(ancestor)]
    heading = f"`def {name}({', '.join(['self', *parameters])}):`"
    advice = near_miss(name, written) or f"Write {heading} inside the class."
    expect(
        name in written,
        f"{cls.__name__} has no `{name}` of its own, and that is the name that gets called. "
        + advice,
    )
    expect_method(cls, name, *parameters)
