import re

import pytest
from playwright.sync_api import expect

from tests.browser.jupyter import PANEL

pytestmark = pytest.mark.browser

SPRINGBOARD = """
from oop_games import play
from oop_games.snakes import FixedDice, Floor, SnakesAndLadders

class Springboard(Floor):
    def destination(self):
        return self.number + 9

play(SnakesAndLadders("Ada", floors=[Springboard(3)], dice=FixedDice([1, 1, 2, 1])))
"""

BOMB = """\
from oop_games import play
from oop_games.snakes import FixedDice, Floor, SnakesAndLadders

class Bomb(Floor):
    def points(self):
        return 1 / 0

game = SnakesAndLadders("Ada", floors=[Bomb(10)], dice=FixedDice([1]))
play(game)
"""


def test_a_floor_defined_in_lesson_05_joins_the_game_and_the_x_ray(lab):
    notebook = lab.open("05_polymorphism.ipynb")
    notebook.run_all()
    cell = notebook.add_cell(SPRINGBOARD)
    expect(cell.locator(".og-tower")).to_contain_text("Springboard")
    roll, log = cell.get_by_role("button", name="Roll", exact=True), cell.get_by_label("Game log")
    cell.get_by_role("button", name="X-ray").click()
    for _ in range(3):
        roll.click()
    expect(log).to_contain_text("Ada has reached a Springboard Floor")
    picture = cell.locator(".og-xray img")
    tabs = {"Calls": r"Springboard\.destination", "Classes": r"Springboard.*lit"}
    for tab, words in tabs.items():
        cell.get_by_role("button", name=tab).click()
        expect(picture).to_have_attribute("alt", re.compile(words))
        expect(picture).to_be_visible()
        assert picture.evaluate("image => image.decode().then(() => image.naturalWidth)") > 100
    roll.click()
    expect(log).to_contain_text("Ada accumulated 4 points")
    expect(roll).to_be_disabled()


def test_the_game_is_played_from_the_keyboard_and_shows_an_error_at_its_line(lab):
    notebook = lab.new_notebook(BOMB, "pass", dark=True)
    cell, keyboard = notebook.cell(0), notebook.page.keyboard
    voice, token = cell.get_by_role("status"), cell.locator(".og-token")
    cell.get_by_role("button", name="Roll", exact=True).focus()
    outside = token.get_attribute("style")
    keyboard.press("Enter")
    expect(voice).to_contain_text("Floor: 0. Points: 1.")
    expect(token).not_to_have_attribute("style", outside)
    keyboard.press("r")
    expect(voice).to_contain_text("Floor: 1.")

    keyboard.press("r")
    expect(cell.get_by_role("alert")).to_contain_text("line 6")
    expect(cell.get_by_role("alert")).to_contain_text("return 1 / 0")
    expect(cell.locator(".og-head")).to_contain_text("Floor 1")

    for key in "abb":  # JupyterLab's own keys for adding cells
        keyboard.press(key)
    keyboard.press("u")
    expect(voice).to_contain_text("Undone.")
    expect(notebook.page.locator(".jp-CodeCell")).to_have_count(2)

    notebook.add_cell("game.take_turn()")
    expect(cell.locator(".og-head")).to_contain_text("Floor 1")


def test_the_start_notebook_opens_first_and_only_with_the_token(lab):
    page = lab.browser.new_page()
    assert page.request.get(f"{lab.url}/api/contents").status == 403
    page.goto(f"{lab.url}/?token={lab.token}")
    expect(page.get_by_role("tab", name="00_start_here.ipynb")).to_be_visible()
    # A server that is told to stop while a kernel is starting may never finish stopping.
    page.wait_for_function(f"{PANEL}?.sessionContext?.session?.kernel?.status === 'idle'")
    page.evaluate("window.jupyterapp.serviceManager.sessions.shutdownAll()")
    page.close()


STUBBORN = """\
from oop_games import play
from oop_games.snakes import FixedDice, Floor, SnakesAndLadders

mistakes = (mistake for mistake in ["exit", "loop", "none"])

class Stubborn(Floor):
    def land(self, *arguments):
        mistake = next(mistakes)
        if mistake == "exit":
            exit()
        while mistake == "loop":
            try:
                while True:
                    print("Again")
            except:
                print("Oops")
        super().land(*arguments)

play(SnakesAndLadders("Ada", floors=[Stubborn(0)], dice=FixedDice([1])), xray=True)
"""


def test_the_kernel_outlives_a_floor_that_exits_or_will_not_stop(lab):
    cell = lab.new_notebook(STUBBORN).cell(0)
    for message in ("exit() and quit() cannot be used here", "a loop that never ends"):
        cell.get_by_role("button", name="Roll", exact=True).click()
        expect(cell.locator(".og-problem")).to_contain_text(message, timeout=60_000)
    cell.get_by_role("button", name="Roll", exact=True).click()
    expect(cell.get_by_label("Game log")).to_contain_text("Ada has reached")
