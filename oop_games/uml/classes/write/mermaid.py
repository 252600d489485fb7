"""The model as a Mermaid class diagram."""

import re

from oop_games.uml.classes.model import IS_A, Attribute, ClassModel, Method, Relation, UmlClass
from oop_games.uml.classes.view import visibility
from oop_games.uml.classes.write.notation import (
    ARROWS,
    boxes_by_package,
    drawn_relations,
    is_literal,
    node_names,
    parameter_text,
    result_of,
)

# What Mermaid would take for syntax, HTML or Markdown. Only an underscore that ends a word counts.
SPECIAL = re.compile(r"[^\w ,.=|\[\]'+-]|_(?=_*(?!\w))|(?<=direction) ")


def write_mermaid(model: ClassModel, packages: bool) -> str:
    """Text that JupyterLab and GitHub draw when it stands in a `mermaid` fence."""
    names = node_names(model)
    lines = []
    for package, group in boxes_by_package(model, packages).items():
        boxes = [line for box, shown in group for line in _box(box, shown, names[box.key])]
        # A namespace may not share its name with a class.
        name = re.sub(r"[^A-Za-z0-9_]", "_", package) + "_package"
        lines += [f"namespace {name} {{", *_indented(boxes), "}"] if package else boxes
    lines += [_arrow(relation, names) for relation in drawn_relations(model)]
    return "\n".join(["classDiagram", *_indented(lines), ""])


def _box(box: UmlClass, attributes: list[Attribute], name: str) -> list[str]:
    is_plain = name == box.key and not SPECIAL.search(name)
    heading = f"class {name}" if is_plain else f'class {name}["{_text(box.key)}"]'
    lines = [f"<<{box.stereotype}>>"] if box.stereotype else []
    lines += [_attribute(box, attribute) for attribute in attributes]
    lines += map(_method, box.methods)
    return [f"{heading} {{", *_indented(lines), "}"] if lines else [heading]


def _attribute(box: UmlClass, attribute: Attribute) -> str:
    if is_literal(box, attribute):
        return _text(attribute.name)
    typed = f": {_text(attribute.type)}" if attribute.type else ""
    return visibility(attribute.name) + _text(attribute.name) + typed + _classifier(attribute)


def _method(method: Method) -> str:
    parameters = ", ".join(_text(parameter_text(each)) for each in method.parameters)
    result = result_of(method)
    signature = f"{visibility(method.name)}{_text(method.name)}({parameters})"
    return signature + (f" {_text(result)}" if result else "") + _classifier(method)


def _classifier(member: Attribute | Method) -> str:
    return "*" if member.is_abstract else "$" if member.is_static else ""


def _arrow(relation: Relation, names: dict[str, str]) -> str:
    source, target = names[relation.source], names[relation.target]
    if relation.kind in IS_A:
        return f"{target} {ARROWS[relation.kind]} {source}"
    multiplicity = f' "{relation.multiplicity}"' if relation.multiplicity else ""
    role = f" : {_text(relation.role)}" if relation.role else ""
    return f"{source} {ARROWS[relation.kind]}{multiplicity} {target}{role}"


def _text(text: str) -> str:
    """Write each special character as Mermaid's code for it. A colon and a space are safe."""
    parts = (SPECIAL.sub(lambda found: f"#{ord(found[0])};", part) for part in text.split(": "))
    return ": ".join(parts)


def _indented(lines: list[str]) -> list[str]:
    return [f"    {line}" for line in lines]
