"""The model in plain sentences."""

from collections.abc import Collection

from oop_games.uml.classes.model import ClassModel, Relation
from oop_games.uml.classes.write.notation import (
    attribute_text,
    boxes_of,
    drawn_relations,
    method_text,
)

VERBS = {
    "inheritance": "is a kind of",
    "realization": "implements",
    "composition": "owns",
    "aggregation": "has",
    "association": "has",
    "dependency": "uses",
}
AMOUNTS = {"1": "one", "0..1": "at most one", "*": "many"}


def write_words(model: ClassModel, lit: Collection[str]) -> str:
    """Each class, with its arrows and then its members."""
    arrows: dict[str, list[Relation]] = {}
    for relation in drawn_relations(model):
        arrows.setdefault(relation.source, []).append(relation)
    count = len(model.classes)
    lines = [f"Class diagram of {count} {'class' if count == 1 else 'classes'}"]
    for box, attributes in boxes_of(model):
        marks = [box.stereotype, "yours" * box.is_yours, "lit up" * (box.key in lit)]
        remark = ", ".join(filter(None, marks))
        lines.append(f"{box.key} ({remark})" if remark else box.key)
        lines += [f"  {_phrase(relation)}" for relation in arrows.get(box.key, [])]
        lines += [f"  {attribute_text(box, attribute)}" for attribute in attributes]
        lines += [f"  {method_text(method)}" for method in box.methods]
    return "\n".join(lines)


def _phrase(relation: Relation) -> str:
    amount = AMOUNTS.get(relation.multiplicity or "", relation.multiplicity)
    role = f"({relation.role})" if relation.role else None
    return " ".join(filter(None, [VERBS[relation.kind], amount, relation.target, role]))
