"""Charts and diagrams in the site, and the command that runs all of its notebooks."""

import pytest
from nbformat.v4 import new_code_cell, new_notebook, new_output
from playwright.sync_api import expect

from oop_games.uml import DiagramError
from oop_games.uml.page import refusal_html
from tools.check_site import contents_of, differences, problems_in, text_of

TOURNAMENT = """
from oop_games import tournament
from oop_games.monopoly import Bot

class Mine(Bot):
    pass

tournament([Mine, "greedy"], games=2, max_rounds=5, seed=1, jobs=-1).plot()
"""
WIDTH_OF_A_BOX = """
from oop_games import design_diagram
from oop_games.uml.page import size_of

size_of(design_diagram("classDiagram\\nclass " + "a" * 30).to_svg())[0]
"""
BOTS = """
from oop_games import play
from oop_games.monopoly import Monopoly

play(Monopoly(["bot:greedy", "Ada"]))
"""
ENDLESS_SETTER = """
import time
from functools import cache

@cache
def countdown(n):
    return n and countdown(n - 1)

try:
    countdown(-1)
except RecursionError:
    pass

class Jar:
    @property
    def sweets(self):
        return 0

    @sweets.setter
    def sweets(self, number):
        self.sweets = number

assert countdown(200) == 0
time.sleep(1)  # while the board's first message waits
Jar().sweets = 1
"""
ARIAL_A = 0.556 * 12  # in points


@pytest.mark.browser
def test_a_tournament_is_plotted_text_fits_its_box_and_an_error_drops_only_cells(student):
    cells = [TOURNAMENT, WIDTH_OF_A_BOX, BOTS, ENDLESS_SETTER, "dropped = 1"]
    notebook = student.new_notebook(student.open().page, *cells)
    expect(notebook.cell(2)).to_contain_text("Greedy Bot rolled")
    assert "False" in notebook.add_cell("'dropped' in dir()").inner_text()
    book = contents_of(notebook.page)
    failed, dropped = problems_in(book, must_pass=True)
    assert failed.startswith("Cell 4 failed. RecursionError: ")  # Carry on goes by this name
    assert dropped == "Cell 5 was not run."
    bar, plot = book.cells[0].outputs
    assert "application/vnd.jupyter.widget-view+json" in bar.data
    assert 'alt="Wins in 2 games: Mine' in plot.data["text/html"]
    assert not [path for path, _ in student.host.sent if "numpy" in path or "joblib" in path]
    assert float(text_of(book.cells[1])) > 30 * ARIAL_A + 30
    expect(notebook.add_cell("while True:\n    exit()")).to_contain_text("To leave a loop")


def ran(text, stream="stdout", **metadata):
    output = new_output("stream", name=stream, text=text)
    return new_code_cell("code", execution_count=1, outputs=[output], metadata=metadata)


def test_a_warning_a_failed_check_and_a_dropped_cell_are_each_a_problem():
    checks = [ran(text, nbgrader={"grade": True}) for text in ("Passed: One", "Not yet: Two")]
    book = new_notebook(cells=[ran("Careful", "stderr"), *checks, new_code_cell("dropped")])
    assert list(problems_in(book, must_pass=True)) == [
        "Cell 1 wrote to stderr: Careful",
        "Cell 3 did not pass its check. Not yet: Two",
        "Cell 4 was not run.",
    ]


def test_a_diagram_that_was_refused_is_a_problem():
    cell = ran("")
    cell.outputs = [new_output("display_data", {"text/html": refusal_html(DiagramError("No."))})]
    problems = problems_in(new_notebook(cells=[cell]), must_pass=False)
    assert list(problems) == ["Cell 1 could not show something. No."]


def test_an_output_must_be_the_saved_one_unless_its_cell_is_tagged():
    saved, book = (
        new_notebook(cells=[ran("same"), ran(text), ran(text, tags=["nbval-ignore-output"])])
        for text in ("old", "new")
    )
    [difference] = differences(saved, book)
    assert difference.startswith("Cell 2 differs")
    assert difference.endswith("-old\n+new")
