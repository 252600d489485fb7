"""The picture of each game, and its set-up form. A game that has no picture is shown as text.

Each game's folder has the same parts: board.py (a `Board`), art.py (its small drawings) and
lobby.py (a `Lobby`). A bigger game adds panel.py (controls of its own) and close_up.py (a
`CloseUp`). A style sheet or a script has the name of the module that it serves.
"""

from oop_games.core import Game
from oop_games.maze import MazeGame
from oop_games.monopoly import Monopoly
from oop_games.snakes import SnakesAndLadders
from oop_games.ui.boards.board import Board, Host
from oop_games.ui.boards.lobby import Lobby
from oop_games.ui.boards.maze.board import MazeBoard
from oop_games.ui.boards.maze.lobby import MazeLobby
from oop_games.ui.boards.monopoly.board import MonopolyBoard
from oop_games.ui.boards.monopoly.lobby import MonopolyLobby
from oop_games.ui.boards.snakes.board import SnakesBoard
from oop_games.ui.boards.snakes.lobby import SnakesLobby

BOARDS: dict[type[Game], type[Board]] = {
    SnakesAndLadders: SnakesBoard,
    MazeGame: MazeBoard,
    Monopoly: MonopolyBoard,
}
LOBBIES: dict[str, type[Lobby]] = {
    "snakes": SnakesLobby,
    "maze": MazeLobby,
    "monopoly": MonopolyLobby,
}


def board_for(game: Game, host: Host) -> Board:
    """The board of the game's class, or of its nearest parent that has one."""
    return next((BOARDS[cls] for cls in type(game).__mro__ if cls in BOARDS), Board)(game, host)
