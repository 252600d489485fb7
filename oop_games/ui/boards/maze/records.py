"""Which menu records each game on screen."""

from weakref import WeakValueDictionary

from oop_games.maze import MazeGame
from oop_games.ui.maze_menu import MazeMenu

# A game and the menu that follows it keep each other alive, so an entry lasts as long as they do.
_menus: WeakValueDictionary[int, MazeMenu] = WeakValueDictionary()


def recorder_of(game: MazeGame, menu: MazeMenu | None = None) -> MazeMenu:
    """The one menu that records a game. A game that was made in a cell is given one."""
    if id(game) not in _menus:
        menu = menu or MazeMenu(game.party.heroes[0].name, feeds_continue=False)
        menu.follow(game)
        _menus[id(game)] = menu
    menu = _menus[id(game)]
    menu.name = game.party.heroes[0].name  # Load may have made it another player's game
    return menu
