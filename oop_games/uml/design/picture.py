"""The picture of a design, which shows more than code can: links, notes and both counts."""

from collections.abc import Mapping, Sequence

from oop_games.uml.classes.looks import PLAIN, Look
from oop_games.uml.classes.write.notation import parameter_text
from oop_games.uml.classes.write.picture import Edge, End, Node, Picture, Row
from oop_games.uml.design.model import Arrow, Box, Design, Member

Part = Box | Arrow | tuple[Box, Member]


def picture_of(
    design: Design, looks: Mapping[Part, Look], legend: Sequence[tuple[Look, str]] = ()
) -> Picture:
    """A design as it was drawn, with a look for any of its parts."""
    names = {box: f"class{number}" for number, box in enumerate(design.boxes)}
    nodes = [_node(box, name, looks) for box, name in names.items()]
    edges = [
        Edge(
            arrow.kind,
            names[arrow.source],
            names[arrow.target],
            arrow.label,
            _count(arrow.source_count),
            _count(arrow.target_count),
            looks.get(arrow, PLAIN),
        )
        for arrow in design.arrows
    ]
    for number, note in enumerate(design.notes):
        nodes.append(Node(f"note{number}", note.text, shape="note"))
        if note.about:
            edges.append(Edge("note", f"note{number}", names[note.about]))
    return Picture(tuple(nodes), tuple(edges), design.direction, design.title, tuple(legend))


def title_of(box: Box) -> str:
    """As in `Deck[Card]`."""
    return (box.label or box.id) + (f"[{box.generics}]" if box.generics else "")


def member_text(member: Member) -> str:
    """As in `+ roll(times: int = 1): int`."""
    text = f"{member.visibility} {member.name}".strip()
    if member.is_method:
        text += f"({', '.join(map(parameter_text, member.parameters))})"
    if member.type:
        text += member.type if member.type.startswith("[") else f": {member.type}"  # `wheels[4]`
    return f"{text} = {member.default}" if member.default else text


def _node(box: Box, name: str, looks: Mapping[Part, Look]) -> Node:
    def rows(of_methods: bool) -> tuple[Row, ...]:
        return tuple(
            Row(member_text(each), each.is_static, each.is_abstract, looks.get((box, each), PLAIN))
            for each in box.members
            if each.is_method == of_methods
        )

    return Node(
        name,
        title_of(box),
        tuple(box.annotations),
        box.stereotype in ("abstract", "interface"),
        rows(of_methods=False),
        rows(of_methods=True),
        box.namespace,
        looks.get(box, PLAIN),
    )


def _count(text: str) -> tuple[End, ...]:
    return (End(multiplicity=text),) if text else ()
