"""From the link to a solved lesson and back, in Chromium, with nothing outside the site."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.jupyter import PANEL
from tests.course.lesson_files import notebook as lesson_notebook
from tests.course.lesson_files import solutions
from tests.site.visitor import notebook_in

pytestmark = pytest.mark.browser

# JupyterLite's service worker answers this by itself, so no server hears of it.
HEARTBEAT = "/api/service-worker-heartbeat"
KERNELS = "[...jupyterapp.serviceManager.kernels.running()]"
CELLS = lesson_notebook("05").cells
PLACE_OF = {
    c.metadata.nbgrader.grade_id: n for n, c in enumerate(CELLS) if "nbgrader" in c.metadata
}
GAME = next(n for n, cell in enumerate(CELLS) if "play(game, xray=True)" in cell.source)


def scroll_to(notebook, place):
    notebook.page.evaluate(f"place => {PANEL}.content.scrollToItem(place, 'start')", place)
    return notebook.page.locator(
        f".jp-NotebookPanel:not(.lm-mod-hidden) .jp-Cell[data-windowed-list-index='{place}']"
    )


def roll_until(board, words):
    """A roll of 1 is needed to enter the tower, which puts the player on floor 0."""
    lines = board.locator(".og-log li")
    for _ in range(150):
        before = lines.count()
        board.get_by_role("button", name="Roll", exact=True).click()
        expect(lines).not_to_have_count(before)
        if words in board.locator(".og-log").inner_text():
            return
    pytest.fail(f"The log never said {words!r}.")


def test_a_student_solves_a_lesson_plays_on_their_floor_and_finds_it_all_after_a_reload(student):
    start = student.open()
    page = start.page
    assert start.name == "00_start_here.ipynb"
    scroll_to(start, 1).locator(".cm-content").click()
    page.keyboard.press("Shift+Enter")
    page.get_by_role("img", name="Floor 0").wait_for()
    expect(page.get_by_role("button", name="Roll", exact=True)).to_be_in_viewport(ratio=1)
    scroll_to(start, 5).get_by_role("link", name="05 Polymorphism").click()
    lesson = notebook_in(page, "05_polymorphism.ipynb")
    for name, code in solutions("05").items():
        page.evaluate(
            f"([place, code]) => {PANEL}.content.model.sharedModel.cells[place].setSource(code)",
            [PLACE_OF[name], code],
        )
    lesson.run_all()  # while the kernel is still starting
    for name in solutions("05"):
        expect(scroll_to(lesson, PLACE_OF[f"{name}_check"])).to_contain_text("Passed")

    board = scroll_to(lesson, GAME)
    roll_until(board, "Trampoline")
    picture = board.locator(".og-xray img")
    expect(picture).to_have_attribute("alt", re.compile(r"Trampoline\.destination"))
    assert picture.evaluate("image => image.decode().then(() => image.naturalWidth)") > 100

    lesson.command("notebook:run-cell")  # a game that is waiting to be kept is written first
    page.wait_for_function(f"!{PANEL}.context.model.dirty")
    page.reload()
    lesson = notebook_in(page, "05_polymorphism.ipynb")
    expect(scroll_to(lesson, PLACE_OF["trampoline"])).to_contain_text("min(self.number + 3, 13)")
    page.evaluate(f"{PANEL}.sessionContext.ready")
    assert page.evaluate(f"{KERNELS}.length") == 1  # the start page is out of sight, and has none
    lesson.command("docmanager:open", path=start.name)  # before any check is run again
    start = notebook_in(page, start.name)
    start.run_all()
    expect(scroll_to(start, 7)).to_contain_text("Polymorphism: 4 of 4")
    lesson.command("docmanager:open", path=lesson.name)
    board = scroll_to(notebook_in(page, lesson.name), GAME)
    board.get_by_role("button", name="Carry on").click()
    expect(board.locator(".og-log")).to_contain_text("Trampoline")
    page.evaluate(f"{PANEL}.dispose()")  # closing the lesson ends its Python
    page.wait_for_function(f"{KERNELS}.length === 1")

    inside = (student.host.url, student.host.origin + HEARTBEAT, "blob:", "data:")
    assert [address for address in student.requests if not address.startswith(inside)] == []
    fetched = " ".join(path for path, _ in student.host.sent)
    assert "ipywidgets" in fetched
    assert [heavy for heavy in ("numpy", "pytest", "joblib") if heavy in fetched] == []
