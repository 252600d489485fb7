"""The classes that a running game is made of."""

from collections.abc import Iterable

from oop_games.core import Game
from oop_games.introspection.lookup import is_outdated
from oop_games.introspection.origin import is_library
from oop_games.uml.plumbing import is_plumbing


def classes_in(game: Game, plumbing: bool = False) -> list[type]:
    """The class of each of the game's objects, each followed by its parents."""
    found = with_parents(map(type, game.history.snapshot().objects))
    return [cls for cls in found if plumbing or not is_plumbing(cls)]


def with_parents(classes: Iterable[type]) -> list[type]:
    """Each class followed by its parents, without those of a library."""
    family = dict.fromkeys(parent for cls in classes for parent in cls.__mro__)
    return [cls for cls in family if not is_library(cls)]


def outdated_warning(game: Game) -> str | None:
    """A sentence for the student who has changed a class since making the game."""
    names = [cls.__name__ for cls in classes_in(game) if is_outdated(cls)]
    if not names:
        return None
    return (
        f"You have defined {' and '.join(dict.fromkeys(names))} again, but this game's objects "
        "were made from the older version. Run the cell that makes the game again."
    )
