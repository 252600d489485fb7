"""The picture of a model of code."""

from collections.abc import Mapping
from dataclasses import replace

from oop_games.uml.classes.folding import bundled, summarized
from oop_games.uml.classes.looks import PLAIN, YOURS, Look
from oop_games.uml.classes.model import ClassModel, Relation, UmlClass
from oop_games.uml.classes.write.notation import (
    attribute_text,
    drawn_relations,
    is_literal,
    method_text,
    node_names,
    packages_of,
)
from oop_games.uml.classes.write.picture import Edge, End, Node, Picture, Row

MAX_ROLES = 4  # beside one arrow; further attributes stay in the box


def picture_of(
    model: ClassModel, looks: Mapping[str, Look], packages: bool = False, caption: str = ""
) -> Picture:
    """`looks` marks classes, by their keys."""
    names = node_names(model)
    bundles = bundled(summarized(drawn_relations(model)))
    edges = [
        Edge(each[0].kind, names[each[0].source], names[each[0].target], at_target=_ends(each))
        for each in bundles
    ]
    arrows = {(r.source, r.role) for bundle in bundles for r in bundle[:MAX_ROLES]}
    homes = packages_of(model) if packages else {}
    nodes = [
        Node(
            names[key],
            key,
            (box.stereotype,) if box.stereotype else (),
            box.stereotype in ("abstract", "interface"),
            _attributes(box, arrows),
            tuple(Row(method_text(each), each.is_static, each.is_abstract) for each in box.methods),
            homes.get(key, ""),
            _look(box, looks.get(key, PLAIN)),
        )
        for key, box in model.classes.items()
    ]
    return Picture(tuple(nodes), tuple(edges), caption=caption)


def _look(box: UmlClass, look: Look) -> Look:
    if not box.is_yours:
        return look
    return YOURS if look == PLAIN else replace(look, note=look.note or YOURS.note)


def _attributes(box: UmlClass, arrows: set[tuple[str, str | None]]) -> tuple[Row, ...]:
    return tuple(
        Row(
            attribute_text(box, each),
            each.is_static and not is_literal(box, each),
            each.is_abstract,
        )
        for each in box.attributes
        if (box.key, each.name) not in arrows
    )


def _ends(bundle: list[Relation]) -> tuple[End, ...]:
    ends = [End(r.role or "", r.multiplicity or "") for r in bundle if r.role or r.multiplicity]
    more = len(ends) - MAX_ROLES
    return (*ends[:MAX_ROLES], End(f"and {more} more")) if more > 0 else tuple(ends)
