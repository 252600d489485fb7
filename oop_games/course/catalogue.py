"""The lessons that come with the package."""

from importlib import import_module
from pathlib import Path

from oop_games.core import OopGamesError
from oop_games.course.coach import start_coaching
from oop_games.course.lesson import Lesson
from oop_games.course.report import ProgressReport
from oop_games.course.unit import Unit

KEYS = (
    *("01", "02", "03", "04", "05", "05b", "05c", "05d"),
    *("06", "07", "08", "09", "10", "10b"),
    *("11", "12", "13", "14"),
)


def open_lesson(lesson: str | Lesson) -> Lesson:
    """Return a lesson, and from now on explain beginners' errors in this notebook's cells."""
    opened = lesson if isinstance(lesson, Lesson) else bundled_lesson(lesson)
    start_coaching(opened.starters)
    return opened


def show_progress(*lessons: Lesson) -> object:
    """Show which exercises have been passed: of these lessons, or else of the whole course."""
    from oop_games.course.editions.subscription import units_for  # slow to load

    return ProgressReport([Unit.of_lesson(each) for each in lessons] or units_for(Path.cwd()))


def bundled_lesson(key: str) -> Lesson:
    """The checks and questions of one lesson."""
    if key not in KEYS:
        known = ", ".join(f'"{known}"' for known in KEYS)
        raise OopGamesError(f"There is no lesson {key!r}. Choose from {known}.")
    lesson: Lesson = import_module(f"oop_games.course.syllabus.lesson{key}").lesson
    return lesson
