"""A recording as steps, one as each call begins and one as it ends."""

from collections.abc import Iterator
from dataclasses import dataclass

from oop_games.uml.diagram import Diagram
from oop_games.uml.sequence.drawing import Drawing
from oop_games.uml.sequence.layout import Layout
from oop_games.uml.sequence.messages import Loop, Message, flatten
from oop_games.uml.sequence.model import Call, Place
from oop_games.uml.sequence.text import reply_in_words


@dataclass(eq=False, repr=False)
class SequenceStep(Diagram):
    """The whole diagram, with one call or its reply marked."""

    layout: Layout
    notes: list[str]
    drawn_as: Message
    call: Call
    ends: bool

    _kind = "step"
    _fixed_positions = True

    @property
    def running(self) -> Place:
        """The method that has just been called, or the line at which it ends."""
        line = self.call.reply.line if self.ends and self.call.reply else self.call.first_line
        return Place(self.call.routine, line, self.call.lines_run)

    @property
    def node(self) -> str:
        """The name in the DOT of the words on its arrow. A reply of None goes by its call's."""
        arrows = [arrow for arrow in self.layout.arrows if arrow.message is self.drawn_as]
        return self.layout.node(arrows[-1] if self.ends else arrows[0])

    def to_dot(self) -> str:
        return Drawing(self.layout, self.notes, (self.drawn_as, self.ends)).to_dot()

    def __str__(self) -> str:
        # This one call's own values, though its arrow may stand for a whole loop.
        message = Message([self.call], [])
        if self.ends:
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
