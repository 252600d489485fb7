"""The maze, Snakes and a text game on a laptop's screen, with the X-ray shut and open."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.browser

FRAME_HEIGHT = 536  # what JupyterLab leaves of the screen

MAZE = """
from oop_games import play
from oop_games.maze import *

game = MazeGame(["Ada", "Ben"], seed=3, level=5, harmless=True)
explorer = Explorer()
while (action := explorer.choose(game)) != Go("down"):
    game.play(action)
game.room.items.clear()
merchant = Merchant("Quill")
merchant.add_coins(900)
for kind in ("bowl", "weapon", "armour", "shield", "gem", "light"):
    merchant.stow(game.builder.make_item(ItemPlan(kind)))
game.room.add(merchant)
game.hero.add_coins(900)
play(game)
"""
SNAKES = """
from oop_games.snakes import FixedDice, Snake, SnakesAndLadders

class Viper(Snake):
    pass

play(SnakesAndLadders("Ada", floors=[Viper(9, tail=4)], dice=FixedDice([1])))
"""
TEXT_GAME = """
from oop_games.core import Action, Game, Message

class Dive(Action):
    def apply(self, game):
        game.announce(Message("Down you go."))

class Pond(Game):
    def actions(self):
        return [Dive()]

    def is_over(self):
        return False

    def __str__(self):
        return "~~~~~~~ <- you\\n\\n\\n_______"

play(Pond())
"""
MEASURE = """frame => {
    const style = getComputedStyle;
    const parts = [...frame.querySelectorAll(".og-board *, .og-panel *, .og-log *")]
        .filter((part) => part.checkVisibility() && part.getClientRects().length);
    const sizes = parts
        .filter((part) => [...part.childNodes].some((node) => node.data?.trim()))
        .map((part) => parseFloat(style(part).fontSize) * (part.getScreenCTM?.().a ?? 1));
    const scrolling = parts.filter((part) =>
        /auto|scroll/.test(style(part).overflowY) && part.scrollHeight > part.clientHeight);
    return [frame.offsetHeight, Math.min(...sizes), scrolling.map((part) => part.className)];
}"""


def assert_fits(cell):
    height, smallest_text, scrolling = cell.locator(".og-frame").evaluate(MEASURE)
    assert height <= FRAME_HEIGHT
    assert smallest_text >= 10
    assert scrolling == []


def test_each_board_fits_the_screen_in_text_that_can_be_read(lab):
    notebook = lab.new_notebook(MAZE, SNAKES, TEXT_GAME)
    for number, move in enumerate(["Wait", "Roll", "Dive"]):
        cell = notebook.cell(number)
        cell.get_by_role("button", name=move, exact=True).click()
        expect(cell.locator(".og-fresh").first).to_be_attached()
        assert_fits(cell)
        cell.get_by_role("button", name="X-ray").click()
        expect(cell.locator(".og-open")).to_be_visible()
        assert_fits(cell)

    maze = notebook.cell(0)
    log = maze.get_by_label("Game log")
    before = log.text_content()
    maze.get_by_role("button", name="Wait", exact=True).click()
    expect(log).not_to_have_text(before)  # or the redraw might move the button from under a click
    maze.get_by_role("button", name="Buy…").click()
    expect(maze.get_by_role("button", name="from Quill")).to_have_count(6)
    assert_fits(maze)
