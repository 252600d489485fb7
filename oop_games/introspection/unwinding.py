"""Getting an exception out through a student's code, even past a bare `except:` in a loop."""

import dis
import sys
from collections.abc import Callable, Iterator
from inspect import CO_GENERATOR
from itertools import takewhile
from types import FrameType
from typing import Any

from oop_games.introspection.origin import is_your_file

UNDO_CODE = ("oop_games.core.history", "oop_games.introspection.snapshot")
MUST_FINISH = ("__enter__", "__exit__", "__del__", "_trace")


class Unwinder:
    """Raises `error` again wherever the student's code under `base` would carry on.

    It takes Python's trace hook only once it has begun, so until then the X-ray can have it.
    """

    def __init__(self, base: FrameType) -> None:
        self.error: BaseException | None = None
        self._base = base
        self._hook_before = sys.gettrace()
        self._recorders: dict[FrameType, Any] = {}  # the hooks that were following these calls

    def may_raise_in(self, frame: FrameType) -> bool:
        """Anywhere but in an undo, or in a function of ours that has to run to its end."""
        callers = takewhile(lambda each: not _is_yours(each), self._stack(frame))
        must_finish = any(each.f_code.co_name in MUST_FINISH for each in callers)
        return not must_finish and not self._is_undoing(frame)

    def begin(self, error: BaseException, frame: FrameType) -> BaseException:
        """Follow an error that is about to be raised in this frame, and return it."""
        self.error = error
        sys.settrace(self._trace)
        for each in filter(_is_yours, self._stack(frame)):
            self._recorders.setdefault(each, each.f_trace)
            self._follow(each)
        return error

    def end(self) -> None:
        """Give back what `begin` took."""
        if self.error is not None:
            self.error = None
            sys.settrace(self._hook_before)

    def _follow(self, frame: FrameType) -> None:
        frame.f_trace = self._trace
        frame.f_trace_opcodes = True  # `while True: pass` never starts a new line
        sys.settrace(self._trace)

    def _trace(self, frame: FrameType, event: str, argument: object) -> None:
        if event in ("exception", "return") and (recorder := self._recorders.get(frame)):
            recorder(frame, event, argument)
        if event == "return":
            self._recorders.pop(frame, None)
        if self.error is None or not _is_yours(frame):
            return
        if event == "call":
            self._follow(frame)
        if _carries_on(frame, event) and not self._is_undoing(frame):
            # Python switches tracing off when a hook raises, and then lets go of `f_trace`.
            frame.f_trace = _WhenDropped(lambda: self._follow(frame))  # type: ignore[assignment]
            raise self.error

    def _is_undoing(self, frame: FrameType) -> bool:
        return any(each.f_globals.get("__name__") in UNDO_CODE for each in self._stack(frame))

    def _stack(self, frame: FrameType | None) -> Iterator[FrameType]:
        while frame is not None and frame is not self._base:
            yield frame
            frame = frame.f_back


class _WhenDropped:
    def __init__(self, action: Callable[[], None]) -> None:
        self._action = action

    def __del__(self) -> None:
        self._action()


def _carries_on(frame: FrameType, event: str) -> bool:
    """Is a loop about to go round, or a function that can catch errors to start or to return?"""
    code = frame.f_code
    step = dis.opname[code.co_code[frame.f_lasti]] if event == "opcode" else ""
    starts = event == "call" and not code.co_flags & CO_GENERATOR  # which may only be closing
    return "JUMP_BACKWARD" in step or (
        bool(code.co_exceptiontable) and (starts or "RETURN" in step)
    )


def _is_yours(frame: FrameType) -> bool:
    return is_your_file(frame.f_code.co_filename)
