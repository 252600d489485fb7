"""A game's lobby, which gives way to the frame and can be returned to."""

from collections.abc import Callable
from html import escape
from typing import Any

import ipywidgets as widgets

from oop_games.core import Game
from oop_games.introspection.attempt import attempt
from oop_games.storage import StorageError
from oop_games.ui import markup
from oop_games.ui.boards.lobby import Lobby
from oop_games.ui.file_box import FileBox
from oop_games.ui.frame.board_widget import BoardWidget
from oop_games.ui.frame.frame import Frame
from oop_games.ui.widget_support import shown_as


class Entrance:
    """Shows either the lobby or the game that was started from it."""

    def __init__(self, lobby: Callable[[Callable[[Game], None]], Lobby], xray: bool) -> None:
        self._xray = xray
        self.frame: Frame | None = None
        self.lobby = lobby(self._start)
        self._notices = widgets.HTML()
        head = [widgets.HTML(f'<div class="og-head"><b>{escape(self.lobby.title)}</b></div>')]
        if self.lobby.loads is not None:
            head.append(self._file_box(self.lobby.loads).widget)
        # With no picture, it only brings the style sheet and keeps JupyterLab off the keys.
        styles = BoardWidget(on_key=lambda _key: None, on_click=lambda _target: None)
        top = [widgets.HBox(head).add_class("og-controls").add_class("og-title"), self._notices]
        self._menu = widgets.VBox([*top, self.lobby.widget, styles]).add_class("og-frame")
        self.widget = widgets.VBox([self._menu])

    def _file_box(self, kind: type[Game]) -> FileBox:
        def load() -> None:
            from oop_games.storage.saves import load_game

            game = load_game(box.name())
            if not isinstance(game, kind):
                raise StorageError(f"{box.name()} holds another game: {game.title()}.")
            self._start(game)

        def clicked(_button: widgets.Button) -> None:
            if failure := attempt(load, seconds=30).failure:
                self._notices.value = markup.problem(failure, "Nothing was loaded.")

        button = widgets.Button(description="Load", tooltip="Play the game that this file holds")
        button.on_click(clicked)
        box = FileBox(self.lobby.filename, button)
        return box

    def _start(self, game: Game) -> None:
        self._notices.value = ""
        if self.frame is not None and self.frame.game is not game:
            self.frame.close()
            self.frame = None
        self.frame = self.frame or Frame(game, self._xray, on_menu=self._come_back)
        self.frame.controls.menu.description = self.lobby.way_back(game)
        self.frame.redraw()
        self.widget.children = [self.frame.widget]

    def _come_back(self, game: Game) -> None:
        self.lobby.come_back(game)
        self.widget.children = [self._menu]

    def __repr__(self) -> str:
        return f"{self.lobby.title}: run this cell in JupyterLab to play."

    def _repr_mimebundle_(self, **options: Any) -> dict[str, object]:
        return shown_as(self.widget, repr(self))
