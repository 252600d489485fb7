"""Expectations about what an answer does."""

import inspect
import re
import reprlib
from collections.abc import Iterator
from contextlib import contextmanager
from types import FunctionType, MethodType

from oop_games.core.words import with_article
from oop_games.course.diagnosis.attributes import why_missing
from oop_games.course.verdict import Mistake
from oop_games.introspection.origin import is_library

ABSENT = object()


class NothingReturned(Mistake):
    """A call gave None. If it printed as well, the student has mixed up the two."""


class Tally:
    """Counts the expectations that are met, to tell how far an answer gets through its check."""

    met = 0


tally = Tally()


def expect(condition: object, message: str) -> None:
    """Tell the student `message` unless the condition holds."""
    if not condition:
        raise Mistake(message)
    tally.met += 1


def expect_returned(actual: object, what: str) -> None:
    """A call gave something back. `what` names the value, to start a sentence."""
    if actual is None:
        raise NothingReturned(
            f"{what} came back as `None`. Either no `return` ran, or its value was `None`."
        )


def expect_equal(actual: object, expected: object, what: str, why: str = "") -> None:
    """`what` names the value, to start a sentence. `why` names the idea behind a wrong one."""
    if actual == expected and isinstance(actual, bool) == isinstance(expected, bool):
        tally.met += 1
        return
    expect_returned(actual, what)
    start = f"{what} should be {_shown(expected)}, but it is {_shown(actual)}."
    if isinstance(actual, MethodType | FunctionType):
        why = "Are the brackets of a call missing?"
    raise Mistake(f"{start} {_only_text(actual, expected) or why}".strip())


def expect_attribute(thing: object, name: str, expected: object, when: str, why: str = "") -> None:
    """An object has an attribute with this value. `when` starts the sentence: "After ..."."""
    kind = type(thing).__name__
    if inspect.getattr_static(thing, name, ABSENT) is ABSENT:
        reason = why_missing(thing, name) or f"Set `self.{name}` in `__init__`."
        raise Mistake(f"{when}, the {kind} has no attribute `{name}`. {reason}")
    actual = getattr(thing, name)
    if isinstance(actual, MethodType):
        raise Mistake(
            f"`{name}` should be a value, read with no brackets, but in {kind} it is a method."
            + (f" {why}" if why else "")
        )
    why = _only_text(actual, expected) or why
    expect(
        actual is expected or actual == expected,
        f"{when}, `{name}` should be {_shown(expected)}, but it is {_shown(actual)}. {why}".strip(),
    )


@contextmanager
def expect_error(kind: type[Exception], message: str) -> Iterator[None]:
    """Tell the student `message` unless the `with` block raises this kind of exception."""
    try:
        yield
    except kind:
        tally.met += 1
        return
    except Exception as error:
        # A slip such as a NameError is best shown at its own line.
        if type(error) not in (Exception, AssertionError, IndexError, RuntimeError):
            raise
        wrong = type(error).__name__
        raise Mistake(
            f"Raise `{kind.__name__}`, not `{wrong}`: callers catch it by kind."
        ) from None
    raise Mistake(message)


@contextmanager
def expect_no_error(kind: type[Exception], message: str, mentioning: str = "") -> Iterator[None]:
    """Tell the student `message` in place of an exception of this kind, with these words in it."""
    try:
        yield
    except kind as error:
        if mentioning not in str(error):
            raise
        raise Mistake(message) from None


def _only_text(actual: object, expected: object) -> str:
    """Say so if a value only looks right."""
    if type(actual) is str and type(expected) is str:
        for marks, pattern in (("quotes", "['\"]"), ("spaces", " ")):
            if re.sub(pattern, "", actual) == re.sub(pattern, "", expected):
                return f"The two differ only in their {marks}."
    if type(actual) is not str or type(expected) not in (bool, float, int, list, tuple):
        return ""
    kind = with_article(type(expected).__name__)
    return f"That is text, and it has to be {kind}." if actual == str(expected) else ""


def _shown(value: object) -> str:
    """A value in words that stay the same from run to run."""
    if isinstance(value, MethodType | FunctionType):
        return "a method" if isinstance(value, MethodType) else "a function"
    if isinstance(value, type):
        return f"the class {value.__name__}"
    if not is_library(type(value)) and type(value).__repr__ is object.__repr__:
        return with_article(f"{type(value).__name__} object")
    return f"`{reprlib.repr(value)}`"
