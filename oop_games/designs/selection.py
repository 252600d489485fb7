"""Choosing the classes of a figure by hierarchy or by module, so that a new class shows up."""

from collections.abc import Callable, Iterable
from functools import cached_property
from inspect import getdoc
from pathlib import Path
from types import ModuleType

from oop_games import core
from oop_games.designs.design import Figure
from oop_games.designs.detail import Detail, members, names_only
from oop_games.uml import DiagramError
from oop_games.uml.classes import ClassDiagram, class_diagram
from oop_games.uml.classes.model import IS_A


class GameClasses:
    """The classes in one game's folder.

    They are read from the files. So a class counts whether or not anything imports it,
    and a student's subclass in the same notebook does not.
    """

    def __init__(self, package: ModuleType) -> None:
        self._package = package
        self._selections: list[Callable[[], set[str]]] = []

    def family(
        self, name: str, title: str, *roots: type, without: Iterable[type] = (), show: str = ""
    ) -> Figure:
        """A figure of some hierarchies, with the members in `show`. The roots give the caption."""
        caption = " ".join(
            f"`{root.__name__}`: {str(getdoc(root)).splitlines()[0]}" for root in roots
        )
        draw = self.select(families=roots, without=without, detail=members(show))
        return Figure(name, title, caption, draw)

    def select(
        self,
        *parts: type | ModuleType,
        families: Iterable[type] = (),
        without: Iterable[type] = (),
        the_rest: bool = False,
        detail: Detail = names_only,
    ) -> Callable[[], ClassDiagram]:
        """A figure's `draw`.

        parts:    single classes, and modules or packages with every class in them
        families: classes with all their subclasses
        without:  classes whose subclasses are left to another figure
        the_rest: True adds each class that no other selection has
        """

        def keys() -> set[str]:
            chosen = self._keys(parts) | self._keys(families) | self._below(families)
            return chosen - self._below(without)

        def draw() -> ClassDiagram:
            shown = keys() | self._unselected() if the_rest else keys()
            return detail(class_diagram(self._whole, focus=shown, depth=0))

        self._selections.append(keys)
        return draw

    @cached_property
    def _whole(self) -> ClassDiagram:
        whole = class_diagram(Path(self._package.__path__[0]), Path(core.__path__[0]))
        if whole.problems:
            raise DiagramError("\n".join(["A figure would lack some classes.", *whole.problems]))
        return whole

    def _keys(self, parts: Iterable[type | ModuleType]) -> set[str]:
        classes = {(each.__module__, each.__qualname__) for each in parts if isinstance(each, type)}
        modules = tuple(f"{each.__name__}." for each in parts if isinstance(each, ModuleType))
        return {
            key
            for key, box in self._whole.model.classes.items()
            if (box.module, box.qualname) in classes or f"{box.module}.".startswith(modules)
        }

    def _below(self, parents: Iterable[type]) -> set[str]:
        """The game's subclasses of these, at any depth."""
        arrows = [each for each in self._whole.model.relations if each.kind in IS_A]
        found: set[str] = set()
        generation = self._keys(parents)
        while generation:
            generation = {each.source for each in arrows if each.target in generation} - found
            found |= generation
        return found - self._keys([core])

    def _unselected(self) -> set[str]:
        selected = self._keys([core]).union(*(keys() for keys in self._selections))
        return self._whole.model.classes.keys() - selected
