"""`oop-games grade`: mark what a class handed in."""

import signal
import sys
import tempfile
import textwrap
from pathlib import Path

import click

from oop_games.course.environment import require_instructor_extra
from oop_games.course.grading.assignment import chosen, load_assignments
from oop_games.course.grading.hand_ins import read_class, some_of
from oop_games.course.grading.mistakes import common_mistakes
from oop_games.course.grading.reports import Reports
from oop_games.course.grading.results import Gradebook

PATH = click.Path(path_type=Path)
MISTAKES_SHOWN = 5
INTERRUPTED = 130


@click.command(context_settings={"show_default": True})
@click.argument("handed_in", metavar="DIR", type=PATH)
@click.option(
    "-o",
    "--output",
    metavar="FILE",
    default="grades.csv",
    type=PATH,
    help="The grades. The feedback and the common mistakes go beside it.",
)
@click.option(
    "--course",
    metavar="DIR",
    type=PATH,
    help="Grade against this course from `oop-games nbgrader`, with its hidden tests.",
)
@click.option("--lesson", "only", metavar="NAME", multiple=True, help="Only this lesson, as in 3.")
@click.option(
    "--jobs",
    metavar="N",
    type=int,
    default=-1,
    help="Notebooks to run at once. -1 is every core.",
)
@click.option(
    "--timeout",
    metavar="SECONDS",
    type=click.IntRange(min=1),
    default=10,
    help="The time allowed for one cell.",
)
@click.option(
    "--memory",
    metavar="MB",
    type=click.IntRange(min=250),
    default=1000,
    help="The memory allowed for one notebook.",
)
def grade(
    handed_in: Path,
    output: Path,
    course: Path | None,
    only: tuple[str, ...],
    jobs: int,
    timeout: int,
    memory: int,
) -> None:
    """Grade the notebooks that a class handed in.

    DIR holds a folder for each student, or is a Canvas or Moodle download, zipped or not.

    This runs your students' code with your own rights. docs/grading.md shows how to isolate it.

    Ctrl+C stops early, and keeps the marks that were finished.
    """
    require_instructor_extra()
    if jobs < 1 and jobs != -1:
        raise click.BadParameter("use 1 or more, or -1 for every core.", param_hint="--jobs")
    reports = Reports(output)
    reports.check_writable(handed_in)
    assignments = load_assignments(course)
    wanted = chosen(assignments, only)
    students = read_class(handed_in, assignments, _warn)
    found = {hand_in.lesson for student in students for hand_in in student.hand_ins}
    lessons = [lesson for lesson in wanted if only or lesson.name in found]
    roll = some_of([student.name for student in students])
    click.echo(_printable(f"Students found: {len(students):,} ({roll})"), err=True)

    # nbgrader takes seconds to import, so every refusal comes before it.
    from joblib import cpu_count

    from oop_games.course.grading.guard import Limits
    from oop_games.course.grading.whole_class import failing_solutions, grade_class

    limits, jobs = Limits(timeout, memory), cpu_count() if jobs == -1 else jobs
    handlers = {
        number: signal.signal(number, lambda *_: limits.cancelled.set())
        for number in (signal.SIGINT, signal.SIGTERM)
    }
    try:
        for failure in failing_solutions(lessons, limits, jobs) if course else []:
            _warn(f"The course's own solution fails {failure}")
        gradebook = grade_class(students, lessons, limits, jobs)
        if limits.cancelled.is_set() and output.exists():
            reports = Reports(output.with_stem(f"{output.stem}-unfinished"))
        reports = _written(gradebook, reports)
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)
    click.echo(_printable(_summary(gradebook, reports)))
    if not lessons:
        click.echo("Nobody handed in a lesson. For your own lessons, add --course.", err=True)
    blank = [r for results in gradebook.values() for r in results if not r.is_graded]
    if blank:
        click.echo(f"Scores left blank: {len(blank)} ({blank[0].notes[0]}).", err=True)
        raise SystemExit(INTERRUPTED if limits.cancelled.is_set() else 1)


def _warn(message: str) -> None:
    click.echo(_printable(f"Warning: {message}"), err=True)


def _written(gradebook: Gradebook, reports: Reports) -> Reports:
    """A long run is not lost because somebody opened the old grades in Excel meanwhile."""
    try:
        reports.write(gradebook)
    except OSError as error:
        _warn(f"{error.filename} cannot be written: {error.strerror}.")
        reports = Reports(Path(tempfile.mkdtemp(prefix="oop-games-"), reports.grades.name))
        reports.write(gradebook)
    return reports


def _summary(gradebook: Gradebook, reports: Reports) -> str:
    lines = []
    for results in zip(*gradebook.values(), strict=True):
        if scores := [result.score for result in results if result.marks]:
            lines.append(
                f"{results[0].lesson}: {len(scores)} of {len(results)} students graded, "
                f"mean {sum(scores) / len(scores):.1f} of {results[0].max_score:g}"
            )
    if mistakes := common_mistakes(gradebook)[:MISTAKES_SHOWN]:
        lines += ["", "Most common mistakes, by number of students:"]
    for mistake in mistakes:
        lines.append(f"{len(mistake.students):>5}  {mistake.lesson}, {mistake.exercise}")
        indent = " " * 7
        lines += textwrap.wrap(
            mistake.message, 88, initial_indent=indent, subsequent_indent=indent, max_lines=3
        )
    noted = sum(bool(result.notes) for results in gradebook.values() for result in results)
    lines += ["", f"Grades:    {reports.grades} (rows with a note: {noted})"]
    return "\n".join([*lines, f"Mistakes:  {reports.mistakes}", f"Feedback:  {reports.feedback}"])


def _printable(text: str) -> str:
    """A student's words must not give orders to the terminal, nor be beyond its encoding."""
    encoding = sys.stdout.encoding or "utf-8"
    text = "".join(letter if letter.isprintable() or letter == "\n" else "?" for letter in text)
    return text.encode(encoding, "replace").decode(encoding)
