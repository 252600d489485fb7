"""What must hold before an edition is released. The project's own tests cover the bundled units."""

import tempfile
from collections.abc import Collection, Iterator
from pathlib import Path

from oop_games.course.editions.course_folder import CourseFolder
from oop_games.course.editions.edition import Edition
from oop_games.course.editions.handout import broken_links, handout
from oop_games.course.editions.scoring import mark_notebook
from oop_games.course.grading.assignment import Assignment
from oop_games.course.grading.mistakes import message_of
from oop_games.course.grading.sources import CHECK_CALL
from oop_games.course.projects import Project
from oop_games.files.errors import UnreadableFile
from oop_games.files.notebooks import Cell


def problems_of(course: CourseFolder, edition: Edition) -> list[str]:
    """A sentence for each solution that loses a mark, starter that earns one, and broken link."""
    problems = [] if course.units else [f"{course.file} lists nothing under [contents]."]
    for unit in [unit for unit in course.units if not unit.is_bundled]:
        if unit.is_project:
            found = _in_project(course.project(unit))
        else:
            found = _in_lesson(course.assignment(unit), unit.exercises)
        problems += [f"{unit.name}: {problem}" for problem in found]
    try:
        return [*problems, *broken_links(handout(Edition.from_bytes(edition.to_bytes())))]
    except UnreadableFile as error:
        return [*problems, f"The course {error}."]


def _in_lesson(lesson: Assignment, exercises: Collection[str]) -> Iterator[str]:
    checked = {call[1] for part in lesson.checks for call in CHECK_CALL.finditer(part.cell.source)}
    for name in [name for name in exercises if name not in checked]:
        yield f'The notebook has no graded cell with `lesson.check("{name}", ...)`.'
    if not lesson.checks and not exercises:
        yield "It has no exercise."
    for mark in mark_notebook(lesson, lesson.solved).marks:
        if mark.status != "passed":
            yield f"The solution fails {mark.exercise}. {message_of(mark) or 'It is not started.'}"
    # A notebook in which nothing at all is written would not even be run.
    starters = [*(part.cell for part in lesson.parts), Cell("pass  # a student's own cell")]
    for mark in mark_notebook(lesson, starters).marks:
        if mark.score:
            yield f"The starter already passes {mark.exercise}."


def _in_project(project: Project) -> Iterator[str]:
    solution = project.folder / "solution"
    if not solution.is_dir():
        yield f"There is no model answer in {solution}."
    elif (report := project.check(solution, marking=True)).score < report.max_score:
        failed = [(name, part) for name, part in report.parts.items() if not part.passed]
        yield from (f"The solution fails {name}. {part.message}" for name, part in failed)
    with tempfile.TemporaryDirectory() as folder:
        project.hand_out(folder)
        parts = project.check(Path(folder), marking=True).parts
    yield from (f"The starter already earns marks for {n}." for n, p in parts.items() if p.score)
