"""What comes before a game: a menu, or a form that sets it up."""

from collections.abc import Callable

import ipywidgets as widgets

from oop_games.core import Game

USUAL_NAME = "Player One"


class Lobby:
    """Makes a game from what the players choose, and hands it to `start`."""

    title: str
    widget: widgets.Widget
    loads: type[Game] | None = None  # the kind of saved game that its Load button takes
    filename = ""  # the name that such a game is usually saved under
    has_continue = False  # if not, the game that was left is offered above the lobby

    def __init__(self, start: Callable[[Game], None]) -> None:
        self.start = start
        self.left: Game | None = None  # the game that was last left for here

    def way_back(self, game: Game) -> str:
        """The words on the button that leads from a game back to here."""
        return "Menu"

    def would_displace(self, game: Game, is_one_offered: bool) -> bool:
        """Would this new game take the place of an unfinished one? Then the players are asked."""
        return is_one_offered

    def resume(self, game: Game) -> None:
        """Go on with a game that has been loaded."""
        self.start(game)

    def come_back(self, game: Game) -> None:
        """The players have left this game by its Menu button."""
        self.left = game
