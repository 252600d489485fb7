"""What the X-ray shows of a game."""

from typing import Any

from oop_games.introspection.origin import is_library, is_yours
from oop_games.uml.objects import ObjectDiagram, object_diagram
from oop_games.uml.plumbing import is_plumbing

MAX_BOXES = 24


class CloseUp:
    """Shows all of a game. A game that is too big for one picture has a subclass that chooses."""

    def __init__(self, game: Any) -> None:
        self.game = game

    def skips(self) -> list[type | str]:
        """The classes, and the names of methods, whose calls would bury the next move's story."""
        return []

    def main_classes(self) -> list[type]:
        """The classes to draw even if the last move did not use them. None at all means all."""
        return []

    def classes(self, in_game: list[type], involved: list[type]) -> list[type]:
        """The classes to draw, out of all the game's and those that the last move used."""
        if not self.main_classes():
            return [*in_game, *involved]
        chosen = [*self.main_classes(), *involved, *filter(is_yours, in_game)]
        parents = [parent for cls in chosen for parent in cls.__mro__[1:]]
        return [*chosen, *(cls for cls in parents if not (is_library(cls) or is_plumbing(cls)))]

    def objects(self) -> ObjectDiagram:
        """The objects to draw, as they are now."""
        return object_diagram(game=self.game, limit=MAX_BOXES)
