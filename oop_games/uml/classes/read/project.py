"""The modules under some paths, and which of them each import statement means."""

from __future__ import annotations

import ast
import os
import sys
from collections import Counter
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from oop_games.uml.classes.read.files import Unreadable, parse, read_python, source_files
from oop_games.uml.classes.read.names import (
    Definition,
    Function,
    FunctionNode,
    Library,
    Meaning,
    Namespace,
    Scope,
)
from oop_games.uml.classes.read.outline import parse_outline, parse_postponed
from oop_games.uml.classes.read.scanner import BRANCHING, Scanner, blocks_of

# Where a module is: the parts of its path, without ".py" or "__init__.py".
Place = tuple[str, ...]


class Module(Namespace):
    """A file, or a folder with or without an `__init__.py`."""

    def __init__(self, project: Project, place: Place) -> None:
        self.project = project
        self.place = place
        self.is_folder = False
        self.is_package = False
        self.scope = Scope("module", self)
        self.body: list[ast.stmt] = []
        self.postponed: dict[int, str] = {}
        self._imports: dict[tuple[str, int], Meaning] = {}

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
            self._imports[dotted, level] = module or Library("." * level + dotted)
        return self._imports[dotted, level]

    def in_full(self, function: Function) -> Function:
        line = function.node.lineno
        if line in self.postponed:
            with suppress(Unreadable):
                node = parse_postponed(line, self.postponed[line])
                return (
                    Function(node, function.scope) if isinstance(node, FunctionNode) else function
                )
        return function

    @cached_property
    def _listed(self) -> set[str] | None:
        """The names in `__all__`, or None if there is none or it is computed from other things."""
        parts = _parts_of_all(self.body) if "__all__" in self.scope.bindings else []
        nodes = [node for part in parts for node in ast.walk(part)]
        if not parts or any(isinstance(node, ast.Name) for node in nodes):
            return None
        return {str(node.value) for node in nodes if isinstance(node, ast.Constant)}


class Project:
    """Everything under the given paths."""

    def __init__(self, paths: list[Path]) -> None:
        self.modules: dict[Place, Module] = {}
        self.definitions: list[Definition] = []
        self.problems: list[str] = []
        self._given: list[Place] = []
        files: dict[str, tuple[Path, Module, Place]] = {}
        around: list[Path] = []
        for path in paths:
            folder = _absolute(path if path.is_dir() else path.parent)
            self._given.append(folder.parts)
            while (folder / "__init__.py").is_file() and folder != folder.parent:
                self._module(folder.parts).is_package = True
                around.append(folder)
                folder = folder.parent
            for file in source_files(path, self.problems):
                real = os.path.realpath(file)
                if real not in files:
                    files[real] = (file, self._add(file), folder.parts)
        names = _module_names([(module.place, root) for _, module, root in files.values()])
        for (file, module, _), name in zip(files.values(), names, strict=True):
            self._read(file, module, name)
        for folder in dict.fromkeys(around):
            if os.path.realpath(folder / "__init__.py") not in files:
                self._read_for_names(folder)

    def find(self, parts: Place, folder: Place) -> Module | None:
        """The module that an absolute import means, in a file in `folder`."""
        is_standard = parts[0] in sys.stdlib_module_names
        # Scripts import their neighbours, but inside a package `import random` is never local.
        above = [folder[:length] for length in range(len(folder), 0, -1)]
        roots = [root for root in above if not self.modules[root].is_package]
        if not is_standard:
            roots += self._roots_of.get(parts[0], [])
            roots += [folder] if folder in self._given else []
        for root in roots:
            top = self.modules.get(root + parts[:1])
            if top is None or (is_standard and top.is_folder and not top.is_package):
                continue
            if root + parts in self.modules:
                return self.modules[root + parts]
        return None

    @cached_property
    def _roots_of(self) -> dict[str, list[Place]]:
        """Where each name can be imported from anywhere: a given folder, `src`, or a package's."""
        roots: dict[str, list[Place]] = {}
        for place, module in self.modules.items():
            parent = self.modules.get(place[:-1])
            if parent is None or parent.is_package:
                continue
            is_given = place in self._given or parent.place in self._given
            if module.is_package or is_given or parent.place[-1] == "src":
                roots.setdefault(place[-1], []).append(parent.place)
        # With two students' `game` packages, a third student's import means neither.
        return {name: found for name, found in roots.items() if len(found) == 1}

    def _add(self, file: Path) -> Module:
        folder = _absolute(file.parent).parts
        if file.name == "__init__.py":
            self._module(folder).is_package = True
            return self._module(folder)
        place = (*folder, file.stem)
        # `game.py` is what gets imported, if `game.ipynb` stands beside it.
        if file.suffix != ".py" and file.with_suffix(".py").exists():
            place = (*folder, file.name.replace(".", "_"))
        elif (file.with_suffix("") / "__init__.py").exists():
            place = (*folder, f"{file.stem}_py")
        return self._module(place)

    def _module(self, place: Place) -> Module:
        if place not in self.modules:
            self.modules[place] = Module(self, place)
            if len(place) > 1:
                self._module(place[:-1]).is_folder = True
        return self.modules[place]

    def _read(self, file: Path, module: Module, name: str) -> None:
        module.package = name if module.is_package else name.rpartition(".")[0]
        try:
            if file.suffix.lower() == ".ipynb":
                from oop_games.uml.classes.read.notebooks import parse_notebook

                module.body = parse_notebook(file, self.problems).body
            else:
                tree, module.postponed = parse_outline(file, read_python(file))
                module.body = tree.body
            Scanner(module.scope, name, "", self.definitions).scan(module.body)
        except Unreadable as error:
            self.problems.append(error.at(file))
        except RecursionError:
            self.problems.append(f"{file}: the code is nested too deeply to read")

    def _read_for_names(self, package: Path) -> None:
        """A package that was not asked for may still pass on the names of classes that were."""
        module = self.modules[package.parts]
        with suppress(Unreadable, RecursionError):
            module.body = parse(read_python(package / "__init__.py")).body
            Scanner(module.scope, "", "", []).scan(module.body)


def _absolute(path: Path) -> Path:
    return Path(os.path.abspath(path))  # noqa: PTH100 - resolve() would rename linked files


def _module_names(places: list[tuple[Place, Place]]) -> list[str]:
    """Name each module from its root, and from further up where two would share a name."""
    starts = [len(root) for _, root in places]
    while True:
        names = [".".join(place[start:]) for (place, _), start in zip(places, starts, strict=True)]
        counts = Counter(names)
        clashing = [i for i, name in enumerate(names) if counts[name] > 1 and starts[i] > 0]
        if not clashing:
            return names
        for index in clashing:
            starts[index] -= 1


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
