"""Turning what the tracer hears into a tree of calls.

A hidden method that an object calls on itself counts as part of its caller. So does a hidden
function or a library's method, unless the recorded block itself called it.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from inspect import CO_ASYNC_GENERATOR, CO_COROUTINE
from traceback import walk_stack, walk_tb
from types import FrameType
from typing import TypeGuard

from oop_games.core.event import Event
from oop_games.uml.runtime.options import ClassFilter
from oop_games.uml.runtime.routines import Routine, RoutineFinder, arguments, first_argument
from oop_games.uml.runtime.tracer import (
    CUT_SHORT,
    MAX_EVENTS,
    CallResult,
    Ending,
    Listener,
    is_resuming,
)
from oop_games.uml.runtime.values import Sketcher, brief, shorten
from oop_games.uml.sequence.model import Call, Participant, Place, Reply, Value
from oop_games.uml.sequence.participants import Participants

MAX_DEPTH = 30
MAX_ARGUMENTS = 8
ADVICE = "Record less, or filter with depth=2, focus=[SomeClass] or exclude=[SomeClass]."


@dataclass(frozen=True)
class Filters:
    """Which calls to record. The calls that a hidden call makes are still considered."""

    depth: int | None
    focus: ClassFilter
    exclude: ClassFilter
    plumbing: bool
    limit: int
    finder: RoutineFinder = field(default_factory=RoutineFinder)

    def show(self, routine: Routine, cls: type | None) -> bool:
        """Is this routine shown when it runs on this class, or on an object of it?"""
        if self.focus:
            # Asking for a class by name brings it out of the plumbing.
            is_plain = self.plumbing or not routine.is_special
            is_wanted = is_plain and _is_among(self.focus, routine, cls)
        else:
            is_wanted = self.plumbing or not routine.is_plumbing
        return is_wanted and not self.excludes(routine, cls)

    def excludes(self, routine: Routine, cls: type | None) -> bool:
        """Was this routine asked to be left out?"""
        return _is_among(self.exclude, routine, cls)


@dataclass
class _Running:
    """A call that has not ended, with the last exception that one of its own calls gave it."""

    call: Call
    frame: FrameType
    depth: int  # how many of the running calls passed the filters
    received: object = None


class Recorder(Listener):
    """Builds the tree of the calls that pass the filters, and of the plumbing that made them."""

    def __init__(self, actor: Participant, filters: Filters) -> None:
        super().__init__()
        self.calls: list[Call] = []
        self.participants = Participants()
        self._sketch = Sketcher(self.participants.of_object).sketch
        self._actor = actor
        self._filters = filters
        self._stack: list[_Running] = []
        self._called: set[Participant] = set()
        # Plumbing that is running, and is drawn only if it goes on to make a call that is shown.
        self._held_back: dict[FrameType, tuple[Routine, int, bool]] = {}
        self._escaped: tuple[int, str] | None = None  # the last exception to reach the actor
        self._ending = ""
        self._count = 0
        self._too_deep = self._too_many = False

    def entered(self, frame: FrameType) -> bool:
        depth = self._stack[-1].depth if self._stack else 0
        routine = None if depth == self._filters.depth else self._filters.finder.identify(frame)
        if routine is None:
            return False
        cls = _receiving_class(routine, first_argument(frame))
        if not self._filters.show(routine, cls):
            return self._hold_back(frame, routine, cls)
        if depth == MAX_DEPTH:
            self._too_deep = True
            return False
        if self._count == self._filters.limit:
            self._too_many, self.listening = True, False
            return False
        self._count += 1
        for caller, start in self._held_back.items():
            if not self._runs_on_sender(caller, start[0]):
                self._begin(caller, *start, depth)
        self._held_back.clear()
        self._begin(frame, routine, frame.f_lineno, is_resuming(frame), depth + 1)
        return True

    def left(self, frame: FrameType, outcome: CallResult) -> None:
        self._held_back.pop(frame, None)
        if not self._stack or self._stack[-1].frame is not frame:
            return
        running = self._stack.pop()
        call = running.call
        call.lines_run = outcome.lines_run
        if outcome.ending is not Ending.RAISED:
            call.reply = Reply(outcome.ending, self._result(frame, outcome), outcome.line)
        elif type(outcome.value) is not GeneratorExit:
            error, passed_on = type(outcome.value).__name__, outcome.value is running.received
            message = (_message(outcome.value),)
            call.reply = Reply(Ending.RAISED, message, outcome.line, error, passed_on)
            if self._stack:
                self._stack[-1].received = outcome.value
            else:
                self._escaped = id(outcome.value), error
        elif call.children:
            call.reply = Reply(Ending.RETURNED, (), outcome.line)
        else:
            self._siblings().pop()  # Python is only tidying away an unfinished generator.

    def finish(self, error: BaseException | None) -> None:
        """End the calls whose ends were not heard, if the block's exception came through them."""
        lines = dict(walk_tb(error.__traceback__)) if error is not None else {}
        self._held_back.clear()
        while self._stack:
            frame = self._stack[-1].frame
            if frame in lines:
                self.left(frame, CallResult(Ending.RAISED, error, lines[frame]))
            else:
                self._stack.pop()
        if error is not None and self._escaped != (id(error), type(error).__name__):
            self._ending = f"The block ended with {type(error).__name__}: {_message(error)}"

    def notes(self) -> dict[str, str]:
        """What the reader must know about calls that are missing, each with what to try."""
        notes = {self._ending.removesuffix(": "): ""} if self._ending else {}
        if self._too_deep:
            notes[f"Calls more than {MAX_DEPTH} deep are left out."] = "Try depth=3."
        if self._too_many:
            notes[f"Recording stopped after {self._count:,} calls."] = ADVICE
        if self.overwhelmed:
            stopped = f"Recording stopped after {MAX_EVENTS:,} calls, counting hidden ones."
            notes[stopped] = "Put less code inside the `with` block."
        if self.interrupted:
            notes[CUT_SHORT] = ""
        return notes

    def _siblings(self) -> list[Call]:
        return self._stack[-1].call.children if self._stack else self.calls

    def _hold_back(self, frame: FrameType, routine: Routine, cls: type | None) -> bool:
        """A function or a library's method counts as part of its caller, unless that is you."""
        is_inner = bool(self._stack or self._held_back)
        is_helper = is_inner and (routine.owner is None or routine.is_library)
        filters = self._filters
        if is_helper or routine.is_special or filters.focus or filters.excludes(routine, cls):
            return False
        self._held_back[frame] = routine, frame.f_lineno, is_resuming(frame)
        return True

    def _runs_on_sender(self, frame: FrameType, routine: Routine) -> bool:
        receiver = self.participants.receiver(routine, first_argument(frame))
        return bool(self._stack) and self._stack[-1].call.receiver is receiver

    def _callers(self, frame: FrameType) -> Iterator[tuple[Routine, FrameType]]:
        """What is waiting for this call inside the block, innermost first, but for libraries."""
        for caller, _ in walk_stack(frame.f_back):
            if caller is self.block:
                return
            routine = self._filters.finder.identify(caller)
            if routine and not routine.is_library:
                yield routine, caller

    def _hidden_caller(self, frame: FrameType, receiver: Participant) -> str:
        """The class of the last other object that the call came through, unless it is drawn."""
        for routine, caller in self._callers(frame):
            if self._stack and caller is self._stack[-1].frame:
                break
            if routine.owner and not routine.is_special:
                who = self.participants.receiver(routine, first_argument(caller))
                if who is not receiver:
                    return "" if self._runs_on_sender(caller, routine) else who.title
        return ""

    def _begin(
        self, frame: FrameType, routine: Routine, line: int, resumes: bool, depth: int
    ) -> None:
        caller = self._stack[-1] if self._stack else None
        first = first_argument(frame)
        receiver = self.participants.receiver(routine, first)
        if frame.f_back is not None:
            self.participants.note_local_name(receiver, first, frame.f_back)
        is_new = receiver not in self._called
        self._called.add(receiver)
        call = Call(
            sender=caller.call.receiver if caller else self._actor,
            receiver=receiver,
            routine=routine,
            arguments=[] if resumes else self._arguments(frame, routine),
            first_line=line,
            called_from=next((Place(by, at.f_lineno) for by, at in self._callers(frame)), None),
            creates=is_new and routine.name == "__init__" and routine.takes_receiver,
            resumes=resumes,
            via=self._hidden_caller(frame, receiver),
        )
        self._siblings().append(call)
        self._stack.append(_Running(call, frame, depth))

    def _arguments(self, frame: FrameType, routine: Routine) -> list[Value]:
        given = arguments(frame, routine)
        shown: list[Value] = [
            (f"{shorten(keyword)}=" if keyword else "", *self._sketch(value))
            for keyword, value in given[:MAX_ARGUMENTS]
        ]
        return shown if len(given) == len(shown) else [*shown, ("…",)]

    def _result(self, frame: FrameType, outcome: CallResult) -> Value:
        if outcome.ending is Ending.YIELDED:
            if frame.f_code.co_flags & (CO_COROUTINE | CO_ASYNC_GENERATOR):
                return ("pauses",)
            return ("yields ", *self._sketch(outcome.value))
        if _is_event_log(outcome.value) and not self._filters.plumbing:
            return (f"[{len(outcome.value)} event{'s' * (len(outcome.value) > 1)}]",)
        return () if outcome.value is None else tuple(self._sketch(outcome.value))


def _receiving_class(routine: Routine, first: object) -> type | None:
    if not routine.takes_receiver:
        return routine.owner
    return first if issubclass(type(first), type) and isinstance(first, type) else type(first)


def _is_event_log(value: object) -> TypeGuard[list[object]]:
    """What a turn returns. Spelt out, it would be the widest thing in the diagram."""
    return type(value) is list and bool(value) and issubclass(type(value[0]), Event)


def _is_among(chosen: ClassFilter, routine: Routine, cls: type | None) -> bool:
    return routine.name in chosen.names or (cls is not None and chosen.matches(cls))


def _message(error: object) -> str:
    """What an exception was given, read without running its own `__str__`."""
    given = vars(BaseException)["args"].__get__(error)
    return ", ".join(shorten(part, 120) if type(part) is str else brief(part) for part in given)
