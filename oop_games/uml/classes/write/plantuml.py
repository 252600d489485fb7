"""The model as a PlantUML class diagram."""

import re

from oop_games.uml.classes.model import IS_A, Attribute, ClassModel, Method, Relation, UmlClass
from oop_games.uml.classes.write.notation import (
    ARROWS,
    attribute_text,
    boxes_of,
    drawn_relations,
    method_text,
    node_names,
    packages_of,
)

KEYWORDS = {"interface": "interface", "enumeration": "enum", "abstract": "abstract class"}
# What PlantUML would take for markup (doubled signs, tags), for a comment or for a function.
SPECIAL = re.compile(r"""([_*/\-\[])(?=\1)|[<>{}"\\%&$~\ud800-\udfff]|/(?=')|[^\S ]""")


def write_plantuml(model: ClassModel, packages: bool) -> str:
    """The text of a `.puml` file."""
    names = node_names(model)
    homes = packages_of(model) if packages else {}
    groups: dict[str, list[str]] = {}
    for box, attributes in boxes_of(model):
        groups.setdefault(homes.get(box.key, ""), []).extend(_box(box, attributes, names[box.key]))
    lines = ["@startuml", "skinparam classAttributeIconSize 0", "hide empty members"]
    for number, (package, boxes) in enumerate(groups.items()):
        heading = f'package "{_text(package)}" as _{number} {{'
        lines += [heading, *(f"  {line}" for line in boxes), "}"] if package else boxes
    lines += [_arrow(relation, names) for relation in drawn_relations(model)]
    return "\n".join([*lines, "@enduml", ""])


def _box(box: UmlClass, attributes: list[Attribute], name: str) -> list[str]:
    shown = _text(box.key)
    title = name if name == shown else f'"{shown}" as {name}'
    stereotype = f" <<{box.stereotype}>>" if box.stereotype else ""
    heading = f"{KEYWORDS.get(box.stereotype or '', 'class')} {title}{stereotype}"
    lines = [_member("{field}", each, attribute_text(box, each), box) for each in attributes]
    lines += [_member("{method}", each, method_text(each), box) for each in box.methods]
    return [f"{heading} {{", *lines, "}"] if lines else [heading]


def _member(kind: str, member: Attribute | Method, text: str, box: UmlClass) -> str:
    is_literal = isinstance(member, Attribute) and box.stereotype == "enumeration"
    static = " {static}" if member.is_static and not is_literal else ""
    abstract = " {abstract}" if member.is_abstract else ""
    return f"  {kind}{static}{abstract} {_text(text)}"


def _arrow(relation: Relation, names: dict[str, str]) -> str:
    source, target = names[relation.source], names[relation.target]
    if relation.kind in IS_A:
        return f"{target} {ARROWS[relation.kind]} {source}"
    label = " ".join(filter(None, [relation.role, relation.multiplicity]))
    end = f' "{_text(label)}"' if label else ""
    return f"{source} {ARROWS[relation.kind]}{end} {target}"


def _text(text: str) -> str:
    return SPECIAL.sub(lambda found: f"<U+{ord(found[0]):04X}>", text)
