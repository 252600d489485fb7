"""Which exercises a student has passed, and the small files that remember such things.

Each pass is a small file of its own, so two kernels never write over each other's progress,
no lock is needed on a shared disk, and a damaged file costs only one tick.
"""

import json
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import Any, TypeVar

from oop_games.core import OopGamesError
from oop_games.files.paths import data_folder
from oop_games.files.writing import write_atomically

T = TypeVar("T")

VERSION = 1
MAX_BYTES = 100_000


class ProgressError(OopGamesError):
    """A record cannot be read or written. It has been left as it is."""


@dataclass(frozen=True)
class Record:
    """A JSON file that holds its format, its version and one field."""

    path: Path
    format: str
    field: str

    def read(self, convert: Callable[[Any], T]) -> T | None:
        """The field, or None if there is no file. `convert` raises ValueError to refuse it."""
        try:
            with self.path.open("rb") as file:
                record = json.loads(file.read(MAX_BYTES))
            if record["format"] != self.format or record["version"] < 1:
                raise ValueError
            if record["version"] > VERSION:
                raise ProgressError(f"{self.path} is from a newer oop-games. Upgrade to read it.")
            return convert(record[self.field])
        except (FileNotFoundError, NotADirectoryError):
            return None
        except OSError as error:
            raise ProgressError(f"{self.path} cannot be read: {error.strerror}.") from error
        except (ValueError, LookupError, TypeError, RecursionError) as error:
            raise ProgressError(f"{self.path} is damaged. Delete it, then try again.") from error

    def write(self, value: object) -> None:
        record = {"format": self.format, "version": VERSION, self.field: value}
        try:
            write_atomically(self.path, json.dumps(record, indent=2) + "\n")
        except OSError as error:
            raise ProgressError(
                f"{self.path} cannot be written: {error.strerror}. "
                "Set OOP_GAMES_HOME to a folder that you can write to."
            ) from error


def passed_on(lesson: str, exercise: str) -> date | None:
    """The day on which an exercise was first passed, or None if it has not been."""
    return _record(lesson, exercise).read(date.fromisoformat)


def record_pass(lesson: str, exercise: str) -> None:
    """Remember that an exercise has been passed, unless that is known already."""
    if not passed_on(lesson, exercise):
        _record(lesson, exercise).write(date.today().isoformat())


def _record(lesson: str, exercise: str) -> Record:
    path = data_folder() / "progress" / lesson / f"{exercise}.json"
    return Record(path, "oop-games progress", "passed_on")
