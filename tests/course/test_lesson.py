"""Checking an answer, with an exercise written as an instructor would write it."""

import random
import re
import time
from types import SimpleNamespace
from unittest.mock import Mock

import pytest
from IPython.core.autocall import ZMQExitAutocall

from oop_games.core import OopGamesError
from oop_games.course import Lesson, Mistake, expect_class, expect_equal, open_lesson, show_progress

RIGHT = """
class Counter:
    def __init__(self):
        self.count = 0

    def add(self, number):
        self.count += number
        return self.count
"""
STUB = "class Counter:\n    ..."


@pytest.fixture
def lesson():
    week = Lesson("week-1", "Counting")

    @week.exercise("A counter", hints=["First hint", "Second hint"], seconds=0.3)
    def counter(counter_class):
        expect_class(counter_class)
        expect_equal(counter_class().add(4), 4, "`add(4)`")

    return week


@pytest.fixture
def check(lesson, cells):
    def run(code):
        cells.run(code)
        return lesson.check("counter", cells.Counter)

    return run


def adding(line):
    return RIGHT.replace("self.count += number", f"{line}\n        self.count += number")


def test_a_verdict_is_true_only_for_a_pass(check):
    assert [bool(check(code)) for code in (RIGHT, STUB, adding("number = 1"))] == [
        True,
        False,
        False,
    ]


@pytest.mark.parametrize(
    "stub",
    [
        STUB,
        "class Counter(int):\n    'Counts.'",
        "class Counter:\n    def add(self, number):\n        'Add.'\n        pass",
        "class Counter:\n    def add(self, number):\n        raise NotImplementedError()",
        "def Counter():\n    ...",
        "Counter = None",
        "Counter = ...",
        "Counter = '  '",
    ],
)
def test_an_empty_answer_is_not_started(check, lesson, cells, stub):
    assert check(stub).status == "not started"
    assert not lesson.started("counter", cells.Counter)


def test_starter_code_is_not_started_until_more_than_its_comments_change(cells):
    lesson = Lesson("week-2", "Mending")

    @lesson.exercise(
        "Mend",
        starter="""
            def double(n):
                return n + 2
        """,
    )
    def mend(function):
        expect_equal(function(5), 10, "Double 5")

    cells.run("def double(n):\n    'Twice n.'\n    return n+2  # hmm")
    assert not lesson.started("mend", cells.double)
    cells.run("def double(n):\n    return n * 2")
    assert lesson.started("mend", cells.double)


def test_an_exception_is_shown_at_the_students_line_and_no_other(check):
    lines = str(check(adding("1 / 0"))).splitlines()
    assert lines[1].startswith("In Counter.add (")
    assert lines[1].endswith("line 7):")
    assert lines[2:4] == ["    1 / 0", "ZeroDivisionError: division by zero"]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("while True: pass", "a loop that never ends"),
        ("while True: print('again')", "a loop that never ends"),
        ("input('How many?')", "Nobody can answer input()"),
        ("self.add(number)", "keeps calling itself"),
        ("raise SystemExit", "SystemExit"),
        ("while True:\n            try: input()\n            except: pass", "Nobody can answer"),
    ],
)
def test_code_that_would_hang_or_end_the_kernel_ends_in_a_message(check, line, message):
    assert message in str(check(adding(line)))


@pytest.mark.parametrize(
    ("imports", "line"), [("import time", "time.sleep(99)"), ("from time import *", "sleep(99)")]
)
def test_a_pause_is_skipped_during_the_check_only(check, cells, imports, line):
    assert check(imports + adding(line))
    assert cells.value(line.removesuffix("(99)")) is time.sleep


def test_a_notebooks_exit_does_not_shut_the_kernel_down(check, cells):
    shell = Mock()
    cells.exit = ZMQExitAutocall(shell)
    assert "SystemExit" in str(check(adding("exit()")))
    shell.ask_exit.assert_not_called()


def test_a_check_prints_nothing_whatever_the_answer_prints(check, capsys):
    assert check(adding("import sys; print('out'); print('err', file=sys.stderr)"))
    assert capsys.readouterr() == ("", "")


def test_a_check_leaves_the_students_things_as_they_were(check, cells):
    chance = random.getstate()
    verdict = check("""
import random
log, calls = ["mine"], 0
def note(text):
    log.append(text)
class Counter:
    made, everyone = 5, []
    def __init__(self, seen=[]):
        global calls, brand_new
        calls, brand_new = calls + 1, random.random()
        Counter.made += 1
        Counter.latest = self
        self.everyone.append(self)
        seen.append(1)
        note("made")
    def add(self, number):
        return number
""")
    counter = cells.Counter
    assert verdict
    assert (cells.log, cells.calls, counter.made, counter.everyone) == (["mine"], 0, 5, [])
    assert counter.__init__.__defaults__ == ([],)
    assert not hasattr(counter, "latest")
    assert not hasattr(cells, "brand_new")
    assert random.getstate() == chance


def test_an_object_given_as_an_answer_is_put_back(cells):
    lesson = Lesson("week-2", "Objects")

    @lesson.exercise("A counter at two")
    def at_two(counter):
        expect_equal(counter.add(1), 3, "One more")

    cells.run(RIGHT + "mine = Counter()\nmine.add(2)")
    assert lesson.check("at_two", cells.mine)
    assert cells.mine.count == 2
    cells.run(RIGHT)
    assert "made from an older version of Counter" in lesson.check("at_two", cells.mine).message


def test_a_subclass_of_an_older_parent_is_explained(check, cells):
    cells.run("class Base: pass\n" + RIGHT.replace("Counter:", "Counter(Base):"))
    assert "inherits from an older version of Base" in check("class Base: pass").message


def test_an_object_in_place_of_the_class_is_explained(check):
    assert "needs the class itself" in check(RIGHT + "Counter = Counter()").message


def test_hints_come_one_at_a_time(lesson, check):
    assert [repr(lesson.hint("counter")) for _ in range(3)] == [
        "Hint 1 of 2: First hint",
        "Hint 2 of 2: Second hint",
        "Hint 1 of 2: First hint",
    ]
    assert "hint" not in str(check(STUB))
    assert check(STUB)._repr_html_().endswith("Second hint</div></details></details></div>")


def test_a_students_text_stays_text(check):
    html = check(adding("raise ValueError('<script>`<b>`')"))._repr_html_()
    assert "<script>" not in html
    assert "&lt;script&gt;" in html


@pytest.mark.parametrize("code", [STUB, adding("number = 1"), adding("1 / 0")])
def test_under_grading_anything_but_a_pass_raises(check, monkeypatch, code):
    monkeypatch.setenv("NBGRADER_EXECUTION", "autograde")
    with pytest.raises(Mistake, match=r"Not .*: A counter"):
        check(code)


def test_under_grading_a_pass_is_quiet_no_number_and_not_recorded(
    check, monkeypatch, capfd, data_home
):
    monkeypatch.setenv("NBGRADER_EXECUTION", "autograde")
    verdict = check(adding("import sys; print('careful', file=sys.stderr)"))
    assert repr(verdict) == "Passed: A counter\nWell done."
    assert capfd.readouterr().err == ""
    assert not list(data_home.iterdir())


def test_only_a_pass_is_recorded_and_a_later_slip_does_not_undo_it(lesson, check):
    check(adding("number = 1"))
    assert str(show_progress(lesson)) == "week-1 Counting: 0 of 1\n  ○ A counter"
    check(RIGHT)
    check(adding("number = 1"))
    assert str(show_progress(lesson)) == "week-1 Counting: 1 of 1\n  ✓ A counter (passed)"


@pytest.mark.parametrize(
    ("slip", "message"),
    [
        (lambda lesson: lesson.check("conter", int), 'It has "counter"'),
        (lambda lesson: lesson.check("counter"), "takes 1 of your answers after its name, not 0"),
        (lambda lesson: lesson.ask("counter"), "has no question 'counter'"),
        (lambda lesson: lesson.exercise(len), "needs a title"),
        (lambda lesson: Lesson("../up", "Escape"), "cannot be a name"),
        (lambda lesson: open_lesson(1), 'Choose from "01"'),
    ],
)
def test_a_wrong_call_says_what_is_wanted(lesson, slip, message):
    with pytest.raises(OopGamesError, match=message):
        slip(lesson)


@pytest.mark.parametrize("body", ["rule()", "rule.allows()", "rule.alows(1)", "rule + 1"])
def test_the_names_of_a_checks_stand_ins_are_not_shown(cells, body):
    lesson = Lesson("week-2", "Rules")

    @lesson.exercise("Ask a rule")
    def ask(function):
        def allows(number):
            return True

        function(SimpleNamespace(allows=allows))

    cells.run(f"def ask(rule):\n    return {body}")
    told = str(lesson.check("ask", cells.ask))
    assert "Error: " in told
    assert not re.search("SimpleNamespace|<locals>", told)


def test_an_attribute_that_hides_an_inherited_method_matters_only_when_that_is_called(check):
    parent = "class Base:\n    def add(self, number): return number\n    def size(self): return 0\n"
    child = "class Counter(Base):\n    def __init__(self): self.{} = 4"
    assert check(parent + child.format("size"))
    assert "hides the method `add`" in str(check(parent + child.format("add")))
