"""One module of the source: its names, and what it gives to those who import it."""

from __future__ import annotations

import ast
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from oop_games.uml.classes.read.files import Unreadable, parse, read_python
from oop_games.uml.classes.read.listing import Listing
from oop_games.uml.classes.read.names import Definition, Library, Meaning, Namespace, Scope
from oop_games.uml.classes.read.scanner import BRANCHING, Scanner, blocks_of

if TYPE_CHECKING:
    from oop_games.uml.classes.read.project import Project

# Where a module is: the parts of its path, without ".py" or "__init__.py".
Place = tuple[str, ...]


class Module(Namespace):
    """A file, or a folder with or without an `__init__.py`."""

    def __init__(self, project: Project, place: Place) -> None:
        self.project = project
        self.place = place
        self.is_folder = False
        self.is_package = False
        self.definitions: list[Definition] = []
        self.problems: list[str] = []
        self.unread: Path | None = None  # a file to read only if one of its names is needed
        self._scope = Scope("module", self)
        self.body: list[ast.stmt] = []
        self.listing = Listing("")
        self._imports: dict[tuple[str, int], Meaning] = {}

    def read(self, file: Path, name: str) -> None:
        """Find its classes."""
        self.package = name if self.is_package else name.rpartition(".")[0]
        self.unread, self.listing = None, Listing(str(file))
        try:
            if file.suffix.lower() == ".ipynb":
                from oop_games.uml.classes.read.notebooks import parse_notebook

                self._scan(parse_notebook(file, self.problems, self.listing), name)
            else:
                text = read_python(file)
                self._scan(parse(text), name)
                self.listing.lines = text.split("\n")
        except Unreadable as error:
            self.problems.append(error.at(file))
        except RecursionError:
            self.problems.append(f"{file}: the code is nested too deeply to read")

    @property
    def scope(self) -> Scope:
        """Its global names."""
        if self.unread:
            file, self.unread = self.unread, None
            with suppress(Unreadable):
                self._scan(parse(read_python(file)), "")
        return self._scope

    def member(self, name: str) -> Meaning:
        found = self.scope.own(name)
        # In `__init__.py`, `from . import cards` finds nothing but itself, and means the file.
        if found is None or (isinstance(found, Library) and found.dotted.startswith("?")):
            return self.project.modules.get((*self.place, name), found)
        return found

    def exports(self) -> set[str]:
        names: set[str] = set()
        modules: list[Module] = [self]
        for module in modules:
            if module._listed is not None:
                names |= module._listed
                continue
            names |= {name for name in module.scope.bindings if not name.startswith("_")}
            starred = module.scope.star_modules()
            modules += [m for m in starred if isinstance(m, Module) and m not in modules]
        return names

    def imported(self, dotted: str, level: int) -> Meaning:
        if (dotted, level) not in self._imports:
            parts = tuple(dotted.split(".")) if dotted else ()
            folder = self.place if self.is_package else self.place[:-1]
            if level:
                module = self.project.modules.get(folder[: len(folder) - level + 1] + parts)
            else:
                module = self.project.find(parts, folder)
            self._imports[dotted, level] = module or self.project.outside("." * level + dotted)
        return self._imports[dotted, level]

    def imported_names(self) -> list[list[str]]:
        """The words of each absolute import at its top level."""
        dotted = [a.name for node in self.body if isinstance(node, ast.Import) for a in node.names]
        dotted += [
            n.module or "" for n in self.body if isinstance(n, ast.ImportFrom) and not n.level
        ]
        return [each.split(".") for each in dotted]

    def _scan(self, tree: ast.Module, name: str) -> None:
        self.body = tree.body
        Scanner(self._scope, name, "", self.definitions).scan(tree.body)

    @cached_property
    def _listed(self) -> set[str] | None:
        """The names in `__all__`, or None if there is none or it is computed from other things."""
        parts = _parts_of_all(self.body) if "__all__" in self.scope.bindings else []
        nodes = [node for part in parts for node in ast.walk(part)]
        if not parts or any(isinstance(node, ast.Name) for node in nodes):
            return None
        return {str(node.value) for node in nodes if isinstance(node, ast.Constant)}


def _parts_of_all(body: list[ast.stmt]) -> list[ast.expr]:
    """Everything that is assigned or added to `__all__`."""
    parts = []
    for node in body:
        match node:
            case (
                ast.Assign(targets=[ast.Name(id="__all__")], value=value)
                | ast.AugAssign(target=ast.Name(id="__all__"), value=value)
                | ast.AnnAssign(target=ast.Name(id="__all__"), value=ast.expr() as value)
                | ast.Expr(
                    ast.Call(ast.Attribute(ast.Name("__all__"), "append" | "extend"), [value])
                )
            ):
                parts.append(value)
            case _ if isinstance(node, BRANCHING):
                parts += [part for block in blocks_of(node) for part in _parts_of_all(block)]
    return parts
