import sys
from types import ModuleType

import pytest

from oop_games.introspection.monkey_patches import PatchDetector


@pytest.fixture
def rules(monkeypatch):
    module = ModuleType("some_rules")
    code = "SALARY = 200\nclass Floor:\n    def points(_): return 0\nclass Snake(Floor): bite = 3"
    exec(code, vars(module))
    monkeypatch.setitem(sys.modules, module.__name__, module)
    return module


@pytest.fixture
def detector(rules):
    detector = PatchDetector(rules.__name__)
    detector.note_new_modules()
    return detector


@pytest.mark.parametrize(
    ("patch", "named"),
    [
        ("Snake.bite = 3.0", "Snake.bite"),
        ("del Floor.points", "Floor.points"),
        ("Snake.colour = 'red'", "Snake.colour"),
        ("Snake.__eq__ = lambda *_: True", "Snake.__eq__"),
        ("SALARY = 900", "some_rules.SALARY"),
        ("Snake.__annotations__; Snake().bite = 1", None),
    ],
)
def test_a_patch_is_named(rules, detector, patch, named):
    exec(patch, vars(rules))
    assert detector.first_patch() == named


def test_what_was_replaced_or_overridden_is_put_back_and_an_addition_stays(rules, detector):
    snake = rules.Snake
    snake.bite, snake.points, snake.colour = 9, lambda self: 5, "red"
    assert detector.restore_classes() == ["Snake.bite", "Snake.points"]
    assert (snake.bite, snake().points(), snake.colour) == (3, 0, "red")
