"""The customizer: draw a maze, change what is in it, and play it at once."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from IPython.display import display

from oop_games.core import BrokenRule, Game
from oop_games.core.words import with_article
from oop_games.maze import MazeGame, Plan
from oop_games.storage.mazes import load_maze
from oop_games.ui.boards.lobby import USUAL_NAME, Lobby
from oop_games.ui.boards.maze.records import recorder_of
from oop_games.ui.customizer.widget import Customizer
from oop_games.ui.frame.entrance import Entrance
from oop_games.ui.maze_menu import MazeMenu

__all__ = ["customize_maze"]


def customize_maze(plan_or_path: Plan | str | os.PathLike[str] | None = None, /) -> None:
    """Show the customizer, with a new maze, a maze file, or a `Plan`, which it edits in place."""
    if isinstance(plan_or_path, str | os.PathLike):
        lobby = partial(Workshop, plan=load_maze(plan_or_path), path=Path(plan_or_path))
    elif isinstance(plan_or_path, Plan | None):
        lobby = partial(Workshop, plan=plan_or_path)
    else:
        given = with_article(type(plan_or_path).__name__)
        raise BrokenRule(f"customize_maze() needs a Plan or a file's name, but got {given}.")
    display(Entrance(lobby, xray=False))  # type: ignore[no-untyped-call]


class Workshop(Lobby):
    """The customizer with no menu around it."""

    title = "The maze customizer"
    has_continue = True  # a maze that has been tried is edited, and then tried afresh

    def __init__(
        self, start: Callable[[Game], None], plan: Plan | None = None, path: Path | None = None
    ) -> None:
        super().__init__(start)
        self.customizer = Customizer(self._play, plan, path)
        self.widget = self.customizer.widget

    def way_back(self, game: Game) -> str:
        return "Edit"

    def come_back(self, game: Game) -> None:
        assert isinstance(game, MazeGame)
        menu = recorder_of(game)
        menu.quit(game)
        self.customizer.tell(" ".join([f"You scored {game.score.total}.", *menu.take_notices()]))

    def _play(self, plan: Plan) -> None:
        menu = MazeMenu(USUAL_NAME)
        game = menu.new_game(plan=plan)
        recorder_of(game, menu)
        self.start(game)
