"""The sequence diagram, which records the calls made inside a `with` block."""

import sys
from collections.abc import Mapping
from types import TracebackType
from typing import Self

from oop_games.uml.diagram import Diagram
from oop_games.uml.errors import DiagramError
from oop_games.uml.runtime.names import variables
from oop_games.uml.runtime.options import Classes, ClassFilter, require_count
from oop_games.uml.runtime.values import shorten
from oop_games.uml.sequence.drawing import Drawing
from oop_games.uml.sequence.layout import Layout
from oop_games.uml.sequence.messages import Loop, Message, to_messages
from oop_games.uml.sequence.model import Call, Kind, Participant, walk
from oop_games.uml.sequence.recorder import Filters, Recorder
from oop_games.uml.sequence.steps import SequenceStep, to_steps
from oop_games.uml.sequence.text import Mermaid, PlantUml, Words

MAX_LIMIT = 10_000
NOT_RECORDED = "Nothing is recorded yet. Write `with sequence_diagram() as calls:` above your code."
NO_CALLS = "No calls were recorded."
TRY_PLUMBING = (
    "Calls into Python's library and into the plumbing of a game are hidden: "
    "pass plumbing=True to see them."
)
CHECK_FILTERS = "Check the classes that you gave to `focus` and `exclude`."


class SequenceDiagram(Diagram):
    """The calls that a block of code made. Make one with `sequence_diagram`."""

    _kind = "sequence diagram"
    _fixed_positions = True

    def __init__(
        self, filters: Filters, fold: bool, names: Mapping[str, object], actor: str
    ) -> None:
        self._filters = filters
        self._fold = fold
        self._roots = dict(names)
        self._lifelines = [Participant(Kind.ACTOR, actor)]
        self._recorder = Recorder(self._lifelines[0], filters)
        self._calls: list[Call] = []
        self._messages: list[Message | Loop] = []
        self._notes = [NOT_RECORDED]

    def __enter__(self) -> Self:
        block = sys._getframe(1)
        self._ids_before = {name: id(value) for name, value in variables(block).items()}
        self._recorder.start(block)
        return self

    def __exit__(
        self, kind: type | None, error: BaseException | None, traceback: TracebackType | None
    ) -> None:
        try:
            self._recorder.pause()
            self._recorder.finish(error)
            self._arrange(variables(sys._getframe(1)))
        finally:
            self._recorder.stop()

    @property
    def classes(self) -> list[type]:
        """The class of each lifeline, and each class whose method ran, in order of appearance."""
        pairs = ((call.receiver.cls, call.routine.owner) for call in walk(self._calls))
        return list(dict.fromkeys(cls for pair in pairs for cls in pair if cls is not None))

    def steps(self) -> list[SequenceStep]:
        """The diagram once for each call and each reply, with that one marked."""
        if not self._calls:
            raise DiagramError(self._notes[0])
        return to_steps(self._calls, self._messages, self._layout(), self._notes)

    def to_dot(self) -> str:
        return Drawing(self._layout(), self._notes).to_dot()

    def to_mermaid(self) -> str:
        return Mermaid(self._lifelines).write(self._messages, self._notes)

    def to_plantuml(self) -> str:
        return PlantUml(self._lifelines).write(self._messages, self._notes)

    def __str__(self) -> str:
        return Words(self._lifelines).write(self._messages, self._notes)

    def _arrange(self, visible: dict[str, object]) -> None:
        """Name the lifelines and fold the loops."""
        self._calls = self._recorder.calls
        self._lifelines += dict.fromkeys(call.receiver for call in walk(self._calls))
        # A variable that the block has set, such as a loop's, is the weakest claim to a name.
        steady = {n: value for n, value in visible.items() if self._ids_before.get(n) == id(value)}
        roots = [self._roots] if self._roots else [steady, visible]
        self._recorder.participants.give_names(roots, self._lifelines, self._filters.plumbing)
        self._roots = {}
        self._messages = to_messages(self._calls, self._fold)
        notes = self._recorder.notes()
        if not self._calls and not notes:
            is_filtered = self._filters.focus or self._filters.exclude
            notes[NO_CALLS] = CHECK_FILTERS if is_filtered else TRY_PLUMBING
        self._notes = [self._note(fact, advice) for fact, advice in notes.items()]

    def _note(self, fact: str, advice: str) -> str:
        return f"{fact} {advice}" if advice else fact

    def _layout(self) -> Layout:
        return Layout(self._lifelines, self._messages)


def sequence_diagram(
    *,
    depth: int | None = None,
    focus: Classes = (),
    exclude: Classes = (),
    plumbing: bool = False,
    fold: bool = True,
    names: Mapping[str, object] | None = None,
    actor: str = "you",
    limit: int = 1000,
) -> SequenceDiagram:
    """Record the calls that a block makes: `with sequence_diagram() as calls:`.

    depth: how many calls deep to go. 1 shows only the calls that the block itself makes.
    focus, exclude: classes, or names of classes and functions, to keep or to leave out.
    plumbing: also show library code, and what keeps a game running.
    fold: draw calls that repeat once, in a loop frame.
    names: the objects to name the lifelines from, in place of your variables.
    actor: the name of the stick figure.
    limit: how many calls to record. After that, the code runs on unwatched.
    """
    if depth is not None:
        require_count("depth", depth, 1)
    require_count("limit", limit, 1, MAX_LIMIT)
    names = {} if names is None else names
    if not isinstance(names, Mapping) or not all(isinstance(name, str) for name in names):
        raise DiagramError('`names` must map names to objects, as in names={"game": game}.')
    if not isinstance(actor, str) or not actor.strip():
        raise DiagramError('`actor` must be a name, as in actor="Player".')
    filters = Filters(
        depth, ClassFilter("focus", focus), ClassFilter("exclude", exclude), plumbing, limit
    )
    return SequenceDiagram(filters, fold, names, shorten(actor))
