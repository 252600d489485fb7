"""Running a student's tests with pytest: as they are, and then with each method broken in turn."""

import ast
import io
import os
import re
import traceback
from collections import defaultdict
from contextlib import redirect_stderr, redirect_stdout
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from time import process_time
from typing import Any, Literal
from unittest.mock import patch

import pytest
from _pytest.runner import runtestprotocol

from oop_games.course.capstone.testing import LEFT_OUT
from oop_games.course.design_report.importing import SECONDS, described
from oop_games.course.design_report.mutants import Mutant
from oop_games.course.verdict import Mistake
from oop_games.introspection.watchdog import Stopped, TookTooLong, supervise

MUTANT_SECONDS = 0.25  # beyond what the test needs when nothing is broken
ASSERTIONS = (AssertionError, pytest.fail.Exception)
OPTIONS = ["--capture=no", "--tb=no", "--color=no", "-q", *(f"-pno:{name}" for name in LEFT_OUT)]


@dataclass(frozen=True)
class Tested:
    """`problems` has "" for each test that passed. The other two list methods, such as "Door.open".

    A method is `noticed` if breaking it fails a test, and otherwise it is `missed`. A test that
    only ever crashes, and never fails one of its own assertions, notices nothing.
    """

    problems: dict[str, str]
    noticed: list[str]
    missed: list[str]


def run_tests(files: list[Path], mutants: list[Mutant], folder: Path) -> Tested:
    """Run them all in one session of pytest. Call this `inside` the folder."""
    runner = _Runner(mutants, folder)
    screen = io.StringIO()
    with (
        TemporaryDirectory() as scratch,
        patch.dict(os.environ, PYTEST_DISABLE_PLUGIN_AUTOLOAD="1", PYTEST_ADDOPTS=""),
        redirect_stdout(screen),
        redirect_stderr(screen),
    ):
        settings = Path(scratch, "pytest.ini")
        settings.touch()
        places = [f"--rootdir={folder}", f"--confcutdir={folder}", f"--basetemp={scratch}/tmp"]
        paths = [str(folder / file) for file in files]
        ending = pytest.main([*OPTIONS, *places, "-c", str(settings), *paths], [runner])
    if runner.stop:
        raise runner.stop
    if ending not in (pytest.ExitCode.OK, pytest.ExitCode.NO_TESTS_COLLECTED):
        last_line = screen.getvalue().strip().rpartition("\n")[2]
        raise Mistake(f"pytest could not run your tests.\n    {last_line}")
    if not runner.problems:
        raise Mistake("pytest found no tests. Each is a function whose name starts with `test_`.")
    return runner.outcome()


class _Runner:
    """A pytest plugin: pytest calls these methods by their names."""

    def __init__(self, mutants: list[Mutant], folder: Path) -> None:
        self.problems: dict[str, str] = {}
        self.stop: BaseException | None = None
        self._mutants = mutants
        self._folder = folder
        self._errors: list[BaseException] = []
        self._failing_with: dict[Mutant, set[str]] = defaultdict(set)
        self._asserting: set[str] = set()

    def outcome(self) -> Tested:
        noticed = [each for each in self._mutants if self._failing_with[each] & self._asserting]
        missed = [each for each in self._mutants if each not in noticed]
        return Tested(self.problems, [*map(str, noticed)], [*map(str, missed)])

    def pytest_exception_interact(self, call: Any) -> None:
        if call.when == "collect" and not self.stop:
            error = call.excinfo.value
            self.stop = Mistake(described(error.__cause__ or error, self._folder))

    def pytest_keyboard_interrupt(self, excinfo: Any) -> None:
        self.stop = self.stop or excinfo.value

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtestloop(self, session: Any) -> bool:
        passing = {}
        for item in session.items:
            started = process_time()
            error = self._run(item, SECONDS)
            self.problems[item.nodeid] = self._problem(error) if error else ""
            if error is None:
                passing[item] = MUTANT_SECONDS + 2 * (process_time() - started)
            elif isinstance(error, TookTooLong):
                return True  # the rest would probably wait on the same loop
        for mutant in self._mutants:
            with mutant.planted():
                self._try_to_notice(mutant, passing)
        return True

    def pytest_runtest_makereport(self, item: Any, call: Any) -> Any:
        """pytest's own report of a failure is slow to make, and nobody would read it."""
        if call.excinfo:
            self._errors.append(call.excinfo.value)
        outcome: Literal["failed", "passed"] = "failed" if call.excinfo else "passed"
        return pytest.TestReport(item.nodeid, item.location, {}, outcome, "", call.when)

    def _try_to_notice(self, mutant: Mutant, tests: dict[Any, float]) -> None:
        for item, seconds in tests.items():
            if self._failing_with[mutant] & self._asserting and item.nodeid in self._asserting:
                continue  # there is nothing more to learn about either
            error = self._run(item, seconds)
            if error:
                self._failing_with[mutant].add(item.nodeid)
            if error and item.nodeid not in self._asserting and _failed_to_assert(error, item.path):
                self._asserting.add(item.nodeid)
            if isinstance(error, TookTooLong):
                return

    def _run(self, item: Any, seconds: float) -> BaseException | None:
        """Run one test with its fixtures, and return what it raised."""
        self._errors = []
        try:
            supervise(lambda: runtestprotocol(item, log=False), seconds, io.StringIO())
        except Stopped as stop:
            self._errors.append(stop)
        return self._errors[0] if self._errors else None

    def _problem(self, error: BaseException) -> str:
        if isinstance(error, pytest.skip.Exception):
            return "It was skipped."
        if missing := getattr(error, "argname", None):
            return f"Nothing supplies its parameter `{missing}`."
        # pytest traces each value back to its source, down to addresses in memory.
        return re.sub(r"(?m)^ *\+ +(where|and) .*\n?", "", described(error, self._folder)).strip()


def _failed_to_assert(error: BaseException, file: Path) -> bool:
    """`assert "Hall" in None` raises a TypeError, and yet it is the assertion that has failed."""
    if isinstance(error, (*ASSERTIONS, Stopped)):
        return isinstance(error, ASSERTIONS)
    last = traceback.extract_tb(error.__traceback__)[-1]
    if last.filename != str(file):
        return False
    place = (last.lineno or 0, last.colno or 0)
    return any(
        (node.lineno, node.col_offset) <= place <= (node.end_lineno, node.end_col_offset)
        for node in ast.walk(ast.parse(file.read_bytes()))
        if isinstance(node, ast.Assert)
    )
