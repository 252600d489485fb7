"""Which menu records each game on screen, and the table of high scores."""

from html import escape
from importlib import import_module
from weakref import WeakValueDictionary

from oop_games.maze import MazeGame
from oop_games.storage.scores import ScoreRow
from oop_games.ui.maze_menu import MazeMenu

HEADINGS = ("#", "Name", "Location", "Level", "Points", "Bonus", "Time", "Total", "Outcome")

# A game and the menu that follows it keep each other alive, so an entry lasts as long as they do.
_menus: WeakValueDictionary[int, MazeMenu] = WeakValueDictionary()


def recorder_of(game: MazeGame, menu: MazeMenu | None = None) -> MazeMenu:
    """The one menu that records a game. A game that was made in a cell is given one."""
    if id(game) not in _menus:
        # Now, or the X-ray would record the import in the move that ends a level.
        import_module("oop_games.storage.saves")
        menu = menu or MazeMenu(game.party.heroes[0].name, feeds_continue=False)
        menu.follow(game)
        _menus[id(game)] = menu
    return _menus[id(game)]


def scores_html(rows: list[ScoreRow]) -> str:
    """The high scores as a table."""
    if not rows:
        return "<p>There are no scores yet. Finish a level, and yours will be the first.</p>"
    lines = ["".join(f'<th scope="col">{heading}</th>' for heading in HEADINGS)]
    for rank, row in enumerate(rows, 1):
        numbers = (row.level, row.points, row.bonus, row.turns, row.total)
        cells = (rank, row.name, row.location, *numbers, row.outcome)
        lines.append("".join(f"<td>{escape(str(cell))}</td>" for cell in cells))
    return f'<table class="og-scores"><tr>{"</tr><tr>".join(lines)}</tr></table>'
