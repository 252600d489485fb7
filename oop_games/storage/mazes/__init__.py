"""Maze files: a plan as versioned TOML, which a person can edit and share."""

import os
from pathlib import Path

from oop_games.files.text import decode
from oop_games.files.writing import write_atomically
from oop_games.maze import Plan
from oop_games.storage.documents import read_document, require_replaceable, trying_to
from oop_games.storage.errors import StorageError
from oop_games.storage.mazes.reading import plan_from_toml
from oop_games.storage.mazes.writing import plan_to_toml

__all__ = ["load_maze", "plan_from_toml", "plan_to_toml", "save_maze"]

MAX_MEGABYTES = 1


def load_maze(path: str | os.PathLike[str]) -> Plan:
    """Read a maze file. The plan may be unfinished: `obstacles` says whether it can be played."""
    with trying_to("load", path) as file:
        return _read(file)


def save_maze(plan: Plan, path: str | os.PathLike[str]) -> None:
    """Write a maze file. An earlier maze is replaced, but no other kind of file is."""
    if not isinstance(plan, Plan):
        raise StorageError("Give a Plan first and then the file: save_maze(plan, 'mine.toml').")
    with trying_to("save to", path) as file:
        text = plan_to_toml(plan)
        plan_from_toml(text)  # better to hear now that it will not load
        require_replaceable(file, _read)
        write_atomically(file, text)


def _read(path: Path) -> Plan:
    return plan_from_toml(decode(read_document(path, "a maze", MAX_MEGABYTES)))
