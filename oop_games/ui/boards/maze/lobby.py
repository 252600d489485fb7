"""The maze's menu. What each choice does is in `MazeMenu`, which the terminal uses too."""

from collections.abc import Callable
from functools import partial
from html import escape
from typing import TYPE_CHECKING

import ipywidgets as widgets

from oop_games.core import Game
from oop_games.introspection.attempt import attempt
from oop_games.maze import MazeGame, Plan
from oop_games.ui import markup
from oop_games.ui.boards.lobby import USUAL_NAME, Lobby
from oop_games.ui.boards.maze.records import recorder_of
from oop_games.ui.boards.maze.set_up import SetUp
from oop_games.ui.maze_menu import CHOICES, MazeMenu
from oop_games.ui.score_table import table_html
from oop_games.ui.widget_support import switch, switch_class

if TYPE_CHECKING:
    from oop_games.ui.customizer.widget import Customizer


class MazeLobby(Lobby):
    """A name, a row of choices, and the page of the last choice."""

    title = "The maze adventure"
    loads = MazeGame
    filename = "maze-game.json"
    has_continue = True
    left: MazeGame | None

    def __init__(self, start: Callable[[Game], None]) -> None:
        super().__init__(start)
        self._customizer: Customizer | None = None
        self._set_up = SetUp(on_change=lambda: self._run(self._refresh), on_level=self._start_at)
        self._notices, self._words = widgets.HTML(), widgets.HTML()
        self._page = widgets.VBox().add_class("og-page")
        self._begin = widgets.Button(description="Start").add_class("og-action")
        self._begin.on_click(lambda _: self._start_at(self._set_up.level.value))
        doings = [self._new_game, self._continue, self._locate, self._high_scores]
        self._buttons = {choice: widgets.Button(description=choice) for choice in CHOICES}
        for choice, doing in zip(CHOICES, [*doings, self._customize, self._quit], strict=True):
            self._buttons[choice].on_click(partial(lambda work, _: self._run(work), doing))
        self._buttons["Continue"].add_class("og-continue")
        row = widgets.HBox([self._set_up.name, *self._buttons.values()]).add_class("og-controls")
        self.widget = widgets.VBox([row, self._notices, self._page]).add_class("og-maze-menu")
        self._run(self._new_game)

    def way_back(self, game: Game) -> str:
        return "Edit" if isinstance(game, MazeGame) and game.is_custom else "Menu"

    def would_displace(self, game: Game, is_one_offered: bool) -> bool:
        assert isinstance(game, MazeGame)
        menu = recorder_of(game)
        return not game.is_custom and (is_one_offered or menu.can_continue())

    def resume(self, game: Game) -> None:
        assert isinstance(game, MazeGame)
        self._play(game, MazeMenu(game.party.heroes[0].name))

    def come_back(self, game: Game) -> None:
        """Leaving for the menu is quitting: the score is recorded, and the game is kept."""
        assert isinstance(game, MazeGame)
        if not game.is_custom:
            super().come_back(game)
            player = recorder_of(game).name
            if player != (self._set_up.name.value.strip() or USUAL_NAME):  # it came from a file
                self._set_up.name.value = player
        self._run(lambda: self._record(game))

    def _record(self, game: MazeGame) -> list[str]:
        menu = recorder_of(game)
        menu.quit(game)
        score = f"{'Final score' if game.is_over() else 'Score so far'}: {game.score.total}."
        later = "" if game.is_over() or game.is_custom else " Choose Continue to go on."
        return [score + later, *menu.take_notices(), *self._refresh()]

    def _run(self, work: Callable[[], list[str]]) -> None:
        """Do one thing, and show what it has to tell or what went wrong."""
        outcome = attempt(work, seconds=30)  # the database may be waiting for another game
        notices = "".join(map(markup.note, dict.fromkeys(outcome.value or [])))
        self._notices.value = markup.problem(outcome.failure, "") if outcome.failure else notices

    def _refresh(self) -> list[str]:
        notices = self._set_up.refresh()
        menu = self._set_up.menu()
        can_go_on = self._game_in_hand(menu) or menu.can_continue()
        reason = None if can_go_on else f"{menu.name} has no game to continue."
        switch(self._buttons["Continue"], reason)
        return notices

    def _game_left_by(self, menu: MazeMenu) -> MazeGame | None:
        game = self.left
        return game if game and recorder_of(game).name.lower() == menu.name.lower() else None

    def _game_in_hand(self, menu: MazeMenu) -> MazeGame | None:
        """The game that this player has just left, which still has its undo steps."""
        game = self._game_left_by(menu)
        return None if game is None or game.is_over() else game

    def _show(self, choice: str, *page: widgets.Widget) -> list[str]:
        for name, button in self._buttons.items():
            switch_class(button, "og-chosen", name == choice)
        self._page.children = page
        return self._refresh()

    def _play(self, game: MazeGame, menu: MazeMenu) -> list[str]:
        recorder_of(game, menu)
        self.start(game)
        return []

    def _new_game(self) -> list[str]:
        return self._show("New game", self._set_up.party, self._set_up.place, self._begin)

    def _start_at(self, level: int) -> None:
        def start() -> list[str]:
            menu = self._set_up.menu()
            return self._play(menu.new_game(level=level, others=self._set_up.others()), menu)

        self._run(start)

    def _continue(self) -> list[str]:
        menu = self._set_up.menu()
        return self._play(self._game_in_hand(menu) or menu.continue_game(), menu)

    def _locate(self) -> list[str]:
        return self._show("Choose location", self._set_up.place, self._begin, self._set_up.levels)

    def _high_scores(self) -> list[str]:
        self._words.value = ""
        notices = self._show("High scores", self._words)
        self._words.value = table_html(self._set_up.menu().high_scores())
        return notices

    def _customize(self) -> list[str]:
        from oop_games.ui.customizer.widget import Customizer  # it needs the frame too

        def try_out(plan: Plan) -> None:
            menu = self._set_up.menu()
            self._play(menu.new_game(plan=plan), menu)

        self._customizer = self._customizer or Customizer(try_out)
        return self._show("Customize", self._customizer.widget)

    def _quit(self) -> list[str]:
        menu = self._set_up.menu()
        game = self._game_left_by(menu)
        score = f" Final score: <b>{game.score.total}</b>." if game else ""
        later = " Continue will bring your game back." if menu.can_continue() else ""
        self._words.value = f"<p>Goodbye, {escape(menu.name)}.{score}{later}</p>"
        return self._show("Quit", self._words)
