"""Marking every notebook and program of a class, several at a time."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress

from tqdm import tqdm

from oop_games.course.grading.assignment import Assignment
from oop_games.course.grading.hand_ins import HandIn, Student, Task
from oop_games.course.grading.limits import Limits
from oop_games.course.grading.marking import mark
from oop_games.course.grading.mistakes import message_of
from oop_games.course.grading.project_marking import mark_program
from oop_games.course.grading.results import Result


def grade_class(
    students: Sequence[Student], tasks: Sequence[Task], limits: Limits, jobs: int
) -> dict[HandIn, Result]:
    """A result for each copy of these lessons and projects."""
    work = [(task, copy) for s in students for task in tasks for copy in s.copies_of(task.name)]
    return _mark_all(work, limits, jobs, "Grading")


def failing_solutions(lessons: Sequence[Assignment], limits: Limits, jobs: int) -> list[str]:
    """The checks that the course's own solutions fail. A slip in a hidden test fails everyone."""
    work = [(lesson, HandIn(lesson.name, lesson.name, lesson.solved)) for lesson in lessons]
    return [
        f"{result.lesson}, {mark.exercise}: {message_of(mark)}"
        for result in _mark_all(work, limits, jobs, "Trying the solutions").values()
        for mark in result.marks
        if mark.status == "not yet"
    ]


def _mark_all(
    work: Sequence[tuple[Task, HandIn]], limits: Limits, jobs: int, label: str
) -> dict[HandIn, Result]:
    # Threads are enough, because each one only waits for a kernel.
    with ThreadPoolExecutor(jobs) as pool:
        futures = {copy: pool.submit(_mark_safely, task, copy, limits) for task, copy in work}
        waiting = set(futures.values())
        # If the terminal has been closed, the bar cannot be drawn, and the marks still matter.
        with (
            suppress(OSError),
            tqdm(desc=label, total=len(work), smoothing=0, disable=not work) as bar,
        ):
            while waiting and not limits.cancelled.is_set():
                # On Windows, Ctrl+C is not noticed during a wait.
                done, waiting = wait(waiting, timeout=0.5)
                if done:
                    bar.update(len(done))
    return {hand_in: future.result() for hand_in, future in futures.items()}


def _mark_safely(task: Task, hand_in: HandIn, limits: Limits) -> Result:
    """A fault of the machine's, or of ours, leaves the score blank instead of making it 0."""
    fault = ""
    for _ in range(2):
        if limits.cancelled.is_set():
            break
        try:
            if isinstance(task, Assignment):
                return mark(task, hand_in, limits)
            return mark_program(task, hand_in, limits)
        except Exception as error:
            fault = str(error) or type(error).__name__
    cause = "the run was stopped" if limits.cancelled.is_set() else fault
    return Result(task, notes=[f"not graded: {cause}"], is_graded=False, is_machines_fault=True)
