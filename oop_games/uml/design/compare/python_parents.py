"""Checking arrows such as `Exception <|-- Cheating`, whose parent is one of Python's classes."""

import builtins
from collections.abc import Iterator

from oop_games.uml.classes.model import IS_A, UmlClass
from oop_games.uml.design.compare import sentences
from oop_games.uml.design.compare.difference import Difference, Finding
from oop_games.uml.design.compare.pairing import Pairing
from oop_games.uml.design.model import Arrow
from oop_games.uml.design.names import is_from_python

# To be a kind of one of these is to have one of its stereotypes.
STEREOTYPES = {"ABC": {"abstract", "interface"}, "Enum": {"enumeration"}, "Protocol": {"interface"}}
# None of these is an exception, a number or a container.
MARKERS = ("abc.", "typing.Generic", "typing.Protocol", "enum.Enum")


def parent_findings(pairing: Pairing) -> Iterator[Finding]:
    """The arrows to Python's own classes that the code surely lacks."""
    for arrow in pairing.design.arrows:
        if arrow.kind not in IS_A or arrow.source not in pairing.keys:
            continue
        if arrow.target in pairing.keys or not is_from_python(arrow.target, pairing.design):
            continue
        if not _may_hold(arrow, pairing.code.classes[pairing.keys[arrow.source]]):
            ends, sentence = (arrow.source.name, arrow.target.name), sentences.missing(arrow)
            difference = Difference("missing", "relation", ends, sentence, drawn=arrow.kind)
            yield Finding(difference, arrow)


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
