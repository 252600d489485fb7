"""Recovery of each game in a new kernel, the keys and the double click, in real JupyterLab."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.browser

IMPORTS = """\
from oop_games import object_bench, play
from oop_games.monopoly import Monopoly
from oop_games.snakes import FixedDice, Player, SnakesAndLadders
"""
SNAKES = "red = Player('Red')\nplay(SnakesAndLadders(red, dice=FixedDice([1])))"
MONOPOLY = "play(Monopoly(['Ada', 'Bob'], dice=FixedDice([5, 5, 1, 2])))"


def button(cell, name):
    return cell.get_by_role("button", name=name).first


def log(cell):
    return cell.get_by_label("Game log")


def test_each_game_comes_back_in_a_new_kernel_to_its_own_board(lab):
    notebook = lab.new_notebook(IMPORTS, SNAKES, SNAKES, MONOPOLY, "play('maze')")
    keyboard = notebook.page.keyboard
    button(notebook.cell(1), "Roll").click()
    button(notebook.cell(3), "Roll").dblclick()
    expect(log(notebook.cell(3)).get_by_text("rolled")).to_have_count(1)
    maze = notebook.cell(4)
    maze.get_by_label("Your name").fill("Zed")
    button(maze, "Start").dblclick()
    expect(maze.get_by_role("group", name="Board")).to_be_focused()
    maze.get_by_label("Command").fill("wait")
    keyboard.press("Shift+Enter")
    expect(maze.locator(".og-head")).to_contain_text("Time 1")

    notebook.restart_kernel()
    button(notebook.cell(4), "Carry on").click()
    expect(maze.locator(".og-head")).to_contain_text("Time 1")
    expect(maze.get_by_role("group", name="Board")).to_be_focused()
    expect(maze.get_by_label("Command")).to_be_in_viewport()
    button(notebook.cell(3), "Continue").click()
    expect(log(notebook.cell(3)).get_by_text("rolled")).to_have_count(1)
    expect(button(notebook.cell(2), "Roll")).to_be_visible()
    expect(button(notebook.cell(2), "Continue")).to_be_hidden()
    snakes = notebook.cell(1)
    button(snakes, "Continue").click()
    expect(snakes.locator(".og-head")).to_contain_text("Floor 0")

    button(snakes, "Roll").click()
    expect(snakes.locator(".og-head")).to_contain_text("Floor 1")
    button(notebook.edit_cell(1, SNAKES), "Continue").click()
    expect(snakes.locator(".og-head")).to_contain_text("Floor 1")
    expect(notebook.add_cell("f'On floor {red.position}'")).to_contain_text("On floor 1")

    maze.locator(".og-head > b").click()  # or Carry on might still accept the offer
    expect(notebook.edit_cell(4, "play('maze')")).to_contain_text("You left a game here")
    expect(maze.get_by_role("button", name="Continue")).to_have_count(1)
    button(maze, "No, thanks").click()
    expect(maze.locator(".og-maze-menu").get_by_role("button", name="Continue")).to_be_visible()


def test_keys_stay_in_a_game_and_a_double_click_acts_once(lab):
    notebook = lab.new_notebook(IMPORTS, SNAKES, "play('snakes')", "object_bench(Player)")
    page, game = notebook.page, notebook.cell(1)
    rolls = log(game).get_by_text("Dice gave")
    for part in [".og-head > b", ".og-keys", ".og-log", "button:disabled"]:
        game.locator(part).locator("visible=true").first.click(force=True)
        for key in ["a", "d", "d", "Shift+M", "m", "r", "Shift+Enter"]:
            page.keyboard.press(key)
        expect(rolls).to_have_count(2)
        for key in "uu":
            page.keyboard.press(key)
        expect(rolls).to_have_count(0)
    notebook.cell(2).locator(".og-head > b").click()
    for key in "xar":
        page.keyboard.press(key)
    expect(page.locator(".jp-CodeCell")).to_have_count(4)

    button(notebook.cell(1), "Roll").dblclick()
    button(game, "Roll").click()
    button(game, "X-ray").click()
    expect(game.locator(".og-open")).to_be_visible()
    expect(rolls).to_have_count(2)

    game.get_by_label("File to save or load").fill("")
    page.keyboard.type("typed-in-a-hurry.json")
    button(game, "Save").click()
    expect(game).to_contain_text("Saved to typed-in-a-hurry.json")

    bench = notebook.cell(3)
    bench.locator("input[name='argument name']").fill("'Ada'")
    button(bench, "Make it").dblclick()
    button(bench, "Start again").click()
    expect(bench).to_contain_text("The bench is empty")
    button(bench, "Undo").click()
    expect(bench.get_by_role("radio", name="player1")).to_be_visible()
    expect(bench.get_by_role("radio", name="player2")).to_have_count(0)
