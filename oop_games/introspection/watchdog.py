"""Running a student's code so that nothing that it does by mistake can hang or end Jupyter."""

import builtins
import io
import math
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from time import monotonic, process_time
from types import FrameType
from typing import NoReturn, TextIO, TypeVar

from oop_games.browser import IN_BROWSER
from oop_games.introspection.alarm import alarm
from oop_games.introspection.unwinding import Unwinder

T = TypeVar("T")

SLOWDOWN = 4 if IN_BROWSER else 1  # every limit is this many times as long, where Python is slow
BUSY_FACTOR = 5  # how many times as long code may take by the clock, on a busy computer
GRACE_SECONDS = 0.5  # for cleaning up after a stop, before it is raised again
MAX_OUTPUT = 100_000


class Stopped(BaseException):
    """We stopped the code. It is no `Exception`, so that `except Exception` lets it through."""


class TookTooLong(Stopped):
    """The code was still running when its time was up."""

    def __str__(self) -> str:
        return "This was still running after its time was up. Is there a loop that never ends?"


class AskedForInput(Stopped):
    """The code called `input()`."""

    def __str__(self) -> str:
        return "Nobody can answer input() here. Take the value as a parameter instead."


FAILURES = (Exception, Stopped, SystemExit)  # what to catch around `supervise`


def supervise(work: Callable[[], T], seconds: float, output: TextIO | None = None) -> T:
    """Return `work()`, or raise `Stopped` from inside it, at the line where it was.

    `exit()` only raises SystemExit. What is printed is cut short, and goes to `output` if given.
    Python is stopped between two of its own steps, so one long step (a `sleep`, say) ends first.
    """
    with _one_thread_at_a_time, _stand_ins(output), _watching(_Run(seconds, sys._getframe())):
        return work()


def on_any_computer(seconds: float) -> float:
    """A limit that is no longer on a slow computer, because someone is waiting for it."""
    return seconds / SLOWDOWN


class TimeLimit:
    """Code that had only a part of the processor gets more time. Code that slept does not."""

    def __init__(self, seconds: float) -> None:
        self.seconds = seconds * SLOWDOWN
        self._started, self._used_before = monotonic(), process_time()

    def is_up(self) -> bool:
        """Has the code had its time?"""
        passed = monotonic() - self._started
        if passed < self.seconds:
            return False
        used = process_time() - self._used_before
        is_held_up = 0.02 * self.seconds < used < 0.9 * self.seconds
        return not is_held_up or passed >= BUSY_FACTOR * self.seconds


@contextmanager
def off_the_clock() -> Iterator[None]:
    """The time that this block takes is not the student's, so no limit counts it."""
    limits, began = [(run.limit, run.limit.seconds) for run in _runs], monotonic()
    try:
        for limit, _ in limits:
            limit.seconds = math.inf
        yield
    finally:
        for limit, seconds in limits:
            limit.seconds = seconds + monotonic() - began


class LimitedOutput(io.TextIOBase):
    """Passes on the start of what is printed, which in an endless loop is a great deal."""

    def __init__(self, stream: TextIO, limit: int = MAX_OUTPUT) -> None:
        self._stream = stream
        self._room = limit

    def write(self, text: str) -> int:
        if self._room >= 0:
            self._stream.write(text if len(text) <= self._room else f"{text[: self._room]}…\n")
            self._room -= len(text)
        return len(text)


class _Run:
    """One call of `supervise`."""

    def __init__(self, seconds: float, base: FrameType) -> None:
        self.limit = TimeLimit(seconds)
        self.unwinder = Unwinder(base)
        self.thread = threading.current_thread()
        self.interrupt: KeyboardInterrupt | None = None

    def stop(self, error: BaseException, frame: FrameType) -> BaseException:
        self.limit = TimeLimit(GRACE_SECONDS)
        return self.unwinder.begin(self.interrupt or self.unwinder.error or error, frame)


_one_thread_at_a_time = threading.RLock()  # every thread shares `input` and `sys.stdout`
_runs: list[_Run] = []  # the outermost first


@contextmanager
def _watching(run: _Run) -> Iterator[None]:
    with ExitStack() as undo:
        if not _runs:
            undo.enter_context(alarm(_is_due, _ring))
            is_main = run.thread is threading.main_thread()
            if is_main and signal.getsignal(signal.SIGINT) is signal.default_int_handler:
                undo.callback(signal.signal, signal.SIGINT, signal.default_int_handler)
                signal.signal(signal.SIGINT, lambda _signal, frame: _interrupt(run, frame))
        _runs.append(run)
        try:
            yield
        finally:
            _runs.pop().unwinder.end()
            if run.interrupt:
                raise run.interrupt from None


def _is_due(frame: FrameType) -> bool:
    return any(run.limit.is_up() and run.unwinder.may_raise_in(frame) for run in _runs)


def _ring(frame: FrameType) -> BaseException:
    run = next((run for run in _runs if run.limit.is_up()), None)
    return run.stop(TookTooLong(), frame) if run else TookTooLong()


def _interrupt(run: _Run, frame: FrameType | None) -> None:
    """Interrupt ends the time at once. If this is no place to stop, the alarm will find one."""
    run.interrupt, run.limit = KeyboardInterrupt(), TimeLimit(0)
    if frame and _is_due(frame):
        raise _ring(frame)


def stop_now(reason: Stopped) -> NoReturn:
    """Stop the code that is being supervised, from a stand-in that it has called."""
    if _runs and _runs[-1].thread is threading.current_thread():
        raise _runs[-1].stop(reason, sys._getframe(1))
    raise reason


def _refuse_input(prompt: object = "") -> NoReturn:
    stop_now(AskedForInput())


@contextmanager
def _stand_ins(output: TextIO | None) -> Iterator[None]:
    """A notebook's `exit` would shut its kernel down, and Python's own would close stdin."""
    stdout, stderr = LimitedOutput(output or sys.stdout), LimitedOutput(output or sys.stderr)
    with ExitStack() as undo:

        def replace(owner: object, **stand_ins: object) -> None:
            for name in stand_ins.keys() & vars(owner).keys():
                undo.callback(setattr, owner, name, getattr(owner, name))
                setattr(owner, name, stand_ins[name])

        replace(builtins, input=_refuse_input, exit=sys.exit, quit=sys.exit)
        replace(sys, stdout=stdout, stderr=stderr)
        if ipython := sys.modules.get("IPython.core.autocall"):
            replace(ipython.ExitAutocall, __call__=sys.exit)
            replace(ipython.ZMQExitAutocall, __call__=sys.exit)
        yield
