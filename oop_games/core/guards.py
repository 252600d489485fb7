"""Checks on the parts that you hand to a game, so that a slip gets a helpful message."""

from numbers import Integral

from oop_games.core.errors import BrokenRule


def require_whole_number(value: object, what: str) -> None:
    """Refuse anything but a whole number. `what` starts the message."""
    if isinstance(value, (int, Integral)) and not isinstance(value, bool):
        return
    advice = ""
    if value is None:
        advice = " Is a `return` missing?"
    elif callable(value):
        advice = " Are the brackets of a call missing?"
    elif isinstance(value, float):
        advice = " Divide with //, or use round(...)."
    elif isinstance(value, str) and value.isdecimal():
        advice = " That is text, which int(...) turns into a number."
    shown = "a method" if callable(value) else repr(value)
    raise BrokenRule(f"{what} must be a whole number, not {shown}.{advice}")


def require_part(part: object, role: str, attributes: list[str], methods: list[str]) -> None:
    """Refuse an object that lacks something that the game will ask of it."""
    if isinstance(part, type):
        raise BrokenRule(
            f"{part.__name__} is a class, and the game needs an object as its {role}. "
            f"Call the class to make one: {part.__name__}(...)."
        )
    name = type(part).__name__
    for method in methods:
        if not hasattr(part, method):
            raise BrokenRule(f"{name} cannot be a {role}: it has no {method}() method.")
        if not callable(getattr(part, method)):
            raise BrokenRule(
                f"{name}.{method} is a value, but the game calls it as a method. "
                f"Write `def {method}(...)`, and give the value another name."
            )
    for attribute in attributes:
        if not hasattr(part, attribute):
            inherits = type(part).__bases__ != (object,)
            fix = "call super().__init__(...)" if inherits else f"set self.{attribute}"
            raise BrokenRule(
                f"This {name} has no `{attribute}`, which a {role} needs. Does its __init__ {fix}?"
            )
