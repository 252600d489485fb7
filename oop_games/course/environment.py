"""Making Jupyter's programs use the Python environment that we are installed in."""

import os
import sysconfig


def prefer_this_environment() -> None:
    """For this process and those that it starts, though nobody has activated the environment."""
    # Another kernel called python3 may be installed for this user, and it would lack our package.
    os.environ.setdefault("JUPYTER_PREFER_ENV_PATH", "1")
    # A cell may run `!oop-games doctor`, and nbgrader runs `alembic`.
    os.environ["PATH"] = os.pathsep.join([sysconfig.get_path("scripts"), *os.get_exec_path()])
