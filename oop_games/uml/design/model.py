"""What a student drew. Unlike a model of code, it may leave things unsaid."""

import re
from dataclasses import dataclass, field
from typing import Literal

from oop_games.uml.classes.model import IS_A, Parameter, RelationKind, Stereotype

# A link is a line with no head: it says that two classes are related, but not how.
ArrowKind = RelationKind | Literal["link", "dashed link"]

# In the order in which they win, when a class has several.
STEREOTYPES: dict[str, Stereotype] = {
    "interface": "interface",
    "protocol": "interface",
    "enumeration": "enumeration",
    "enum": "enumeration",
    "abstract": "abstract",
    "abstract class": "abstract",
    "abc": "abstract",
    "dataclass": "dataclass",
}


@dataclass(frozen=True)
class Member:
    """One line in a box. The type of a method is what it returns."""

    name: str
    is_method: bool = False
    type: str | None = None
    parameters: tuple[Parameter, ...] = ()
    default: str | None = None
    visibility: str = ""
    is_static: bool = False
    is_abstract: bool = False

    def __str__(self) -> str:
        return f"{self.name}()" if self.is_method else self.name


@dataclass(eq=False)
class Box:
    """One class. Arrows refer to it by its id, and the picture shows its label."""

    id: str
    label: str = ""
    namespace: str = ""
    generics: str = ""
    annotations: list[str] = field(default_factory=list)
    members: list[Member] = field(default_factory=list)

    @property
    def name(self) -> str:
        """The label, if that could be the name of a class, or else the id."""
        return self.label if all(map(str.isidentifier, self.label.split("."))) else self.id

    @property
    def stereotype(self) -> Stereotype | None:
        """The kind of class that the annotations state. Others, like <<service>>, state none."""
        stated = {annotation.lower() for annotation in self.annotations}
        found = next((kind for word, kind in STEREOTYPES.items() if word in stated), None)
        if found == "dataclass" and any(member.is_abstract for member in self.members):
            return "abstract"
        return found


@dataclass(frozen=True)
class Arrow:
    """One arrow, from the child or the owner. The counts are the words written at its ends."""

    kind: ArrowKind
    source: Box
    target: Box
    source_count: str = ""
    target_count: str = ""
    label: str = ""

    @property
    def multiplicity(self) -> str | None:
        """What the count at the target means for code: 1, 0..1, * or nothing."""
        return multiplicity_of(self.target_count)

    @property
    def relation_kind(self) -> RelationKind:
        """The weakest relation in code that satisfies the arrow."""
        if self.kind == "link":
            return "association"
        return "dependency" if self.kind == "dashed link" else self.kind

    def reversed(self) -> "Arrow":
        """The same line, read from its other end."""
        counts = self.target_count, self.source_count
        return Arrow(self.kind, self.target, self.source, *counts, self.label)


@dataclass(frozen=True)
class Note:
    """A remark about one class, or about the whole design."""

    text: str
    about: Box | None = None


@dataclass
class Design:
    """A whole drawing."""

    boxes: list[Box] = field(default_factory=list)
    arrows: list[Arrow] = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)
    direction: str = "TB"
    title: str = ""

    def parents(self, box: Box) -> list[Box]:
        """The classes that this one is drawn as a kind of."""
        found = [a.target for a in self.arrows if a.source is box and a.kind in IS_A]
        return list(dict.fromkeys(found))

    def is_realized(self, box: Box) -> bool:
        """Does a dashed triangle point at this class? Only an interface can be realized."""
        return any(arrow.target is box and arrow.kind == "realization" for arrow in self.arrows)


def multiplicity_of(count: str) -> str | None:
    """Code can only hold one, one or none, or a collection, so 2..8 and 1..* both mean *."""
    words = {"zero": "0", "one": "1", "optional": "0..1", "more": "*", "many": "*", "several": "*"}
    text = re.sub(r"[a-z]+", lambda word: words.get(word[0], word[0]), count.lower())
    bounds = re.findall(r"\d+|\*|\b[nm]\b", text)
    if not bounds:
        return None
    if bounds[-1] not in ("0", "1") or "+" in text:
        return "*"
    return "0..1" if bounds[0] == "0" else "1"
