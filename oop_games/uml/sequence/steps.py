"""A recording as steps, one as each call begins and one as it ends."""

from collections.abc import Iterator
from dataclasses import dataclass
from types import CodeType

from oop_games.uml.diagram import Diagram
from oop_games.uml.runtime.routines import Routine
from oop_games.uml.sequence.drawing import Drawing
from oop_games.uml.sequence.layout import Layout
from oop_games.uml.sequence.messages import Loop, Message, flatten
from oop_games.uml.sequence.model import Call
from oop_games.uml.sequence.text import reply_in_words


@dataclass(frozen=True)
class Place:
    """A line of a method that is running."""

    title: str
    code: CodeType
    line: int
    ran: frozenset[int]  # all the lines that this call ran, if they are known


class SequenceStep(Diagram):
    """The whole diagram, with one call or its reply marked."""

    _kind = "step"
    _fixed_positions = True

    def __init__(
        self, layout: Layout, notes: list[str], drawn_as: Message, call: Call, ends: bool
    ) -> None:
        self.layout = layout
        self.receiver = call.receiver
        self._notes = notes
        self._drawn_as = drawn_as
        self._call = call
        self._ends = ends

    @property
    def running(self) -> Place:
        """The method that has just been called, or the line at which it ends."""
        call = self._call
        line = call.reply.line if self._ends and call.reply else call.first_line
        return _place(call.routine, line, call.lines_run)

    @property
    def waiting(self) -> Place | None:
        """The line that made the call, unless that was in the `with` block."""
        caller = self._call.called_from
        return _place(*caller) if caller else None

    @property
    def node(self) -> str:
        """The name in the DOT of the words on its arrow. A reply of None goes by its call's."""
        arrows = [arrow for arrow in self.layout.arrows if arrow.message is self._drawn_as]
        return self.layout.node(arrows[-1] if self._ends else arrows[0])

    def to_dot(self) -> str:
        return Drawing(self.layout, self._notes, (self._drawn_as, self._ends)).to_dot()

    def __str__(self) -> str:
        # This one call's own values, though its arrow may stand for a whole loop.
        message = Message([self._call], [])
        if self._ends:
            return f"{message.label} on {message.receiver} {reply_in_words(message)}"
        return f"{message.sender} -> {message.receiver}: {message.label}"


def to_steps(
    calls: list[Call], messages: list[Message | Loop], layout: Layout, notes: list[str]
) -> list[SequenceStep]:
    """Every real call and reply in order, going round each loop as often as the code did."""
    drawn_as = {call: message for message in flatten(messages) for call in message.calls}

    def steps(calls: list[Call]) -> Iterator[SequenceStep]:
        for call in calls:
            yield SequenceStep(layout, notes, drawn_as[call], call, ends=False)
            yield from steps(call.children)
            if call.reply is not None:
                yield SequenceStep(layout, notes, drawn_as[call], call, ends=True)

    return list(steps(calls))


def _place(routine: Routine, line: int, ran: frozenset[int] = frozenset()) -> Place:
    title = f"{routine.owner.__name__}.{routine.name}" if routine.owner else routine.name
    return Place(title, routine.code, line, ran)
