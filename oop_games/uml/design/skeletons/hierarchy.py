"""The inheritance of a design, checked against what Python allows."""

import builtins
from abc import ABC
from collections import Counter
from enum import Enum
from graphlib import CycleError, TopologicalSorter
from types import new_class
from typing import Any, Generic, Protocol, TypeVar

from oop_games.uml.classes.model import Stereotype
from oop_games.uml.design.model import Box, Design
from oop_games.uml.design.names import class_names, is_from_python
from oop_games.uml.errors import DiagramError

T = TypeVar("T")

# The base that makes a class each kind of class.
MARKERS: dict[Stereotype | None, str] = {
    "interface": "Protocol",
    "enumeration": "Enum",
    "abstract": "ABC",
}
OUR_BASES: list[Any] = [ABC, Enum, Generic, Protocol]
REAL: dict[str, Any] = vars(builtins) | {cls.__name__: cls for cls in OUR_BASES}
MAX_ANCESTORS = 50


class Hierarchy:
    """The classes to write, parents first, each with its kind, its bases and its ancestors."""

    def __init__(self, design: Design) -> None:
        self.names = class_names(design)
        self.kinds: dict[Box, Stereotype | None] = {}
        self.bases: dict[Box, list[str]] = {}
        self.parents: dict[Box, list[Box]] = {}
        self.ancestors: dict[Box, list[Box]] = {}
        self._design = design
        self._stand_ins: dict[str, Any] = {}
        self._boxes: dict[type, Box] = {}
        self.order = [box for box in _parents_first(design) if not is_from_python(box, design)]
        for box in self.order:
            self._add(box)
        self.types = self._types()

    def _types(self) -> dict[str, str]:
        """What each way of naming a class in a member's type is called in Python."""
        short = Counter(box.name.rpartition(".")[2] for box in self.order)
        types: dict[str, str] = {}
        for box in self.order:
            ending = box.name.rpartition(".")[2]
            called = [box.id, box.name, ending] if short[ending] == 1 else [box.id]
            types |= dict.fromkeys(called, self.names[box])
        return types

    def type_variables(self, box: Box) -> list[str]:
        """The T of `Deck~T~`. In `Deck~Card~` and `Deck~int~` there is none."""
        words = dict.fromkeys(word.strip() for word in box.generics.split(","))
        return [word for word in words if self._is_type_variable(word)]

    def _is_type_variable(self, word: str) -> bool:
        is_short = len(word.rstrip("0123456789")) <= 2 and word.isascii() and word.isupper()
        return is_short and word.isidentifier() and word not in self.names.values()

    def _add(self, box: Box) -> None:
        drawn = self._design.parents(box)
        from_python = [parent.name for parent in drawn if parent not in self.kinds]
        self.kinds[box] = kind = self._kind_of(box, from_python)
        # Python wants a class before its own ancestors, and interfaces read best at the end.
        parents = [parent for parent in drawn if parent in self.kinds]
        parents.sort(key=lambda p: (self.kinds[p] == "interface", -len(self.ancestors[p])))
        self.parents[box] = parents
        self._check_parents(box)
        bases = [self.names[parent] for parent in parents]
        bases += [name for name in from_python if name not in ("object", *MARKERS.values())]
        if kind in MARKERS and not (kind == "abstract" and self._inherits_abc(box)):
            bases.append(MARKERS[kind])
        self.bases[box] = bases
        self._try_out(box)

    def _kind_of(self, box: Box, from_python: list[str]) -> Stereotype | None:
        if box.stereotype:
            return box.stereotype
        parents = self._design.parents(box)
        if "Enum" in from_python or "enumeration" in map(self.kinds.get, parents):
            return "enumeration"
        if "Protocol" in from_python or self._design.is_realized(box):
            return "interface"
        if "ABC" in from_python or any(member.is_abstract for member in box.members):
            return "abstract"
        return None

    def _inherits_abc(self, box: Box) -> bool:
        return any(issubclass(self._stand_ins[self.names[p]], ABC) for p in self.parents[box])

    def _check_parents(self, box: Box) -> None:
        for parent in self.parents[box]:
            is_closed = self.kinds[box] != "enumeration" or not all(
                m.is_method for m in parent.members
            )
            if self.kinds[parent] == "enumeration" and is_closed:
                raise _impossible(f"{box.name} is a kind of the enumeration {parent.name}")
            if self.kinds[box] == "interface" and self.kinds[parent] != "interface":
                raise _impossible(
                    f"the interface {box.name} is a kind of {parent.name}, which is no interface"
                )

    def _try_out(self, box: Box) -> None:
        """Make an empty class with the same bases, since Python knows best what it allows."""
        bases = [self._stand_ins.get(name) or REAL[name] for name in self.bases[box]]
        if self.type_variables(box) and self.kinds[box] != "enumeration":
            bases.append(REAL["Generic"][T])
        try:
            stand_in = new_class("StandIn", tuple(bases))
        except TypeError as error:
            raise _impossible(f"{box.name} is a kind of {' and '.join(self.bases[box])}") from error
        self._stand_ins[self.names[box]] = stand_in
        self.ancestors[box] = [self._boxes[cls] for cls in stand_in.__mro__ if cls in self._boxes]
        self._boxes[stand_in] = box
        if len(self.ancestors[box]) > MAX_ANCESTORS:
            raise DiagramError(f"{box.name} has over {MAX_ANCESTORS} ancestors, which is too many.")


def _parents_first(design: Design) -> list[Box]:
    sorter: TopologicalSorter[Box] = TopologicalSorter(dict.fromkeys(design.boxes, ()))
    for box in design.boxes:
        sorter.add(box, *design.parents(box))
    try:
        return list(sorter.static_order())
    except CycleError as error:
        circle = [box.name for box in reversed(error.args[1])]
        raise _impossible(
            f"{circle[0]} is a kind of {', which is a kind of '.join(circle[1:])}"
        ) from None


def _impossible(reason: str) -> DiagramError:
    return DiagramError(f"This design cannot become Python, because {reason}. Change that arrow.")
