"""`oop-games grade`: mark what a class handed in."""

import math
import sys
import textwrap
from contextlib import suppress
from dataclasses import replace
from datetime import date, datetime
from pathlib import Path
from typing import TYPE_CHECKING

import click

from oop_games.course.grading.assignment import chosen, load_assignments
from oop_games.course.grading.hand_ins import Task
from oop_games.course.grading.limits import Limits
from oop_games.course.grading.mistakes import common_mistakes
from oop_games.course.grading.programs import ProjectTask
from oop_games.course.grading.terms import Terms

if TYPE_CHECKING:
    from oop_games.course.editions.course_folder import CourseFolder
    from oop_games.course.grading.run import Outcome

PATH = click.Path(path_type=Path)
MISTAKES_SHOWN = 5
INTERRUPTED = 130


def _due(context: click.Context, option: click.Parameter, text: str | None) -> date | None:
    if text is None:
        return None
    for kind in (date, datetime):
        with suppress(ValueError):
            return kind.fromisoformat(text.strip())
    raise click.BadParameter('write it as 2027-01-31, or as "2027-01-31 17:00".')


@click.command(context_settings={"show_default": True})
@click.argument("handed_in", metavar="DIR", type=PATH)
@click.option(
    "-o",
    "--output",
    metavar="FILE",
    default="grades.csv",
    type=PATH,
    help="The grades. The other results go beside it, and are named after it.",
)
@click.option("--gradebook", metavar="FILE", type=PATH, help="The platform's export, to fill in.")
@click.option("--column", metavar="NAME", help="The gradebook's assignment, if it has several.")
@click.option(
    "--project", metavar="NAME", help="Mark programs: snakes, monopoly, maze or a folder."
)
@click.option("--course", metavar="DIR", type=PATH, help="Your own course, with its hidden tests.")
@click.option("--lesson", "only", metavar="NAME", multiple=True, help="Only this lesson, as in 3.")
@click.option(
    "--due", metavar="DATE", callback=_due, help='As in 2027-01-31 or "2027-01-31 17:00".'
)
@click.option(
    "--late-penalty",
    metavar="PERCENT",
    type=click.FloatRange(0, 100),
    help="The part of full marks that each day late costs.",
)
@click.option(
    "--layout", metavar="PATH", help="How folders are nested, as in section/week/student."
)
@click.option(
    "--jobs", metavar="N", type=int, default=-1, help="Students at once. -1 is every core."
)
@click.option(
    "--timeout",
    metavar="SECONDS",
    type=click.IntRange(min=1),
    default=Limits.seconds,
    help="The time allowed for one cell.",
)
@click.option(
    "--memory",
    metavar="MB",
    type=click.IntRange(min=250),
    default=Limits.megabytes,
    help="The memory allowed for one notebook or program.",
)
def grade(
    handed_in: Path,
    output: Path,
    gradebook: Path | None,
    column: str | None,
    project: str | None,
    course: Path | None,
    only: tuple[str, ...],
    due: date | None,
    late_penalty: float | None,
    layout: str | None,
    jobs: int,
    timeout: int,
    memory: int,
) -> None:
    """Grade the notebooks or the programs that a class handed in.

    DIR holds a folder for each student, or is a download from Canvas, Moodle, Blackboard,
    Brightspace or Gradescope, zipped or not.

    This runs your students' code with your own rights. docs/grading.md shows how to isolate it.

    Ctrl+C stops early, and keeps the marks that were finished.
    """
    from joblib import cpu_count

    from oop_games.course.grading.run import Run

    if jobs < 1 and jobs != -1:
        raise click.BadParameter("use 1 or more, or -1 for every core.", param_hint="--jobs")
    if late_penalty is not None and math.isnan(late_penalty):
        raise click.BadParameter("use a number from 0 to 100.", param_hint="--late-penalty")
    if column and not gradebook:
        raise click.UsageError("--column names a column of the file that --gradebook gives.")
    if project and only:
        raise click.UsageError("Give either --project or --lesson.")
    tasks, picked, terms = _course(course, project, only)
    has_dates = not due and any(own.due for own in terms.values())
    for task in tasks:
        own = terms.get(task.name, Terms())
        if has_dates and not own.due:  # it may have come in a late upload of other work
            own = replace(own, late_penalty=0)
        penalty = own.late_penalty if late_penalty is None else late_penalty
        terms[task.name] = replace(own, due=due or own.due, late_penalty=penalty)
    run = Run(
        tasks=tasks,
        only=picked,
        terms=terms,
        limits=Limits(timeout, memory),
        jobs=cpu_count() if jobs == -1 else jobs,
        layout=layout or "",
        export=gradebook,
        column=column or "",
        tries_solutions=course is not None,
        say=_say,
    )
    outcome = run.grade(handed_in, output)
    _say(_summary(outcome), err=False)
    results = [result for theirs in outcome.results.values() for result in theirs]
    if not any(result.assignment for result in results):
        _say("Nobody handed in a lesson. For your own lessons, add --course.")
    if blank := [result for result in results if not result.has_score]:
        _say(f"Scores left blank: {len(blank)} ({blank[0].notes[0]}).")
    if any(result.is_machines_fault for result in results):
        raise SystemExit(INTERRUPTED if run.limits.cancelled.is_set() else 1)


def _course(
    course: Path | None, project: str | None, only: tuple[str, ...]
) -> tuple[list[Task], list[Task], dict[str, Terms]]:
    """Everything that may have been handed in, what was asked for, and the terms by name."""
    from oop_games.course.editions.course_folder import CourseFolder
    from oop_games.course.projects import open_project

    if course and course.is_file():
        raise click.BadParameter(
            "name the course's folder, which has the solutions and the hidden tests.",
            param_hint="--course",
        )
    if course and CourseFolder.is_one(course):
        return _edition(CourseFolder(course), project, only)
    if project:
        task = ProjectTask(open_project(project))
        return [task], [task], {}
    lessons = load_assignments(course)
    return [*lessons], [*chosen(lessons, only)] if only else [], {}


def _edition(
    course: "CourseFolder", project: str | None, only: tuple[str, ...]
) -> tuple[list[Task], list[Task], dict[str, Terms]]:
    lessons = [course.assignment(unit) for unit in course.units if not unit.is_project]
    projects = {u.name: ProjectTask(course.project(u)) for u in course.units if u.is_project}
    terms = {unit.name: course.terms(unit) for unit in course.units}
    if project and project not in projects:
        known = ", ".join(projects) or "none"
        raise click.BadParameter(f"{course.file} lists {known}.", param_hint="--project")
    picked: list[Task] = [task for name, task in projects.items() if name in (project, *only)]
    if names := [name for name in only if name not in projects]:
        picked = [*chosen(lessons, names), *picked]
    return [*lessons, *projects.values()], picked, terms


def _summary(outcome: "Outcome") -> str:
    results, reports, lines = outcome.results, outcome.reports, []
    for column in zip(*results.values(), strict=True):
        if marked := [result for result in column if result.marks]:
            mean = sum(result.score for result in marked) / len(marked)
            lines.append(
                f"{column[0].lesson}: {len(marked)} of {len(column)} students graded, "
                f"mean {mean:.1f} of {max(result.max_score for result in marked):g}"
            )
    if mistakes := common_mistakes(results)[:MISTAKES_SHOWN]:
        lines += ["", "Most common mistakes, by number of students:"]
    for mistake in mistakes:
        lines.append(f"{len(mistake.students):>5}  {mistake.lesson}, {mistake.exercise}")
        indent = " " * 7
        lines += textwrap.wrap(
            mistake.message, 88, initial_indent=indent, subsequent_indent=indent, max_lines=3
        )
    rows = [result for s, theirs in results.items() for result in theirs if not s.is_absent]
    left = sum(len(result.left_to_mark) for result in rows if result.marks)
    room = f"rubric marks for you to fill in: {left}" if left else "with room for your own"
    lines += ["", *outcome.gradebook, ""] if outcome.gradebook else [""]
    lines += [
        f"Grades:    {reports.grades} (rows with a note: {sum(bool(r.notes) for r in rows)})",
        f"Marks:     {reports.marks} ({room})",
        f"Class:     {reports.class_page}",
        f"Mistakes:  {reports.mistakes}",
        f"Feedback:  {reports.feedback}",
    ]
    if reports.feedback_zip.exists():
        lines.append(f"To upload: {reports.feedback_zip}")
    if outcome.gradebook:
        lines.append(f"To import: {reports.gradebook}")
    return "\n".join(lines)


def _say(text: str, err: bool = True) -> None:
    """A student's words must not give orders to the terminal, nor be beyond its encoding."""
    encoding = sys.stdout.encoding or "utf-8"
    text = "".join(letter if letter.isprintable() or letter == "\n" else "?" for letter in text)
    with suppress(OSError):  # the terminal may have been closed
        click.echo(text.encode(encoding, "replace").decode(encoding), err=err)
