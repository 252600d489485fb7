"""A design as a model of the code that it describes."""

from oop_games.uml.classes.model import (
    HAS_A,
    Attribute,
    ClassModel,
    Method,
    Relation,
    RelationKind,
    UmlClass,
)
from oop_games.uml.design.model import Arrow, Design
from oop_games.uml.design.names import class_names, members_by_name


def as_model(design: Design) -> ClassModel:
    """Names become Python's, so `-lives` is `_lives`. A link runs from left to right."""
    keys = class_names(design)
    model = ClassModel()
    for box, key in keys.items():
        model.classes[key] = cls = UmlClass(key, key, box.namespace, box.stereotype)
        for name, member in members_by_name(box).items():
            marks = member.is_static, member.is_abstract
            if member.is_method:
                cls.methods.append(Method(name, member.parameters, member.type, *marks))
            else:
                cls.attributes.append(Attribute(name, member.type, *marks))
    for arrow in design.arrows:
        kind = relation_kind(arrow)
        details = (arrow.multiplicity, arrow.label or None) if kind in HAS_A else ()
        model.relations.append(Relation(kind, keys[arrow.source], keys[arrow.target], *details))
    return model


def relation_kind(arrow: Arrow) -> RelationKind:
    """The weakest relation that satisfies an arrow."""
    if arrow.kind == "link":
        return "association"
    return "dependency" if arrow.kind == "dashed link" else arrow.kind
