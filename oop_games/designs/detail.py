"""How much of its classes a figure shows, so that it fits one screen."""

from collections.abc import Callable
from dataclasses import replace
from fnmatch import fnmatchcase

from oop_games.uml.classes import ClassDiagram, class_diagram
from oop_games.uml.classes.model import IS_A, ClassModel, Relation
from oop_games.uml.design.types import names_in

Detail = Callable[[ClassDiagram], ClassDiagram]


def public_members(diagram: ClassDiagram) -> ClassDiagram:
    """Every arrow, and the members that other classes may use."""
    return class_diagram(diagram, private=False)


def attributes_only(diagram: ClassDiagram) -> ClassDiagram:
    """What each class holds."""
    return class_diagram(diagram, private=False, domain=True)


def names_only(diagram: ClassDiagram) -> ClassDiagram:
    """Which class is a kind of which, and which has which."""
    return class_diagram(diagram, members=False, domain=True)


def hierarchy_only(diagram: ClassDiagram) -> ClassDiagram:
    """Which class is a kind of which."""
    return class_diagram(diagram, members=False, only="is-a")


def members(names: str) -> Detail:
    """Only members such as "land Door.lock AddOn.*", and the arrows that stand for them."""

    def is_kept(key: str, name: str | None) -> bool:
        patterns = (each if "." in each else f"*.{each}" for each in names.split())
        return name is not None and any(fnmatchcase(f"{key}.{name}", each) for each in patterns)

    def trim(diagram: ClassDiagram) -> ClassDiagram:
        model = ClassModel()
        for key, box in public_members(diagram).model.classes.items():
            attributes = [each for each in box.attributes if is_kept(key, each.name)]
            methods = [each for each in box.methods if is_kept(key, each.name)]
            model.classes[key] = replace(box, attributes=attributes, methods=methods)
        model.relations = [
            arrow
            for arrow in diagram.model.relations
            if arrow.kind in IS_A or is_kept(arrow.source, arrow.role) or _is_used(arrow, model)
        ]
        return ClassDiagram(model)

    return trim


def _is_used(arrow: Relation, model: ClassModel) -> bool:
    """Is it a dependency that the signature of a method in the figure explains?"""
    methods = model.classes[arrow.source].methods
    types = [t for each in methods for t in (each.returns, *(p.type for p in each.parameters))]
    return arrow.kind == "dependency" and any(arrow.target in names_in(each) for each in types)
