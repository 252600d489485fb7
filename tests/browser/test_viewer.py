"""The diagram viewer in real JupyterLab: in the X-ray, on the bench and in a lesson."""

import re
from base64 import b64decode

import nbformat
import pytest
from playwright.sync_api import expect

from oop_games import class_diagram
from oop_games.monopoly import Square

pytestmark = pytest.mark.browser

GAMES = {
    "Trampoline": """
from oop_games import play, snakes
class Trampoline(snakes.Floor):
    def points(self):
        return 3  # mine
play(snakes.SnakesAndLadders("Ada", floors=[Trampoline(0)], dice=snakes.FixedDice([1])), xray=True)
""",
    "Fountain": """
from oop_games import monopoly
class Fountain(monopoly.Square):
    def land(self, player, game):
        game.transfer(game.bank, player, 25)  # mine
game = monopoly.Monopoly(["Ada", "Bo"], squares=[Fountain(3)], dice=monopoly.FixedDice([1, 2]))
play(game, xray=True)
""",
    "Bell": """
from oop_games import maze
class Bell(maze.Item):
    def go_to(self, holder):
        super().go_to(holder)  # mine
game = maze.MazeGame("Ada", seed=1, harmless=True)
game.room.add(Bell("bell"))
play(game, xray=True)
""",
}


def button(scope, name):
    return scope.get_by_role("button", name=name, exact=True).first


def is_in_view(part, pane):
    inner, outer = part.bounding_box(), pane.bounding_box()
    return all(
        outer[start] - 1 <= inner[start] <= outer[start] + outer[size] - inner[size] + 1
        for start, size in (("x", "width"), ("y", "height"))
    )


def smallest_text(image):
    """In pixels, as it is on the screen."""
    svg = b64decode(image.get_attribute("src").partition(",")[2]).decode()
    points = float(re.search(r'<svg width="([\d.]+)pt"', svg)[1])
    least = min(map(float, re.findall(r'font-size="([\d.]+)"', svg)))
    return least * image.bounding_box()["width"] / points


def test_each_tab_of_each_games_xray_opens_readable_at_the_students_class(lab):
    notebook = lab.new_notebook(*GAMES.values())
    for index, name in enumerate(GAMES):
        cell = notebook.cell(index)
        xray, image = cell.locator(".og-xray"), cell.locator(".og-picture > img")
        if name == "Bell":
            cell.locator(".og-command input").fill("take bell")
            cell.locator(".og-command input").press("Enter")
        else:
            cell.get_by_role("button", name="Roll").first.click()
        xray.locator(f'.og-spot[aria-label^="{name}."]').first.click()
        expect(xray.locator(".og-side")).to_contain_text("# mine")
        for tab in ("Objects", "Classes", "Calls"):
            button(xray, tab).click()
            kind = {"Objects": "Object", "Classes": "Class", "Calls": "Sequence"}[tab]
            expect(image).to_have_attribute("alt", re.compile(f"^{kind} diagram"))
            assert smallest_text(image) >= 11
            wanted = xray.locator(".og-wanted").first
            assert name in wanted.get_attribute("aria-label")
            assert is_in_view(wanted, xray.locator("#pane"))

    # The full window outlasts a step.
    page = notebook.page
    button(xray, "Full window").click()
    xray.locator('.og-spot[aria-label^="Bell."]').click()
    button(xray, "Forward").press("Enter")
    expect(xray.get_by_role("status")).to_contain_text("«super»")
    assert xray.bounding_box() == {"x": 0, "y": 0, **page.viewport_size}
    assert smallest_text(image) >= 14
    page.keyboard.press("Escape")
    button(xray, "Close").click()
    expect(cell.locator(".og-board")).to_be_visible()
    assert xray.bounding_box()["width"] < 600

    # Escape also leaves a full window that has no picture left in it.
    button(xray, "Full window").click()
    page.keyboard.press("u")
    expect(xray).to_contain_text("Make a move")
    page.keyboard.press("Escape")
    assert xray.bounding_box()["width"] < 600
    assert page.evaluate("document.querySelector(':popover-open')") is None


def test_a_saved_untrusted_picture_is_zoomed_dragged_and_fitted_and_follows_the_theme(lab):
    picture = nbformat.v4.new_output(
        "display_data", {"text/html": class_diagram(Square)._repr_html_()}
    )
    saved = nbformat.v4.new_code_cell("class_diagram(Square)", outputs=[picture])
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    nbformat.write(
        nbformat.v4.new_notebook(cells=[saved], metadata={"kernelspec": kernel}),
        lab.folder / "saved.ipynb",
    )
    notebook = lab.open("saved.ipynb")
    cell, page = notebook.cell(0), notebook.page
    image, pane = cell.locator(".og-picture > img"), cell.locator("#pane")
    expect(image).to_have_css("filter", "none")
    fitted = image.bounding_box()["width"]
    pane.focus()
    page.keyboard.type("+++ax")  # JupyterLab would add a cell, and cut one
    assert image.bounding_box()["width"] == pytest.approx(fitted * 1.25**3, abs=3)
    left, box = image.bounding_box()["x"], pane.bounding_box()
    page.mouse.move(box["x"] + 300, max(box["y"], 100) + 50)
    page.mouse.down()
    page.mouse.move(box["x"] + 200, max(box["y"], 100) + 50, steps=3)
    page.mouse.up()
    page.keyboard.press("ArrowRight")
    assert image.bounding_box()["x"] == pytest.approx(left - 160, abs=1)
    page.keyboard.press("0")
    assert is_in_view(image, pane)
    page.keyboard.press("f")
    assert pane.bounding_box()["width"] > 1300
    page.keyboard.press("Escape")
    assert image.bounding_box()["width"] == fitted
    assert page.locator(".jp-Cell").count() == 1
    notebook.set_theme(dark=True)
    expect(image).to_have_css("filter", re.compile("invert"))


def test_the_benchs_picture_is_readable_and_keeps_its_zoom(lab):
    notebook = lab.new_notebook(
        "from oop_games import object_bench, snakes\nobject_bench(snakes.Tower)"
    )
    cell = notebook.cell(0)
    image = cell.locator(".og-picture > img")
    cell.locator("[data-place=make] .og-main").click()
    assert smallest_text(image) >= 11
    button(cell, "Zoom in").click()
    zoom, words = cell.locator("#zoom").inner_text(), image.get_attribute("alt")
    cell.locator("[data-place=make] .og-main").press("Enter")
    expect(image).not_to_have_attribute("alt", words)
    assert cell.locator("#zoom").inner_text() == zoom
