"""One run of grading, from the download to the files that it leaves."""

import signal
import tempfile
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from oop_games.core import OopGamesError
from oop_games.course.grading import whole_class
from oop_games.course.grading.assignment import Assignment
from oop_games.course.grading.fork_server import fork_server
from oop_games.course.grading.gradebook import Gradebook
from oop_games.course.grading.hand_ins import (
    HandIn,
    NoNotebooks,
    Student,
    Task,
    read_class,
    some_of,
)
from oop_games.course.grading.limits import Limits
from oop_games.course.grading.recognition import is_some_lesson
from oop_games.course.grading.reports import Reports
from oop_games.course.grading.results import ClassResults, Result
from oop_games.course.grading.scoring import foreign_lessons, result_of
from oop_games.course.grading.sheet import Sheet
from oop_games.course.grading.terms import Terms
from oop_games.course.grading.transfer import Transfer, with_strays_told_apart

# Ctrl+C, `kill`, a closed terminal, and Ctrl+Break on Windows.
STOPPING = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")


@dataclass(frozen=True)
class Outcome:
    """What a run came to, and where it is written. `gradebook` tells what went into that."""

    results: ClassResults
    reports: Reports
    gradebook: list[str]


@dataclass(frozen=True, kw_only=True)
class Run:
    """`tasks` is the whole course. Those that anyone handed in are marked, unless `only` picks.

    `terms` goes by the name of a lesson or a project.
    """

    tasks: Sequence[Task]
    limits: Limits
    jobs: int
    say: Callable[[str], object]
    only: Sequence[Task] = ()
    terms: Mapping[str, Terms] = field(default_factory=dict)
    layout: str = ""
    export: Path | None = None
    column: str = ""
    tries_solutions: bool = False

    def grade(self, download: Path, output: Path) -> Outcome:
        """Every refusal comes before any student's code runs."""
        reports = Reports(output)
        reports.check_writable(download, self.export)
        gradebook = Gradebook(self.export, self.column) if self.export else None
        sheet = reports.read_sheet()
        students = read_class(download, self.tasks, self._warn, self.layout)
        tasks = self._tasks_for(students, download)
        self.say(f"Students found: {len(students):,} ({some_of([s.name for s in students])})")
        transfer = Transfer(gradebook, students) if gradebook else None
        self._warn_of_oddities(students, tasks)
        with _stopping_gently(self.limits):
            lessons = [t for t in tasks if isinstance(t, Assignment) and self.tries_solutions]
            for failure in whole_class.failing_solutions(lessons, self.limits, self.jobs):
                self._warn(f"The course's own solution fails {failure}")
            marked = whole_class.grade_class(students, tasks, self.limits, self.jobs)
            sheet = self._read_again(reports, sheet)
            students += transfer.absent if transfer else []
            sheet.follow(students)
            results = {student: self._row(student, tasks, marked, sheet) for student in students}
            for doubt in sheet.doubts_about(results):
                self._warn(doubt)
            if transfer and not self.only:
                results = with_strays_told_apart(results)
            told = transfer.fill(results) if transfer else []
            if self.limits.cancelled.is_set() and output.exists():
                reports = Reports(output.with_stem(f"{output.stem}-unfinished"))
            return Outcome(results, self._write(reports, results, sheet, gradebook), told)

    def _tasks_for(self, students: Sequence[Student], download: Path) -> Sequence[Task]:
        hand_ins = [hand_in for student in students for hand_in in student.hand_ins]
        found = {hand_in.lesson for hand_in in hand_ins} - {""}
        has_programs = any(hand_in.file.endswith(".py") for hand_in in hand_ins)
        if has_programs and not found and not any(is_some_lesson(h.cells) for h in hand_ins):
            raise NoNotebooks(download)
        if not found and not any(isinstance(task, Assignment) for task in self.tasks):
            raise OopGamesError(f"{download} holds no .py files. For lessons, leave out --project.")
        return self.only or [task for task in self.tasks if task.name in found]

    def _warn_of_oddities(self, students: Sequence[Student], tasks: Sequence[Task]) -> None:
        foreign = [f"{s.name}'s {note}" for s in students for note in foreign_lessons(s)]
        if foreign and any(isinstance(task, Assignment) for task in self.tasks):
            self.say(f"Not marked: {some_of(foreign)}.")
        has_times = any(s.handed_in_at or any(u.time for u in s.uploads) for s in students)
        dues = [terms.due for t in tasks if (terms := self._terms(t.name)).late_penalty]
        if not has_times and any(dues):
            self._warn("The download has no times, so only work that it calls late counts as late.")
        elif not all(dues) and any(u.time for s in students for u in s.uploads):
            self._warn("With no due date, no work counts as late. Add --due.")

    def _row(
        self, student: Student, tasks: Sequence[Task], marked: dict[HandIn, Result], sheet: Sheet
    ) -> list[Result]:
        """A student has a result even if nobody handed in anything that could be recognised."""
        return [
            result_of(student, t, marked, self._terms(t.name), sheet.overrides(student, t.name))
            for t in tasks
        ] or [result_of(student, None, marked, Terms(), {})]

    def _terms(self, name: str) -> Terms:
        return self.terms.get(name, Terms())

    def _read_again(self, reports: Reports, before: Sheet) -> Sheet:
        """The instructor may have gone on marking while the run went on."""
        try:
            sheet = reports.read_sheet()
        except (OopGamesError, OSError) as error:
            self._warn(str(error))
            sheet, before.edited = before, [reports.grades, reports.marks]
        for doubt in sheet.doubts:
            self._warn(doubt)
        return sheet

    def _write(
        self, reports: Reports, results: ClassResults, sheet: Sheet, gradebook: Gradebook | None
    ) -> Reports:
        """A long run is not lost because somebody opened the old grades in Excel meanwhile."""
        try:
            reports.write(results, sheet, gradebook, self._warn)
        except OSError as error:
            self._warn(f"{error.filename} cannot be written: {error.strerror}.")
            reports = Reports(Path(tempfile.mkdtemp(prefix="oop-games-"), reports.grades.name))
            reports.write(results, sheet, gradebook, self._warn)
        return reports

    def _warn(self, message: str) -> None:
        self.say(f"Warning: {message}")


@contextmanager
def _stopping_gently(limits: Limits) -> Iterator[None]:
    """Let a signal end the marking, but not the writing. Leave no kernel behind."""
    numbers = [getattr(signal, name) for name in STOPPING if hasattr(signal, name)]
    # Under nohup, a closed terminal is to be ignored.
    heeded = [n for n in numbers if n == signal.SIGINT or signal.getsignal(n) != signal.SIG_IGN]
    handlers = {n: signal.signal(n, lambda *_: limits.cancelled.set()) for n in heeded}
    try:
        yield
    finally:
        fork_server.stop()
        for number, handler in handlers.items():
            signal.signal(number, handler)
