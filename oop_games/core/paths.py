"""File names as people type them."""

import os
from pathlib import Path


def typed_path(name: str | os.PathLike[str]) -> Path:
    """A path in which `~` is the home folder. A name such as `~draft` is left as it is."""
    return Path(os.path.expanduser(name))  # noqa: PTH111 (Path.expanduser raises on such a name)
