"""One student's kernel: a process of their own, except in a browser."""

import json
import os
import pkgutil
import sys
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from subprocess import PIPE
from typing import IO, TYPE_CHECKING, Any

from oop_games.browser import IN_BROWSER
from oop_games.course.environment import private_folders
from oop_games.course.grading.fork_server import fork_server, start_worker
from oop_games.course.grading.limits import Limits
from oop_games.introspection.fresh_interpreter import fresh_interpreter
from oop_games.introspection.watchdog import TimeLimit, TookTooLong, supervise

if TYPE_CHECKING:
    from oop_games.course.grading.guard import Guard

# Only Linux can safely fork a process that has loaded this much.
CAN_FORK = sys.platform == "linux"
# The lesson's own cells import the package, which takes a while on a slow disk.
SECONDS_FOR_GIVEN_CELLS = 60


class KernelLost(Exception):
    """A cell was stopped, or ended Python. The message follows the cell's name."""


@dataclass(frozen=True)
class Report:
    """How a cell went. `line` is the line of the cell at which it failed, if it did.

    `restored` names what had to be put back in the games' classes before a check, and `number` is
    the check's last value, if that is a number.
    """

    error: str = ""
    message: str = ""
    listing: str = ""
    title: str = ""
    is_started: bool = True
    line: int = 0
    restored: str = ""
    number: float | None = None


class Kernel(ABC):
    """Does one thing at a time, within the limits."""

    def __init__(self, limits: Limits) -> None:
        self._limits = limits

    def run(self, source: str, role: str, points: float = 0) -> tuple[Report, float]:
        """How a cell went, and how many of its points it earns."""
        if not source.strip():
            return Report(), points
        seconds = max(self._limits.seconds, SECONDS_FOR_GIVEN_CELLS if role == "given" else 0)
        report = Report(**self.call("inside:run_cell", source, role, seconds=seconds))
        # As in nbgrader, a number at the end of a check is partial credit.
        if report.number is not None and 0 <= report.number <= points:
            points = report.number
        return report, 0 if report.error else points

    @abstractmethod
    def call(self, function: str, *arguments: object, seconds: float) -> Any:
        """What a function of this package, named as `module:function`, returns in the kernel."""


class InProcessKernel(Kernel):
    """Use it inside `fresh_interpreter`. Only its time is limited."""

    def call(self, function: str, *arguments: object, seconds: float) -> Any:
        work = pkgutil.resolve_name(f"{__package__}.{function}")
        try:
            return supervise(lambda: work(*arguments), seconds)
        except TookTooLong:
            raise KernelLost(f"timed out after {TimeLimit(seconds).seconds:g} s") from None


class ChildKernel(Kernel):
    """A process that answers one line of JSON with another."""

    def __init__(self, requests: IO[bytes], replies: IO[bytes], guard: "Guard", limits: Limits):
        super().__init__(limits)
        self._requests = requests
        self._replies = replies
        self._guard = guard

    def call(self, function: str, *arguments: object, seconds: float) -> Any:
        self._guard.allow(seconds)
        try:
            self._requests.write(json.dumps([function, arguments]).encode() + b"\n")
            self._requests.flush()
            return json.loads(self._replies.readline())
        except (OSError, ValueError):
            raise KernelLost(self._guard.reason or "made Python crash or quit") from None


@contextmanager
def kernel_in(folder: Path, limits: Limits, module: str = "inside") -> Iterator[Kernel]:
    """A new kernel that works in `folder/work`, and keeps all of its other files in `folder`."""
    if IN_BROWSER:
        with fresh_interpreter(folder / "work", private_folders(folder)):
            yield InProcessKernel(limits)
        return
    from oop_games.course.grading.guard import Guard  # a browser has no psutil

    with ExitStack() as cleanup:
        if CAN_FORK:
            requests, replies = fork_server.fork(module)
        else:
            process = start_worker(f"serve({os.getpid()})", stdin=PIPE, stdout=PIPE)
            cleanup.callback(process.wait)
            assert process.stdin and process.stdout
            requests, replies = process.stdin, process.stdout
        cleanup.enter_context(replies)
        cleanup.callback(_close, requests)
        greeting = replies.readline()
        if not greeting:
            raise RuntimeError("Python could not be started")
        guard = Guard(int(greeting), limits)
        guard.start()
        cleanup.callback(guard.dismiss)
        kernel = ChildKernel(requests, replies, guard, limits)
        try:
            kernel.call("worker:move_into", str(folder), seconds=SECONDS_FOR_GIVEN_CELLS)
        except KernelLost as reason:
            raise RuntimeError(f"the kernel {reason} as it started") from None
        yield kernel


def _close(pipe: IO[bytes]) -> None:
    with suppress(OSError):  # it may hold a request that nobody is left to read
        pipe.close()
