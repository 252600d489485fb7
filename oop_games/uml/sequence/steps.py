"""A recording as steps, one as each call begins and one as it ends."""

from collections.abc import Iterator
from dataclasses import dataclass
from types import CodeType

from oop_games.uml.diagram import Diagram
from oop_games.uml.sequence.drawing import Drawing
from oop_games.uml.sequence.layout import TOP, Layout
from oop_games.uml.sequence.messages import Loop, Message, flatten
from oop_games.uml.sequence.model import Call
from oop_games.uml.sequence.text import reply_in_words

HEADS_HEIGHT = TOP + 6  # in points, with the margin above them


@dataclass(frozen=True)
class Place:
    """A line of a method that is running."""

    title: str
    code: CodeType
    line: int


class SequenceStep(Diagram):
    """The whole diagram, with one call or its reply marked."""

    _kind = "step"
    _fixed_positions = True

    def __init__(
        self, layout: Layout, notes: list[str], drawn_as: Message, stack: list[Call], ends: bool
    ) -> None:
        self._layout = layout
        self._notes = notes
        self._drawn_as = drawn_as
        self._stack = stack
        self._ends = ends

    @property
    def running(self) -> Place:
        """The method that has just been called, or the line at which it ends."""
        call = self._stack[-1]
        return _place(call, call.reply.line if self._ends and call.reply else call.first_line)

    @property
    def waiting(self) -> Place | None:
        """The line that made the call, unless that was in the `with` block."""
        line = self._stack[-1].calling_line
        return None if line is None else _place(self._stack[-2], line)

    @property
    def position(self) -> tuple[float, float]:
        """Roughly where the mark is, as fractions of the picture's width and height."""
        bar = next(bar for bar in self._layout.bars if bar.message is self._drawn_as)
        across = self._layout.x[bar.spot.who] / (max(self._layout.x.values()) + 60)
        return across, (bar.bottom if self._ends else bar.top) / self._layout.height

    def to_dot(self) -> str:
        return Drawing(self._layout, self._notes, (self._drawn_as, self._ends)).to_dot()

    def __str__(self) -> str:
        # This one call's own values, though its arrow may stand for a whole loop.
        message = Message(self._stack[-1:], [])
        if self._ends:
            return f"{message.label} on {message.receiver} {reply_in_words(message)}"
        return f"{message.sender} -> {message.receiver}: {message.label}"


def to_steps(
    calls: list[Call], messages: list[Message | Loop], layout: Layout, notes: list[str]
) -> list[SequenceStep]:
    """Every real call and reply in order, going round each loop as often as the code did."""
    drawn_as = {call: message for message in flatten(messages) for call in message.calls}

    def steps(calls: list[Call], callers: list[Call]) -> Iterator[SequenceStep]:
        for call in calls:
            stack = [*callers, call]
            yield SequenceStep(layout, notes, drawn_as[call], stack, ends=False)
            yield from steps(call.children, stack)
            if call.reply is not None:
                yield SequenceStep(layout, notes, drawn_as[call], stack, ends=True)

    return list(steps(calls, []))


def _place(call: Call, line: int) -> Place:
    routine = call.routine
    title = f"{routine.owner.__name__}.{routine.name}" if routine.owner else routine.name
    return Place(title, routine.code, line)
