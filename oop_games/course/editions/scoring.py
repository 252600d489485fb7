"""Marking one notebook just as `oop-games grade` would."""

from collections.abc import Mapping, Sequence

from oop_games.course.grading.assignment import Assignment
from oop_games.course.grading.hand_ins import HandIn
from oop_games.course.grading.limits import Limits
from oop_games.course.grading.marking import mark
from oop_games.course.grading.results import Result
from oop_games.files.notebooks import Cell


def mark_notebook(
    lesson: Assignment, cells: Sequence[Cell], files: Mapping[str, bytes] | None = None
) -> Result:
    """Run these cells afresh, with these files beside them."""
    hand_in = HandIn(lesson.name, lesson.name, tuple(cells), modules=dict(files or {}))
    return mark(lesson, hand_in, Limits())
