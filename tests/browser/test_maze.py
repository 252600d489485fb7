import pytest
from playwright.sync_api import expect

from oop_games.maze import Explorer, Go, MazeGame, Use
from oop_games.storage.mazes import load_maze

pytestmark = pytest.mark.browser

SEED = 3
ARROWS = {"north": "ArrowUp", "south": "ArrowDown", "west": "ArrowLeft", "east": "ArrowRight"}
# The menu draws a fresh seed for each game, and the test has to know the way.
SEEDED_MENU = f"""
from functools import partialmethod
from oop_games import play
from oop_games.ui.maze_menu import MazeMenu

MazeMenu.__init__ = partialmethod(MazeMenu.__init__, seed={SEED})
play("maze")
"""


def button(cell, name):
    return cell.get_by_role("button", name=name, exact=True)


def test_a_level_is_finished_from_the_menu_by_clicks_and_keys(lab):
    notebook = lab.new_notebook(SEEDED_MENU)
    cell, keyboard = notebook.cell(0), notebook.page.keyboard
    cell.get_by_label("Your name").fill("Ada")
    expect(button(cell, "Continue")).to_have_attribute("title", "Ada has no game to continue.")
    button(cell, "Start").click()
    expect(cell.locator(".og-head")).to_contain_text("Player Ada")
    assert cell.locator(".og-frame").bounding_box()["height"] < 640  # a laptop's notebook pane

    cell.get_by_label("Command").press_sequentially("lok\n")
    button(cell.locator(".og-reply"), "look").click()
    expect(cell.locator(".og-reply")).to_be_hidden()

    twin, explorer = MazeGame("Ada", seed=SEED), Explorer()
    while twin.level.number == 1:
        action = explorer.choose(twin)
        if isinstance(action, Go):
            cell.locator(".og-board").focus()
            keyboard.press(ARROWS.get(action.way, "d"))
        elif action in twin.actions():
            if type(action).__name__ in ("Buy", "Sell"):
                drawer = button(cell, f"{type(action).__name__}…")
                if drawer.get_attribute("aria-expanded") == "false":
                    drawer.click()
            button(cell, str(action)).click()
        else:
            line = f"use {action.item.name}" if isinstance(action, Use) else str(action)
            cell.get_by_label("Command").press_sequentially(f"{line}\n")
        twin.play(action)
        expect(cell.get_by_role("status")).to_contain_text(f"Time: {twin.turns}.")
    expect(cell.locator(".og-map")).to_contain_text("Level 2")
    expect(notebook.page.locator(".jp-CodeCell")).to_have_count(1)

    cell.get_by_role("button", name="Menu").click()
    button(cell, "High scores").click()
    expect(cell.get_by_role("row", name="Ada")).to_contain_text(str(twin.score.total))


def test_a_maze_is_built_in_the_customizer_saved_and_played(lab):
    notebook = lab.new_notebook("from oop_games import customize_maze\ncustomize_maze()", dark=True)
    cell, keyboard = notebook.cell(0), notebook.page.keyboard
    check = cell.get_by_label("Check")
    expect(check).to_contain_text("has no exit")
    cell.locator('[data-click="square:1,0"]').click()
    for key in ("ArrowRight", "Enter", "o", "ArrowLeft"):
        keyboard.press(key)
    expect(cell.get_by_role("img", name="B1 is a room. Doors: east, west.")).to_be_visible()
    cell.get_by_label("East", exact=True).select_option(label="red lock")
    expect(check).to_contain_text("has no key")

    button(cell, "Things").click()
    cell.get_by_label("Thing", exact=True).select_option(label="👺 brawler")
    button(cell, "Place").click()
    for label, text in {"Name": "snail", "Life": "1"}.items():
        cell.get_by_label(label, exact=True).fill(text)
        keyboard.press("Enter")
        expect(cell.get_by_label("In here")).to_contain_text("snail")
    cell.get_by_label("Thing", exact=True).select_option(label="🔑 red key")
    button(cell, "Put inside").click()
    expect(check).to_contain_text("can be finished")
    button(cell, "Save").click()
    expect(cell).to_contain_text("Saved to my-maze.toml")
    assert load_maze(lab.folder / "my-maze.toml").rooms[1, 0].characters[0].life == 1

    button(cell, "Play").click()
    steps = ("Go east", "Strike snail", "Take red key", "Unlock red door", "Go east", "Go down")
    for step in steps:
        button(cell, step).click()
    expect(cell.locator(".og-ending")).to_contain_text("You have won!")
    cell.get_by_role("button", name="Edit").click()
    expect(cell.get_by_label("In here")).to_contain_text("snail")


def test_the_buttons_stay_put_as_the_turn_passes_to_a_long_name(lab):
    party = 'MazeGame(["Al", "Bartholomew the Great"], builder=SpaceStationBuilder(), seed=3)'
    notebook = lab.new_notebook(
        f"from oop_games import play\nfrom oop_games.maze import *\nplay({party})"
    )
    head = notebook.cell(0).locator(".og-head")
    expect(head).to_contain_text("Player Al")
    height = head.bounding_box()["height"]
    button(notebook.cell(0), "Wait").click()
    expect(head).to_contain_text("Bartholomew")
    assert head.bounding_box()["height"] == height


NO_SUCH_SYMBOL = """
from oop_games import play
from oop_games.maze import Item, MazeGame

class Kazoo(Item):
    symbol = "\\U000F1234\\uFE0F"  # from the range that no font has to cover

game = MazeGame("Ada", seed=3)
game.room.add(Kazoo())
play(game, xray=True)
"""


def test_a_missing_symbol_becomes_a_letter_and_the_calls_show_beside_the_click(lab):
    cell = lab.new_notebook(NO_SUCH_SYMBOL).cell(0)
    expect(cell.locator(".og-plan [data-plain=K]")).to_have_text("K")
    cell.locator(".og-frame").evaluate("frame => frame.scrollIntoView()")
    button(cell, "Wait").click()
    for part in (button(cell, "Wait"), cell.locator(".og-xray .og-picture")):
        expect(part).to_be_in_viewport(ratio=0.99)
