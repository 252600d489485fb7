import sqlite3
import subprocess
import sys
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

from oop_games.storage import StorageError
from oop_games.storage.scores import ScoreRow, ScoreTable

SAMPLE = Path(__file__).parent / "samples" / "scores-v1.sql"
ADA = ScoreRow("run 1", "Ada", "dungeon", 2, 300, 20, 70, "quit")
PREAMBLE = """
import os, sqlite3, sys
from oop_games.storage.scores import ScoreRow, ScoreTable
"""


def run_sql(script):
    with closing(sqlite3.connect(ScoreTable().path)) as database:
        database.executescript(script)


def test_a_database_of_version_1_opens_and_takes_more():
    run_sql(SAMPLE.read_text())
    table = ScoreTable()
    table.record(replace(ADA, run="run 2", points=10))
    assert (table.best()[0], len(table.best()), table.unlocked("ADA", "dungeon")) == (ADA, 2, 2)


def test_the_custom_mazes_and_empty_scores_of_an_earlier_release_are_still_listed():
    rows = "('a', 'Al', 'custom: D', 1, 9, 0, 3, 'won'), ('b', 'B', 'dungeon', 1, 0, 0, 0, 'quit')"
    run_sql(f"{SAMPLE.read_text()} INSERT INTO scores VALUES {rows};")
    assert [row.name for row in ScoreTable().best()] == ["Ada", "Al", "B"]


def test_a_run_has_one_row_which_holds_its_best():
    table = ScoreTable()
    for points in (100, 300, 200):
        table.record(replace(ADA, points=points))
    assert table.best() == [ADA]


def test_levels_are_unlocked_by_player_and_location_and_never_locked_again():
    table = ScoreTable()
    table.record(ADA, unlock_for=("Ada",))
    table.record(replace(ADA, run="run 2", level=1), unlock_for=("Ada",))
    asked = [("ada", "dungeon"), ("Ada", "space station"), ("Ben", "dungeon")]
    assert [table.unlocked(*who) for who in asked] == [2, 1, 1]


def test_reading_makes_no_file(data_home):
    assert (ScoreTable().best(), list(data_home.iterdir())) == ([], [])


def test_thirty_processes_writing_at_once_lose_no_score():
    writer = f"""{PREAMBLE}
print(flush=True)
sys.stdin.read()
for n in range(3):
    ScoreTable().record(ScoreRow(f"{{sys.argv[1]}} {{n}}", "Ada", "dungeon", 1, n, 0, 1, "won"))
"""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    writers = [subprocess.Popen([sys.executable, "-c", writer, str(n)], **pipes) for n in range(30)]
    for process in writers:
        process.stdout.readline()
    for process in writers:  # the starting gun
        process.stdin.close()
        process.stdout.close()
    assert [process.wait() for process in writers] == [0] * 30
    assert len(ScoreTable().best(None)) == 90


def test_a_process_killed_while_writing_leaves_the_database_whole():
    ScoreTable().record(ADA)
    # So large a row spills from SQLite's cache into the file before the commit.
    writer = f"""{PREAMBLE}
class Stalling(sqlite3.Connection):
    def execute(self, statement, *values):
        if statement == "COMMIT":
            print(flush=True)
            sys.stdin.read()
        return super().execute(statement, *values)

connect = sqlite3.connect
sqlite3.connect = lambda *a, **k: connect(*a, **k, factory=Stalling)
ScoreTable().record(ScoreRow("run 1", "x" * 5_000_000, "dungeon", 1, 999, 0, 1, "won"))
"""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", writer], **pipes) as process:
        process.stdout.readline()
        assert ScoreTable().path.stat().st_size > 1_000_000
        process.kill()
    assert ScoreTable().best() == [ADA]


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda: ScoreTable().path.write_text("not a database " * 20), "not a database"),
        (lambda: ScoreTable().path.write_text("\n", newline=""), "not a database"),
        (lambda: run_sql("CREATE TABLE recipes (name)"), "another program"),
        (lambda: run_sql(SAMPLE.read_text() + "PRAGMA user_version = 2;"), "upgrade"),
    ],
    ids=["damaged", "one byte", "foreign", "newer"],
)
def test_a_database_that_cannot_be_used_is_named_and_left_as_it_is(spoil, cause):
    spoil()
    table = ScoreTable()
    before = table.path.read_bytes()
    for use in (table.best, lambda: table.record(ADA)):
        with pytest.raises(StorageError, match=f"scores.sqlite.*{cause}"):
            use()
    assert table.path.read_bytes() == before


@pytest.mark.parametrize("level", ["'top'", "0"])
def test_nonsense_that_was_edited_in_is_reported_as_damage(level):
    table = ScoreTable()
    table.record(ADA, unlock_for=("Ada",))
    run_sql(f"UPDATE scores SET points = 'many'; UPDATE unlocked SET level = {level};")
    for use in (table.best, lambda: table.unlocked("Ada", "dungeon")):
        with pytest.raises(StorageError, match=r"scores\.sqlite: it is damaged"):
            use()


def test_a_column_that_somebody_added_does_no_harm():
    run_sql(SAMPLE.read_text() + "ALTER TABLE scores ADD remark;")
    ScoreTable().record(replace(ADA, run="run 2", points=10))
    assert ScoreTable().best(1) == [ADA]
