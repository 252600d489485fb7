"""Hearing of each call as it begins and ends, through `sys.settrace`."""

import dis
import sys
from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from enum import Enum
from types import FrameType
from typing import Any

from oop_games.uml.errors import DiagramError

MAX_EVENTS = 200_000  # calls heard of, whether or not they are shown
MAX_LINES = 500  # run in one call. After that, which lines ran is not kept
CUT_SHORT = "Recording was cut short, by a full stack, a time limit or a debugger."
DIAGRAM_CODE = "oop_games.uml."  # never heard
# Undo and saving are heard, but not the thousands of calls that they make.
OPAQUE_CODE = (DIAGRAM_CODE, "oop_games.introspection.snapshot", "oop_games.storage.saves")
RETURNS = {dis.opmap.get(name) for name in ("RETURN_VALUE", "RETURN_CONST")}
PAUSES = {dis.opmap["YIELD_VALUE"], dis.opmap["RESUME"]}


class Ending(Enum):
    """The ways in which control leaves a call."""

    RETURNED = "returned"
    YIELDED = "yielded"
    RAISED = "raised"


@dataclass(frozen=True)
class CallResult:
    """How a call ended, with the value or the exception that came out of it."""

    ending: Ending
    value: object
    line: int
    lines_run: frozenset[int] = frozenset()


class Listener(ABC):
    """Hears of the calls that this thread makes between `start` and `stop`."""

    wants_lines = False

    def __init__(self) -> None:
        self.started = False
        self.listening = False
        self.overwhelmed = False
        self.interrupted = False
        self._events = 0

    @abstractmethod
    def entered(self, frame: FrameType) -> bool:
        """A call begins, or a generator resumes. Return True to be told when it ends."""

    @abstractmethod
    def left(self, frame: FrameType, outcome: CallResult) -> None:
        """The innermost call that `entered` asked about has ended."""

    def stepped(self) -> None:
        """A line is about to run. Only a listener that `wants_lines` is told."""
        return

    def start(self, block: FrameType) -> None:
        """Take over the trace hook. A recording that is already running goes on hearing."""
        if self.started:
            raise DiagramError("This diagram has been recorded already. Make a new one.")
        self.started = self.listening = True
        self.block: FrameType | None = block
        self._earlier_hook: Any = sys.gettrace()
        outer = self._earlier_hook.listeners if type(self._earlier_hook) is _Hook else []
        self._hook = _Hook([*outer, self])
        self._block_hook = _BlockHook(self, block) if self.wants_lines else None
        sys.settrace(self._hook)

    def pause(self) -> None:
        """Stop listening, and leave the hook empty, so that tidying up runs at full speed."""
        current: Any = sys.gettrace()
        # Python drops a hook that raises, as ours does when the stack is full.
        if current is not self._hook:
            for listener in self._hook.listeners:
                listener.interrupted |= listener.listening
                listener.listening = False
        self.listening, self.block = False, None
        if type(current) is _Hook:
            sys.settrace(None)
        if self._block_hook:
            self._block_hook.remove()
            self._block_hook = None

    def stop(self) -> None:
        """After `pause`, give the hook back. A debugger started inside the block keeps it."""
        if sys.gettrace() is None:
            sys.settrace(self._earlier_hook)

    def hears(self) -> bool:
        """Count one event, and say whether this listener is still there to hear of it."""
        self._events += 1
        if self.listening and self._events > MAX_EVENTS:
            self.listening, self.overwhelmed = False, True
        return self.listening


class _Hook:
    """The function that Python calls as each frame begins."""

    def __init__(self, listeners: list[Listener]) -> None:
        self.listeners = listeners
        self._muted = False

    def __call__(self, frame: FrameType, event: str, argument: object) -> Any:
        if self._muted:
            return None
        module = str(frame.f_globals.get("__name__"))
        following = [] if module.startswith(DIAGRAM_CODE) else self._followers(frame)
        self._muted = module.startswith(OPAQUE_CODE)
        if not following and not self._muted:
            return None
        frame.f_trace_lines = not self._muted
        return _FrameHook(self, following)

    def unmute(self) -> None:
        """Listen again. While muted, the only call being followed is the one that muted it."""
        self._muted = False

    def _followers(self, frame: FrameType) -> list[Listener]:
        hearing = [listener for listener in self.listeners if listener.hears()]
        if not hearing:
            sys.settrace(None)
        return [listener for listener in hearing if listener.entered(frame)]


class _FrameHook:
    """Follows one call. Python says "return" for every way out, so this tells them apart."""

    def __init__(self, hook: _Hook, listeners: list[Listener]) -> None:
        self._hook = hook
        self._listeners = listeners
        self._raised_at: dict[int, CallResult] = {}
        self._unhandled: CallResult | None = None
        self._lines: list[int] = []

    def __call__(self, frame: FrameType, event: str, argument: Any) -> None:
        if event == "line":
            self._note_line(frame)
        elif event == "exception":
            self._note_exception(frame, argument[1])
        elif event == "return":
            self._hook.unmute()
            lines = frozenset(self._lines if len(self._lines) < MAX_LINES else ())
            outcome = replace(self._outcome(frame, argument), lines_run=lines)
            # A generator's frame lives on, and may next run under a debugger.
            frame.f_trace, frame.f_trace_lines = None, True
            for listener in self._listeners:
                if listener.listening:
                    listener.left(frame, outcome)

    def _note_line(self, frame: FrameType) -> None:
        watchers = [each for each in self._listeners if each.wants_lines and each.hears()]
        for listener in watchers:
            listener.stepped()
        if len(self._lines) < MAX_LINES:
            self._lines.append(frame.f_lineno)
        elif not watchers:
            frame.f_trace_lines = False  # a long loop runs on at full speed

    def _note_exception(self, frame: FrameType, error: BaseException) -> None:
        outcome = self._raised_at[frame.f_lasti] = CallResult(Ending.RAISED, error, frame.f_lineno)
        # One that comes and goes inside a `finally` is not the one that the `finally` passes on.
        if self._unhandled is None or sys.exception() is not self._unhandled.value:
            self._unhandled = outcome

    def _outcome(self, frame: FrameType, value: object) -> CallResult:
        instruction = frame.f_code.co_code[frame.f_lasti]
        raised_here = self._raised_at.get(frame.f_lasti) if value is None else None
        if instruction in PAUSES and raised_here is None:
            return CallResult(Ending.YIELDED, value, frame.f_lineno)
        returned = CallResult(Ending.RETURNED, value, frame.f_lineno)
        return returned if instruction in RETURNS else raised_here or self._unhandled or returned


class _BlockHook:
    """Follows the lines of the `with` block itself, whose frame began before the recording."""

    def __init__(self, listener: Listener, frame: FrameType) -> None:
        self._listener = listener
        self._frame = frame
        self._earlier: Any = frame.f_trace
        self._had_lines = frame.f_trace_lines
        frame.f_trace, frame.f_trace_lines = self, True

    def __call__(self, frame: FrameType, event: str, argument: object) -> None:
        if event == "line" and self._listener.hears():
            self._listener.stepped()
        if type(self._earlier) in (_FrameHook, _BlockHook):
            self._earlier(frame, event, argument)

    def remove(self) -> None:
        """Put the frame back as it was, unless a debugger has taken it since."""
        if self._frame.f_trace in (self, None):
            self._frame.f_trace, self._frame.f_trace_lines = self._earlier, self._had_lines


def is_resuming(frame: FrameType) -> bool:
    """Is this a generator or a coroutine that has run before?"""
    start = frame.f_code.co_code[::2].find(dis.opmap["RESUME"]) * 2
    return frame.f_lasti > start
