"""Maze files: a plan as versioned TOML, which a person can edit and share."""

import os
from pathlib import Path

from oop_games.core import OopGamesError
from oop_games.core.paths import typed_path
from oop_games.maze import Plan
from oop_games.storage.errors import StorageError
from oop_games.storage.files import write_atomically
from oop_games.storage.mazes.reading import plan_from_toml
from oop_games.storage.mazes.text import decode
from oop_games.storage.mazes.writing import plan_to_toml

__all__ = ["load_maze", "plan_from_toml", "plan_to_toml", "save_maze"]

MAX_KILOBYTES = 1000


def load_maze(path: str | os.PathLike[str]) -> Plan:
    """Read a maze file. The plan may be unfinished: `obstacles` says whether it can be played."""
    path = typed_path(path)
    try:
        return _read(path)
    except (OSError, OopGamesError) as error:
        raise StorageError(f"Cannot load {path}. {_reason(error)}") from error


def save_maze(plan: Plan, path: str | os.PathLike[str]) -> None:
    """Write a maze file. An earlier maze is replaced, but no other kind of file is."""
    path = typed_path(path)
    try:
        text = plan_to_toml(plan)
        plan_from_toml(text)  # better to hear now that it will not load
        _require_replaceable(path)
        write_atomically(path, text)
    except (OSError, OopGamesError) as error:
        raise StorageError(f"Cannot save to {path}. {_reason(error)}") from error


def _read(path: Path) -> Plan:
    if not path.is_file():
        raise StorageError("It is not a file." if path.exists() else "There is no such file.")
    if path.stat().st_size > MAX_KILOBYTES * 1000:
        raise StorageError(f"It is over {MAX_KILOBYTES} kB, which is too large for a maze.")
    return plan_from_toml(decode(path.read_bytes()))


def _require_replaceable(path: Path) -> None:
    if path.exists() and not (path.is_file() and path.stat().st_size == 0):
        try:
            _read(path)
        except OopGamesError as error:
            raise StorageError(f"That name is taken, so choose another. {error}") from error


def _reason(error: OSError | OopGamesError) -> str:
    return f"{error.strerror}." if isinstance(error, OSError) else str(error)
