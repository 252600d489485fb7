"""The form that sets a game up: it asks for the player's name."""

from collections.abc import Callable

import ipywidgets as widgets

from oop_games.core import Game
from oop_games.snakes import SnakesAndLadders
from oop_games.ui.boards.lobby import USUAL_NAME, Lobby
from oop_games.ui.widget_support import text_box


class SnakesLobby(Lobby):
    """A name box and a Start button."""

    title = "Snakes and Ladders"
    loads = SnakesAndLadders
    filename = "snakes-and-ladders.json"

    def __init__(self, start: Callable[[Game], None]) -> None:
        super().__init__(start)
        name = text_box(description="Your name", placeholder=USUAL_NAME).add_class("og-field")
        begin = widgets.Button(description="Start").add_class("og-action")
        begin.on_click(lambda _: start(SnakesAndLadders(name.value.strip() or USUAL_NAME)))
        self.widget = widgets.HBox([name, begin]).add_class("og-controls")
