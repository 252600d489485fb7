"""Which exercises a student has passed.

Each pass is a small file of its own, so two kernels never write over each other's progress,
no lock is needed on a shared disk, and a damaged file costs only one tick.
"""

from datetime import date

from oop_games.course.records import Record
from oop_games.files.paths import data_folder


def passed_on(lesson: str, exercise: str) -> date | None:
    """The day on which an exercise was first passed, or None if it has not been."""
    return _record(lesson, exercise).read(date.fromisoformat)


def record_pass(lesson: str, exercise: str) -> None:
    """Remember that an exercise has been passed, unless that is known already."""
    if not passed_on(lesson, exercise):
        _record(lesson, exercise).write(date.today().isoformat())


def _record(lesson: str, exercise: str) -> Record:
    path = data_folder() / "progress" / lesson / f"{exercise}.json"
    return Record(path, "oop-games progress", "passed_on")
