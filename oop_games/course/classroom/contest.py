"""A tournament for a whole class: who meets whom, and what happens when a bot goes wrong."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from queue import SimpleQueue
from random import Random
from tempfile import TemporaryDirectory
from typing import NamedTuple

from oop_games.course.classroom.referee import MatchResult, Referee
from oop_games.simulation.runner import progress_bar

SEATS = 4
BATCH = 64  # games that are played side by side, between two looks at who is out


class Table(NamedTuple):
    """One game: its seed, and the student in each seat. None stands for a plain Bot."""

    seed: int
    students: tuple[str | None, ...]


def draw(students: Sequence[str], cycles: int, seed: int) -> list[Table]:
    """In each cycle the students are shuffled, and each of them takes every seat once."""
    chance, tables = Random(seed), []
    ring: list[str | None] = [*students, *[None] * (SEATS - len(students))]
    for _ in range(cycles):
        chance.shuffle(ring)
        for first in range(len(ring)):
            seated = tuple(ring[(first + seat) % len(ring)] for seat in range(SEATS))
            tables.append(Table(chance.getrandbits(32), seated))
    return tables


class Contest:
    """`bots` is the code of each student's bot. `faults` says who is out, and why."""

    def __init__(self, bots: Mapping[str, str], jobs: int, seconds: float) -> None:
        self._bots = bots
        self._jobs = jobs
        self._seconds = seconds
        self._idle: SimpleQueue[Referee] = SimpleQueue()
        self.faults: dict[str, str] = {}

    def wins(self, cycles: int, seed: int, *, progress: bool) -> dict[str, int]:
        """Play it all, and count the wins of each student who is still in at the end."""
        total = len(self._bots) * (SEATS + cycles)
        with self._referees() as self._pool, progress_bar(total, progress) as self._bar:
            # Most faults show at once, so each bot first meets plain ones, before the draw.
            trials = {student: draw([student], 1, seed) for student in self._bots}
            for number in range(SEATS):
                self._play([trials[student][number] for student in self._still_in()])
            outcomes = self._play(draw(self._still_in(), cycles, seed))
            self._bar.update(max(0, total - self._bar.n))  # a bar that stops short stays, in red
        winners = Counter(
            table.students[outcome.winner]
            for table, outcome in outcomes.items()
            if outcome.winner is not None
        )
        return {student: winners[student] for student in self._still_in()}

    def _still_in(self) -> list[str]:
        return [student for student in self._bots if student not in self.faults]

    def _play(self, tables: list[Table]) -> dict[Table, MatchResult]:
        """When a bot goes out, all of its games are played again with a plain Bot in its seat."""
        outcomes: dict[Table, MatchResult] = {}
        while waiting := [table for table in self._seated(tables) if table not in outcomes]:
            for start in range(0, len(waiting), BATCH):
                batch = self._seated(waiting[start : start + BATCH])
                for table, outcome in zip(batch, self._pool.map(self._game, batch), strict=True):
                    outcomes[table] = outcome
                    self._bar.update()
                    culprit = None if outcome.culprit is None else table.students[outcome.culprit]
                    if culprit is not None:
                        self.faults.setdefault(culprit, outcome.reason)
        return {table: outcomes[table] for table in self._seated(tables)}

    def _seated(self, tables: list[Table]) -> list[Table]:
        """The tables without the bots that are out. One with no student left is dropped."""
        seated = [
            Table(seed, tuple(None if each in self.faults else each for each in students))
            for seed, students in tables
        ]
        return [table for table in seated if table.students != (None,) * SEATS]

    def _game(self, table: Table) -> MatchResult:
        bots = [None if student is None else self._bots[student] for student in table.students]
        referee = self._idle.get()
        try:
            return referee.play(table.seed, bots)
        finally:
            self._idle.put(referee)

    @contextmanager
    def _referees(self) -> Iterator[ThreadPoolExecutor]:
        """A thread and a referee for each job. No worker outlives the block."""
        with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
            referees = [Referee(Path(scratch, str(n)), self._seconds) for n in range(self._jobs)]
            for referee in referees:
                self._idle.put(referee)
            pool = ThreadPoolExecutor(self._jobs)
            try:
                yield pool
            finally:
                pool.shutdown(wait=False, cancel_futures=True)
                for referee in referees:
                    referee.interrupt()
                pool.shutdown()
                for referee in referees:
                    referee.stop()
