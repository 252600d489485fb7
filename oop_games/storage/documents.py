"""What saves and maze files share: a player names them, so they are handled with care."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from oop_games.core import Game, OopGamesError
from oop_games.core.words import spaced
from oop_games.files.paths import typed_path
from oop_games.storage.errors import StorageError


def usual_filename(game: Game) -> str:
    """Where a game is saved if the player names no file."""
    return spaced(type(game).__name__).replace(" ", "-").lower() + ".json"


@contextmanager
def trying_to(verb: str, name: str | os.PathLike[str]) -> Iterator[Path]:
    """Give the path for a name, and name the file in whatever goes wrong in the `with` block."""
    if not isinstance(name, str | os.PathLike) or "\0" in str(name):
        raise StorageError(f"Cannot {verb} {name!r:.60}. Give the name of a file, in quotes.")
    path = typed_path(name)
    try:
        yield path
    except OSError as error:
        raise StorageError(f"Cannot {verb} {path}. {error.strerror}.") from error
    except OopGamesError as error:
        raise StorageError(f"Cannot {verb} {path}. {error}") from error


def read_document(path: Path, what: str, max_megabytes: int) -> bytes:
    """The contents of a file that should be `what`, unless it is too large for that."""
    if not path.is_file():
        raise StorageError("It is not a file." if path.exists() else "There is no such file.")
    if path.stat().st_size > max_megabytes * 1_000_000:
        raise StorageError(f"It is over {max_megabytes} MB, which is too large for {what}.")
    return path.read_bytes()


def require_known_version(version: int, newest: int) -> None:
    """Refuse a file that a later oop-games wrote."""
    if version > newest:
        raise StorageError(
            f"It is in format {version}, and this oop-games reads up to {newest}. Upgrade first."
        )


def require_replaceable(path: Path, read: Callable[[Path], object]) -> None:
    """Refuse to write over anything but an empty file, or one that `read` accepts."""
    if path.exists() and not (path.is_file() and path.stat().st_size == 0):
        try:
            read(path)
        except OopGamesError as error:
            raise StorageError(f"That name is taken, so choose another. {error}") from error
