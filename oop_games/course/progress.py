"""Which exercises a student has passed, and what each of them took.

Each pass is a small file of its own, so two kernels never write over each other's progress,
no lock is needed on a shared disk, and a damaged file costs only one tick.
"""

from contextlib import suppress
from dataclasses import replace
from datetime import date
from pathlib import Path
from typing import Literal

from oop_games.course.records import Record, RecordError
from oop_games.files.paths import data_folder


def passed_on(lesson: str, exercise: str) -> date | None:
    """The day on which an exercise was first passed, or None if it has not been."""
    return _record(lesson, exercise).read(date.fromisoformat)


def record_pass(lesson: str, exercise: str) -> None:
    """Remember that an exercise has been passed, unless that is known already."""
    if not passed_on(lesson, exercise):
        _record(lesson, exercise).write(date.today().isoformat())


def effort_on(lesson: str, exercise: str) -> dict[str, int]:
    """How many checks were run and hints were seen, up to the first pass."""
    with suppress(RecordError):
        return _effort_record(lesson, exercise).read(_as_effort) or _as_effort({})
    return _as_effort({})


def count_effort(lesson: str, exercise: str, kind: Literal["attempts", "hints"]) -> None:
    """Count one more. A count that cannot be kept is not worth interrupting a student for."""
    record = _effort_record(lesson, exercise)
    with suppress(RecordError):
        if not passed_on(lesson, exercise):
            effort = record.read(_as_effort) or _as_effort({})
            record.write(effort | {kind: effort[kind] + 1})


def merge_effort(lesson: str, exercise: str, other: Path) -> None:
    """Keep the larger of each count, between ours and those in a file from elsewhere."""
    record, ours = _effort_record(lesson, exercise), effort_on(lesson, exercise)
    theirs = replace(record, path=other).read(_as_effort) or ours
    if (merged := {kind: max(ours[kind], theirs[kind]) for kind in ours}) != ours:
        record.read(_as_effort)  # which refuses a damaged or newer file
        record.write(merged)


def _as_effort(stored: dict[str, int]) -> dict[str, int]:
    return {kind: int({**stored}.get(kind, 0)) for kind in ("attempts", "hints")}


def _effort_record(lesson: str, exercise: str) -> Record:
    path = data_folder() / "effort" / lesson / f"{exercise}.json"
    return Record(path, "oop-games effort", "effort")


def _record(lesson: str, exercise: str) -> Record:
    path = data_folder() / "progress" / lesson / f"{exercise}.json"
    return Record(path, "oop-games progress", "passed_on")
