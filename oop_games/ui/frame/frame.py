"""Puts the frame's parts together, and turns each click into a call on the game."""

from collections import deque
from collections.abc import Callable
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any

import ipywidgets as widgets
from IPython.core.getipython import get_ipython

from oop_games.core import Action, Event, Game
from oop_games.files.paths import typed_path
from oop_games.introspection.attempt import attempt
from oop_games.introspection.failure import Failure
from oop_games.storage.autosaves import Autosaves
from oop_games.ui import markup
from oop_games.ui.boards import board_for
from oop_games.ui.frame.autosaver import Autosaver, autosaves_of_cell
from oop_games.ui.frame.board_widget import BoardWidget
from oop_games.ui.frame.controls import Controls
from oop_games.ui.frame.game_classes import outdated_warning
from oop_games.ui.frame.log import Log
from oop_games.ui.frame.prompt import Prompt
from oop_games.ui.frame.save_picker import SavePicker
from oop_games.ui.frame.xray import XRay
from oop_games.ui.widget_support import close_all, shown_as, switch_class

DRAWING_SECONDS = 20.0


class Frame:
    """Shows a game and plays it. It holds no rules: it only asks the game."""

    def __init__(
        self,
        game: Game,
        xray: bool = False,
        on_menu: Callable[[Game], None] | None = None,
        kept: Autosaves | None = None,
    ) -> None:
        self.game = game
        self._news: list[Event] = []
        self._log_seen = (game.events, len(game.events))
        self._on_menu = on_menu
        self._outdated = outdated_warning(game)
        self.board = board_for(game, host=self)
        self._xray = XRay(self.board.close_up, on_change=self.redraw)

        self.controls = Controls(self.board, xray, has_menu=on_menu is not None)
        self.controls.undo.on_click(lambda _: self.undo())
        self.controls.new_game.on_click(lambda _: self._change(game.restart, "New game."))
        self.controls.menu.on_click(lambda _: self.go_to_menu())
        self.controls.save.on_click(lambda _: self.save())
        self.controls.load.on_click(lambda _: self._choose_a_save())
        self.controls.xray.observe(lambda _: self.redraw(), "value")

        self._prompt = Prompt()
        self._kept = kept or autosaves_of_cell()
        self._autosaver = Autosaver(game, self._kept, self.board.kept, self.tell)
        self._picker = SavePicker(type(game), self._kept, self._prompt, self._load)
        self._own_file: object = None  # the stamp of the file that Save may replace unasked
        if on_menu is None:  # or else the lobby has made the offer
            self._picker.offer_the_last(game)

        self._board_widget = BoardWidget(on_key=self.controls.press, on_click=self.board.clicked)
        self._score, self._notices, self._remarks, self._help = (widgets.HTML() for _ in range(4))
        self._log = Log()
        panel = [self.board.panel.add_class("og-panel")] if self.board.panel else []
        self._body = widgets.Box([self._board_widget, *panel, self._log, self._xray.widget])
        top = [self._score, self.controls.widget, self._prompt.widget, self._notices, self._remarks]
        self.widget = widgets.VBox([*top, self._body.add_class("og-body"), self._help])
        self.widget.add_class("og-frame").add_class(self.board.style)
        self.redraw()
        _follow_cells(self)

    def act(self, action: Action | Callable[[], Action]) -> bool:
        """Play an action, or the one that a function chooses. Say whether that went well."""

        def move() -> None:
            chosen = action if isinstance(action, Action) else action()
            self._xray.watch(lambda: self._news.extend(self.game.play(chosen)))

        def aftermath() -> str:
            if len(self.game.events) > told:  # listeners hear only of a move that is complete
                return "The move was made, but a listener failed."
            return "The game is as it was before the click."

        self._news, told = [], len(self.game.events)
        went_well = self._click(move, aftermath)
        self._autosaver.keep_soon()
        return went_well

    def tell(self, sentence: str) -> None:
        """Show a note above the board until the next click."""
        self._notices.value = markup.note(sentence)
        self._board_widget.say(sentence)

    def report(self, failure: Failure) -> None:
        """Show an error that came up before anything was played."""
        self._notices.value = markup.problem(failure, "The game has not changed.")

    def undo(self) -> None:
        """Do what the Undo button does."""
        self._change(self.board.undo, "Undone.")

    def save(self, filename: str = "") -> None:
        """Do what the Save button does, with this name in its box if one is given."""
        box = self.controls.file.text
        box.value = name = filename or box.value.strip()
        stamp = self._stamp(name)
        if stamp in (None, self._own_file):
            self._write(name)
        else:
            self._notices.value = ""  # an earlier "Saved to" would read as the answer
            question = f"There is already a {name}. Replace it with this game?"
            self._prompt.ask(question, "Replace", lambda: self._write(name))

    def own(self, name: str) -> None:
        """This file holds this very game, so Save may replace it."""
        self.controls.file.text.value = name
        self._own_file = self._stamp(name)

    def go_to_menu(self) -> bool:
        """Do what the Menu button does, and say whether there is one."""
        if self._on_menu is None:
            return False
        self.board.leave()
        self._autosaver.keep_now()
        self._on_menu(self.game)
        return True

    def close(self) -> None:
        """Take the frame off the page for good."""
        self.board.leave()
        if self in _following:
            _following.remove(self)
        for widget in [self.widget, *self.controls.spares()]:
            close_all(widget)

    def redraw(self) -> None:
        """Show the game as it is now. A student's code runs here too, so it may fail."""
        outcome = attempt(self._draw, DRAWING_SECONDS)
        if outcome.failure:
            self._remarks.value = markup.problem(outcome.failure, "The game could not be drawn.")

    def catch_up(self) -> None:
        """Show whatever a cell has done to the game."""
        log, length = self._log_seen
        if log is not self.game.events or length != len(log):
            self._news = []
            self._notices.value = ""
            self._xray.forget_move()
            if self._autosaver.is_in_use:  # Run All alone must not displace the game on offer
                self._autosaver.keep_soon()
        self._xray.forget_classes()
        self._outdated = outdated_warning(self.game)
        self.redraw()

    def _change(self, change: Callable[[], object], done: str, show: bool = False) -> bool:
        def work() -> None:
            self._xray.reset()
            change()
            self._outdated = outdated_warning(self.game)

        self._news = []
        self._autosaver.keep_now()
        went_well = self._click(work, lambda: "The game has not changed.", done, show)
        self._autosaver.keep_soon()
        return went_well

    def _choose_a_save(self) -> None:
        self._picker.choose(self.controls.file.text.value.strip(), self.game)

    def _load(self, path: Path, name: str) -> None:
        done = f"Loaded {name}." if name else "Your game is back."
        if self._change(lambda: self._kept.load(path, self.game), done, show=True):
            self._prompt.offer("", {})
            if name:
                self.own(name)

    def _write(self, name: str) -> None:
        from oop_games.storage.saves import save_game

        def work() -> None:
            save_game(self.game, name or self.controls.file.name())
            self.own(name)

        self._click(work, lambda: "Nothing was saved.", f"Saved to {name}.", show=True)

    def _stamp(self, name: str) -> object:
        """It is the same until the file or the game becomes another, and None with no file."""
        path = typed_path(name)
        with suppress(OSError, ValueError):
            if path.is_file():
                return (path.resolve(), path.stat().st_mtime_ns, self.game.history.identity)
        return None

    def _click(
        self,
        work: Callable[[], object],
        if_failed: Callable[[], str],
        done: str = "",
        show: bool = False,
    ) -> bool:
        outcome = attempt(work)
        notices = markup.printed(outcome.printed)
        if outcome.failure:
            notices += markup.problem(outcome.failure, if_failed())
        elif show:
            notices += markup.note(done)
        self._notices.value = notices
        self.redraw()
        if not outcome.failure:  # a failure is an alert, which a screen reader reads by itself
            self._board_widget.say(
                attempt(lambda: markup.spoken(self.game, self._news, done)).value or ""
            )
        return outcome.failure is None

    def _draw(self) -> None:
        # Sent together, these reach the page in time for one repaint and not several.
        with ExitStack() as held:
            for widget in (
                self._help,  # the first is sent last, so that a key works once it is listed
                self._board_widget,
                self._log,
                self._score,
                self.board.panel,
            ):
                if widget is not None:
                    held.enter_context(widget.hold_sync())
            self._draw_game()
        switch_class(self._body, "og-open", self.controls.xray.value)
        if self.controls.xray.value:
            self._xray.draw()

    def _draw_game(self) -> None:
        self._log_seen = (self.game.events, len(self.game.events))
        remarks = [self._outdated, *self.controls.update()]
        self._remarks.value = "".join(map(markup.note, filter(None, remarks)))
        self.board.update_panel()
        keys = self.controls.keys()
        self._board_widget.shortcuts = list(keys)
        self._help.value = markup.key_help({key: label for key, (label, _) in keys.items()})
        self._score.value = markup.scoreboard(self.game)
        self._log.show(self.game.events, len(self._news), self.board.story)
        self._board_widget.picture = self.board.html(self._news)

    def __repr__(self) -> str:
        return f"{self.game.title()}: run this cell in JupyterLab to play."

    def _repr_mimebundle_(self, **options: Any) -> dict[str, object]:
        return shown_as(self.widget, repr(self))


# Only the newest few, so that running one cell many times does not slow down every other.
_following: deque[Frame] = deque(maxlen=6)


def _follow_cells(frame: Frame) -> None:
    shell = get_ipython()
    if shell is not None:
        shell.events.register("post_run_cell", _catch_up)  # IPython keeps it only once
        _following.append(frame)


def _catch_up(_result: object) -> None:
    for frame in _following:
        frame.catch_up()
