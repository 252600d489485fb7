"""Each exercise against right and wrong answers, and each question against what Python does."""

import io
import itertools
import tomllib
from contextlib import redirect_stdout, suppress
from pathlib import Path
from unittest.mock import patch

import pytest

from oop_games import object_diagram
from oop_games.course import exercise, open_lesson
from oop_games.course.catalogue import KEYS
from oop_games.course.questions.prediction import Prediction
from oop_games.snakes import KingCobra, Ladder, Player
from tests.course.lesson_files import graded_cells, notebook, solutions

CELLS = {key: graded_cells(notebook(key)) for key in KEYS}
ANSWERS = {
    (key, name): answers
    for key in KEYS
    for name, answers in tomllib.loads(
        (Path(__file__).parent / f"answers/{key}.toml").read_text(encoding="utf-8")
    ).items()
}
EXERCISES = [(key, name) for key in KEYS for name in open_lesson(key).exercises]
QUESTIONS = {name: each for key in KEYS for name, each in open_lesson(key)._questions.items()}
PREDICTIONS = {name: each for name, each in QUESTIONS.items() if isinstance(each, Prediction)}

# For each misconception, the prediction that it gets wrong and the choice that it leads to.
MISCONCEPTIONS = {
    "assignment copies an object": ("second_name", "0 5"),
    "__init__ creates or returns the object": ("no_return", "None"),
    "every object needs a name": ("nameless", "IndexError"),
    "a variable contains its object": ("moved_arrow", "Nowhere: Red is gone"),
    "rebinding self changes the object": ("new_self", "0"),
    "arguments are copied": ("argument", "0"),
    "a subclass object has a separate parent object": (
        "one_object",
        "Two: a KingCobra that refers to a Snake",
    ),
    "the declared type picks the method": ("annotated", "0"),
    "self. can be left out": ("without_self", "on"),
    "an object is its variable": ("moved_arrow", "At Blue"),
    "an object is its class": ("two_players", "5 5"),
    "equal attributes mean the same object": ("twins", "True True"),
    "a class that nothing refers to is part of the design": ("rule_class", "ValueError"),
    "an abstract class can hold no code": ("abstract_with_code", "TypeError"),
    "an attribute may sit on any class": None,
    "instance state may sit in a class attribute": ("shared_list", "[]"),
}

# These ask about objects, not about what is printed. Each expression words what really exists.
OBSERVATIONS = {
    "plain_print": "str(red).partition('0x')[0] + '0x...>'",
    "no_return": "f'A {type(flag).__name__} object'",
    "moved_arrow": "f'At {first.name}'",
    "one_object": "f'{COUNTS[len(boxes(cobra))]}, holding ' + ' and '.join(vars(cobra))",
    "unfinished": "'stall.rent()' if 'stall' in dir() else f'stall = {FruitStall.__name__}()'",
}


def verdict_on(cells, key, name, code):
    """Run the notebook's own check cell, with the earlier exercises solved."""
    for grade_id, cell in CELLS[key].items():
        if grade_id == name:
            break
        if not cell.metadata.nbgrader.grade:
            cells.run(solutions(key).get(grade_id, cell.source))
    cells.run(code)
    return cells.value(CELLS[key][f"{name}_check"].source)


def code_of(answer, solution):
    edits = answer.get("edit", [])
    for old, new in zip(edits[::2], edits[1::2], strict=True):
        assert old in solution
        solution = solution.replace(old, new)
    return answer.get("code", solution)


def outcome(cells, code):
    """What the code prints, or the name of its exception."""
    with redirect_stdout(io.StringIO()) as output:
        try:
            cells.run(code)
        except Exception as error:
            return type(error).__name__
    return output.getvalue().strip()


@pytest.mark.parametrize(("key", "name"), EXERCISES)
def test_the_solution_passes(cells, key, name):
    verdict = verdict_on(cells, key, name, solutions(key)[name])
    assert verdict.status == "passed", verdict


@pytest.mark.parametrize(("key", "name"), EXERCISES)
def test_the_cell_as_students_get_it_is_not_started(cells, key, name):
    assert verdict_on(cells, key, name, CELLS[key][name].source).status == "not started"


@pytest.mark.parametrize(
    ("key", "name", "answer"),
    [
        pytest.param(key, name, answer, id=f"{name}-{number}")
        for (key, name), answers in ANSWERS.items()
        for number, answer in enumerate(answers)
    ],
)
def test_a_right_answer_passes_and_a_wrong_one_is_told_its_mistake(cells, key, name, answer):
    with patch.object(exercise, "ANSWER_SECONDS", 0):  # the search for a repair is slow
        verdict = verdict_on(cells, key, name, code_of(answer, solutions(key)[name]))
    if answer.get("says", "") not in str(verdict):
        with patch.object(exercise, "ANSWER_SECONDS", 3):
            verdict = cells.value(CELLS[key][f"{name}_check"].source)
    assert verdict.status == ("not yet" if "says" in answer else "passed"), verdict
    assert answer.get("says", "") in str(verdict)


@pytest.mark.parametrize(("key", "name"), EXERCISES)
def test_each_exercise_has_hints_a_second_right_answer_and_three_wrong_ones(key, name):
    wrong = {answer["says"] for answer in ANSWERS[key, name] if "says" in answer}
    assert len(wrong) >= 3
    assert any("says" not in answer for answer in ANSWERS[key, name])
    assert repr(open_lesson(key).hint(name)).startswith("Hint 1 of 3")


@pytest.mark.parametrize("name", PREDICTIONS)
def test_the_answer_to_a_prediction_is_what_really_happens(cells, name):
    cells.run("from oop_games.snakes import *")
    [key] = [key for key in KEYS if name in open_lesson(key)._questions]
    for cell in CELLS[key].values():
        if not (cell.metadata.nbgrader.grade or cell.metadata.nbgrader.solution):
            cells.run(cell.source)
    cells.COUNTS = {1: "One", 2: "Two", 3: "Three"}
    cells.boxes = lambda thing: object_diagram(thing)._heap.boxes
    happened = outcome(cells, PREDICTIONS[name].code)
    if name in OBSERVATIONS:
        happened = cells.value(OBSERVATIONS[name])
    assert happened == PREDICTIONS[name].answer


@pytest.mark.parametrize("misconception", MISCONCEPTIONS)
def test_each_misconception_is_caught_by_a_prediction_or_a_check(misconception):
    wrong_answers = [a for a in itertools.chain(*ANSWERS.values()) if "says" in a]
    if MISCONCEPTIONS[misconception] is None:
        assert misconception in [answer.get("catches") for answer in wrong_answers]
    else:
        name, choice = MISCONCEPTIONS[misconception]
        assert PREDICTIONS[name].choices[choice]
        assert choice != PREDICTIONS[name].answer


def bell_works(code):
    with redirect_stdout(io.StringIO()) as output:
        exec(code, {})
    return output.getvalue() == "ding\n"


def swap_works(code):
    with redirect_stdout(io.StringIO()) as output:
        names = {"left": Player("A"), "right": Player("B")}
        exec(code, names)
    return output.getvalue() == "B A\n"


def guard_works(code):
    names, jar = {}, Player("Jar")
    exec(code, names)
    jar.sweets = 3
    with suppress(ValueError):
        names["take"](jar, 5)
        return False
    return names["take"](jar, 2) == jar.sweets == 1


def ladder_works(code):
    with redirect_stdout(io.StringIO()) as output:
        exec(code, {"Ladder": Ladder})
    return output.getvalue() == "8\n"


@pytest.mark.parametrize(
    ("name", "works"),
    [
        ("build_a_bell", bell_works),
        ("swap", swap_works),
        ("guard_first", guard_works),
        ("long_ladder", ladder_works),
    ],
)
def test_an_order_of_lines_is_accepted_exactly_when_it_works(name, works):
    puzzle = QUESTIONS[name]
    for order in itertools.permutations(puzzle.lines):
        worked = False
        if not order[0].startswith(" "):
            with suppress(Exception):
                worked = works("\n".join(order))
        assert worked == (not puzzle.first_mistake(order)), order


def test_the_order_of_calls_is_the_order_that_really_happens(monkeypatch):
    cobra, player, calls = KingCobra(11, tail=3), Player("Red"), []

    def watch(thing, variable, name):
        real = getattr(thing, name)

        def method(*arguments):
            shown = ["player" if each is player else repr(each) for each in arguments]
            calls.append(f"{variable}.{name}({', '.join(shown)})")
            return real(*arguments)

        monkeypatch.setattr(thing, name, method)

    for name in ("land", "points", "destination"):
        watch(cobra, "cobra", name)
    for name in ("add_points", "move_to"):
        watch(player, "player", name)
    cobra.land(player)
    puzzle = QUESTIONS["landing"]
    accepted = [o for o in itertools.permutations(puzzle.lines) if not puzzle.first_mistake(o)]
    assert accepted == [tuple(calls)]
