"""The course: lessons, the checks of their exercises, and a student's progress.

A notebook needs only `open_lesson`. The rest is for writing exercises of your own.
"""

from oop_games.course.catalogue import open_lesson, show_progress
from oop_games.course.classroom import Classroom
from oop_games.course.crc import crc_cards
from oop_games.course.expect.behaviour import (
    expect,
    expect_attribute,
    expect_equal,
    expect_error,
    expect_returned,
)
from oop_games.course.expect.drawing import expect_design
from oop_games.course.expect.structure import (
    expect_class,
    expect_function,
    expect_inherited,
    expect_method,
    expect_no_type_switch,
    expect_override,
    expect_super,
    expect_unshared,
)
from oop_games.course.grading.settings import configure_nbgrader
from oop_games.course.lesson import Lesson
from oop_games.course.questions.folding import folded
from oop_games.course.verdict import Mistake, Verdict

__all__ = [
    "Classroom",
    "Lesson",
    "Mistake",
    "Verdict",
    "configure_nbgrader",
    "crc_cards",
    "expect",
    "expect_attribute",
    "expect_class",
    "expect_design",
    "expect_equal",
    "expect_error",
    "expect_function",
    "expect_inherited",
    "expect_method",
    "expect_no_type_switch",
    "expect_override",
    "expect_returned",
    "expect_super",
    "expect_unshared",
    "folded",
    "open_lesson",
    "show_progress",
]
