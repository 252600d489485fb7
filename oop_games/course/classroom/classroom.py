"""What one class has handed in."""

from __future__ import annotations

import os
from numbers import Real
from pathlib import Path
from typing import TYPE_CHECKING

from oop_games.core import OopGamesError
from oop_games.core.guards import require_whole_number
from oop_games.course.classroom.copies import scratch_folder, write_notebook
from oop_games.course.classroom.entries import BOT_LESSON, NoBot, bot_code
from oop_games.course.classroom.sample import write_sample
from oop_games.course.grading.assignment import Assignment, chosen, load_assignments
from oop_games.course.grading.hand_ins import Student, read_class
from oop_games.files.paths import typed_path

if TYPE_CHECKING:
    from oop_games.course.classroom.ranking import Ranking

MOST_GAMES = 10_000
MOST_SECONDS = 600


class Classroom:
    """Reads what `oop-games grade` reads: a folder per student, or a platform's download.

    Give the `course` folder if the class has exercises of your own. Only `tournament` runs
    students' code.
    """

    def __init__(
        self, source: str | os.PathLike[str], *, course: str | os.PathLike[str] | None = None
    ) -> None:
        self._lessons = load_assignments(None if course is None else typed_path(course))
        self._doubts: list[str] = []
        self._students = read_class(source, self._lessons, self._doubts.append)
        self._title = "A class"
        self._folder = scratch_folder()

    @classmethod
    def sample(cls) -> Classroom:
        """A made-up class to try things on, which has handed in lessons 10 and 11."""
        sample = cls(write_sample(scratch_folder()))
        sample._title = "SAMPLE: a made-up class"
        return sample

    def notebooks(self, lesson: str | int) -> dict[str, Path]:
        """Each student's notebook of a lesson, as a temporary copy for `class_diagram`.

        Of a student's several notebooks, this is the one with the most work in it.
        """
        wanted = self._lesson(lesson)
        copies = {student.name: self._copies(student, wanted) for student in self._students}
        return {name: theirs[0] for name, theirs in copies.items() if theirs}

    def tournament(
        self,
        *,
        games: int = 200,
        seed: int = 0,
        jobs: int = -1,
        seconds: float = 20,
        progress: bool = True,
    ) -> Ranking:
        """Rank the bots of lesson 10. This runs students' code, with your rights.

        Each bot plays `games`, rounded up to a multiple of four, and a game may take `seconds`.
        A seed gives the same ranking for any number of `jobs`, and -1 uses every core.
        """
        # These are slow to load, and every lesson imports this module.
        from joblib import cpu_count

        from oop_games.course.classroom.contest import SEATS, Contest
        from oop_games.course.classroom.ranking import Ranking
        from oop_games.simulation.lab import require_jobs

        _require_options(games, seed, seconds)
        require_jobs(jobs)
        lesson, bots, problems = self._lesson(BOT_LESSON), {}, {}
        for student in self._students:
            try:
                bots[student.name] = self._bot_of(student, lesson)
            except NoBot as reason:
                problems[student.name] = str(reason)
        cycles = -(-int(games) // SEATS)
        contest = Contest(bots, cpu_count() if jobs == -1 else int(jobs), seconds)
        wins = contest.wins(cycles, int(seed), progress=progress)
        problems |= contest.faults
        in_order = {s.name: problems[s.name] for s in self._students if s.name in problems}
        return Ranking(wins, cycles * SEATS, in_order)

    def _lesson(self, wanted: str | int) -> Assignment:
        return chosen(self._lessons, [str(wanted).strip()])[0]

    def _copies(self, student: Student, lesson: Assignment) -> list[Path]:
        given = {part.cell.source for part in lesson.parts}
        copies = sorted(
            student.copies_of(lesson.name),
            key=lambda copy: -sum(cell.source not in given for cell in copy.cells),
        )
        # A student's name may be no name for a folder.
        folder = self._folder / str(self._students.index(student))
        return [
            write_notebook(copy.cells, folder / str(number) / f"{lesson.name}.ipynb")
            for number, copy in enumerate(copies)
        ]

    def _bot_of(self, student: Student, lesson: Assignment) -> str:
        reasons = []
        for notebook in self._copies(student, lesson):
            try:
                return bot_code(notebook)
            except NoBot as reason:
                reasons.append(str(reason))
        unread = [each for each in student.hand_ins if each.lesson in ("", lesson.name)]
        reasons += [f"{each.file} {each.problem}." for each in unread if each.problem]
        raise NoBot(reasons[0] if reasons else f"Lesson {BOT_LESSON} was not handed in.")

    def __repr__(self) -> str:
        size = len(self._students)
        lines = [f"{self._title} of {size} student{'' if size == 1 else 's'}"]
        for lesson in self._lessons:
            if count := sum(bool(student.copies_of(lesson.name)) for student in self._students):
                lines.append(f"{lesson.name}: handed in by {count}")
        for student in self._students:
            unread = [each for each in student.hand_ins if each.problem]
            lines += [f"{student.name}: {each.file} {each.problem}." for each in unread]
        return "\n".join([*lines, *self._doubts])


def _require_options(games: int, seed: int, seconds: float) -> None:
    require_whole_number(games, "The number of games")
    require_whole_number(seed, "The seed")
    if not 1 <= games <= MOST_GAMES:
        raise OopGamesError(f"games is for each bot, from 1 to {MOST_GAMES:,}, not {games}.")
    if isinstance(seconds, bool) or not (isinstance(seconds, Real) and 0 < seconds <= MOST_SECONDS):
        raise OopGamesError(f"seconds is a number above 0, up to {MOST_SECONDS}, not {seconds!r}.")
