"""The part of grading that runs a student's cells, inside their kernel, and reports on each."""

import builtins
import getpass
import io
import os
import re
import sys
import traceback
from dataclasses import asdict, replace
from functools import cache
from pathlib import Path
from typing import Any, NoReturn

from IPython.core.interactiveshell import InteractiveShell
from traitlets.config import Config

import oop_games
from oop_games.course.diagnosis.errors import advice_for
from oop_games.course.grading.kernel import Report
from oop_games.course.lesson import Lesson
from oop_games.course.verdict import NotPassed, Verdict
from oop_games.introspection.failure import explain
from oop_games.introspection.monkey_patches import PatchDetector
from oop_games.introspection.watchdog import AskedForInput, LimitedOutput, TookTooLong

GAMES = ("oop_games.core", "oop_games.snakes", "oop_games.monopoly", "oop_games.maze")
MAX_TEXT = 2_000
PRELOADED = ["play", "class_diagram", "design_diagram", "object_bench", "object_diagram"]
PRELOADED += ["sequence_diagram", "show_source", "state_diagram", "step_through"]


class QuietShell(InteractiveShell):
    """IPython as Jupyter runs it, with nobody watching."""

    def enable_gui(self, gui: object = None) -> None:
        """`%matplotlib inline` has no window to serve."""

    def showtraceback(self, *arguments: object, **options: object) -> None:
        """The examiner describes the error."""

    showsyntaxerror = showtraceback

    def _format_exception_for_storage(
        self, *arguments: object, **options: object
    ) -> dict[str, Any]:
        """IPython would colour a traceback for its history, which is slow."""
        return {}

    def run_line_magic(self, magic_name: str, line: str, _stack_depth: int = 1) -> Any:
        """Skip a line such as `%autosave 60`, which only Jupyter or Colab would know."""
        shell: Any = super()
        is_known = shell.find_line_magic(magic_name)
        return shell.run_line_magic(magic_name, line, _stack_depth + 1) if is_known else None


class Examiner:
    """Shows nothing, keeps the lesson's checks as they were, and gives a `Report` per cell."""

    def __init__(self) -> None:
        quiet = Config(HistoryManager={"enabled": False}, InteractiveShell={"display_page": True})
        shell: Any = QuietShell.instance(config=quiet)
        self._shell = shell
        self._lessons: dict[str, Lesson] = {}
        self._verdict: Verdict | None = None
        self._real_check = Lesson.check
        # A changed `Snake` could fail a right subclass, or pass a wrong one.
        self._patches = PatchDetector(*GAMES)
        self._folder = Path.cwd()
        self._commands = shell.system, shell.getoutput
        shell.display_pub.publish = shell.display_pub.clear_output = _ignore
        shell.display_formatter.active_types = ["text/plain"]
        # As in Jupyter, a student's module hides an installed one, but not Python's own `random`.
        installed = (n for n, path in enumerate(sys.path) if path.endswith("-packages"))
        sys.path.insert(next(installed, len(sys.path)), str(self._folder))

    def run(self, source: str, role: str) -> dict[str, object]:
        """Run a cell, and return the fields of its `Report`."""
        self._prepare(role)
        restored = self._restore() if role == "check" else ""
        result = self._shell.run_cell(source, store_history=True)
        if role in ("given", "example"):
            variables = self._shell.user_ns.items()
            self._lessons |= {k: v for k, v in variables if type(v) is Lesson}
        report = self._describe(result.error_before_exec or result.error_in_exec)
        number = result.result if type(result.result) in (int, float) else None
        # IPython drops the blank lines at the top of a cell before it counts.
        line = report.line and report.line + source.removesuffix(source.lstrip()).count("\n")
        fields = asdict(replace(report, line=line, restored=restored, number=number))
        return {key: _tidy(value) for key, value in fields.items()}

    def _prepare(self, role: str) -> None:
        self._verdict = None
        self._patches.note_new_modules()
        is_instructors = role in ("check", "given")
        sys.stdout = sys.stderr = LimitedOutput(io.StringIO(), 0)
        getpass.getpass = builtins.input = _refuse_input
        self._shell.user_ns.update(exit=sys.exit, quit=sys.exit)
        # A leftover `%pip install` or `!command` would act on the instructor's machine.
        commands = self._commands if is_instructors else (_ignore, _ignore)
        self._shell.system, self._shell.getoutput = commands
        self._shell.ast_node_interactivity = "last_expr" if role == "check" else "none"
        os.environ["NBGRADER_EXECUTION"] = "autograde" if is_instructors else ""
        if is_instructors:
            os.chdir(self._folder)

    def _restore(self) -> str:
        """Put back the lesson and the games' classes, and name what had been changed in those."""
        self._shell.user_ns.update(self._lessons)
        for lesson in self._lessons.values():
            vars(lesson).pop("check", None)

        def check(lesson: Lesson, name: str, /, *answers: object) -> Verdict:
            self._verdict = self._real_check(lesson, name, *answers)
            return self._verdict

        Lesson.check = check  # type: ignore[method-assign]
        return ", ".join(self._patches.restore_classes())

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


def preload() -> None:
    """Import what most lessons do. A lesson's own checks are left to the kernel that needs them."""
    for name in PRELOADED:
        getattr(oop_games, name)


@cache
def _examiner() -> Examiner:
    return Examiner()


def run_cell(source: str, role: str) -> dict[str, object]:
    """What a `Kernel` calls for each cell."""
    return _examiner().run(source, role)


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
