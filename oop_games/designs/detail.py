"""How much of its classes a figure shows, so that it fits one screen."""

from collections.abc import Callable
from dataclasses import replace
from fnmatch import fnmatchcase
from functools import partial

from oop_games.uml.classes import ClassDiagram, class_diagram
from oop_games.uml.classes.model import IS_A, ClassModel, Relation
from oop_games.uml.design.types import names_in

Detail = Callable[[ClassDiagram], ClassDiagram]

attributes_only: Detail = partial(class_diagram, private=False, domain=True)
names_only: Detail = partial(class_diagram, members=False, domain=True)


def members(names: str, *, marks_static: bool = True) -> Detail:
    """Only members such as "land Door.lock AddOn.*", and the arrows that stand for them."""

    def is_kept(key: str, name: str | None) -> bool:
        patterns = (each if "." in each else f"*.{each}" for each in names.split())
        return name is not None and any(fnmatchcase(f"{key}.{name}", each) for each in patterns)

    def trim(diagram: ClassDiagram) -> ClassDiagram:
        model = ClassModel()
        for key, box in class_diagram(diagram, private=False).model.classes.items():
            attributes = [each for each in box.attributes if is_kept(key, each.name)]
            if not marks_static:
                attributes = [replace(each, is_static=False) for each in attributes]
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
