"""Reopening a lesson in a new kernel, and restarting the kernel, in real JupyterLab."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.browser

OPEN = "from oop_games import *\nfrom oop_games.course import *\nlesson = open_lesson('01')"
GAME = "from oop_games.snakes import SnakesAndLadders\nplay(SnakesAndLadders('Ada'))"
CHECK = "lesson.check('token', Token)"


def button(cell, name):
    return cell.get_by_role("button", name=name)


def test_a_lesson_reopened_in_a_new_kernel_carries_on_with_one_click(lab):
    cells = [OPEN, "lesson.ask('no_return')", "class Token: ...", CHECK, GAME]
    notebook = lab.new_notebook(*cells, "show_progress(lesson)")
    notebook.cell(1).get_by_role("radio").first.check()
    button(notebook.cell(1), "That's my answer").click()
    reply = notebook.cell(1).get_by_role("status")
    expect(reply).not_to_be_empty()
    said = reply.text_content()
    notebook.edit_cell(2, "class Token: ...\nown_mistake")
    notebook.command("docmanager:save")
    lab.close_notebooks()

    notebook = lab.open(notebook.name)
    expect(notebook.cell(1)).to_contain_text("This question is not running")
    expect(notebook.cell(4)).to_contain_text("This game is not running")
    expect(notebook.cell(5).get_by_text("0 of 4")).to_be_hidden()
    expect(notebook.page.get_by_text("Error displaying widget").first).to_be_hidden()
    expect(notebook.edit_cell(3, CHECK)).to_contain_text("Python did not know “lesson”")
    notebook.edit_cell(0, OPEN)
    expect(notebook.cell(3).get_by_text("Traceback")).to_be_hidden()

    button(notebook.cell(3), "Carry on").click()
    expect(notebook.cell(5)).to_contain_text("As of")
    expect(notebook.page.locator(".og-stale")).to_have_count(0)
    expect(notebook.cell(1).get_by_role("radio").first).to_be_checked()
    expect(notebook.cell(1).get_by_role("status")).to_have_text(said)
    expect(notebook.cell(2).get_by_text("Traceback")).to_be_visible()
    expect(notebook.cell(3)).to_contain_text("Not started")
    expect(button(notebook.cell(4), "Roll")).to_be_visible()


def test_a_game_outlives_a_reload_and_is_offered_again_after_a_restart(lab):
    notebook = lab.new_notebook(OPEN, "class Token: ...", CHECK, "Token('red')", GAME)
    expect(notebook.cell(3)).to_contain_text("Waiting for Token")
    expect(button(notebook.cell(4), "Roll")).to_be_visible()
    notebook.command("docmanager:save")

    notebook = lab.open(notebook.name)
    expect(button(notebook.cell(4), "Roll")).to_be_visible()
    expect(notebook.add_cell("misspelt").get_by_text("Traceback")).to_be_visible()
    expect(notebook.page.locator(".og-stale")).to_have_count(0)

    notebook.restart_kernel()
    game = notebook.cell(4)
    expect(button(game, "Roll")).to_be_hidden()
    button(game, "Carry on").press("Enter")
    button(game, "Roll").click()
    expect(game).to_contain_text("Dice gave")


def test_the_page_is_calm_and_other_notebooks_are_left_alone(lab):
    notebook = lab.new_notebook("import ipywidgets\nipywidgets.Button(description='Other')")
    expect(button(notebook.cell(0), "Other")).to_be_visible()
    notebook.restart_kernel()
    expect(notebook.cell(0).locator(".jupyter-widgets-disconnected")).to_be_visible()
    expect(notebook.page.locator(".og-stale")).to_have_count(0)
    page = notebook.page.locator("body").inner_text()
    assert "Kernel" in page
    assert [w for w in ("Jupyter news", "Nbgrader", "Validate", "Assignment") if w in page] == []
