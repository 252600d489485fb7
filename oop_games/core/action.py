"""Actions: the things that a player can choose to do."""

from abc import ABC, abstractmethod
from typing import Any

from oop_games.core.words import spaced


class Action(ABC):
    """One move. A subclass says when it is allowed and what it does, in its own kind of game."""

    def check(self, game: Any) -> None:
        """Raise IllegalAction, with the reason, if the move is not allowed now."""
        return

    @abstractmethod
    def apply(self, game: Any) -> None:
        """Make the move. `Game.play` calls this once `check` has passed."""

    def __str__(self) -> str:
        """The words on this action's button."""
        return spaced(type(self).__name__).capitalize()
