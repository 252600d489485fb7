"""Checks on the options that the diagrams of running code share."""

from collections.abc import Iterable

from oop_games.uml.errors import DiagramError
from oop_games.uml.runtime.values import brief

Classes = type | str | Iterable[type | str]


class ClassFilter:
    """Some classes, given live or by name. A class matches if it or a parent is among them."""

    def __init__(self, option: str, classes: Classes) -> None:
        several = isinstance(classes, Iterable) and not isinstance(classes, type | str)
        given = list(classes) if several else [classes]  # type: ignore[arg-type]
        for entry in given:
            if not isinstance(entry, type | str):
                raise DiagramError(
                    f"`{option}` takes classes or their names, as in {option}=[Dice], "
                    f"not {brief(entry)}."
                )
        self.names = {entry for entry in given if isinstance(entry, str)}
        # By name too, so that it still matches after the class's cell has been run again.
        self._homes = {_home(entry) for entry in given if isinstance(entry, type)}

    def __bool__(self) -> bool:
        return bool(self.names or self._homes)

    def matches(self, cls: type) -> bool:
        """Is this one of the classes, or a subclass of one?"""
        return bool(self) and any(
            parent.__name__ in self.names or _home(parent) in self._homes for parent in cls.__mro__
        )


def require_count(option: str, value: object, least: int, most: int | None = None) -> None:
    """Refuse anything but a whole number in this range."""
    if type(value) is not int or value < least or (most is not None and value > most):
        allowed = f"of {least} or more" if most is None else f"from {least} to {most:,}"
        raise DiagramError(f"`{option}` must be a whole number {allowed}, not {brief(value)}.")


def _home(cls: type) -> tuple[str, str]:
    return cls.__module__, cls.__qualname__
