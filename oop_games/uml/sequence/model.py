"""What a recording holds: who took part, and the tree of calls between them."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from enum import Enum

from oop_games.core.words import with_article
from oop_games.uml.runtime.routines import Routine
from oop_games.uml.runtime.tracer import Ending


class Kind(Enum):
    """What a lifeline stands for."""

    ACTOR = "actor"
    OBJECT = "object"
    CLASS = "class"
    FUNCTION = "function"


@dataclass(eq=False)
class Participant:
    """Something that calls, is called or is passed. An object gets its name when recording ends."""

    kind: Kind
    title: str
    cls: type | None = None
    yours: bool = False
    name: str = ""

    @property
    def heading(self) -> str:
        """The text at the top of its lifeline."""
        if self.kind is Kind.OBJECT:
            return f"{self.name} : {self.title}".strip()
        return self.title if self.kind is Kind.ACTOR else f"«{self.kind.value}» {self.title}"

    def __str__(self) -> str:
        if self.kind is not Kind.OBJECT:
            return self.title
        if self.name.startswith("#"):
            return f"{self.title} {self.name}"
        return self.name or with_article(self.title)


# A value as it was at the time, with gaps for the names of the objects in it.
Value = tuple[str | Participant, ...]


@dataclass(frozen=True)
class Reply:
    """How a call ended. For an exception, `value` is its message."""

    ending: Ending
    value: Value
    line: int
    error: str = ""
    passed_on: bool = False


@dataclass(frozen=True)
class Place:
    """A line of a method that is running, and all the lines that it ran, if they are known."""

    routine: Routine
    line: int
    ran: frozenset[int] = frozenset()


@dataclass(eq=False)
class Call:
    """One call. It has no reply if the recording stopped before it ended."""

    sender: Participant
    receiver: Participant
    routine: Routine
    arguments: list[Value]
    first_line: int
    called_from: Place | None = None  # which may be in hidden code
    creates: bool = False
    resumes: bool = False
    via: str = ""  # the class of the real caller, if a filter has left that out
    lines_run: frozenset[int] = frozenset()
    children: list["Call"] = field(default_factory=list)
    reply: Reply | None = None


def walk(calls: Iterable[Call]) -> Iterator[Call]:
    """These calls and all that they made, in the order in which they began."""
    for call in calls:
        yield call
        yield from walk(call.children)
