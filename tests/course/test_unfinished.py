"""Run All, with exercises that are half written."""

import ast
import atexit
import builtins
import linecache
import re
import sys

import ipywidgets
import pytest
from IPython.core.interactiveshell import InteractiveShell
from IPython.utils.capture import capture_output
from traitlets.config import Config

from oop_games.course import coach
from oop_games.course.catalogue import KEYS
from oop_games.introspection.cell_names import names_in
from oop_games.ui.frame import frame
from tests.course.lesson_files import notebook, solutions, split_magic

OPEN = "from oop_games import *\nfrom oop_games.course import *\nlesson = open_lesson('01')"
HALF_A_TOKEN = "class Token:\n    def __init__(self, colour):\n        self.colour = colour"
CHECK = "lesson.check('token', Token)"


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Run cells in IPython. Give whether the last lets Run All go on, and what it showed."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)  # as in a kernel, for the modules that a lesson writes
    monkeypatch.setenv("IPYTHONDIR", str(tmp_path))
    monkeypatch.setattr(linecache, "cache", {})
    config = Config({"HistoryManager": {"enabled": False}})
    shell = InteractiveShell.instance(config=config, colors="nocolor", xmode="Plain")

    def run_cells(*cells):
        for cell in cells:
            with capture_output(display=False) as shown:
                result = shell.run_cell(cell, store_history=True)
        return result.success, shown.stdout

    yield run_cells
    # Any of these would keep the cells' classes alive, for other tests to find.
    ipywidgets.Widget.close_all()
    frame._following.clear()
    coach._install_hooks.cache_clear()
    atexit.unregister(shell.atexit_operations)
    InteractiveShell.clear_instance()
    shell.cleanup()
    shell.user_ns.clear()
    vars(shell).clear()
    sys.last_value = sys.last_traceback = sys.last_exc = None


def with_bodies(body):
    """Give every function but `__init__` this body."""

    def spoil(tree):
        for node in ast.walk(tree):
            if isinstance(node, ast.FunctionDef) and node.name != "__init__":
                node.body = ast.parse(body).body

    return spoil


def with_only_the_first_method(tree):
    for node in ast.walk(tree):
        if isinstance(node, ast.ClassDef):
            later = [each for each in node.body if isinstance(each, ast.FunctionDef)][1:]
            node.body = [each for each in node.body if each not in later]


def with_a_failing_init_and_half_a_design(tree):
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef) and node.name == "__init__":
            node.body = ast.parse("self.nothing += 1").body
        if isinstance(node, ast.Constant) and "classDiagram" in str(node.value):
            node.value = "classDiagram\n    class Half {\n    Half <|"


def with_nothing_defined(tree):
    tree.body = []


SPOILERS = {
    "raises": with_bodies("raise ValueError('not yet')"),
    "returns None": with_bodies("print('here')"),
    "some methods": with_only_the_first_method,
    "fails at once": with_a_failing_init_and_half_a_design,
    "deleted": with_nothing_defined,
}


def spoilt_cells(key, spoil):
    """A lesson's code with each solution spoilt, less the cells that only show our own objects."""
    setup, *cells = [cell for cell in notebook(key).cells if cell.cell_type == "code"]
    yield setup.source
    imported = names_in(setup.source).bound | set(dir(builtins))
    for cell in cells:
        marks, names = cell.metadata.get("nbgrader", {}), names_in(cell.source)
        if marks.get("solution"):
            magic, code = split_magic(solutions(key)[marks.grade_id])
            tree = ast.parse(code)
            spoil(tree)
            yield f"{magic}{ast.unparse(tree)}\n# The end."
        elif names.bound or names.used - imported:
            yield re.sub(r"games=\d+", "games=2", cell.source)


# Untouched starters are run by nbval.
@pytest.mark.parametrize("spoil", SPOILERS.values(), ids=SPOILERS)
@pytest.mark.parametrize("key", KEYS)
def test_no_half_written_exercise_stops_run_all(key, spoil, run):
    for source in spoilt_cells(key, spoil):
        goes_on, shown = run(source)
        assert goes_on, f"{source}\n{shown}"


@pytest.mark.parametrize("key", KEYS)
def test_an_untouched_lesson_has_no_cell_that_needs_excusing(key):
    assert "Waiting for" not in str(notebook(key))


def test_the_card_names_the_answer_and_the_failure_and_keeps_what_was_printed(run):
    goes_on, shown = run(OPEN, HALF_A_TOKEN, CHECK, "print('mine')\nToken('red').climb(1)")
    assert goes_on
    assert shown.startswith("mine\nWaiting for Token")
    assert "no attribute 'climb'" in shown
    assert "Traceback" not in shown


def test_the_usual_advice_follows_the_card(run):
    shown = run(OPEN, HALF_A_TOKEN, CHECK, "t = Token('red')", HALF_A_TOKEN, "t", "t.floor")[1]
    assert shown.index("Waiting for Token") < shown.index("older version of Token")


def test_a_variable_waits_for_the_answer_that_it_was_made_from_until_it_is_made_afresh(run):
    assert "Waiting for Token" in run(OPEN, HALF_A_TOKEN, CHECK, "t = Token('red')", "t.floor")[1]
    assert not run("t = 1", "t.floor")[0]


@pytest.mark.parametrize(
    "cell", ["1 / 0", "Token(", HALF_A_TOKEN + "\nToken()", "lesson.check('x', Token)"]
)
def test_any_other_error_is_shown_and_stops_run_all(run, cell):
    goes_on, shown = run(OPEN, HALF_A_TOKEN, CHECK, "Token()", cell)
    assert not goes_on
    assert "Error" in shown
    assert "Waiting for" not in shown


def test_an_answer_that_has_passed_is_not_blamed(run):
    run(OPEN, HALF_A_TOKEN, CHECK, "t = Token('red')", solutions("01")["token"], CHECK)
    assert not run("Token()")[0]
    assert not run("t.nothing")[0]


def test_an_interrupt_still_stops_run_all(run):
    assert not run(OPEN, HALF_A_TOKEN, CHECK, "Token\nraise KeyboardInterrupt")[0]


def test_grading_excuses_nothing(run, monkeypatch):
    run(OPEN)  # as a student's own cell might, before the grader's cells
    monkeypatch.setenv("NBGRADER_EXECUTION", "autograde")
    assert not run(CHECK)[0]
    assert not run(HALF_A_TOKEN, CHECK)[0]
    assert not run("Token('red').climb(1)")[0]


@pytest.mark.parametrize(
    ("old", "new", "error"),
    [
        ("+= floors", "++", "SyntaxError"),
        ("class Token:", "public class Token {", "SyntaxError"),
        ("class Token:", "class Token(Piece):", "NameError"),
    ],
)
def test_a_check_under_a_cell_that_did_not_run_says_so(run, data_home, old, new, error):
    token = solutions("01")["token"]
    _, shown = run(OPEN, token, token.replace(old, new), CHECK)
    assert "The cell that defines `Token` did not run" in shown
    assert error in shown
    assert not list(data_home.glob("progress/*/token.json"))
    assert "Passed" in run(token, CHECK)[1]


def test_it_says_so_too_when_there_is_no_older_answer(run):
    assert "defines `Token` did not run" in run(OPEN, "class Token\n    pass", CHECK)[1]


def test_an_answer_is_checked_if_its_cell_failed_only_after_defining_it(run):
    assert "Passed" in run(OPEN, solutions("01")["token"] + "\nToken().fly()", CHECK)[1]


def test_a_broken_cell_that_only_mentions_an_answer_does_not_hold_up_its_check(run):
    broken = '# my class Token\nif Token(1) 2:\n    pass\ndesign = """\nclass Token {'
    assert "Passed" in run(OPEN, solutions("01")["token"], broken, CHECK)[1]
