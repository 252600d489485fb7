"""Questions, hints, notes and the guide, in real JupyterLab."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.browser

OPEN = "from oop_games.course import open_lesson\nlesson = open_lesson('01')"


def test_a_prediction_and_the_hints_work_from_the_keyboard(lab):
    notebook = lab.new_notebook(
        OPEN, "lesson.ask('two_players')", "class Token: ...\nlesson.check('token', Token)"
    )
    question, keyboard = notebook.cell(1), notebook.page.keyboard
    question.get_by_role("radio").first.focus()
    assert "one class and two objects" not in notebook.page.content()
    for key in ("ArrowDown", "Tab", "Enter"):
        keyboard.press(key)
    expect(question.get_by_role("status")).to_contain_text("one class and two objects")

    check = notebook.cell(2)
    check.get_by_text("Hint 1 of 3").focus()
    expect(check.get_by_text("Follow the shape")).to_be_hidden()
    keyboard.press("Enter")
    expect(check.get_by_text("Follow the shape")).to_be_visible()
    expect(check.get_by_text("Hint 3 of 3")).to_be_hidden()


def test_an_object_of_an_older_class_is_explained_under_the_cell_that_uses_it(lab):
    notebook = lab.new_notebook(OPEN, "class Dog: ...\nrex = Dog()", "class Dog: ...", "rex")
    expect(notebook.cell(3)).to_contain_text("rex was made from an older version of Dog")
    expect(notebook.cell(2)).not_to_contain_text("older version")


def test_the_notation_guide_is_one_click_away_and_shows_its_pictures(lab):
    page = lab.open("01_classes_and_objects.ipynb").page
    page.get_by_role("link", name="UML notation guide").click()
    expect(page.locator(".jp-MarkdownViewer h1")).to_contain_text("UML notation guide")
    page.wait_for_function(
        """() => {
            const pictures = [...document.querySelectorAll(".jp-MarkdownViewer img")];
            return pictures.length > 0 && pictures.every(picture => picture.naturalWidth > 0);
        }"""
    )
