import re
import sys
from html import unescape
from types import ModuleType

import pytest

from oop_games import object_bench
from oop_games.core import Dice, FixedDice, OopGamesError
from oop_games.snakes import KingCobra, Player


class Cup:
    made = 0

    def __init__(self, dice: Dice):
        Cup.made += 1
        self.dice = dice
        self.rolls = []

    @property
    def total(self):
        return sum(self.rolls)

    def shake(self):
        print("<rattle>")
        self.rolls.append(self.dice.roll())
        return self.rolls[-1]

    def lend(self):
        return self.dice

    def spill(self):
        self.rolls.clear()
        return self.puddle

    def spin(self):
        while True:
            pass

    def ask(self):
        return input()

    def selfless():
        pass

    def take(self, first, second=2, *more, last=None, **named):
        return first, second, more, last, named


class Student:
    """Does what the browser does, and reads the panes as text."""

    def __init__(self, bench):
        self.bench = bench

    def make(self, cls, variable, **arguments):
        self.bench._receive({"do": "choose", "group": "class", "value": cls})
        return self._submit("make", {"name": variable}, arguments)

    def choose(self, variable, action):
        self.bench._receive({"do": "choose", "group": "object", "value": variable})
        self.bench._receive({"do": "choose", "group": "action", "value": action})

    def use(self, variable, action, boxes=(), **arguments):
        self.choose(variable, action)
        return self._submit("use", dict(boxes), arguments)

    def press(self, button):
        self.bench._receive({"do": button})

    def html(self, pane):
        return self.bench._view[pane]

    def sees(self, pane):
        return unescape(re.sub(r"<style>.*?</style>|<img.*?alt=|<[^>]*>", "", self.html(pane)))

    def _submit(self, place, boxes, arguments):
        typed = boxes | {f"argument {name}": text for name, text in arguments.items()}
        self.bench._receive({"do": "submit", "place": place, "typed": typed})
        return self.sees("news")


@pytest.fixture
def student():
    student = Student(object_bench(FixedDice, Cup, Player, KingCobra, Dice))
    student.make("FixedDice", "die", rolls="[4, 2]")
    student.make("Cup", "cup", dice="die")
    return student


def test_each_click_is_a_line_of_a_script_that_runs(student):
    student.use("cup", "shake()")
    student.use("cup", "Add a name", {"name": "mug"})
    student.use("mug", "shake()", {"name": "last"})
    student.use("die", "Set an attribute", {"attribute": "faces", "value": "last * 10"})
    student.use("cup", "Remove this name")
    assert student.bench.script.splitlines() == [
        "die = FixedDice([4, 2])",
        "cup = Cup(die)",
        "cup.shake()  # 4",
        "mug = cup",
        "last = mug.shake()",
        "die.faces = last * 10",
        "del cup",
    ]
    again = dict(globals())
    exec(student.bench.script, again)
    for objects in (student.bench.objects, again):
        assert (objects["mug"].rolls, objects["mug"].dice.faces) == ([4, 2], 20)
        assert "cup" not in objects


def test_a_call_shows_what_it_printed_and_what_it_gave_back(student):
    news = student.use("cup", "shake()")
    assert "cup.shake() gave back 4" in news
    assert "Your code printed:<rattle>" in news
    assert "the one called die" in student.use("cup", "lend()")
    assert "gave back 4" in student.use("cup", "Read an attribute", {"attribute": "total"})


def test_the_diagram_marks_what_the_last_click_changed(student):
    student.use("cup", "shake()")
    assert "thrown = 1 (was 0)" in student.sees("objects")


def test_an_error_is_shown_at_the_students_line_and_changes_nothing(student):
    student.use("cup", "shake()")
    news = student.use("cup", "spill()")
    assert re.search(r"In Cup.spill \(test_bench.py, line \d+\):return self.puddle", news)
    assert "workbench" not in news
    assert student.bench.objects["cup"].rolls == [4]
    assert "spill" not in student.bench.script


@pytest.mark.parametrize(
    ("method", "message"),
    [("spin()", "never ends"), ("ask()", "Nobody can answer"), ("selfless()", "TypeError")],
)
def test_a_broken_method_ends_in_a_message(student, monkeypatch, method, message):
    monkeypatch.setattr("oop_games.introspection.attempt.PATIENCE_SECONDS", 0.3)
    assert message in student.use("cup", method)


def test_undo_puts_the_same_objects_back(student):
    cup, made = student.bench.objects["cup"], Cup.made
    student.use("cup", "shake()")
    student.make("Cup", "cup", dice="die")
    student.press("undo")
    student.press("undo")
    assert student.bench.objects["cup"] is cup
    assert (cup.rolls, Cup.made) == ([], made)
    assert student.bench.script.endswith("cup = Cup(die)")


def test_starting_again_empties_the_bench_and_can_be_undone(student):
    before = (student.bench.objects, student.bench.script)
    student.press("clear")
    student.press("clear")
    assert (student.bench.objects, student.bench.script) == ({}, "")
    assert "No objects yet" in student.sees("objects")
    student.press("undo")
    assert (student.bench.objects, student.bench.script) == before != ({}, "")


@pytest.mark.parametrize(
    ("typed", "arguments"),
    [
        ({"first": "1"}, "1"),
        ({"first": "1, 2", "second": "(3), (4)"}, "(1, 2), ((3), (4))"),
        ({"first": "(1, 2)", "last": "die  # mine"}, "(1, 2), last=die"),
        ({"first": "“Red”"}, '"Red"'),
        ({"first": "1", "second": "2", "more": "3, 4", "named": "x=5"}, "1, 2, 3, 4, x=5"),
    ],
)
def test_the_boxes_become_the_arguments_that_a_person_would_write(student, typed, arguments):
    student.use("cup", "take()", {"name": "result"}, **typed)
    assert student.bench.script.endswith(f"result = cup.take({arguments})")


def test_boxes_that_only_go_wrong_together_still_end_in_a_message(student):
    news = student.use("cup", "take()", first="1", second="2", more="x=3", named="4")
    assert "positional argument follows keyword argument" in news


def test_an_argument_after_an_empty_box_is_named(student):
    student.make("Dice", "dice1", seed="7")
    assert student.bench.script.endswith("dice1 = Dice(seed=7)")


@pytest.mark.parametrize(
    ("variable", "name", "advice"),
    [
        ("red", "Red", 'put it in quotes: "Red"'),
        ("red", "Player One", "put it between quotes"),
        ("red", "", "Fill in name"),
        ("red", "*[1]", "cannot read"),
        ("red", "1" * 501, "at most 500"),
        ("", '"Red"', "Type a name"),
        ("my player", '"Red"', "cannot be a name"),
        ("class", '"Red"', "belongs to Python"),
        ("Player", '"Red"', "belongs to a class"),
    ],
    ids=lambda text: text[:12],
)
def test_a_beginners_slip_gets_advice(student, variable, name, advice):
    assert advice in student.make("Player", variable, name=name)
    assert list(student.bench.objects) == ["die", "cup"]


def test_a_form_shows_defaults_and_offers_the_objects_that_fit(student):
    assert re.findall('<option value="(.*?)"', student.html("make")) == ["die"]
    assert student.bench._forms["make"].preview({"name": "cup2"}) == "cup2 = Cup(...)"
    student.make("Dice", "dice1")
    assert 'placeholder="6 if left empty"' in student.html("make")
    assert 'value="dice2"' in student.html("make")


def test_an_inherited_method_says_where_it_comes_from(student):
    student.make("KingCobra", "cobra", number="9", tail="3")
    student.choose("cobra", "destination()")
    assert "Inherited from Snake." in student.sees("use")


def test_a_variable_may_share_its_name_with_an_option_of_the_diagram(student):
    student.make("Dice", "depth")
    assert "depth : Dice" in student.sees("objects")


def test_what_a_student_types_stays_text(student):
    student.make("Player", "red", name='"<script>"')
    student.use("red", "Read an attribute", {"attribute": "name"})
    assert not any("<script>" in student.html(pane) for pane in ("news", "objects", "script"))


def test_with_no_classes_given_the_newest_of_the_notebooks_own_are_offered(monkeypatch):
    notebook = ModuleType("notebook")
    monkeypatch.setitem(sys.modules, "notebook", notebook)
    exec("from oop_games import *\nfrom random import Random\nb = object_bench()", vars(notebook))
    student = Student(notebook.b)
    assert "no classes yet" in student.sees("make")
    exec("class Coin: sides = 2", vars(notebook))
    student.make("Coin", "old")
    exec("class Coin: sides = 3", vars(notebook))
    assert "You changed the class of old" in student.make("Coin", "new")
    assert [coin.sides for coin in student.bench.objects.values()] == [2, 3]
    assert "Random" not in student.sees("make")


def test_the_script_imports_a_class_that_the_notebook_has_no_name_for():
    from oop_games import snakes

    student = Student(object_bench(snakes.Floor))
    student.make("Floor", "floor", number="1")
    assert student.bench.script == "from oop_games.snakes import Floor\n\nfloor = Floor(1)"


def test_an_object_is_not_a_class():
    with pytest.raises(OopGamesError, match="takes classes, not a Dice"):
        object_bench(Dice())


def test_a_saved_notebook_says_to_run_the_cell():
    data, _ = object_bench(Dice)._repr_mimebundle_()
    assert data["text/plain"] == "An object bench. Run this cell in JupyterLab to use it."
