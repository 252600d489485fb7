"""The picture of each game. A game that has none is shown as text."""

from oop_games.core import Game
from oop_games.snakes import SnakesAndLadders
from oop_games.ui.boards.board import Board
from oop_games.ui.boards.snakes import SnakesBoard

BOARDS: dict[type[Game], type[Board]] = {SnakesAndLadders: SnakesBoard}


def board_for(game: Game) -> Board:
    """The board of the game's class, or of its nearest parent that has one."""
    return next((BOARDS[cls] for cls in type(game).__mro__ if cls in BOARDS), Board)(game)
