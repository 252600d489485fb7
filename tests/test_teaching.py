"""The teaching guide against the lessons that it describes."""

import re
from pathlib import Path

import pytest

from oop_games.course import open_lesson
from oop_games.course.catalogue import KEYS
from tests.course.lesson_files import notebook

GUIDE = (Path(__file__).parents[1] / "docs/teaching.md").read_text(encoding="utf-8")


def section(heading):
    return GUIDE.split(f"# {heading}\n")[1].split("\n#")[0]


def section_on(key):
    return section(f"{key} {open_lesson(key).title}")


@pytest.mark.parametrize("key", KEYS)
def test_a_lessons_timing_adds_up_to_what_students_are_told(key):
    total, parts = re.search(r"Estimate: (\d+) minutes \((.*?)\)\.", section_on(key)).groups()
    assert sum(map(int, re.findall(r"\d+", parts))) == int(total)
    assert f"**Time:** about {total} minutes" in notebook(key).cells[0].source


@pytest.mark.parametrize("key", KEYS)
def test_the_misconceptions_cover_every_exercise(key):
    named = set(re.findall(r"`(\w+)`", section_on(key)))
    assert open_lesson(key).exercises.keys() <= named


@pytest.mark.parametrize("key", KEYS)
def test_a_lesson_has_a_week(key):
    labs = re.findall(r"^\| \d+ \| (.*?) \|", section("A term plan"), re.MULTILINE)
    assert key in ", ".join(labs).split(", ")


def test_the_rubric_is_out_of_a_hundred():
    assert sum(map(int, re.findall(r"\| (\d\d) \|", section("A capstone rubric")))) == 100
