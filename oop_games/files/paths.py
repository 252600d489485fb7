"""File names as people type them, and where our own files live."""

import os
from pathlib import Path


def typed_path(name: str | os.PathLike[str]) -> Path:
    """A path in which `~` is the home folder. A name such as `~draft` is left as it is."""
    return Path(os.path.expanduser(name))  # noqa: PTH111 (Path.expanduser raises on such a name)


def data_folder() -> Path:
    """OOP_GAMES_HOME if that is set, or else this system's usual place for a user's data."""
    from platformdirs import user_data_path

    home = os.environ.get("OOP_GAMES_HOME")
    return typed_path(home) if home else user_data_path("oop-games", appauthor=False)
