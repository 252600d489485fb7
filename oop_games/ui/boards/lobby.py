"""What comes before a game: a menu, or a form that sets it up."""

from abc import ABC, abstractmethod
from collections.abc import Callable

import ipywidgets as widgets

from oop_games.core import Game


class Lobby(ABC):
    """Makes a game from what the players choose, and hands it to `start`."""

    title: str
    widget: widgets.Widget

    def __init__(self, start: Callable[[Game], None]) -> None:
        self.start = start

    def way_back(self, game: Game) -> str:
        """The words on the button that leads from a game back to here."""
        return "Menu"

    @abstractmethod
    def come_back(self, game: Game) -> None:
        """The players have left this game by its Menu button. Offer to go on with it."""
