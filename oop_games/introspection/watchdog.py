"""Running a student's code so that an endless loop or a call to `input()` cannot hang Jupyter."""

import builtins
import ctypes
import threading
import time
from collections.abc import Callable
from typing import NoReturn, TypeVar

T = TypeVar("T")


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


def supervise(work: Callable[[], T], seconds: float) -> T:
    """Return `work()`, or raise `Stopped` from inside it, at the line where it was.

    Python is stopped between two of its own steps, so one long step (a `sleep`, say) ends first.
    On a busy computer, such as a class's server, it may take up to five times as long by the clock.
    """
    alarm = _Alarm(seconds)
    real_input, builtins.input = builtins.input, _refuse_input
    try:
        try:
            alarm.start()
            return work()
        finally:
            alarm.cancel()
    finally:
        alarm.cancel()  # again, because the alarm may have rung inside the first `cancel`
        builtins.input = real_input


def _refuse_input(prompt: object = "", /) -> NoReturn:
    raise AskedForInput


class _Alarm(threading.Thread):
    """Raises TookTooLong in the thread that made it. Tracing is left free for the X-ray."""

    # It keeps ringing, because a bare `except:` in a loop swallows the first ring.
    REPEAT_SECONDS = 0.25
    EXTRA_QUARTERS = 16

    def __init__(self, seconds: float) -> None:
        super().__init__(daemon=True)
        self._seconds = seconds
        self._watched = ctypes.c_ulong(threading.get_ident())
        self._cancelled = threading.Event()
        self._ringing = threading.Lock()

    def run(self) -> None:
        self._wait_until_time_is_up()
        wait = 0.0
        while not self._cancelled.wait(wait):
            with self._ringing:
                if not self._cancelled.is_set():
                    error = ctypes.py_object(TookTooLong)
                    ctypes.pythonapi.PyThreadState_SetAsyncExc(self._watched, error)
            wait = self.REPEAT_SECONDS

    def _wait_until_time_is_up(self) -> None:
        """Code that had only a part of the processor gets more time. Code that slept does not."""
        started = time.process_time()
        self._cancelled.wait(self._seconds)
        for _ in range(self.EXTRA_QUARTERS):
            if not 0.02 * self._seconds < time.process_time() - started < 0.9 * self._seconds:
                return
            self._cancelled.wait(self._seconds / 4)

    def cancel(self) -> None:
        with self._ringing:
            self._cancelled.set()
