"""What a class diagram's picture shows. Code, designs and comparisons are all drawn from this."""

from dataclasses import dataclass
from typing import Literal

from oop_games.uml.classes.looks import PLAIN, Look
from oop_games.uml.classes.model import IS_A, RelationKind

EdgeKind = RelationKind | Literal["link", "dashed link", "note"]


@dataclass(frozen=True)
class Row:
    """One attribute or method."""

    text: str
    is_static: bool = False
    is_abstract: bool = False
    look: Look = PLAIN


@dataclass(frozen=True)
class Node:
    """One box. Edges refer to it by its name, which has only letters, digits and underscores."""

    name: str
    title: str
    stereotypes: tuple[str, ...] = ()
    is_abstract: bool = False
    attributes: tuple[Row, ...] = ()
    methods: tuple[Row, ...] = ()
    cluster: str = ""
    look: Look = PLAIN
    shape: Literal["box", "note", "point"] = "box"
    is_reference: bool = False  # it stands for something that another picture draws in full


@dataclass(frozen=True)
class End:
    """One line of the text at an end of an edge."""

    role: str = ""
    multiplicity: str = ""


@dataclass(frozen=True)
class Edge:
    """One line, from the child or the owner."""

    kind: EdgeKind
    source: str
    target: str
    label: str = ""
    at_source: tuple[End, ...] = ()
    at_target: tuple[End, ...] = ()
    look: Look = PLAIN

    @property
    def remark(self) -> str:
        """The text beside its middle."""
        return "\n".join(filter(None, [self.label, self.look.note]))

    @property
    def family(self) -> tuple[str, str, Look] | None:
        """Edges of one family can share a triangle: they look alike and have no text."""
        has_text = self.remark or self.at_source or self.at_target
        return (self.target, self.kind, self.look) if self.kind in IS_A and not has_text else None


@dataclass(frozen=True)
class Picture:
    """Boxes and lines, with no positions yet."""

    nodes: tuple[Node, ...]
    edges: tuple[Edge, ...]
    direction: str = "TB"
    caption: str = ""
    legend: tuple[tuple[Look, str], ...] = ()

    def to_dot(self) -> str:
        """For any Graphviz to lay out. The same picture always gives the same text."""
        from oop_games.uml.classes.write.dot import write_dot

        return write_dot(self, {})

    def to_placed_dot(self) -> str:
        """With every position worked out, unless that would take too long."""
        from oop_games.uml.classes.write.dot import write_dot
        from oop_games.uml.classes.write.layout import positions_for

        return write_dot(self, positions_for(self))
