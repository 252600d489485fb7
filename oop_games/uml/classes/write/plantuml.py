"""The model as a PlantUML class diagram."""

from oop_games.uml.classes.model import IS_A, Attribute, ClassModel, Method, Relation, UmlClass
from oop_games.uml.classes.write.notation import (
    ARROWS,
    attribute_text,
    boxes_by_package,
    drawn_relations,
    is_literal,
    method_text,
    node_names,
)
from oop_games.uml.escaping import plantuml_text

KEYWORDS = {"interface": "interface", "enumeration": "enum", "abstract": "abstract class"}


def write_plantuml(model: ClassModel, packages: bool) -> str:
    """The text of a `.puml` file."""
    names = node_names(model)
    lines = ["@startuml", "skinparam classAttributeIconSize 0", "hide empty members"]
    for number, (package, group) in enumerate(boxes_by_package(model, packages).items()):
        boxes = [line for box, shown in group for line in _box(box, shown, names[box.key])]
        heading = f'package "{plantuml_text(package)}" as _{number} {{'
        lines += [heading, *(f"  {line}" for line in boxes), "}"] if package else boxes
    lines += [_arrow(relation, names) for relation in drawn_relations(model)]
    return "\n".join([*lines, "@enduml", ""])


def _box(box: UmlClass, attributes: list[Attribute], name: str) -> list[str]:
    shown = plantuml_text(box.key)
    title = name if name == shown else f'"{shown}" as {name}'
    stereotype = f" <<{box.stereotype}>>" if box.stereotype else ""
    heading = f"{KEYWORDS.get(box.stereotype or '', 'class')} {title}{stereotype}"
    lines = [_member("{field}", each, attribute_text(box, each), box) for each in attributes]
    lines += [_member("{method}", each, method_text(each), box) for each in box.methods]
    return [f"{heading} {{", *lines, "}"] if lines else [heading]


def _member(kind: str, member: Attribute | Method, text: str, box: UmlClass) -> str:
    is_value = isinstance(member, Attribute) and is_literal(box, member)
    static = " {static}" if member.is_static and not is_value else ""
    abstract = " {abstract}" if member.is_abstract else ""
    sign, rest = ("", text) if is_value else (text[0], text[1:])  # the visibility is syntax
    return f"  {kind}{static}{abstract} {sign}{plantuml_text(rest)}"


def _arrow(relation: Relation, names: dict[str, str]) -> str:
    source, target = names[relation.source], names[relation.target]
    if relation.kind in IS_A:
        return f"{target} {ARROWS[relation.kind]} {source}"
    label = " ".join(filter(None, [plantuml_text(relation.role or ""), relation.multiplicity]))
    end = f' "{label}"' if label else ""
    return f"{source} {ARROWS[relation.kind]}{end} {target}"
