"""Turning what the tracer hears into a tree of calls."""

from dataclasses import dataclass
from inspect import CO_ASYNC_GENERATOR, CO_COROUTINE
from traceback import walk_tb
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
from oop_games.uml.sequence.model import Call, Participant, Reply, Value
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
    opaque: tuple[str, ...] = ()  # modules that are not looked into

    def show(self, routine: Routine, cls: type | None) -> bool:
        """Is this routine shown when it runs on this class, or on an object of it?"""
        if _is_among(self.exclude, routine, cls):
            return False
        if self.focus:
            # Asking for a class by name brings it out of the plumbing.
            return _is_among(self.focus, routine, cls) and (self.plumbing or not routine.is_special)
        return self.plumbing or not routine.is_plumbing


@dataclass
class _Running:
    """A call that has not ended, with the last exception that one of its own calls gave it."""

    call: Call
    frame: FrameType
    received: object = None


class Recorder(Listener):
    """Builds the tree of the calls that pass the filters."""

    def __init__(self, actor: Participant, filters: Filters) -> None:
        super().__init__()
        self.opaque = filters.opaque
        self.calls: list[Call] = []
        self.participants = Participants()
        self._sketch = Sketcher(self.participants.of_object).sketch
        self._actor = actor
        self._filters = filters
        self._finder = RoutineFinder()
        self._stack: list[_Running] = []
        self._called: set[Participant] = set()
        self._never_shown: set[int] = set()  # most calls are these, so they get a short cut
        self._escaped: tuple[int, str] | None = None  # the last exception to reach the actor
        self._ending = ""
        self._count = 0
        self._too_deep = self._too_many = False

    def entered(self, frame: FrameType) -> bool:
        if len(self._stack) == self._filters.depth or id(frame.f_code) in self._never_shown:
            return False
        routine = self._finder.identify(frame)
        if routine is None:
            return False
        if routine.is_plumbing and not (self._filters.plumbing or self._filters.focus):
            self._never_shown.add(id(routine.code))
            return False
        first = first_argument(frame)
        if not self._filters.show(routine, _receiving_class(routine, first)):
            return False
        if len(self._stack) == MAX_DEPTH:
            self._too_deep = True
            return False
        if self._count == self._filters.limit:
            self._too_many, self.listening = True, False
            return False
        call = self._describe_call(frame, routine, first)
        self._count += 1
        self._siblings().append(call)
        self._stack.append(_Running(call, frame))
        return True

    def left(self, frame: FrameType, outcome: CallResult) -> None:
        running = self._stack.pop()
        call = running.call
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

    def _describe_call(self, frame: FrameType, routine: Routine, first: object) -> Call:
        caller = self._stack[-1] if self._stack else None
        receiver = self.participants.receiver(routine, first)
        if frame.f_back is not None:
            self.participants.note_local_name(receiver, first, frame.f_back)
        resumes = is_resuming(frame)
        is_new = receiver not in self._called
        self._called.add(receiver)
        return Call(
            sender=caller.call.receiver if caller else self._actor,
            receiver=receiver,
            routine=routine,
            arguments=[] if resumes else self._arguments(frame, routine),
            first_line=frame.f_lineno,
            calling_line=caller.frame.f_lineno if caller else None,
            creates=is_new and routine.name == "__init__" and routine.takes_receiver,
            resumes=resumes,
        )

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
