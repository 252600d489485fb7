"""How to mark a class, a member or an arrow in a picture."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from oop_games.uml import style
from oop_games.uml.classes.model import Relation


@dataclass(frozen=True)
class Look:
    """A way to stand out. The note says in a word or two what the colours mean."""

    fill: str | None = None
    line: str | None = None
    note: str | None = None
    is_dashed: bool = False
    is_heavy: bool = False


@dataclass(frozen=True)
class Looks:
    """The looks in one picture: classes by key, members by (key, name), and a legend."""

    classes: Mapping[str, Look] = field(default_factory=dict)
    members: Mapping[tuple[str, str], Look] = field(default_factory=dict)
    relations: Mapping[Relation, Look] = field(default_factory=dict)
    legend: Sequence[tuple[Look, str]] = ()


PLAIN = Look()
YOURS = Look(style.YOURS, style.YOURS_LINE)
LIT = Look(style.LIT, style.LIT_LINE, is_heavy=True)
