"""Which exercises a student has passed.

Each pass is a small file of its own, so two kernels never write over each other's progress,
no lock is needed on a shared disk, and a damaged file costs only one tick.
"""

import json
from datetime import date
from pathlib import Path

from oop_games.core import OopGamesError
from oop_games.files.paths import data_folder
from oop_games.files.writing import write_atomically

FORMAT = "oop-games progress"
VERSION = 1
MAX_BYTES = 10_000


class ProgressError(OopGamesError):
    """A record cannot be read or written. It has been left as it is."""


def passed_on(lesson: str, exercise: str) -> date | None:
    """The day on which an exercise was first passed, or None if it has not been."""
    path = _record(lesson, exercise)
    try:
        with path.open("rb") as file:
            record = json.loads(file.read(MAX_BYTES))
        if record["format"] != FORMAT or record["version"] < 1:
            raise ValueError
        if record["version"] > VERSION:
            raise ProgressError(f"{path} is from a newer oop-games. Upgrade to read it.")
        return date.fromisoformat(record["passed_on"])
    except (FileNotFoundError, NotADirectoryError):
        return None
    except OSError as error:
        raise ProgressError(f"{path} cannot be read: {error.strerror}.") from error
    except (ValueError, LookupError, TypeError, RecursionError) as error:
        raise ProgressError(f"{path} is damaged. Delete it, then run the check again.") from error


def record_pass(lesson: str, exercise: str) -> None:
    """Remember that an exercise has been passed, unless that is known already."""
    if passed_on(lesson, exercise):
        return
    path = _record(lesson, exercise)
    record = {"format": FORMAT, "version": VERSION, "passed_on": date.today().isoformat()}
    try:
        write_atomically(path, json.dumps(record, indent=2) + "\n")
    except OSError as error:
        raise ProgressError(
            f"{path} cannot be written: {error.strerror}. "
            "Set OOP_GAMES_HOME to a folder that you can write to."
        ) from error


def _record(lesson: str, exercise: str) -> Path:
    return data_folder() / "progress" / lesson / f"{exercise}.json"
