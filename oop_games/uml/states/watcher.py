"""Looking at a state after every line that runs, and finding the method behind each change.

That is the innermost method that chose the new state. Private methods, setters and methods that
were handed the state, such as `become(Open())`, give way to their caller.
"""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from enum import Enum
from numbers import Number
from types import FrameType

from oop_games.core.action import Action
from oop_games.introspection.origin import is_library_file, is_yours
from oop_games.uml.runtime.routines import Role, Routine, RoutineFinder, arguments
from oop_games.uml.runtime.tracer import CUT_SHORT, MAX_EVENTS, CallResult, Listener, is_resuming
from oop_games.uml.runtime.values import (
    brief,
    collection_type,
    member_name,
    plain_text,
    shorten,
)
from oop_games.uml.states.machine import Machine, Transition

MAX_ITEMS = 30  # of a state that is a collection
MAX_STATES = 40
MAX_TRANSITIONS = 120


@dataclass(frozen=True)
class _Running:
    """A call that has not ended, with the states that it was handed."""

    routine: Routine | None
    handed: set[str]


class Watcher(Listener):
    """Adds each change of `read()` to a machine."""

    wants_lines = True

    def __init__(self, read: Callable[[], object], machine: Machine) -> None:
        super().__init__()
        self._read = read
        self._machine = machine
        self._finder = RoutineFinder()
        self._stack: list[_Running] = []

    def entered(self, frame: FrameType) -> bool:
        if is_library_file(frame.f_code.co_filename):
            return False
        self.look()
        routine = self._finder.identify(frame)
        given = arguments(frame, routine) if routine and not is_resuming(frame) else []
        # A number that equals the new state, as in add(1) from 0, is only a coincidence.
        handed = {state_name(value) for _, value in given if not _is_number(value)}
        self._stack.append(_Running(routine, handed))
        return True

    def stepped(self) -> None:
        self.look()

    def left(self, frame: FrameType, outcome: CallResult) -> None:
        self.look()
        self._stack.pop()

    def look(self) -> None:
        """Note the state now. Halfway through a method it may be unreadable, which is no fault."""
        with suppress(Exception):
            self.note(self._read())

    def note(self, state: object, cause: str = "") -> None:
        """Record that this is the state. A cause that is given gets its arrow even to itself."""
        machine, name = self._machine, state_name(state)
        if (name == machine.current and not cause) or machine.notes:
            return
        transition = Transition(machine.current, name, cause or self._cause(name))
        if name not in machine.states and len(machine.states) == MAX_STATES:
            self._give_up(f"{MAX_STATES} states")
        elif transition not in machine.transitions and len(machine.transitions) == MAX_TRANSITIONS:
            self._give_up(f"{MAX_TRANSITIONS} different transitions")
        else:
            if machine.states:
                machine.transitions[transition] += 1
            cls = (
                state if issubclass(type(state), type) and isinstance(state, type) else type(state)
            )
            machine.states.setdefault(name, is_yours(cls) and name == cls.__name__)
            machine.current = name

    def finish(self) -> None:
        """Take a last look, unless changes may have been missed since the one before."""
        self._stack.clear()
        if self.overwhelmed:
            self._machine.notes.append(
                f"Recording stopped after {MAX_EVENTS:,} lines and calls. "
                "Put less code inside the `with` block."
            )
        if self.interrupted:
            self._machine.notes.append(CUT_SHORT)
        self.look()

    def _give_up(self, limit: str) -> None:
        self.listening = False
        self._machine.notes.append(
            f"Recording stopped after {limit}. Watch a function that sorts the values into a "
            "few states, such as lambda player: player.points > 10."
        )

    def _cause(self, state: str) -> str:
        """The innermost method that chose the state, rather than one that only stored it."""
        calls = [(call.routine, call.handed) for call in reversed(self._stack) if call.routine]
        shown = [call for call in calls if not call[0].is_plumbing] or calls[::-1]
        choosers = (
            routine
            for routine, handed in shown
            if state not in handed and routine.role is not Role.SETTER and routine.name[0] != "_"
        )
        cause = next(choosers, shown[0][0] if shown else None)
        if cause is None:
            return ""
        if cause.owner is not None and issubclass(cause.owner, Action):
            return f"{cause.owner.__name__}.{cause.name}()"  # every action has an `apply`
        return f"set {cause.name}" if cause.role is Role.SETTER else f"{cause.name}()"


def state_name(state: object) -> str:
    """An enum goes by its member, a plain value by its text, and any other object by its class."""
    cls = type(state)
    if issubclass(cls, Enum) and isinstance(state, Enum):
        return member_name(state)
    if issubclass(cls, type) and isinstance(state, type):
        return state.__name__
    if type(state) is str and state.strip():
        return shorten(state, 60)
    if collection_type(state) and (not is_yours(cls) or hasattr(cls, "_fields")):
        return brief(state, MAX_ITEMS)
    return plain_text(state) or cls.__name__


def _is_number(value: object) -> bool:
    return issubclass(type(value), Number) and not issubclass(type(value), Enum)
