"""Marking every notebook of a class, several at a time."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from dataclasses import replace

from tqdm import tqdm

from oop_games.course.folder import bundled_lessons
from oop_games.course.grading.assignment import Assignment
from oop_games.course.grading.guard import Limits
from oop_games.course.grading.hand_ins import HandIn, Student
from oop_games.course.grading.marking import mark
from oop_games.course.grading.mistakes import message_of
from oop_games.course.grading.results import Gradebook, Result

MAX_FILES_IN_A_NOTE = 3


def grade_class(
    students: Sequence[Student], lessons: Sequence[Assignment], limits: Limits, jobs: int
) -> Gradebook:
    """A result for each student and each lesson."""
    work = [(a, copy) for s in students for a in lessons for copy in s.copies_of(a.name)]
    marked = _mark_all(work, limits, jobs, "Grading")
    return {
        student.name: [_result_of(student, lesson, marked) for lesson in lessons]
        or [_result_of(student, None, marked)]
        for student in students
    }


def failing_solutions(lessons: Sequence[Assignment], limits: Limits, jobs: int) -> list[str]:
    """The checks that the course's own solutions fail. A slip in a hidden test fails everyone."""
    work = [(lesson, HandIn(lesson.name, lesson.name, lesson.solved)) for lesson in lessons]
    return [
        f"{result.lesson}, {mark.check.exercise}: {message_of(mark)}"
        for result in _mark_all(work, limits, jobs, "Trying the solutions").values()
        for mark in result.marks
        if mark.status == "not yet"
    ]


def _mark_all(
    work: list[tuple[Assignment, HandIn]], limits: Limits, jobs: int, label: str
) -> dict[HandIn, Result]:
    # Threads are enough, because each one only waits for a kernel.
    with ThreadPoolExecutor(jobs) as pool:
        futures = {copy: pool.submit(_mark_safely, lesson, copy, limits) for lesson, copy in work}
        waiting = set(futures.values())
        with tqdm(desc=label, total=len(work), unit=" notebooks", smoothing=0) as bar:
            while waiting and not limits.cancelled.is_set():
                # On Windows, Ctrl+C is not noticed during a wait.
                done, waiting = wait(waiting, timeout=0.5)
                if done:
                    bar.update(len(done))
    return {hand_in: future.result() for hand_in, future in futures.items()}


def _mark_safely(assignment: Assignment, hand_in: HandIn, limits: Limits) -> Result:
    """A fault of the machine's, or of ours, leaves the score blank instead of making it 0."""
    fault = ""
    for _ in range(2):
        if limits.cancelled.is_set():
            break
        try:
            return mark(assignment, hand_in, limits)
        except Exception as error:
            fault = str(error) or type(error).__name__
    cause = "the run was stopped" if limits.cancelled.is_set() else fault
    return Result(assignment, notes=[f"not graded: {cause}"], is_graded=False)


def _result_of(
    student: Student, assignment: Assignment | None, marked: dict[HandIn, Result]
) -> Result:
    lesson = assignment.name if assignment else None
    copies = student.copies_of(lesson) if lesson else []
    # A file that is too damaged to recognise may have been any lesson.
    damaged = [h for h in student.hand_ins if h.problem and h.lesson in (lesson, "")]
    notes = _few([f"{each.file} {each.problem}" for each in damaged])
    if copies:
        best = max(copies, key=lambda copy: _rank(marked[copy]))
        result = marked[best]
        notes = [*result.notes, *notes]
        if len(copies) > 1:
            notes.append(f"{len(copies)} copies, of which the best counts: {best.file}")
        if best.is_late:
            notes.append("late")
        if assignment and assignment.points_by_hand:
            notes.append(f"points left to mark by hand: {assignment.points_by_hand:g}")
    else:
        result = Result(assignment)
        notes = notes or ["not handed in", *_few(_strays(student))]
    if student.has_namesake:
        notes.append("another student has the same name")
    return replace(result, notes=notes)


def _rank(result: Result) -> tuple[bool, float, int]:
    """A copy that was not graded might have been the best, so it leaves the score blank."""
    started = sum(mark.status != "not started" for mark in result.marks)
    return not result.is_graded, result.score, started


def _strays(student: Student) -> list[str]:
    """What might have been meant as the missing lesson."""
    has_a_lesson = any(hand_in.lesson for hand_in in student.hand_ins)
    ours = {path.name for path in bundled_lessons().glob("*.ipynb")} if has_a_lesson else set()
    return [
        f"{each.file} is not {'a lesson of this course' if each.cells else 'a notebook'}"
        for each in student.hand_ins
        if not each.lesson and each.file.rpartition("/")[2] not in ours
        if each.cells or not has_a_lesson
    ]


def _few(notes: list[str]) -> list[str]:
    more = len(notes) - MAX_FILES_IN_A_NOTE
    return notes[:MAX_FILES_IN_A_NOTE] + ([f"and {more} more"] if more > 0 else [])
