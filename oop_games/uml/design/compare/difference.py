"""One way in which a design and its code disagree."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from oop_games.uml.classes.model import Relation
from oop_games.uml.design.model import Arrow, Box, Member

Kind = Literal["missing", "extra", "different"]
Part = Literal[
    "class", "name", "stereotype", "relation", "direction", "multiplicity", "member", "label"
]


@dataclass(frozen=True)
class Difference:
    """`str()` gives a sentence for the student. The fields let a check write its own.

    kind:    "missing" from the code, "extra" in the code, or in both but "different"
    part:    what differs
    classes: the class concerned, or the two ends of an arrow with the child or the owner first
    member:  the member concerned, as it was drawn, or the attribute behind an arrow
    drawn:   what the design says, such as "inheritance", "*" or a name
    coded:   what the code says
    """

    kind: Kind
    part: Part
    classes: tuple[str, ...]
    sentence: str
    member: str | None = None
    drawn: str | None = None
    coded: str | None = None

    def __str__(self) -> str:
        return self.sentence


class Finding(NamedTuple):
    """A difference, with the parts of the design and of the code to mark in the picture."""

    difference: Difference
    in_design: Box | Arrow | tuple[Box, Member] | None = None
    in_code: str | Relation | list[Member] | None = None
    note: str = ""  # what to write on the part of the design, in place of its kind
    is_remark: bool = False  # worth saying, but the two still match
