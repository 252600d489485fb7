"""What a variable may hold, as far as the classes in a diagram go."""

from collections.abc import Iterable
from typing import NamedTuple

from oop_games.uml.classes.read.names import Definition

# The ways of being inside a collection. A field is a place in a tuple of mixed things.
ITEM, KEY, VALUE, FIELD = "i", "k", "v", "f"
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


def present(holdings: Holdings) -> Holdings:
    """The same, once it is known not to be None."""
    return tuple(held for held in holdings if held.cls)


def borrowed(holdings: Holdings) -> Holdings:
    """The same, but made by somebody else."""
    return tuple(Held(held.cls, False, held.path) for held in holdings)


def inside(holdings: Holdings, path: str = ITEM) -> Holdings:
    """A collection of these."""
    return tuple(Held(h.cls, h.is_made, (path + h.path)[:MAX_DEPTH]) for h in holdings if h.cls)


def taken(holdings: Holdings, ways: str = ITEM + KEY + FIELD) -> Holdings:
    """What comes out of a collection. The default is what a `for` loop gives."""
    return tuple(
        Held(h.cls, h.is_made, h.path[1:]) for h in holdings if h.path and h.path[0] in ways
    )


def collections_in(holdings: Holdings) -> Holdings:
    """Only the collections. Adding lists keeps their items, but adding vectors makes a new one."""
    return tuple(held for held in holdings if held.path)
