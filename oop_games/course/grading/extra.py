"""Grading needs packages that students do not install."""

from importlib.util import find_spec

from oop_games.core import OopGamesError


def require_instructor_extra() -> None:
    """Say what to install, if anything is missing."""
    for package in ("nbgrader", "psutil"):
        if find_spec(package) is None:
            raise OopGamesError(
                f"This command needs {package}. In your clone of oop-games, run: "
                'pip install ".[instructor]" (docs/install.md shows other ways).'
            )
