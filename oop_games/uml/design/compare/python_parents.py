"""Checking arrows such as `Exception <|-- Cheating`, whose parent is one of Python's classes."""

import builtins

from oop_games.uml.classes.model import IS_A, UmlClass
from oop_games.uml.design.compare.pairing import Pairing
from oop_games.uml.design.model import Arrow
from oop_games.uml.design.names import is_from_python

# To be a kind of one of these is to have one of its stereotypes.
STEREOTYPES = {"ABC": {"abstract", "interface"}, "Enum": {"enumeration"}, "Protocol": {"interface"}}
# None of these is an exception, a number or a container.
MARKERS = ("abc.", "typing.Generic", "typing.Protocol", "enum.Enum")


def lacking_parents(pairing: Pairing) -> list[Arrow]:
    """The arrows to Python's own classes that the code surely lacks."""
    keys, design = pairing.keys, pairing.design
    return [
        arrow
        for arrow in design.arrows
        if arrow.kind in IS_A and arrow.source in keys and arrow.target not in keys
        if is_from_python(arrow.target, design)
        and not _may_hold(arrow, pairing.code.classes[keys[arrow.source]])
    ]


def _may_hold(arrow: Arrow, cls: UmlClass) -> bool:
    parent = arrow.target.name
    if parent in STEREOTYPES:
        # A stereotype in the box is compared by itself.
        is_marked = arrow.source.stereotype is not None or cls.stereotype in STEREOTYPES[parent]
        return is_marked or f"abc.{parent}" in cls.library_ancestors
    return parent == "object" or any(_may_be(each, parent) for each in cls.library_ancestors)


def _may_be(ancestor: str, parent: str) -> bool:
    """A library is never imported to find out, so its classes may be anything."""
    real = vars(builtins).get(ancestor.removeprefix("builtins."))
    if isinstance(real, type):
        return issubclass(real, vars(builtins)[parent])
    return not ancestor.startswith(MARKERS)
