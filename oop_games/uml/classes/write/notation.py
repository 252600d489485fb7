"""What all the pictures agree on: the text of a member, and what is drawn only once."""

import re
from collections.abc import Iterator

from oop_games.uml.classes.folding import folded
from oop_games.uml.classes.model import (
    HAS_A,
    Attribute,
    ClassModel,
    Method,
    Parameter,
    Relation,
    UmlClass,
)
from oop_games.uml.classes.view import visibility

# Mermaid and PlantUML spell these alike. The parent, or else the owner, goes on the left.
ARROWS = {
    "inheritance": "<|--",
    "realization": "<|..",
    "composition": "*--",
    "aggregation": "o--",
    "association": "-->",
    "dependency": "..>",
}
# Words that Mermaid or PlantUML would take for the start of a statement.
KEYWORDS = {
    *("class", "classdef", "classdiagram", "cssclass", "namespace", "note", "style", "direction"),
    *("link", "click", "callback", "call", "href", "o", "for", "end", "title", "header", "footer"),
    *("acctitle", "accdescr", "_self", "_blank", "_parent", "_top", "legend", "caption", "package"),
    *("hide", "show", "remove", "restore", "scale", "set", "together", "newpage", "skinparam"),
}


def drawn_relations(model: ClassModel) -> list[Relation]:
    """The arrows in a picture. That a class uses itself is plain from its methods."""
    relations = [r for r in model.relations if r.kind != "dependency" or r.source != r.target]
    return folded(relations, lambda key: True)


def boxes_of(model: ClassModel) -> Iterator[tuple[UmlClass, list[Attribute]]]:
    """Each class, with those of its attributes that are not drawn as arrows."""
    roles = {(each.source, each.role) for each in model.relations if each.kind in HAS_A}
    for key, box in model.classes.items():
        yield box, [each for each in box.attributes if (key, each.name) not in roles]


def boxes_by_package(
    model: ClassModel, packages: bool
) -> dict[str, list[tuple[UmlClass, list[Attribute]]]]:
    """The same in groups. Without `packages` there is one group, and it has no name."""
    homes = packages_of(model) if packages else {}
    groups: dict[str, list[tuple[UmlClass, list[Attribute]]]] = {}
    for box, attributes in boxes_of(model):
        groups.setdefault(homes.get(box.key, ""), []).append((box, attributes))
    return groups


def is_literal(box: UmlClass, attribute: Attribute) -> bool:
    """Is it one of the values of an enumeration? UML lists those by their bare names."""
    return box.stereotype == "enumeration" and attribute.is_static


def attribute_text(box: UmlClass, attribute: Attribute) -> str:
    """As in `+ points: int`."""
    if is_literal(box, attribute):
        return attribute.name
    return f"{visibility(attribute.name)} {_typed(attribute.name, attribute.type)}"


def method_text(method: Method) -> str:
    """As in `+ roll(times: int = 1): int`."""
    parameters = ", ".join(map(parameter_text, method.parameters))
    return f"{visibility(method.name)} {_typed(f'{method.name}({parameters})', result_of(method))}"


def result_of(method: Method) -> str | None:
    """UML gives no return type to a method that returns nothing."""
    return None if method.returns == "None" else method.returns


def parameter_text(parameter: Parameter) -> str:
    """As in `times: int = 1`."""
    text = _typed(parameter.name, parameter.type)
    return f"{text} = {parameter.default}" if parameter.default else text


def packages_of(model: ClassModel) -> dict[str, str]:
    """The package of each class; or its module, if one package holds them all."""
    several = len({box.package for box in model.classes.values()}) > 1
    return {
        key: (box.package if several else "") or box.module or "(no module)"
        for key, box in model.classes.items()
    }


def node_names(model: ClassModel) -> dict[str, str]:
    """A name for each class that is safe in every format: letters, digits and underscores."""
    names: dict[str, str] = {}
    taken = set()
    for key in model.classes:
        name = re.sub(r"[^A-Za-z0-9_]", "_", key)
        if not re.match(r"_*[A-Za-z]", name) or name.lower() in KEYWORDS:
            name = f"c_{name}"
        while name in taken:
            name += "_"
        names[key] = name
        taken.add(name)
    return names


def _typed(name: str, type_name: str | None) -> str:
    return f"{name}: {type_name}" if type_name else name
