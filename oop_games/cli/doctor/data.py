"""Can progress and scores be saved?"""

import errno
import os
from collections.abc import Iterator
from pathlib import Path

from oop_games.cli.doctor.finding import Finding, Health
from oop_games.files.paths import data_folder
from oop_games.files.writing import try_writing_in

ELSEWHERE = "Or set OOP_GAMES_HOME to a folder that you can write to."


def check_data_folder() -> Iterator[Finding]:
    folder = data_folder().absolute()
    for path in _places_written(folder):
        try:
            if path.parent == folder and path.stem == "scores":
                path.open("ab").close()
            else:
                try_writing_in(path)
        except OSError as error:
            yield _problem(folder, path, error)
            return
    yield Finding(Health.OK, f"{folder} can be written to.")


def _places_written(folder: Path) -> Iterator[Path]:
    """A folder that is not there yet is judged by where it would be made, so we leave no trace."""
    yield next(path for path in (folder, *folder.parents) if os.path.lexists(path))
    for pattern in ("scores.*", "continue", "progress", "progress/*/"):
        yield from sorted(folder.glob(pattern))


def _problem(folder: Path, path: Path, error: OSError) -> Finding:
    lost = f"progress and scores cannot be saved in {folder}."
    if isinstance(error, PermissionError) or error.errno == errno.EROFS:
        cause, fix = "is read-only", f"Give yourself permission to write to {path}."
    elif not path.is_dir():
        cause, fix = "is not a folder", f"Move {path} out of the way."
    else:
        cause, fix = f"cannot be written to ({error.strerror})", "Check that the disk has room."
    return Finding(Health.PROBLEM, f"{lost} {path} {cause}.", f"{fix}\n{ELSEWHERE}")
