"""What the lessons say to type and to press, in Chromium."""

import pytest
from playwright.sync_api import expect

from tests.browser.jupyter import PANEL
from tests.browser.test_snakes import STUBBORN
from tests.site.terminal import Terminal

pytestmark = pytest.mark.browser

GREETER = """\
%%writefile greet.py
print("Hello,", input("Name? "))
while True:
    pass
"""
CRASH = "a = {}; b = {1: a}; a[1] = b; a == b"
LIBRARY = "%pip install pygame\nimport pygame"


def test_a_student_stops_endless_loops_and_uses_the_terminal(student):
    page = student.open().page
    notebook = student.new_notebook(page, STUBBORN, GREETER, "!oop-games lab --fresh 4", LIBRARY)
    expect(notebook.cell(3)).to_contain_text("Nothing can be installed")
    expect(notebook.cell(3)).to_contain_text(
        "If pygame is not a file of yours, it cannot be used here"
    )
    expect(notebook.cell(2)).to_contain_text("04_inheritance.ipynb is a fresh copy")
    game = notebook.cell(0)
    for message in ("exit() and quit() cannot be used here", "a loop that never ends"):
        game.get_by_role("button", name="Roll", exact=True).click()
        expect(game.locator(".og-problem")).to_contain_text(message)

    output = notebook.start_cell("n = 0\nwhile True:\n    print(n := n + 1)")
    expect(output).to_contain_text("too much output")
    notebook.command("kernelmenu:interrupt")
    expect(output).to_contain_text("KeyboardInterrupt")
    kept = page.evaluate(f"{PANEL}.content.widgets.at(-1).model.outputs.toJSON()[0].text")
    assert kept.split() == [str(n) for n in range(1, len(kept.split()) + 1)]
    assert 2000 < len(kept.split()) <= 3000
    expect(notebook.start_cell("n > 2000")).to_contain_text("True")
    own_id = notebook.start_cell("get_ipython().parent_header['metadata']['cellId']")
    expect(own_id).to_contain_text(page.evaluate(f"{PANEL}.content.widgets.at(-1).model.id"))

    terminal = Terminal(page)
    assert "greet.py\n" in terminal.run("ls")
    page.keyboard.type("python g")
    page.keyboard.press("Tab")
    expect(terminal.screen).to_contain_text("glossary.md  greet.py")
    page.keyboard.type("r")
    page.keyboard.press("Tab")
    expect(terminal.screen.locator("input")).to_have_value("python greet.py")
    page.keyboard.press("Enter")
    terminal.waits_at("Name? ")
    page.keyboard.press("Control+c")
    assert terminal.waits_at("$ ").endswith("KeyboardInterrupt\n")
    for key in ("ArrowUp", "Enter"):
        page.keyboard.press(key)
    terminal.waits_at("Name? ")
    terminal.type("Zoë")
    expect(terminal.screen).to_contain_text("Hello, Zoë")
    expect(terminal.screen).to_contain_class("og-running")
    page.keyboard.press("Control+c")
    assert terminal.waits_at("$ ").count("KeyboardInterrupt") == 2

    terminal.type("oop-games play snakes")
    expect(terminal.screen).to_contain_text("Enter the player name")
    terminal.type("quit")
    terminal.waits_at("$ ")
    terminal.type("oop-games project snakes && cd snakes-project")
    terminal.waits_at("~/snakes-project$ ")
    terminal.run("touch 'my game.py' 'my plan.md'")
    for typed, finished in [
        ("cat my", "cat my\\ "),
        ("g", "cat my\\ game.py"),
        (" ../gre", "cat my\\ game.py ../greet.py"),
        (" ~/glo", "cat my\\ game.py ../greet.py ~/glossary.md"),
    ]:
        page.keyboard.type(typed)
        page.keyboard.press("Tab")
        expect(terminal.screen.locator("input")).to_have_value(finished)

    notebook.command("docmanager:open", path=notebook.name)
    expect(notebook.start_cell(CRASH)).to_contain_text("Python has crashed")
    expect(page.locator(".og-warning")).to_contain_text("Restart Kernel")
    notebook.restart_kernel()
    expect(notebook.start_cell("6 * 7")).to_contain_text("42")
