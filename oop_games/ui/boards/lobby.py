"""What comes before a game: a menu, or a form that sets it up."""

from collections.abc import Callable

import ipywidgets as widgets

from oop_games.core import Game

USUAL_NAME = "Player One"
NOTHING_TO_CONTINUE = "There is no game to continue."


class Lobby:
    """Makes a game from what the players choose, and hands it to `start`."""

    title: str
    widget: widgets.Widget
    loads: type[Game] | None = None  # the kind of saved game that its Load button takes
    filename = ""  # the name that such a game is usually saved under

    def __init__(self, start: Callable[[Game], None]) -> None:
        self.start = start
        self.left: Game | None = None  # the game that Continue goes back to

    def way_back(self, game: Game) -> str:
        """The words on the button that leads from a game back to here."""
        return "Menu"

    def come_back(self, game: Game) -> None:
        """The players have left this game by its Menu button. Offer to go on with it."""
        self.left = game
