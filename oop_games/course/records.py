"""The small, versioned files in which the course remembers things."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from oop_games.core import OopGamesError
from oop_games.files.writing import write_atomically

T = TypeVar("T")

VERSION = 1
MAX_BYTES = 1_000_000


class RecordError(OopGamesError):
    """A record cannot be read or written. It has been left as it is."""


class DamagedRecord(RecordError):
    """The file is not a record of the kind that was expected."""


@dataclass(frozen=True)
class Record:
    """A JSON file that holds its format, its version and one field."""

    path: Path
    format: str
    field: str
    if_unwritable: str = "Set OOP_GAMES_HOME to a folder that you can write to."

    def read(self, convert: Callable[[Any], T]) -> T | None:
        """The field, or None if there is no file. `convert` raises ValueError to refuse it."""
        try:
            with self.path.open("rb") as file:
                record = json.loads(file.read(MAX_BYTES))
            if record["format"] != self.format or record["version"] < 1:
                raise ValueError
            if record["version"] > VERSION:
                raise RecordError(f"{self.path} is from a newer oop-games. Upgrade to read it.")
            return convert(record[self.field])
        except (FileNotFoundError, NotADirectoryError):
            return None
        except OSError as error:
            raise RecordError(f"{self.path} cannot be read: {error.strerror}.") from error
        except (ValueError, LookupError, TypeError, RecursionError) as error:
            raise DamagedRecord(f"{self.path} is damaged. Delete it, then try again.") from error

    def text(self, value: object) -> str:
        """What the file says when it holds this value."""
        record = {"format": self.format, "version": VERSION, self.field: value}
        return json.dumps(record, indent=2) + "\n"

    def write(self, value: object) -> None:
        try:
            write_atomically(self.path, self.text(value))
        except OSError as error:
            problem = f"{self.path} cannot be written: {error.strerror}."
            raise RecordError(f"{problem} {self.if_unwritable}") from error
