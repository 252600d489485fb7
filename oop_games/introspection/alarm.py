"""Breaking into running code. This is the only part of the watchdog that differs by platform."""

import ctypes
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from types import FrameType
from typing import Any

TICK_SECONDS = 0.01
SPARE_DEPTH = 50

IsDue = Callable[[FrameType], bool]
Ring = Callable[[FrameType], BaseException]


@contextmanager
def alarm(is_due: IsDue, ring: Ring) -> Iterator[None]:
    """Keep asking `is_due` about the running frame. At a yes, raise there what `ring` returns."""
    with ExitStack() as undo:
        undo.callback(sys.setrecursionlimit, sys.getrecursionlimit())
        try:
            _use_a_thread(is_due, ring, undo)
        except RuntimeError:  # there are no threads in a browser
            _use_a_timer(is_due, ring, undo)
        yield


def _deepen_stack() -> int:
    """Stopping takes calls of our own, even in code that has filled the stack."""
    depth = sys.getrecursionlimit()
    sys.setrecursionlimit(depth + SPARE_DEPTH)
    return depth


def _use_a_thread(is_due: IsDue, ring: Ring, undo: ExitStack) -> None:
    watched, cancelled = threading.get_ident(), threading.Event()

    class Ringing(BaseException):
        """Only a class can be sent to a thread. That thread then calls it, and so runs `ring`."""

        def __new__(cls, made: Any = None) -> Any:
            _deepen_stack()
            return made or ring(sys._getframe(1))  # Python 3.11 may call again, with the result

    def watch() -> None:
        while not cancelled.wait(TICK_SECONDS):
            frame = sys._current_frames()[watched]
            # The code may have moved on while `is_due` was being asked.
            if is_due(frame) and sys._current_frames()[watched] is frame:
                error = ctypes.py_object(Ringing)
                ctypes.pythonapi.PyThreadState_SetAsyncExc(ctypes.c_ulong(watched), error)

    threading.Thread(target=watch, daemon=True).start()
    undo.callback(cancelled.set)


def _use_a_timer(is_due: IsDue, ring: Ring, undo: ExitStack) -> None:
    def tick(_signal: int, frame: FrameType | None) -> None:
        depth = _deepen_stack()
        if frame and is_due(frame):
            raise ring(frame)
        sys.setrecursionlimit(depth)

    undo.callback(signal.signal, signal.SIGALRM, signal.signal(signal.SIGALRM, tick))
    timer = signal.setitimer(signal.ITIMER_REAL, TICK_SECONDS, TICK_SECONDS)
    undo.callback(signal.setitimer, signal.ITIMER_REAL, *timer)
