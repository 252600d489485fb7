"""The maze's high scores and unlocked levels, in SQLite."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import astuple, dataclass, fields
from pathlib import Path

from oop_games.files.paths import data_folder
from oop_games.storage.errors import StorageError

VERSION = 1
APPLICATION = 0x4F4F5047  # "OOPG": tells our database from any other that has its file name
BUSY_SECONDS = 15

SCHEMA = (
    """CREATE TABLE scores (
        run TEXT PRIMARY KEY, name TEXT NOT NULL, location TEXT NOT NULL, level INTEGER NOT NULL,
        points INTEGER NOT NULL, bonus INTEGER NOT NULL, turns INTEGER NOT NULL,
        outcome TEXT NOT NULL)""",
    """CREATE TABLE unlocked (
        player TEXT NOT NULL, location TEXT NOT NULL, level INTEGER NOT NULL,
        PRIMARY KEY (player, location))""",
    f"PRAGMA application_id = {APPLICATION}",
    f"PRAGMA user_version = {VERSION}",
)
COLUMNS = "run, name, location, level, points, bonus, turns, outcome"
RECORD = f"""
    INSERT INTO scores ({COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?, ?)
    ON CONFLICT (run) DO UPDATE SET
        name = excluded.name, level = excluded.level, points = excluded.points,
        bonus = excluded.bonus, turns = excluded.turns, outcome = excluded.outcome
    WHERE excluded.points + excluded.bonus >= points + bonus"""
UNLOCK = """
    INSERT INTO unlocked VALUES (?, ?, ?)
    ON CONFLICT (player, location) DO UPDATE SET level = max(level, excluded.level)"""


@dataclass(frozen=True)
class ScoreRow:
    """One game in the table. Its `outcome` is "playing", "quit", "lost" or "won"."""

    run: str
    name: str
    location: str
    level: int
    points: int
    bonus: int
    turns: int
    outcome: str

    @property
    def total(self) -> int:
        """What the table is ordered by."""
        return self.points + self.bonus


class ScoreTable:
    """Each call is one transaction, so any number of games can share the file."""

    def __init__(self, path: Path | None = None) -> None:
        self.path = data_folder() / "scores.sqlite" if path is None else Path(path)

    def record(self, row: ScoreRow, *, unlock_for: tuple[str, ...] = ()) -> None:
        """Enter a run, which keeps one row with its best total, and open its level to players."""
        with self._transaction(writes=True) as database:
            database.execute(RECORD, astuple(row))
            for name in unlock_for:
                database.execute(UNLOCK, (name.casefold(), row.location, row.level))

    def merge(self, other: "ScoreTable") -> None:
        """Take in another table's runs and unlocked levels. The better of two is kept."""
        rows = other.best(None)
        with other._transaction(writes=False) as database:
            query = "SELECT player, location, level FROM unlocked WHERE typeof(level) = 'integer'"
            levels = database.execute(query).fetchall()
        with self._transaction(writes=True) as database:
            # Of two equal totals ours stays, since the run may have ended after theirs was copied.
            database.executemany(RECORD.replace(">=", ">"), map(astuple, rows))
            database.executemany(UNLOCK, levels)

    def best(self, limit: int | None = 10) -> list[ScoreRow]:
        """The highest totals first. Of two that are equal, the quicker comes first."""
        order = "ORDER BY points + bonus DESC, turns, rowid LIMIT ?"
        with self._transaction(writes=False) as database:
            rows = database.execute(f"SELECT {COLUMNS} FROM scores {order}", (limit or -1,))
            return [self._checked(ScoreRow(*row)) for row in rows]

    def unlocked(self, name: str, location: str) -> int:
        """The deepest level that a player may start from."""
        query = "SELECT level FROM unlocked WHERE player = ? AND location = ?"
        with self._transaction(writes=False) as database:
            found = database.execute(query, (name.casefold(), location)).fetchone()
        level = found[0] if found else 1
        if not isinstance(level, int) or level < 1:
            raise self._refusal(f"it is damaged, as {level!r:.40} is not a level")
        return level

    @contextmanager
    def _transaction(self, *, writes: bool) -> Iterator[sqlite3.Connection]:
        try:
            if writes:
                self.path.parent.mkdir(parents=True, exist_ok=True)
            # Reading never makes a file: an empty database in memory gives the same answers.
            size = self.path.stat().st_size if self.path.exists() else 0
            if size == 1:  # SQLite would take this for an empty file, and write over it
                raise self._refusal("file is not a database")
            with closing(self._connect(self.path if writes or size else ":memory:")) as database:
                # IMMEDIATE queues writers at once. Two that began as readers would deadlock.
                database.execute("BEGIN IMMEDIATE" if writes else "BEGIN")
                self._prepare(database)
                yield database
                database.execute("COMMIT" if writes else "ROLLBACK")
        except (OSError, OverflowError, sqlite3.Error) as error:
            reason = getattr(error, "strerror", None) or error
            raise self._refusal(str(reason)) from error

    def _connect(self, target: Path | str) -> sqlite3.Connection:
        # The default journal, because WAL does not work on the network drives of a JupyterHub.
        return sqlite3.connect(target, timeout=BUSY_SECONDS, isolation_level=None)

    def _prepare(self, database: sqlite3.Connection) -> None:
        (tables,) = database.execute("SELECT count(*) FROM sqlite_master").fetchone()
        (application,) = database.execute("PRAGMA application_id").fetchone()
        (version,) = database.execute("PRAGMA user_version").fetchone()
        if (tables, application, version) == (0, 0, 0):
            for statement in SCHEMA:
                database.execute(statement)
        elif application != APPLICATION:
            raise self._refusal("it belongs to another program")
        elif version > VERSION:
            raise self._refusal(f"it is in format {version}, so upgrade oop-games first")

    def _checked(self, row: ScoreRow) -> ScoreRow:
        """SQLite lets any column hold anything, and anybody may have edited the file."""
        for field, value in zip(fields(row), astuple(row), strict=True):
            if type(value) is not field.type:
                raise self._refusal(f"it is damaged, with {value!r:.40} under {field.name}")
        return row

    def _refusal(self, reason: str) -> StorageError:
        return StorageError(f"Cannot use the score database {self.path}: {reason}.")
