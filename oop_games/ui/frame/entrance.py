"""A game's lobby, which gives way to the frame and can be returned to."""

from collections.abc import Callable
from html import escape
from pathlib import Path
from typing import Any

import ipywidgets as widgets

from oop_games.core import Game
from oop_games.introspection.attempt import attempt
from oop_games.storage import StorageError
from oop_games.ui import markup
from oop_games.ui.boards.lobby import Lobby
from oop_games.ui.file_box import FileBox
from oop_games.ui.frame.autosaver import autosaves_of_cell
from oop_games.ui.frame.board_widget import BoardWidget
from oop_games.ui.frame.frame import Frame
from oop_games.ui.frame.prompt import Prompt
from oop_games.ui.frame.save_picker import SavePicker
from oop_games.ui.widget_support import shown_as


class Entrance:
    """Shows either the lobby or the game that was started from it."""

    def __init__(self, lobby: Callable[[Callable[[Game], None]], Lobby], xray: bool) -> None:
        self._xray = xray
        self.frame: Frame | None = None
        self.lobby = lobby(self._start)
        self._notices, self._prompt, self._kept = widgets.HTML(), Prompt(), autosaves_of_cell()
        head = [widgets.HTML(f'<div class="og-head"><b>{escape(self.lobby.title)}</b></div>')]
        if self.lobby.loads is not None:
            picker = SavePicker(self.lobby.loads, self._kept, self._prompt, self._load)
            button = widgets.Button(description="Load", tooltip="Play a saved game")
            box = FileBox(self.lobby.filename, button)
            button.on_click(lambda _: picker.choose(box.text.value.strip()))
            head.append(box.widget)
            picker.offer_the_last()
        # With no picture, it only brings the style sheet and keeps JupyterLab off the keys.
        styles = BoardWidget(on_key=lambda _key: None, on_click=lambda _target: None)
        title = widgets.HBox(head).add_class("og-controls").add_class("og-title")
        top = [title, self._prompt.widget, self._notices]
        self._menu = widgets.VBox([*top, self.lobby.widget, styles]).add_class("og-frame")
        self.widget = widgets.VBox([self._menu]).add_class("og-entrance")

    def _load(self, path: Path, name: str) -> None:
        def load() -> None:
            game = self._kept.load(path)
            if not isinstance(game, self.lobby.loads or Game):
                raise StorageError(f"{name} holds another game: {game.title()}.")
            self.lobby.resume(game)
            if self.frame and name:
                self.frame.own(name)

        if failure := attempt(load, seconds=30).failure:
            self._notices.value = markup.problem(failure, "Nothing was loaded.")

    def _start(self, game: Game) -> None:
        is_new = not game.history.has_begun and game is not self.lobby.left
        is_left_blank = self.frame is not None and not self.frame.game.history.has_begun
        if is_new and self.lobby.would_displace(game, self._prompt.has_offer and not is_left_blank):
            question = "You have an unfinished game. If you start another, Load will still have it."
            self._prompt.ask(question, "Start another", lambda: self._show(game))
        else:
            self._show(game)

    def _show(self, game: Game) -> None:
        self._notices.value = ""
        if self.frame is not None and self.frame.game is not game:
            self.frame.close()
            self.frame = None
        self.frame = self.frame or Frame(game, self._xray, self._come_back, self._kept)
        self.frame.controls.menu.description = self.lobby.way_back(game)
        self.frame.redraw()
        self.widget.children = [self.frame.widget]

    def _come_back(self, game: Game) -> None:
        self.lobby.come_back(game)
        self._prompt.offer("", {})
        if not (self.lobby.has_continue or game.is_over()):
            self._prompt.offer("Your game is waiting.", {"Continue": lambda: self._show(game)})
        self.widget.children = [self._menu]

    def __repr__(self) -> str:
        return f"{self.lobby.title}: run this cell in JupyterLab to play."

    def _repr_mimebundle_(self, **options: Any) -> dict[str, object]:
        return shown_as(self.widget, repr(self))
