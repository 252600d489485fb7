"""A student's row: the best of their copies, its lateness, the overrides, and the notes on it."""

from collections.abc import Mapping
from dataclasses import replace

from oop_games.course.grading.assignment import Assignment
from oop_games.course.grading.hand_ins import HandIn, Student, Task
from oop_games.course.grading.recognition import is_some_lesson
from oop_games.course.grading.results import DAYS_LATE, TOTAL, Override, Result
from oop_games.course.grading.terms import Terms

MAX_FILES_IN_A_NOTE = 3


def result_of(
    student: Student,
    task: Task | None,
    marked: Mapping[HandIn, Result],
    terms: Terms,
    overrides: Mapping[str, Override],
) -> Result:
    """What one student gets for one lesson or project."""
    copies = student.copies_of(task.name) if task else []
    # A file that is too damaged to recognise may have been any lesson.
    damaged = [h for h in student.hand_ins if h.problem and h.lesson in (task and task.name, "")]
    notes = _few([f"{each.file} {each.problem}" for each in damaged])
    if copies:
        timed = {copy: _timed(marked[copy], student, copy, terms) for copy in copies}
        # If the instructor excuses the lateness, a later copy may turn out to be the best.
        excused = {DAYS_LATE: overrides[DAYS_LATE]} if DAYS_LATE in overrides else {}
        best = max(copies, key=lambda copy: _rank(replace(timed[copy], overrides=excused)))
        result = replace(timed[best], overrides=overrides)
        notes = [
            *result.notes,
            *notes,
            *_few(foreign_lessons(student)) * isinstance(task, Assignment),
        ]
        if len(copies) > 1:
            notes.append(f"{len(copies)} copies, of which the best counts: {best.file}")
        notes += _lateness(result)
        if left := sum(each.points for each in result.left_to_mark):
            notes.append(f"points left to mark by hand: {left:g}")
    else:
        result = Result(task, is_graded=not damaged, terms=terms, overrides=overrides)
        notes = notes or ["not handed in", *_few(_strays(student, task))]
    notes += _overruled(result)
    if student.has_namesake:
        notes.append("another student has the same name")
    return replace(result, notes=notes)


def foreign_lessons(student: Student) -> list[str]:
    """A note on each notebook that is a lesson, but none that is being marked against."""
    foreign = [h for h in student.hand_ins if not h.lesson and is_some_lesson(h.cells)]
    return [f"{each.file} is not a lesson of this course" for each in foreign]


def _timed(result: Result, student: Student, copy: HandIn, terms: Terms) -> Result:
    upload = copy.upload
    time = (upload and upload.time) or student.handed_in_at
    days = terms.days_late(time, student.days_late or int(bool(upload and upload.is_late)))
    return replace(result, upload=upload, days_late=days, terms=terms)


def _rank(result: Result) -> tuple[bool, float, int, int, str]:
    """A copy that was not graded might have been the best, so it leaves the score blank."""
    started = sum(mark.status != "not started" for mark in result.marks)
    time = str(result.upload.time) if result.upload else ""
    return not result.is_graded, result.score, started, -result.days_late, time


def _lateness(result: Result) -> list[str]:
    days = result.given(DAYS_LATE, result.days_late)
    if not days:
        return ["late, and excused"] if result.days_late else []
    late = f"{days:g} days late" if days > 1 else "late"
    return [f"{late}, which costs {result.penalty:g}% of full marks" if result.penalty else late]


def _overruled(result: Result) -> list[str]:
    parts = [TOTAL, *(result.assignment.points if result.assignment else ())]
    changed = [part.strip("()") for part in parts if result.override(part).score is not None]
    return [f"set by the instructor: {', '.join(changed)}"] if changed else []


def _strays(student: Student, task: Task | None) -> list[str]:
    """What might have been meant as the missing work."""
    has_other_work = any(hand_in.lesson for hand_in in student.hand_ins)
    if task and not isinstance(task, Assignment):
        return [] if has_other_work else [f"{h.file} is not a .py file" for h in student.hand_ins]
    if has_other_work:
        return foreign_lessons(student)
    return [
        f"{each.file} is not {'a lesson of this course' if each.cells else 'a notebook'}"
        for each in student.hand_ins
    ]


def _few(notes: list[str]) -> list[str]:
    more = len(notes) - MAX_FILES_IN_A_NOTE
    return notes[:MAX_FILES_IN_A_NOTE] + ([f"and {more} more"] if more > 0 else [])
