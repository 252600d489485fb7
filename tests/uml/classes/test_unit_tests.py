import json
import unittest

import pytest

from oop_games import class_diagram

UNITTEST = "import unittest\nclass Checks(unittest.TestCase):\n    def test_it(self): ...\n"
PYTEST = "class TestDice:\n    def test_roll(self): ...\n"
DOUBLE = "from dice import Dice\nclass FakeDice(Dice): ...\n"
QUIZ = "class Test:\n    def __init__(self): ...\n    def test_student(self): ...\n"


@pytest.fixture
def project(tmp_path):
    def project(files, **options):
        for name, source in {"dice.py": "class Dice: ...", **files}.items():
            (tmp_path / name).parent.mkdir(exist_ok=True)
            (tmp_path / name).write_text(source)
        return class_diagram(tmp_path, **options)

    return project


def left_out(diagram):
    return {key for key in diagram.model.classes if f">{key}<" not in diagram.to_svg()}


@pytest.mark.parametrize(
    ("files", "tests"),
    [
        ({"main.py": UNITTEST + "class Game: ..."}, {"Checks"}),
        ({"main.py": UNITTEST + "class More(Checks): ..."}, {"Checks", "More"}),
        ({"test_dice.py": PYTEST + DOUBLE}, {"TestDice", "FakeDice"}),
        ({"dice_test.py": PYTEST}, {"TestDice"}),
        ({"test.py": PYTEST + DOUBLE}, {"TestDice", "FakeDice"}),
        ({"test_dice.py": DOUBLE + "def test_roll(): ..."}, {"FakeDice"}),
        ({"tests/doubles.py": DOUBLE}, {"FakeDice"}),
        ({"conftest.py": DOUBLE}, {"FakeDice"}),
        ({"quiz.py": QUIZ}, set()),
        ({"test.py": QUIZ + "class Question: ..."}, set()),
        ({"test_paper.py": "class TestPaper: ...\nclass Question: ..."}, set()),
        ({"lab.py": "class TestTube:\n    def test_acid(self): ..."}, set()),
        ({"contest.py": "class Entry: ...", "latest.py": "class News: ..."}, set()),
        (
            {
                "blood_test.py": "class Sample: ...",
                "lab.py": "from blood_test import Sample\nclass Lab:\n    sample: Sample",
            },
            set(),
        ),
    ],
)
def test_tests_are_known_by_what_they_are_and_where_they_stand(project, files, tests):
    assert left_out(project(files)) == tests


def test_every_picture_says_that_they_are_left_out_and_the_data_formats_list_them(project):
    diagram = project({"test_dice.py": PYTEST})
    assert all("1 test class is left out" in text for text in (str(diagram), diagram.to_svg()))
    assert all("TestDice" in text for text in (diagram.to_mermaid(), diagram.to_plantuml()))
    assert "TestDice" in json.loads(diagram.to_json())["classes"]


@pytest.mark.parametrize(
    "options",
    [{"tests": True}, {"focus": "TestDice"}, {"highlight": "TestDice"}, {"exclude": "Dice"}],
)
def test_they_are_drawn_when_they_are_asked_for_or_are_all_there_is(project, options):
    diagram = project({"test_dice.py": PYTEST}, **options)
    assert ">TestDice<" in diagram.to_svg() and "left out" not in str(diagram)


def test_a_live_test_class_that_is_given_is_drawn():
    class Checks(unittest.TestCase): ...

    class Dice: ...

    assert left_out(class_diagram(Checks, Dice)) == set()
