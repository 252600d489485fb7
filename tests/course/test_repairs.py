"""A failed check points to the student's own slip, with no work by the check's author."""

import gc
import time
from textwrap import indent

import ipywidgets
import pytest

from oop_games.course import (
    Lesson,
    exercise,
    expect,
    expect_attribute,
    expect_equal,
    expect_error,
    investigation,
)
from oop_games.course.modules import Program
from oop_games.introspection.lookup import subclasses
from oop_games.snakes import Floor
from tools.mutate_solutions import mutants

PURSE = """\
class Purse:
    def __init__(self, owner):
        self.coins = []
        self.spent = 0
        self.label = f"{owner}'s purse"

    def add(self, coin):
        if coin < 1 or coin > 50:
            raise ValueError("There is no such coin.")
        self.coins.append(coin)

    def total(self):
        total = 0
        for coin in self.coins:
            total += coin
        return total

    def pay(self, price):
        paid = min(price, self.total())
        self.spent += paid
        return self.change(paid, price)

    def change(self, paid, price):
        return paid - price

    def drop_pennies(self):
        for coin in list(self.coins):
            if coin == 1:
                self.coins.remove(coin)

    def flip(self, side):
        if side == "heads":
            side = "tails"
        elif side == "tails":
            side = "heads"
        return side

    def empty(self):
        self.coins.clear()
"""


@pytest.fixture
def lesson(monkeypatch):
    monkeypatch.setattr(exercise, "ANSWER_SECONDS", 3)  # a test is not about speed
    monkeypatch.setattr(investigation, "RUN_SECONDS", 1)
    week = Lesson("week-1", "Money")

    @week.exercise("A purse")
    def purse(purse_class):
        mine = purse_class("Ada")
        expect_equal(mine.label, "Ada's purse", "`label`")
        for coin in (1, 1, 50, 2):
            mine.add(coin)
        expect_equal(mine.coins, [1, 1, 50, 2], "`coins`")
        for coin in (0, 51):
            with expect_error(ValueError, f"`add({coin})` raised nothing."):
                mine.add(coin)
        expect_equal(mine.total(), 54, "`total()`")
        expect_equal([mine.pay(4), mine.pay(60)], [0, -6], "The change")
        expect_equal(mine.spent, 58, "`spent`")
        mine.drop_pennies()
        expect_equal(mine.coins, [50, 2], "With no pennies, `coins`")
        expect_equal([mine.flip("heads"), mine.flip("tails")], ["tails", "heads"], "The flips")
        mine.empty()
        expect(mine.coins == [], "`empty()` left some coins.")

    return week


@pytest.fixture
def check(lesson, cells):
    def run(*changes):
        code = PURSE
        for old, new in zip(changes[::2], changes[1::2], strict=True):
            assert old in code
            code = code.replace(old, new)
        cells.run(code)
        return lesson.check("purse", cells.Purse)

    return run


CAUGHT = "try: raise ValueError\n            except ValueError: return"


@pytest.mark.parametrize(
    ("right", "wrong", "line", "says"),
    [
        ("spent += paid", "spent =+ paid", 20, "`=+` is not `+=`"),
        ("self.coins.clear()", "self.coins == []", 39, "`==` only compares"),
        ("coins.clear()", "coins.clear", 39, "named but never called"),
        ("self.total())", "self.total)", 19, "named but never called"),
        ("        return total", "            return total", 16, "stops the first time round"),
        ("self.coins.append", "self.coins = self.coins.append", 10, "returns `None`"),
        ("1 or coin", "1 and coin", 8, "is never true"),
        ("coin < 1 or coin > 50", "1 > coin > 50", 8, "is never true"),
        ('raise ValueError("There is no such coin.")', CAUGHT, 10, "catches your own `raise`"),
        ("raise ValueError", "ValueError", 9, "it takes `raise`"),
        ("list(self.coins)", "self.coins", 27, "changes while this loop"),
        ("elif", "if", 34, "second `if`"),
        ("self.coins.clear()", "coins = []", 39, "is a local variable"),
        ("change(paid, price)", "change(price, paid)", 21, "in the wrong order"),
        ("min(", "max(", 19, "`max` gives the larger"),
        ("coin > 50", "coin >= 50", 8, "at the boundary"),
        ("self.coins.clear()", "open = 0\n        self.coins.clear", 40, "never called"),
        ("self.spent += paid", "self.spent = 0; self.spent += paid", 20, "runs again each time"),
        ('f"{owner}', '"{str(owner)}', 5, "no `f` before"),
        ("total = 0", "total = 1", 13, "off by one"),
        ("total += coin", "total = coin", 15, "replaces the old value"),
        ("paid - price", "paid + price", 24, "wrong operator"),
        ("return paid - price", "paid - price", 24, "Is a `return` missing?"),
        ("        return side\n", "", 31, "without a `return`"),
        ('f"{owner}', '"{owner}', 5, "no `f` before"),
        ("spent += paid", "spent += price", 20, "`price` is the wrong variable"),
        ('== "heads"', '== "Heads"', 32, "Every letter and capital"),
        (
            "                self.coins.remove(coin)",
            "                pass\n            self.coins.remove(coin)",
            30,
            "not indented",
        ),
    ],
)
def test_a_slip_is_named_at_its_line(check, right, wrong, line, says):
    told = str(check(right, wrong))
    assert f"Look at line {line}," in told
    assert says in told
    assert told.endswith("your answer passes.")


def test_of_two_slips_the_first_is_named_and_no_pass_is_promised(check):
    told = str(check("coin > 50", "coin >= 50", "min(", "max("))
    assert "Look at line 8," in told
    assert "one more mistake" in told


def test_what_the_linter_finds_is_told_when_no_repair_helps(check):
    told = str(check("self.coins.clear()", "nothing = len(self.coins)"))
    assert "`nothing` is a local variable, and nothing uses" in told


def test_with_no_cause_found_the_last_lines_are_shown_with_their_values(check):
    told = str(check("total += coin", "total += len(str(coin))"))
    assert "Look at" not in told
    assert "Purse.total() returned 5" in told
    assert "Purse.add" not in told  # those calls did what was expected
    assert "total += len(str(coin))  # total becomes 5" in told
    assert "coin becomes 2" in told


def test_a_repair_changes_nothing_and_records_no_pass(check, lesson, cells, data_home):
    noting = "log = []\nclass Purse:\n    made = []\n    log.append(1)"
    verdict = check("class Purse:", noting, "self.spent = 0", "self.spent = 1; self.made.append(1)")
    assert "your answer passes" in str(verdict)
    assert (cells.log, cells.Purse.made) == ([1], [])
    assert cells.Purse("Ada").spent == 1
    assert not lesson.check("purse", cells.Purse)
    assert not (data_home / "progress").exists()


def test_the_copies_join_no_class_diagram_and_leave_no_widget_open(check, cells):
    cells.Floor = Floor
    cells.Label = lambda: made.append(ipywidgets.Label())
    made = []
    gc.disable()
    try:
        check("class Purse:", "class Purse(Floor):", "self.spent = 0", "self.spent = 1; Label()")
        assert [cls for cls in subclasses(Floor) if cls.__name__ == "Purse"] == [cells.Purse]
    finally:
        gc.enable()
    assert len(made) > 2
    assert [label.comm for label in made[1:]] == [None] * len(made[1:])


def test_code_that_touches_files_is_never_run_with_an_edit(check, cells, tmp_path):
    cells.precious = str(tmp_path / "precious")
    verdict = check(
        "self.spent = 0", "self.spent = 1\n        if owner == '': open(precious, 'w').close()"
    )
    assert "The last lines of yours" in str(verdict)
    assert not list(tmp_path.glob("precious"))


def test_a_students_line_stays_text_in_the_card(check):
    html = check("coins.clear()", "coins.clear  # <script>")._repr_html_()
    assert "&lt;script&gt;" in html


def test_a_loop_whose_condition_never_changes_is_named(check):
    told = str(check("self.coins.append(coin)", "while coin > 0:\n            self.spent += 1"))
    assert "Nothing in this loop changes `coin`" in told


def test_swapped_arguments_are_blamed_on_the_call_that_has_their_names_crossed(check):
    pay = PURSE[PURSE.index("    def pay") : PURSE.index("    def change")]
    swapped = pay.replace("paid, price", "price, paid")
    told = check(pay, "", "    def empty", f"{swapped}    def empty")
    assert "in `Purse.pay`" in str(told)


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ("self.total += len(items)", lambda box, got: box.total == 70),
        ("return items[-1]", lambda box, got: got == 50),
        ("return bool(items)", lambda box, got: got is not True and got),
    ],
)
def test_an_edit_that_only_fits_the_one_case_is_not_named(lesson, cells, body, expected):
    @lesson.exercise("A box")
    def box(cls):
        mine = cls()
        expect(expected(mine, mine.put([50, 20])), "It should be 70.")

    start = "class Box:\n    def __init__(self):\n        self.total = 0\n"
    cells.run(f"{start}    def put(self, items):\n        {body}")
    assert "The last lines of yours" in str(lesson.check("box", cells.Box))


def test_code_that_writes_to_an_open_file_is_never_run_with_an_edit(check, cells, tmp_path):
    with (tmp_path / "log").open("w") as cells.log:
        check("self.spent = 0", "self.spent = 1; log.write('x')")
    assert (tmp_path / "log").read_text() == "xx"  # to judge it, and to trace it


def test_a_right_answer_passes_although_the_computer_stalls_or_is_due_to_collect(lesson):
    stalls = [0.2]

    @lesson.exercise("Anything", seconds=0.1)
    def anything(answer):
        time.sleep(stalls.pop() if stalls else 0)
        assert gc.get_threshold()[2] != usual[2] or not usual[2]  # Python 3.14 has no third

    usual = gc.get_threshold()
    assert lesson.check("anything", 1)
    assert gc.get_threshold() == usual


def test_lines_are_not_shown_when_the_message_is_about_another_method(lesson, cells):
    @lesson.exercise("A purse")
    def purse(cls):
        cls("Ada").total()
        expect(cls.flip.__doc__, "`flip` has no docstring.")

    cells.run("class Purse(str):\n    def total(self): return 0\n    def flip(self): return 1")
    assert str(lesson.check("purse", cells.Purse)).endswith("no docstring.")


@pytest.mark.parametrize(
    ("body", "says"),
    [
        ("self.size = abs(size)", "does not make it 0"),
        ("if self.size < 0 and self.size: return\nself.size = size", "still has its old value"),
        ("kind = int\nif size != kind:\n return\nself.size = max(0, size)", "never equal"),
        ("if size - 1 > 0: raise ValueError\nself.size = max(0, size)", "Do you need it?"),
        ("self.size = max(0, size) * [Box].count(self)", "an object that you already have"),
        ("self.size = str(max(0, size))", "That is text, and it has to be an int."),
        ("self.size = hash(size, 0)", "second pair of brackets"),
        ("self.size = Box.half()", "write `self.half_of.half()`"),
    ],
)
def test_the_cause_is_named_and_not_a_line_that_could_make_up_for_it(lesson, cells, body, says):
    @lesson.exercise("A box")
    def box(cls):
        for size, expected in ((-4, 0), (7, 7), (3, 3)):
            mine = cls()
            mine.resize(size)
            expect_attribute(mine, "size", expected, "Then")

    start = "class Box:\n def __init__(self): self.size, self.half_of = 0, self\n"
    cells.run(f"{start} def half(self): return 1\n def resize(self, size):\n{indent(body, '  ')}")
    assert says in str(lesson.check("box", cells.Box))


def test_a_slip_in_a_file_is_named_and_the_file_is_left_alone(lesson, tmp_path):
    @lesson.exercise("A file")
    def purse_file(file):
        mine = Program(file.parent).load("purse").Purse("Ada")
        mine.add(5)
        mine.empty()
        expect_equal(mine.coins, [], "`coins`")

    (file := tmp_path / "purse.py").write_text(code := PURSE.replace("clear()", "clear"))
    told = str(lesson.check("purse_file", file))
    assert "Look at line 39," in told
    assert told.endswith("your answer passes.")
    assert file.read_text() == code
    assert not lesson.check("purse_file", file)


def test_the_same_edits_make_mutants_of_a_solution():
    assert "def gap(a, b):\n    return b - a" in mutants("def gap(a, b): return a - b")
