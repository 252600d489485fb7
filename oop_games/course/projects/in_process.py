"""Running a program inside this Python, as a browser has to."""

import builtins
import getpass
import sys
import traceback
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from time import monotonic

from oop_games.course.projects.launcher import Launcher, execute
from oop_games.introspection.fresh_interpreter import fresh_interpreter
from oop_games.introspection.origin import is_our_file
from oop_games.introspection.watchdog import Stopped, TimeLimit, TookTooLong, stop_now, supervise

INTERRUPTED = 130  # the exit code that a shell gives after Ctrl+C
# The screen may be no real file, and pytest's cache would be clutter among the student's files.
PYTEST_OPTIONS = "--capture=sys -p no:faulthandler -p no:cacheprovider"


class Ended(Stopped):
    """It takes the place of the end of a child process."""


class InProcessLauncher(Launcher):
    """Use it inside `fresh_interpreter`, which takes its stand-ins away again."""

    exit_code = 0
    _has_problem = False

    def launch(self, arguments: list[str], typed: str, seconds: float, seed: int | None) -> None:
        allowed, started = TimeLimit(seconds).seconds, monotonic()
        try:
            supervise(partial(self._run_to_its_end, arguments, typed, seed), seconds)
        except Ended:
            pass
        except TookTooLong:
            if monotonic() - started < allowed:
                raise  # the time that is up is that of the check that runs this program
            self.note(self.too_slow(allowed))
        except KeyboardInterrupt:
            raise
        except BaseException as error:
            self.note(self.describe(error))
        if self._has_problem:
            self.exit_code = 1

    def crash(self, error: BaseException) -> None:
        raise error  # to be described once the clock has stopped

    def stop(self, problem: str) -> None:
        self.note(problem)
        stop_now(Ended())

    def note(self, problem: str) -> None:
        if not self._has_problem:  # on its way out, the program may break another limit
            self._has_problem = True
            super().note(problem)

    def _run_to_its_end(self, arguments: list[str], typed: str, seed: int | None) -> None:
        vars(builtins).update(input=_input)
        vars(getpass).update(getpass=_input)
        self.exit_code = _exit_code_of(partial(self.run, arguments, typed, seed))


def run_here(arguments: Sequence[str], folder: Path) -> int:
    """Do `python ARGUMENTS` for someone at the keyboard, with no limits. Return its exit code.

    They are a script, "-m" and a module, or "-c" and code, and then its own arguments.
    """
    with fresh_interpreter(folder, {"PYTEST_ADDOPTS": PYTEST_OPTIONS}):
        try:
            return _exit_code_of(partial(_execute, list(arguments)))
        except BaseException as error:
            trace = error.__traceback__
            while trace and is_our_file(trace.tb_frame.f_code.co_filename):
                trace = trace.tb_next
            report = traceback.TracebackException.from_exception(error.with_traceback(trace))
            if isinstance(error, KeyboardInterrupt | EOFError):  # raised in our stand-in for input
                while report.stack and is_our_file(report.stack[-1].filename):
                    report.stack.pop()
            report.print()
            return INTERRUPTED if isinstance(error, KeyboardInterrupt) else 1


def _execute(arguments: list[str]) -> None:
    if arguments[0] == "-c":
        sys.argv = ["-c", *arguments[2:]]
        sys.path.insert(0, str(Path.cwd()))
        exec(compile(arguments[1], "<string>", "exec"), vars(sys.modules["__main__"]))
    else:
        execute(arguments)


def _exit_code_of(program: Callable[[], None]) -> int:
    """Run it, and end as Python does."""
    try:
        program()
    except SystemExit as ending:
        if isinstance(ending.code, int | None):
            return (ending.code or 0) % 256
        print(ending.code, file=sys.stderr)
        return 1
    finally:
        for stream in (sys.stdout, sys.stderr):
            with suppress(AttributeError, ValueError):  # the program may have closed it
                stream.flush()
    return 0


def _input(*prompt: object) -> str:
    """Python's own `input`, which a notebook has replaced."""
    if len(prompt) > 1:
        raise TypeError(f"input expected at most 1 argument, got {len(prompt)}")
    print(*prompt, end="", flush=True)
    if line := sys.stdin.readline():
        return str(line).removesuffix("\n")
    raise EOFError("EOF when reading a line")
