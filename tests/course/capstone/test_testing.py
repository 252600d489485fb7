"""Running a notebook's tests with pytest, and the game that they pin down."""

import os
import sys

import pytest

from oop_games.core import FixedDice, OopGamesError
from oop_games.course import open_lesson
from oop_games.course.capstone import Outcome, replay, run_tests, testing, treasure_dive
from oop_games.introspection.watchdog import TookTooLong


def one_test(cells, body, heading="def test_it(self):"):
    cells.replay = replay
    cells.run(f"class TestDive:\n    {heading}\n        {body}")
    return cells.TestDive


def test_the_tangled_game_can_be_played_by_typing(capsys):
    typed = iter(["swim", "down", "search", "up"])
    assert treasure_dive(lambda prompt: next(typed), FixedDice([6])) == [0, 5, 6]
    printed = capsys.readouterr().out.splitlines()
    assert (printed[0], printed[-1]) == ("You can't do that.", "You end with 6 gold.")


def test_a_replay_is_silent_and_stops_where_its_commands_do(capsys):
    assert replay("Down, down, search", rolls=[4]) == Outcome(depth=2, air=6, gold=8)
    assert capsys.readouterr().out == ""


@pytest.mark.parametrize(
    ("arguments", "says"),
    [(["dwon"], '"dwon" is no command'), ([["down"]], "as one text"), (["down", 4], "in a list")],
)
def test_a_slip_in_a_replay_is_named(arguments, says):
    with pytest.raises(OopGamesError, match=says):
        replay(*arguments)


def test_a_failure_shows_its_line_and_the_values_that_pytest_saw(cells):
    report = run_tests(one_test(cells, 'assert replay("down").air == 8'))
    assert not report
    assert repr(report).splitlines()[:4] == [
        "pytest: 0 passed, 1 failed",
        "FAILED test_it",
        '    assert replay("down").air == 8',
        "    assert 9 == 8",
    ]


def test_a_run_sees_the_newest_tests_and_leaves_nothing_behind(cells):
    assert not run_tests(one_test(cells, "assert False"))
    before = dict(os.environ), set(sys.modules)
    assert run_tests(one_test(cells, "assert True"))
    assert (dict(os.environ), set(sys.modules)) == before


def test_text_in_a_failure_stays_text(cells):
    report = run_tests(one_test(cells, "assert False, '<img src=x>'"))
    assert "&lt;img" in report._repr_html_()
    assert "<img" not in report._repr_html_()


@pytest.mark.parametrize(
    ("heading", "body", "says"),
    [
        ("def test_it(self, after):", "pass", "Nothing supplies the parameter `after`"),
        ("def test_it(self):", "input()", "Nobody can answer input()"),
        ("def test_it(self):", "assert aftr.air == 9", "NameError"),
    ],
)
def test_a_slip_in_a_test_is_a_failure_that_says_why(cells, heading, body, says):
    assert says in repr(run_tests(one_test(cells, body, heading)))


def test_an_endless_test_ends_in_a_message(cells, monkeypatch):
    monkeypatch.setattr(testing, "SECONDS", 1)
    with pytest.raises(OopGamesError, match="loop that never ends"):
        run_tests(one_test(cells, "while True: pass"))


def test_only_a_class_of_tests_and_a_class_of_game_are_accepted(cells):
    tests = one_test(cells, "pass")
    with pytest.raises(OopGamesError, match="class of tests itself"):
        run_tests(tests())
    with pytest.raises(OopGamesError, match="inherits from Game"):
        run_tests(tests, game=tests)


def test_no_planted_bug_is_caught_just_by_playing(cells):
    body = "[replay(' '.join(c)) for c in product(['down', 'up', 'search'], repeat=4)]"
    cells.run("from itertools import product")
    assert "catch 0 of" in open_lesson("14").check("pin", one_test(cells, body)).message


def test_a_run_that_is_stopped_between_tests_is_not_judged(cells, monkeypatch):
    def stop(self):
        raise TookTooLong

    monkeypatch.setattr(testing._Recorder, "pytest_runtest_logfinish", stop, raising=False)
    with pytest.raises(OopGamesError, match="stopped before it had run all"):
        run_tests(one_test(cells, "assert True"))
