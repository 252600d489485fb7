"""Breaking into running code. This is the only part of the watchdog that differs by platform."""

import ctypes
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from time import monotonic
from types import CodeType, FrameType
from typing import Any

from oop_games.introspection.origin import is_your_file

HERE = str(Path(__file__).parent)
TICK_SECONDS = 0.01
SPARE_DEPTH = 50
MONITORING_TOOL = 4  # an id that Python keeps for no debugger or profiler

IsDue = Callable[[FrameType], bool]
Ring = Callable[[FrameType], BaseException]


@contextmanager
def alarm(is_due: IsDue, ring: Ring) -> Iterator[None]:
    """Keep asking `is_due` about the running frame. At a yes, raise there what `ring` returns."""

    def tick(frame: FrameType | None) -> None:
        depth = _deepen_stack()
        if frame and is_due(frame):
            raise ring(frame)
        sys.setrecursionlimit(depth)

    with ExitStack() as undo:
        undo.callback(sys.setrecursionlimit, sys.getrecursionlimit())
        try:
            _use_a_thread(is_due, ring, undo)
        except RuntimeError:  # there are no threads in a browser
            _use_no_thread(tick, undo)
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


def _use_no_thread(tick: Callable[[FrameType | None], None], undo: ExitStack) -> None:
    if sys.version_info < (3, 12):
        earlier = signal.signal(signal.SIGALRM, lambda _signal, frame: tick(frame))
        undo.callback(signal.signal, signal.SIGALRM, earlier)
        timer = signal.setitimer(signal.ITIMER_REAL, TICK_SECONDS, TICK_SECONDS)
        undo.callback(signal.setitimer, signal.ITIMER_REAL, *timer)
        return
    monitoring, events, next_tick = sys.monitoring, sys.monitoring.events, 0.0

    def jumped(code: CodeType, *_offsets: int, depth: int = 1) -> object:
        nonlocal next_tick
        if code.co_filename.startswith(HERE):  # a snapshot has most of a move's loops
            return monitoring.DISABLE
        if monotonic() > next_tick:
            tick(sys._getframe(depth))
            next_tick = monotonic() + TICK_SECONDS
        return None

    def called(code: CodeType, _offset: int) -> object:
        return jumped(code, depth=2) if is_your_file(code.co_filename) else monitoring.DISABLE

    monitoring.use_tool_id(MONITORING_TOOL, "oop-games")
    undo.callback(monitoring.free_tool_id, MONITORING_TOOL)
    monitoring.register_callback(MONITORING_TOOL, events.JUMP, jumped)
    monitoring.register_callback(MONITORING_TOOL, events.PY_START, called)
    monitoring.set_events(MONITORING_TOOL, events.JUMP | events.PY_START)
    undo.callback(monitoring.set_events, MONITORING_TOOL, events.NO_EVENTS)
