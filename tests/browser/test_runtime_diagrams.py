"""Recorded diagrams in real JupyterLab: their Mermaid, and the step slider."""

import pytest
from nbformat.v4 import new_markdown_cell
from playwright.sync_api import expect

from oop_games import sequence_diagram, state_diagram
from tests.browser.test_viewer import is_in_view

pytestmark = pytest.mark.browser

AWKWARD = [
    "a;b #1 <i>x</i> %% c",
    '"q" & $$x$$ `t` {b}',
    "__init__ *a* [l](u)",
    "direction TB",
    "[[fork]] --> end: ok",
    "1. www.a.b",
]

A_TURN = """
from oop_games import sequence_diagram, step_through
from oop_games.snakes import FixedDice, Floor, SnakesAndLadders

class Trampoline(Floor):
    def destination(self):
        return self.number + 3  # boing

game = SnakesAndLadders("Ann", floors=[Trampoline(0)], dice=FixedDice([1]))
with sequence_diagram() as calls:
    game.take_turn()
"""


class Parrot:
    def __init__(self):
        self.state = "quiet"

    def say(self, words):
        self.state = words
        return self.check()

    def check(self):
        if not self.state:
            raise ValueError("shy")
        return 1


def rendered_text(cell):
    """The words in the picture that JupyterLab has made of a Mermaid fence."""
    image = cell.locator(".jp-RenderedMermaid img")
    expect(image).to_be_visible()
    return image.evaluate(
        """image => new DOMParser()
            .parseFromString(decodeURIComponent(image.src.replace(/^.*?,/, "")), "image/svg+xml")
            .documentElement.textContent"""
    )


def test_jupyterlab_draws_the_mermaid_and_awkward_text_stays_text(lab):
    with pytest.raises(ValueError), sequence_diagram() as folded:
        polly = Parrot()
        for _ in range(3):
            polly.say("hi")
        polly.say("")
    with sequence_diagram(fold=False, limit=11) as calls, state_diagram(polly) as states:
        for words in AWKWARD:
            polly.say(words)
    notebook = lab.new_notebook(
        *(new_markdown_cell(f"```mermaid\n{d.to_mermaid()}```") for d in (folded, calls, states))
    )
    expected = [
        ["polly : Parrot", "«create» __init__()", "3 times", "raises ValueError: shy"],
        [*(f"say({words!r})" for words in AWKWARD), "Recording stopped"],
        [*AWKWARD, "say()"],
    ]
    for index, phrases in enumerate(expected):
        text = rendered_text(notebook.cell(index))
        assert [phrase for phrase in phrases if phrase not in text] == []


def test_the_slider_works_from_the_keyboard_and_keeps_the_mark_in_view(lab):
    notebook = lab.new_notebook(A_TURN, "step_through(calls)")
    cell, keyboard = notebook.cell(1), notebook.page.keyboard
    status = cell.get_by_role("status")
    expect(status).to_contain_text("you -> game: take_turn()")
    cell.get_by_role("button", name="Forward").focus()
    for number in range(2, 20):
        keyboard.press("Enter")
        expect(status).to_contain_text(f"{number} of")
    expect(status).to_contain_text("Trampoline.destination()")
    expect(cell.locator(".og-side")).to_contain_text("# boing")
    cell.get_by_role("slider").focus()
    keyboard.press("End")
    expect(status).to_contain_text("take_turn() on game returns")
    assert is_in_view(cell.locator(".og-wanted").first, cell.locator("#pane"))
    assert cell.locator("#pane").evaluate("pane => pane.scrollTop") > 0
    cell.get_by_role("button", name="Back").press("Enter")
    expect(status).to_contain_text("apply(game) on action returns None")
