"""What the X-ray shows of a game."""

from typing import Any

from oop_games.uml.objects import ObjectDiagram, object_diagram

MAX_BOXES = 24


class CloseUp:
    """Shows all of a game. A game that is too big for one picture has a subclass that chooses."""

    def __init__(self, game: Any) -> None:
        self.game = game

    def skips(self) -> list[type | str]:
        """The classes, and the names of methods, whose calls would bury the next move's story."""
        return []

    def objects(self, *extra: object) -> ObjectDiagram:
        """The objects to draw, as they are now, and any extra ones."""
        return object_diagram(*extra, game=self.game, limit=MAX_BOXES)
