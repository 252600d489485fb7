"""A sequence diagram as text: in words, in Mermaid and in PlantUML."""

from abc import ABC, abstractmethod
from collections.abc import Iterator

from oop_games.uml import style
from oop_games.uml.escaping import mermaid_text, plantuml_text
from oop_games.uml.runtime.tracer import Ending
from oop_games.uml.sequence.messages import Loop, Message, flatten
from oop_games.uml.sequence.model import Kind, Participant


class Notation(ABC):
    """A way to write the messages down, with each call's own calls indented below it."""

    def __init__(self, lifelines: list[Participant]) -> None:
        self.ids = {who: f"p{number}" for number, who in enumerate(lifelines)}

    @abstractmethod
    def write(self, messages: list[Message | Loop], notes: list[str]) -> str:
        """The whole diagram."""

    @abstractmethod
    def around_message(self, message: Message) -> tuple[list[str], list[str]]:
        """The lines before a call's own calls, and the lines after them."""

    def around_loop(self, loop: Loop) -> tuple[list[str], list[str]]:
        """The lines before the body of a loop, and the lines after it."""
        return [f"loop {loop.times} times"], ["end"]

    def lines(self, messages: list[Message | Loop], indent: str = "") -> Iterator[str]:
        """Every message, in order."""
        for item in messages:
            if isinstance(item, Loop):
                before, after = self.around_loop(item)
            else:
                before, after = self.around_message(item)
            yield from (indent + line for line in before)
            yield from self.lines(item.body, indent + "  ")
            yield from (indent + line for line in after)


class Words(Notation):
    """For screen readers, and for comparing notebooks."""

    def write(self, messages: list[Message | Loop], notes: list[str]) -> str:
        headings = ", ".join(who.heading + " (yours)" * who.yours for who in self.ids)
        return "\n".join([f"Sequence diagram of {headings}", *self.lines(messages), *notes])

    def around_loop(self, loop: Loop) -> tuple[list[str], list[str]]:
        return [f"loop, {loop.times} times:"], []

    def around_message(self, message: Message) -> tuple[list[str], list[str]]:
        call = f"{message.sender} -> {message.receiver}: {message.label}"
        if not message.reply:
            return [call], []
        reply = reply_in_words(message)
        return ([call], [f"  {reply}"]) if message.body else ([f"{call} {reply}"], [])


class Mermaid(Notation):
    """For Markdown cells and GitHub."""

    def write(self, messages: list[Message | Loop], notes: list[str]) -> str:
        created = {message.receiver for message in flatten(messages) if message.creates}
        lines = [self._declare(who) for who in self.ids if who not in created]
        lines += self.lines(messages)
        lines += [f"Note right of p0: {mermaid_text(note)}" for note in notes]
        return "\n  ".join(["sequenceDiagram", *lines]) + "\n"

    def around_message(self, message: Message) -> tuple[list[str], list[str]]:
        sender, receiver = self.ids[message.sender], self.ids[message.receiver]
        arrow = "-->>" if message.creates else "->>"
        before = [f"create {self._declare(message.receiver)}"] if message.creates else []
        before += [f"{sender}{arrow}{receiver}: {mermaid_text(message.label)}"]
        back = "--x" if message.raises else "-->>"
        reply = [f"{receiver}{back}{sender}: {mermaid_text(message.reply)}"] * bool(message.reply)
        return [*before, f"activate {receiver}"], [*reply, f"deactivate {receiver}"]

    def _declare(self, who: Participant) -> str:
        keyword = "actor" if who.kind is Kind.ACTOR else "participant"
        parts = ("«yours» " * who.yours + who.heading).split(" : ")
        return f"{keyword} {self.ids[who]} as {' : '.join(map(mermaid_text, parts))}"


class PlantUml(Notation):
    """For the many tools that read PlantUML."""

    def write(self, messages: list[Message | Loop], notes: list[str]) -> str:
        lines = ["@startuml", "hide footbox", *map(self._declare, self.ids), *self.lines(messages)]
        lines += [f"note right of p0 : {plantuml_text(note)}" for note in notes]
        return "\n".join([*lines, "@enduml"]) + "\n"

    def around_message(self, message: Message) -> tuple[list[str], list[str]]:
        sender, receiver = self.ids[message.sender], self.ids[message.receiver]
        arrow = "-->>" if message.creates else "->"
        before = [f"create {receiver}"] if message.creates else []
        before += [f"{sender} {arrow} {receiver} : {plantuml_text(message.label)}"]
        back = f"-[{style.WRONG_LINE}]->>" if message.raises else "-->>"
        reply = [f"{receiver} {back} {sender} : {plantuml_text(message.reply)}"]
        after = [*(reply if message.reply else []), f"deactivate {receiver}"]
        if message.creates and not message.body and not message.reply:
            return before, []  # PlantUML would never end a bar that has nothing on it
        return [*before, f"activate {receiver}"], after

    def _declare(self, who: Participant) -> str:
        keyword = "actor" if who.kind is Kind.ACTOR else "participant"
        heading = plantuml_text(who.heading)
        heading = f"<u>{heading}</u>" if who.kind is Kind.OBJECT else heading
        return f'{keyword} "{heading}" as {self.ids[who]}' + f" <<yours>> {style.YOURS}" * who.yours


def reply_in_words(message: Message) -> str:
    """How a call ended, as the rest of a sentence that starts with the call."""
    returned = all(call.reply and call.reply.ending is Ending.RETURNED for call in message.calls)
    return f"returns {message.reply or None}" if returned else message.reply
