"""Retake the README's screenshots in real JupyterLab. It needs Chromium.

python -m tools.screenshots
"""

import tempfile
from pathlib import Path

from tests.browser.jupyter import JupyterLab

PICTURES = Path(__file__).resolve().parent.parent / "docs" / "pictures"
SCREEN = {"width": 1366, "height": 900}
SETTLE_MILLISECONDS = 3000

SNAKES = """\
class Trampoline(Floor):
    def destination(self):
        return self.number + 3

play(SnakesAndLadders("Ada", floors=[Trampoline(4)], dice=FixedDice([1, 1, 2, 1])), xray=True)"""

MONOPOLY = """\
from oop_games.monopoly import GreedyBot, Monopoly, Player

ada = Player("Ada", bot=GreedyBot())
game = Monopoly([ada, "bot:greedy", "bot:random"], seed=6)
game.play_bots(rounds=24)
ada.bot = None"""

MAZE = """\
from oop_games.maze import Explorer, MazeGame

game, explorer = MazeGame("Ada", seed=4), Explorer()
while game.level.number < 3:
    game.play(explorer.choose(game))
for _ in range(45):
    game.play(explorer.choose(game))"""


def run(lab, set_up, cell, **options):
    """A notebook of two cells, and the second of them."""
    notebook = lab.new_notebook(
        f"from oop_games import play\n{set_up}", cell, viewport=SCREEN, **options
    )
    notebook.cell(1).locator(".og-frame").wait_for()
    return notebook, notebook.cell(1)


def settle(notebook):
    notebook.cell(0).click()  # takes the focus ring away
    notebook.page.wait_for_timeout(SETTLE_MILLISECONDS)


def snakes(lab):
    notebook, cell = run(lab, "from oop_games.snakes import *", SNAKES)
    for _ in range(4):
        cell.get_by_role("button", name="Roll", exact=True).click()
    settle(notebook)
    cell.screenshot(path=PICTURES / "snakes.png")


def game_in_progress(lab, name, set_up, **options):
    notebook, cell = run(lab, set_up, "play(game)", **options)
    settle(notebook)
    cell.locator(".og-frame").screenshot(path=PICTURES / f"{name}.png")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, JupyterLab(folder) as lab:
        snakes(lab)
        game_in_progress(lab, "monopoly", MONOPOLY)
        game_in_progress(lab, "maze", MAZE, dark=True)
        lab.close_notebooks()
