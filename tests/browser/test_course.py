"""Questions, hints, notes and the guide, in real JupyterLab."""

import pytest
from nbformat.v4 import new_markdown_cell
from playwright.sync_api import expect

from oop_games.course.editions.effort_counts import HINTS_OPENED
from tests.browser.jupyter import PANEL
from tests.course import lesson_files

pytestmark = pytest.mark.browser

OPEN = "from oop_games.course import open_lesson\nlesson = open_lesson('01')"


def wait_for_keys(question, keyboard):
    """The script that keeps the keys loads a moment after the controls appear."""
    for _ in range(300):
        keyboard.press("F4")
        if question.locator("[data-lm-suppress-shortcuts]").count():
            return
        question.page.wait_for_timeout(100)
    pytest.fail("The question never took the keyboard.")


def test_a_prediction_and_the_hints_work_from_the_keyboard_and_hints_are_counted(lab):
    notebook = lab.new_notebook(
        OPEN, "lesson.ask('two_players')", "class Token: ...\nlesson.check('token', Token)"
    )
    question, keyboard = notebook.cell(1), notebook.page.keyboard
    question.get_by_role("radio").first.focus()
    wait_for_keys(question, keyboard)
    assert "one class and two objects" not in notebook.page.content()
    keyboard.press("ArrowDown")
    question.get_by_role("button", name="That's my answer").press("Enter")
    expect(question.get_by_role("status")).to_contain_text("one class and two objects")

    check = notebook.cell(2)
    check.get_by_text("Hint 1 of 3").focus()
    expect(check.get_by_text("Follow the shape")).to_be_hidden()
    keyboard.press("Enter")
    expect(check.get_by_text("Follow the shape")).to_be_visible()
    expect(check.get_by_text("Hint 3 of 3")).to_be_hidden()

    counted = f"{PANEL}.content.widgets[2].model.getMetadata('{HINTS_OPENED}')"
    notebook.page.wait_for_function(f"{counted} === 1")
    check.get_by_text("Hint 2 of 3").click()
    notebook.page.wait_for_function(f"{counted} === 2")
    check.get_by_text("Hint 1 of 3").dblclick()  # to read the first again takes nothing off
    expect(check.get_by_text("Follow the shape")).to_be_visible()
    assert notebook.page.evaluate(counted) == 2


def test_the_explanation_under_a_prediction_stays_folded_until_it_is_opened(lab):
    cells = lesson_files.notebook("03").cells
    folded = next(c for c in cells if "<details" in c.source and "**class attribute**" in c.source)
    notebook = lab.new_notebook(new_markdown_cell(folded.source), "pass")
    term = notebook.cell(0).locator("strong", has_text="class attribute")
    notebook.cell(0).locator("summary").focus()
    expect(term).to_be_hidden()
    notebook.page.keyboard.press("Space")
    expect(term).to_be_visible()
    expect(notebook.cell(0).locator("details")).not_to_have_css("margin-bottom", "0px")


def test_an_outdated_object_is_explained_and_a_link_opens_the_guide_with_its_pictures(lab):
    link = new_markdown_cell(lesson_files.notebook("01").cells[0].source)
    notebook = lab.new_notebook(OPEN, "class Dog: ...\nrex = Dog()", "class Dog: ...", "rex", link)
    expect(notebook.cell(3)).to_contain_text("rex was made from an older version of Dog")
    expect(notebook.cell(2)).not_to_contain_text("older version")

    page = notebook.page
    page.get_by_role("link", name="UML notation guide").click()
    expect(page.locator(".jp-MarkdownViewer h1")).to_contain_text("UML notation guide")
    page.wait_for_function(
        """() => {
            const pictures = [...document.querySelectorAll(".jp-MarkdownViewer img")];
            return pictures.length > 0 && pictures.every(picture => picture.naturalWidth > 0);
        }"""
    )
