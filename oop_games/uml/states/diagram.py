"""The state diagram, which records how one object changes inside a `with` block."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from difflib import get_close_matches
from functools import partial
from inspect import ismethod
from operator import attrgetter
from types import TracebackType
from typing import Self, TypeVar

from oop_games.introspection.attributes import attribute_values
from oop_games.uml.diagram import Diagram
from oop_games.uml.errors import DiagramError
from oop_games.uml.runtime.names import variables
from oop_games.uml.runtime.values import anonymous, brief
from oop_games.uml.states.machine import Machine
from oop_games.uml.states.watcher import Watcher

T = TypeVar("T")

NOT_RECORDED = (
    "Nothing is recorded yet. Write `with state_diagram(...) as states:` above your code."
)


class StateDiagram(Diagram):
    """The states that an object went through. Make one with `state_diagram`."""

    _kind = "state diagram"

    def __init__(self, subject: str, read: Callable[[], object]) -> None:
        self._read = read
        self._machine = Machine(subject, notes=[NOT_RECORDED])
        self._watcher = Watcher(read, self._machine)
        self._is_recording = False

    def __enter__(self) -> Self:
        self._begin()
        self._watcher.start(sys._getframe(1))
        self._is_recording = True
        return self

    def __exit__(
        self, kind: type | None, error: BaseException | None, traceback: TracebackType | None
    ) -> None:
        try:
            self._watcher.pause()
            self._watcher.finish()
        finally:
            self._watcher.stop()
            self._is_recording = False

    @contextmanager
    def transition(self, label: str, /) -> Iterator[None]:
        """Draw all that a block does as one arrow: `with states.transition("knock"):`."""
        if self._is_recording:
            raise DiagramError("This diagram is recording already. End that `with` block first.")
        self._begin()
        self._watcher.note(self._read())  # it may have changed since the last one
        self._is_recording = True
        try:
            yield
        finally:
            self._is_recording = False
            self._watcher.note(self._read(), str(label))

    def to_dot(self) -> str:
        return self._machine.to_dot()

    def to_mermaid(self) -> str:
        return self._machine.to_mermaid()

    def to_plantuml(self) -> str:
        return self._machine.to_plantuml()

    def __str__(self) -> str:
        return self._machine.in_words()

    def _begin(self) -> None:
        if not self._machine.states:
            self._machine.notes.clear()
            self._watcher.note(self._read())


def state_diagram(thing: T, state: str | Callable[[T], object] = "state", /) -> StateDiagram:
    """Record how an object's state changes: `with state_diagram(door, "state") as states:`.

    `state` is the name of an attribute, a path such as "turn.phase", or a function of the object.
    """
    names = [name for name, value in variables(sys._getframe(1)).items() if value is thing]
    subject = names[0] if names else anonymous(thing)
    if isinstance(state, str):
        _require_attribute(thing, state)
        subject = f"{subject}.{state}" if names else f"{subject}'s {state}"
        return StateDiagram(subject, partial(attrgetter(state), thing))
    if not callable(state) or isinstance(state, type):
        raise DiagramError(
            f'Name the attribute in quotes, as in state_diagram(door, "state"), or give a '
            f"function of the object. {brief(state)} is neither."
        )
    return StateDiagram(subject, partial(state, thing))


def _require_attribute(thing: object, path: str) -> None:
    for name in path.split("."):
        if not hasattr(thing, name):
            known = [known for known in attribute_values(thing) if type(known) is str]
            choices = get_close_matches(name, known) or known[:8]
            advice = f" Try {' or '.join(map(repr, choices))}." if choices else ""
            raise DiagramError(f"{type(thing).__name__} has no attribute {name!r}.{advice}")
        thing = getattr(thing, name)
    if ismethod(thing):
        raise DiagramError(f"{path} is a method. Watch what it returns: lambda it: it.{path}().")
