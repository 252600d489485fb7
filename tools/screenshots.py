"""Retake the README's screenshots in real JupyterLab. It needs Chromium.

python -m tools.screenshots
"""

import tempfile
from pathlib import Path

from tests.browser.jupyter import JupyterLab

PICTURES = Path(__file__).resolve().parent.parent / "docs" / "pictures"
SETTLE_MILLISECONDS = 3000

SNAKES = """\
class Trampoline(Floor):
    def destination(self):
        return self.number + 3

play(SnakesAndLadders("Ada", floors=[Trampoline(4)], dice=FixedDice([1, 1, 2, 1])), xray=True)"""


def snakes(lab):
    imports = "from oop_games import play\nfrom oop_games.snakes import *"
    notebook = lab.new_notebook(imports, SNAKES, viewport={"width": 1500, "height": 1500})
    cell = notebook.cell(1)
    for _ in range(4):
        cell.get_by_role("button", name="Roll").click()
    notebook.page.wait_for_timeout(SETTLE_MILLISECONDS)
    notebook.cell(0).click()
    box, calls = cell.bounding_box(), cell.locator(".og-calls").bounding_box()
    box["height"] = calls["y"] + calls["height"] + 4 - box["y"]
    notebook.page.screenshot(path=PICTURES / "snakes.png", clip=box)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, JupyterLab(folder) as lab:
        snakes(lab)
        lab.close_notebooks()
