"""Running a class of tests from a notebook with pytest, on one or more versions of the dive."""

import ast
import io
import os
import re
import sys
import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from math import inf
from pathlib import Path
from types import FunctionType
from typing import Any
from unittest.mock import patch

from oop_games.core import Game, OopGamesError
from oop_games.course.capstone.replaying import ORIGINAL, Version, rebuilt_version, replaying_on
from oop_games.course.cards import card, listing
from oop_games.introspection.failure import explain
from oop_games.introspection.source import Source, source_of, statement_of
from oop_games.introspection.watchdog import Stopped, TookTooLong, supervise

SECONDS = 5
# The plugins that are left out would slow each run down, or meddle with the notebook's kernel.
LEFT_OUT = ("cacheprovider", "faulthandler", "logging", "threadexception", "unraisableexception")
OPTIONS = ["--capture=sys", "--import-mode=importlib", "--noconftest", "--tb=no", "--color=no"]


@dataclass(frozen=True)
class Result:
    """How one test went, on the version with this index. `problem` is "" for a pass."""

    test: str
    version: int
    problem: str

    def __str__(self) -> str:
        return f"FAILED {self.test}\n{self.problem}" if self.problem else f"passed {self.test}"


@dataclass(frozen=True, repr=False)
class Report:
    """What `run_tests` found. It is true if every test passed."""

    results: list[Result]

    def __bool__(self) -> bool:
        return not any(result.problem for result in self.results)

    def __repr__(self) -> str:
        return "\n".join([self._heading(), *map(str, self.results)])

    def _repr_html_(self) -> str:
        lines = listing("\n".join(map(str, self.results)))
        return card("good" if self else "bad", self._heading(), lines)

    def _heading(self) -> str:
        failed = sum(bool(result.problem) for result in self.results)
        return f"pytest: {len(self.results) - failed} passed, {failed} failed"


def run_tests(tests: type, *, game: type | None = None) -> Report:
    """Run a class of tests on the tangled game, or on a `game` class that replaces it."""
    if game is not None and not (isinstance(game, type) and issubclass(game, Game)):
        raise OopGamesError("`game` should be a class that inherits from Game, with no brackets.")
    version = ORIGINAL if game is None else rebuilt_version(game)
    try:
        return Report(supervise(lambda: results_of(tests, [version]), SECONDS, io.StringIO()))
    except Stopped as stop:
        raise OopGamesError(str(stop)) from None


def results_of(tests: type, versions: Sequence[Version]) -> list[Result]:
    """Run each test on each version, in one session of pytest."""
    import pytest  # slow to import, and only this lesson needs it

    source = source_of(tests) if isinstance(tests, type) else None
    if source is None or not tests.__name__.startswith("Test"):
        raise OopGamesError("Give the class of tests itself. Its name must start with Test.")
    _refuse_lost_tests(tests, source)

    class Versions:
        @pytest.fixture(autouse=True, params=range(len(versions)))
        def version_under_test(self, request: Any) -> Iterator[None]:
            with replaying_on(versions[request.param]):
                yield

    recorder = _Recorder()
    with tempfile.TemporaryDirectory() as folder, patch.dict(os.environ):
        # pytest explains a failed `assert` only if it has read the test from a file.
        file = Path(folder, f"test_{Path(folder).name}.py")
        file.write_text(f"from {tests.__module__} import *\n{source.text}", encoding="utf-8")
        settings = Path(folder, "pytest.ini")
        settings.touch()
        os.environ.update(PYTEST_DISABLE_PLUGIN_AUTOLOAD="1", PYTEST_ADDOPTS="", PYTEST_PLUGINS="")
        options = [*OPTIONS, *(f"-pno:{name}" for name in LEFT_OUT), "-c", str(settings)]
        try:
            ending = pytest.main([*options, f"{file}::{tests.__name__}"], [Versions(), recorder])
        finally:
            sys.modules.pop(file.stem, None)
    if recorder.trouble:
        raise OopGamesError(recorder.trouble)
    if ending == pytest.ExitCode.INTERNAL_ERROR:  # as when the time runs out between two tests
        raise OopGamesError("pytest stopped before it had run all of your tests. Try again.")
    if not recorder.results:
        raise OopGamesError(
            "pytest found no tests. Each one is a method whose name starts with `test_`, and the "
            "class must have no `__init__`."
        )
    return recorder.results


def unasserted(tests: object) -> str:
    """Describe a comparison in these tests whose answer is thrown away, or return ""."""
    statement = statement_of(tests)
    for node in ast.walk(statement.node) if statement else []:
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Compare):
            return (
                f"The line `{ast.unparse(node)}` tests nothing, because its answer is thrown "
                "away. A comparison can fail a test only if it follows `assert`."
            )
    return ""


def _refuse_lost_tests(tests: type, source: Source) -> None:
    """Python accepts both of these slips, and the test would silently never run."""
    names = re.findall(r"^\s+def (test\w*)", source.text, flags=re.MULTILINE)
    for name in names:
        if names.count(name) > 1:
            raise OopGamesError(
                f"Two tests are called `{name}`, so only the last runs. Rename one."
            )
    for name, value in vars(sys.modules[tests.__module__]).items():
        is_test = name.startswith("test") and isinstance(value, FunctionType)
        if is_test and value.__code__.co_filename == source.filename:
            raise OopGamesError(
                f"`{name}` is outside {tests.__name__}, so it will not run. Indent it to make it "
                "a method, with `self` as its parameter."
            )


class _Recorder:
    """A pytest plugin: pytest calls these methods by their names."""

    def __init__(self) -> None:
        self.results: list[Result] = []
        self.trouble = ""

    def pytest_collectreport(self, report: Any) -> None:
        if report.failed:
            reason = report.longreprtext.strip().removeprefix("E ").strip()
            self.trouble = f"pytest could not read your tests. {reason}"

    def pytest_runtest_setup(self, item: Any) -> None:
        # Otherwise one test's call to `input()` would stop all of the others too.
        item.runtest = partial(supervise, item.runtest, inf)

    def pytest_runtest_makereport(self, item: Any, call: Any) -> None:
        if call.when != "call" and call.excinfo is None:
            return
        cases = dict(item.callspec.params) if hasattr(item, "callspec") else {}
        version = cases.pop("version_under_test", 0)
        name = item.originalname + (str(list(cases.values())) if cases else "")
        error = call.excinfo.value if call.excinfo else None
        self.results.append(Result(name, version, _described(error) if error else ""))
        if isinstance(error, TookTooLong):
            self.trouble = f"`{name}` never finished. Is there a loop that never ends?"
            item.session.shouldfail = self.trouble


def _described(error: BaseException) -> str:
    """The student's lines and what went wrong, without the name of the temporary file."""
    if missing := getattr(error, "argname", None):
        return f"    Nothing supplies the parameter `{missing}`. A plain test takes only `self`."
    failure = explain(error)
    message = failure.message.removeprefix("AssertionError: ").splitlines()
    return "\n".join(f"    {line}" for line in [*(line.code for line in failure.lines), *message])
