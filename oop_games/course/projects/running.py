"""Running a Python program within limits: in a process of its own, except in a browser."""

import marshal
import os
import re
import signal
import subprocess
import sys
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory

from oop_games.browser import IN_BROWSER
from oop_games.course.environment import private_folders
from oop_games.course.grading.limits import Limits
from oop_games.course.projects import launcher
from oop_games.course.projects.in_process import InProcessLauncher
from oop_games.course.projects.launcher import MAX_OUTPUT, STOPPED, TYPED
from oop_games.introspection.fresh_interpreter import fresh_interpreter

GRACE_SECONDS = 2  # for the launcher to say what went wrong, before it is killed from outside
COLOUR_CODE = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]")
TYPED_LINE = re.compile(f"{TYPED}([^{TYPED}]*){TYPED}")


@dataclass(frozen=True)
class Run:
    """What came of running a program once. `problem` says why it did not come to its end."""

    _screen: str = field(repr=False)
    errors: str = ""
    problem: str = ""
    exit_code: int = 0

    @property
    def was_stopped(self) -> bool:
        """Did it break a limit, of time, memory or output?"""
        return STOPPED in self.problem.partition("\n")[0]

    @property
    def output(self) -> str:
        """What it printed. A line ends wherever Enter was pressed, as in a terminal."""
        return re.sub(f"\n?{TYPED_LINE.pattern}", "\n", self._screen)

    @property
    def transcript(self) -> str:
        """What it printed, with each line that it read in its place, as <<this>>."""
        return TYPED_LINE.sub(r"<<\1>>\n", self._screen)


def run_python(
    arguments: Sequence[str],
    folder: Path,
    *,
    seconds: float,
    typed: Sequence[str] = (),
    seed: int | None = None,
    limits: Limits | None = None,
) -> Run:
    """Do `python ARGUMENTS` in a folder. They are a script, or "-m" and a module, and then its own.

    Of `limits`, the memory and the way to cancel are used. No process is left behind.
    """
    with TemporaryDirectory(prefix="oop-games-", ignore_cleanup_errors=True) as name:
        request, problem, screen, errors = (Path(name, n) for n in ("in", "problem", "out", "err"))
        keys = "".join(f"{line}\n" for line in typed)
        details, broken_limit = (list(arguments), keys, seconds, seed), ""
        with screen.open("ab") as stdout, errors.open("ab") as stderr:
            if IN_BROWSER:
                with fresh_interpreter(folder, _environment(name)):
                    here = InProcessLauncher(str(problem), stdout.fileno(), stderr.fileno())
                    here.launch(*details)
                exit_code = here.exit_code
            else:
                request.write_bytes(marshal.dumps((str(problem), *details)))
                process = subprocess.Popen(
                    [sys.executable, "-P", "-X", "utf8", launcher.__file__, request],
                    cwd=folder,
                    env=_environment(name),
                    stdin=subprocess.DEVNULL,
                    stdout=stdout,
                    stderr=stderr,
                    start_new_session=True,
                )
                broken_limit = _wait_for(process, seconds + GRACE_SECONDS, limits)
                exit_code = process.returncode
        why = _text(problem) or _why_ended(exit_code, broken_limit)
        return Run(_text(screen), _text(errors), why, exit_code)


def _wait_for(process: "subprocess.Popen[bytes]", seconds: float, limits: Limits | None) -> str:
    """Wait for its end, and end whatever it started. Return the limit that it broke, if any."""
    from oop_games.course.grading.guard import Guard  # psutil is slow to load

    guard = Guard(process.pid, limits or Limits())
    guard.allow(seconds)
    guard.start()
    try:
        process.wait()
    finally:
        guard.dismiss()
        if sys.platform != "win32":  # its children can no longer be traced to it, but for this
            with suppress(OSError):
                os.killpg(process.pid, signal.SIGKILL)
        process.wait()
    return guard.reason


def _why_ended(exit_code: int, broken_limit: str) -> str:
    if broken_limit:
        return f"Your program {broken_limit}, {STOPPED}"
    return "" if 0 <= exit_code <= 255 else "Your program made Python itself crash."


def _environment(scratch: str) -> dict[str, str]:
    """Nothing of the user's is read or written, and the same program does the same each time."""
    # Whichever copy of the package is running here is the one that the child imports.
    home = Path(__file__).resolve().parents[3]
    paths = [] if home.name.endswith("-packages") else [str(home)]
    return os.environ | {
        **private_folders(Path(scratch)),
        **dict.fromkeys(["PYTHONINSPECT", "PYTHONOPTIMIZE", "PYTHONWARNINGS"], ""),
        "PYTHONPATH": os.pathsep.join(filter(None, [*paths, os.environ.get("PYTHONPATH")])),
        "MPLBACKEND": "agg",
        "OPENBLAS_NUM_THREADS": "1",
        "PYTHONBREAKPOINT": "0",
        "PYTHONHASHSEED": "0",
        "TERM": "dumb",
    }


def _text(path: Path) -> str:
    with suppress(OSError), path.open("rb") as file:
        text = file.read(2 * MAX_OUTPUT).decode(errors="replace")
        return COLOUR_CODE.sub("", text).replace("\r\n", "\n")
    return ""
