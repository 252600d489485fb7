"""The part of grading that runs inside a student's kernel, and reports on each cell."""

import builtins
import ctypes
import io
import os
import re
import sys
import traceback
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any, NoReturn

from oop_games.course.diagnosis.errors import advice_for
from oop_games.course.environment import limit_resource
from oop_games.course.lesson import Lesson
from oop_games.course.verdict import NotPassed, Verdict
from oop_games.introspection.failure import explain
from oop_games.introspection.monkey_patches import PatchDetector
from oop_games.introspection.watchdog import AskedForInput, LimitedOutput, TookTooLong

GAMES = ("oop_games.core", "oop_games.snakes", "oop_games.monopoly", "oop_games.maze")
REPORT = "application/x-oop-games-report+json"
MAX_TEXT = 2_000
MAX_FILE_BYTES = 100_000_000
PR_SET_CHILD_SUBREAPER = 36


@dataclass(frozen=True)
class Report:
    """How a cell went. `line` is the line of the cell at which it failed, if it did.

    `restored` names what had to be put back in the games' classes before a check.
    """

    error: str = ""
    message: str = ""
    listing: str = ""
    title: str = ""
    is_started: bool = True
    line: int = 0
    restored: str = ""


class Examiner:
    """Shows nothing, keeps the lesson's checks as they were, and sends a `Report` per cell."""

    def __init__(self, shell: Any) -> None:
        self._shell = shell
        self._role = ""
        self._lessons: dict[str, Lesson] = {}
        self._verdict: Verdict | None = None
        self._real_check = Lesson.check
        # A changed `Snake` could fail a right subclass, or pass a wrong one.
        self._patches = PatchDetector(*GAMES)
        self._restored = ""
        self._folder = Path.cwd()
        self._system = shell.system
        self._publish = shell.display_pub.publish
        shell.display_pub.publish = shell.display_pub.clear_output = _ignore
        shell.showtraceback = shell.showsyntaxerror = _ignore
        shell.display_formatter.active_types = ["text/plain"]
        shell.kernel.raw_input = shell.kernel.getpass = builtins.input = _refuse_input
        shell.events.register("post_run_cell", self._report)

    def expect(self, role: str) -> None:
        """Get ready for the next cell."""
        self._role, self._verdict, self._restored = role, None, ""
        self._patches.note_new_modules()
        is_instructors = role in ("check", "given")
        sys.stdout = sys.stderr = LimitedOutput(io.StringIO(), 0)
        self._shell.user_ns.update(exit=sys.exit, quit=sys.exit)
        # A leftover `%pip install` or `!command` would act on the instructor's machine.
        self._shell.system = self._system if is_instructors else _ignore
        # nbgrader takes a number at the end of a check as partial credit.
        self._shell.ast_node_interactivity = "last_expr" if role == "check" else "none"
        os.environ["NBGRADER_EXECUTION"] = "autograde" if is_instructors else ""
        if is_instructors:
            os.chdir(self._folder)
        if role != "check":
            return
        self._restored = ", ".join(self._patches.restore_classes())
        self._shell.user_ns.update(self._lessons)
        for lesson in self._lessons.values():
            vars(lesson).pop("check", None)

        def check(lesson: Lesson, name: str, /, *answers: object) -> Verdict:
            self._verdict = self._real_check(lesson, name, *answers)
            return self._verdict

        Lesson.check = check  # type: ignore[method-assign]

    def _report(self, result: Any) -> None:
        if self._role in ("given", "example"):
            variables = self._shell.user_ns.items()
            self._lessons |= {k: v for k, v in variables if type(v) is Lesson}
        error = result.error_before_exec or result.error_in_exec
        report = asdict(replace(self._describe(error), restored=self._restored))
        self._publish({REPORT: {key: _tidy(value) for key, value in report.items()}})

    def _describe(self, error: BaseException | None) -> Report:
        title = self._verdict.title if self._verdict is not None else ""
        if error is None:
            return Report(title=title, message=self._verdict.message if self._verdict else "")
        frames = traceback.walk_tb(error.__traceback__)
        line = next((number for frame, number in frames if frame.f_code.co_name == "<module>"), 0)
        if isinstance(error, NotPassed):
            verdict = error.verdict
            listing = str(verdict._failure or "")
            ran_on = str(TookTooLong()) in listing + verdict.message
            kind = "TookTooLong" if ran_on else "Mistake"
            kind = "MemoryError" if "\nMemoryError" in listing else kind
            is_started = verdict.status != "not started"
            return Report(kind, verdict.message, listing, verdict.title, is_started, line)
        listing = str(explain(error))
        if isinstance(error, SyntaxError) and error.text:
            listing = f"In your code (line {error.lineno}):\n    {error.text.strip()}\n{listing}"
        return Report(type(error).__name__, advice_for(error), listing, title, line=line)


examiner: Examiner


def main() -> None:
    """Be an IPython kernel with an examiner in it."""
    global examiner
    _limit_this_process()
    sys.modules["debugpy"] = None  # type: ignore[assignment]  # slow to import, and not needed
    import comm
    from ipykernel.kernelapp import IPKernelApp

    app: Any = IPKernelApp.instance(capture_fd_output=False)
    app.initialize()
    sys.path.append(str(Path.cwd()))  # last, so that a student's random.py hides nothing
    comm.create_comm = comm.DummyComm  # widgets have nobody to talk to
    examiner = Examiner(app.shell)
    app.start()


def _limit_this_process() -> None:
    limit_resource("RLIMIT_FSIZE", MAX_FILE_BYTES)
    limit_resource("RLIMIT_CORE", 0)
    if sys.platform == "linux":
        # A program whose parent has ended now stays under this kernel, where it can be found.
        ctypes.CDLL(None).prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)


def _tidy(value: object) -> object:
    """The cell numbers of this run would mean nothing to the student."""
    if not isinstance(value, str):
        return value
    text = re.sub(r"\(cell \[\d+\], line", "(line", value).encode("utf-8", "replace").decode()
    return text if len(text) <= MAX_TEXT else f"{text[:MAX_TEXT]}..."


def _ignore(*arguments: object, **options: object) -> None:
    pass


def _refuse_input(*arguments: object, **options: object) -> NoReturn:
    raise AskedForInput
