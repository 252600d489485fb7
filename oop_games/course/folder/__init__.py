"""The student's own copy of the lessons, and how it is kept up to date."""

from oop_games.course.folder.originals import START_NOTEBOOK, bundled_lessons, find_lesson
from oop_games.course.folder.student_folder import StudentFolder

__all__ = ["START_NOTEBOOK", "StudentFolder", "bundled_lessons", "find_lesson"]
