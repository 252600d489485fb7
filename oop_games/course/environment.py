"""The Python environment that we are installed in, and the limits of this process."""

import os
import sys
import sysconfig
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path

from oop_games.core import OopGamesError


def prefer_this_environment() -> None:
    """Make the Jupyter programs that we start use it, though nobody has activated it."""
    # Another kernel called python3 may be installed for this user, and it would lack our package.
    os.environ.setdefault("JUPYTER_PREFER_ENV_PATH", "1")
    # A cell may run `!oop-games doctor`, and nbgrader runs `alembic`.
    os.environ["PATH"] = os.pathsep.join([sysconfig.get_path("scripts"), *os.get_exec_path()])


def require_instructor_extra() -> None:
    """Say how to install nbgrader, if it is missing."""
    if find_spec("nbgrader") is None:
        raise OopGamesError(
            "This command needs nbgrader. In your clone of oop-games, run: "
            'pip install ".[instructor]" (docs/install.md shows other ways).'
        )


def private_folders(scratch: Path) -> dict[str, str]:
    """With these variables, none of the user's progress, scores or start-up files is touched."""
    return dict.fromkeys(["TMPDIR", "TEMP", "TMP"], str(scratch)) | {
        "OOP_GAMES_HOME": str(scratch / "data"),
        "IPYTHONDIR": str(scratch / "ipython"),
    }


def limit_resource(name: str, size: int) -> None:
    """Set a limit such as "RLIMIT_DATA" for good, where the system has such limits."""
    if sys.platform != "win32":
        import resource

        with suppress(ValueError, OSError):  # macOS refuses some, and so does a lower limit
            resource.setrlimit(getattr(resource, name), (size, size))
