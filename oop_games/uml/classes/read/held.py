"""What a variable may hold, as far as the classes in a diagram go."""

from collections.abc import Iterable
from typing import NamedTuple

from oop_games.uml.classes.read.names import Definition

# The ways of being inside a collection. A digit is a place in a tuple of mixed things.
ITEM, KEY, VALUE, PLACES = "i", "k", "v", "0123456789"
MAX_DEPTH = 6  # `x = [x]`, many times over, must not grow for ever


class Held(NamedTuple):
    """An object of a class. `path` has a letter for each collection around it, outermost first."""

    cls: Definition | None
    is_made: bool = False
    path: str = ""


Holdings = tuple[Held, ...]

# None, or another choice in a union. Beside it, the other holdings are optional.
ABSENT = Held(None)


def either(*choices: Iterable[Held]) -> Holdings:
    """Any of these."""
    return tuple(dict.fromkeys(held for choice in choices for held in choice))


def inside(holdings: Holdings, path: str = ITEM) -> Holdings:
    """A collection of these."""
    return tuple(Held(h.cls, h.is_made, (path + h.path)[:MAX_DEPTH]) for h in holdings if h.cls)


def taken(holdings: Holdings, way: str) -> Holdings:
    """What is inside a collection in this way."""
    return tuple(held._replace(path=held.path[1:]) for held in holdings if held.path[:1] == way)
