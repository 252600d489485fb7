"""From calls to the messages that are drawn: their words, and repeats folded into loops."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from oop_games.introspection.origin import is_library
from oop_games.uml.plumbing import is_plumbing
from oop_games.uml.runtime.routines import Role
from oop_games.uml.runtime.values import shorten
from oop_games.uml.sequence.model import Call, Participant, Value

MIN_REPEATS = 3
MAX_GROUP = 40
MAX_VARIANTS = 5
MAX_VALUE = 40
MAX_ARGUMENTS_TEXT = 56


@dataclass(eq=False)
class Message:
    """One arrow and its reply. Inside a loop it stands for one call from each time round."""

    calls: Sequence[Call]
    body: list["Message | Loop"]

    @property
    def sender(self) -> Participant:
        """Who calls."""
        return self.calls[0].sender

    @property
    def receiver(self) -> Participant:
        """Who is called."""
        return self.calls[0].receiver

    @property
    def creates(self) -> bool:
        """Does the receiver begin here?"""
        return self.calls[0].creates

    @property
    def raises(self) -> bool:
        """Is the reply an exception?"""
        reply = self.calls[0].reply
        return reply is not None and bool(reply.error)

    @cached_property
    def label(self) -> str:
        """The words on the arrow."""
        call = self.calls[0]
        columns = zip(*(each.arguments for each in self.calls), strict=True)
        given = shorten(", ".join(_variants(column) for column in columns), MAX_ARGUMENTS_TEXT)
        name = _qualified_name(call)
        wording = {
            Role.GETTER: f"«get» {name}",
            Role.SETTER: f"«set» {name} = {given}",
            Role.DELETER: f"«del» {name}",
        }.get(call.routine.role, f"{name}({given})")
        wording += f" via {call.via}" if call.via else ""
        if call.creates:
            return f"«create» {wording}"
        if call.resumes:
            return f"«resume» {wording}"
        return f"«super» {wording}" if _skips_an_override(call) else wording

    @cached_property
    def reply(self) -> str:
        """The words on the reply. A call that gives back None has none."""
        replies = [call.reply for call in self.calls if call.reply is not None]
        if not any(reply.value for reply in replies):
            return ""
        first = replies[0]
        if not first.error:
            return _variants(reply.value or ("None",) for reply in replies)
        if first.passed_on:
            return f"passes on {first.error}"
        message = _variants(reply.value for reply in replies)
        return f"raises {first.error}: {message}".removesuffix(": ")


@dataclass(eq=False)
class Loop:
    """Messages that were sent several times over."""

    times: int
    body: list["Message | Loop"]


def to_messages(calls: list[Call], fold: bool) -> list[Message | Loop]:
    """The messages for these calls. With `fold`, a group that repeats is drawn once."""
    return _Folder(fold).arrange([calls])


def flatten(messages: list[Message | Loop]) -> Iterator[Message]:
    """Every message, at any depth."""
    for item in messages:
        if isinstance(item, Message):
            yield item
        yield from flatten(item.body)


class _Folder:
    """Finds repeats: calls with the same shape, whatever values went in and out."""

    def __init__(self, fold: bool) -> None:
        self._fold = fold
        self._numbers: dict[object, int] = {}
        self._shapes: dict[Call, int] = {}

    def arrange(self, rounds: list[list[Call]]) -> list[Message | Loop]:
        """Each round holds calls of the same shapes, from one time round the enclosing loops."""
        shapes = [self._shape(call) for call in rounds[0]]
        arranged: list[Message | Loop] = []
        start = 0
        while start < len(shapes):
            length, times = _longest_repeat(shapes, start) if self._fold else (1, 1)
            end = start + length * times
            if times == 1:
                calls = [calls[start] for calls in rounds]
                arranged.append(Message(calls, self.arrange([call.children for call in calls])))
            else:
                starts = range(start, end, length)
                laps = [calls[lap : lap + length] for calls in rounds for lap in starts]
                arranged.append(Loop(times, self.arrange(laps)))
            start = end
        return arranged

    def _shape(self, call: Call) -> int:
        if call not in self._shapes:
            ending = call.reply and (call.reply.error, call.reply.passed_on)
            inside = tuple(self._shape(child) for child in call.children)
            what = call.routine, len(call.arguments), call.creates, call.resumes, call.via
            shape = call.receiver, what, ending, inside
            self._shapes[call] = self._numbers.setdefault(shape, len(self._numbers))
        return self._shapes[call]


def _longest_repeat(shapes: list[int], start: int) -> tuple[int, int]:
    """The (length, times) of the repeating group that covers most from here, else (1, 1)."""
    best = (1, 1)
    for length in range(1, min(MAX_GROUP, (len(shapes) - start) // MIN_REPEATS) + 1):
        end = start + length
        while end < len(shapes) and shapes[end] == shapes[end - length]:
            end += 1
        times = (end - start) // length
        if times >= MIN_REPEATS and length * times > best[0] * best[1]:
            best = (length, times)
    return best


def _variants(values: Iterable[Value]) -> str:
    """The one value that every time round had, or else each in turn: `1 | 2 | 1`."""
    texts = ["".join(map(str, value)) for value in values]
    if len(set(texts)) == 1:
        return shorten(texts[0], MAX_VALUE)
    shown = [shorten(text, MAX_VALUE // 2) for text in texts[:MAX_VARIANTS]]
    return " | ".join(shown if len(shown) == len(texts) else [*shown, "…"])


def _definers(call: Call) -> list[type]:
    """The receiver's classes that have a method of this name, nearest first."""
    parents = call.receiver.cls.__mro__ if call.receiver.cls else ()
    return [parent for parent in parents if call.routine.name in vars(parent)]


def _qualified_name(call: Call) -> str:
    """Name the class whose method ran, wherever there is more than one that it could have been."""
    owner, name = call.routine.owner, call.routine.name
    rivals = [cls for cls in _definers(call) if not (is_library(cls) or is_plumbing(cls))]
    if owner is None or (owner is call.receiver.cls and (len(rivals) < 2 or call.creates)):
        return name
    return f"{owner.__name__}.{name}"


def _skips_an_override(call: Call) -> bool:
    definers = _definers(call)
    return call.sender is call.receiver and call.routine.owner in definers[1:]
