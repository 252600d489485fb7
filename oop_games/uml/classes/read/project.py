"""The modules under some paths, and which of them each import statement means."""

import os
import sys
from collections import Counter, defaultdict
from collections.abc import Callable
from functools import cached_property
from pathlib import Path

from oop_games.uml.classes.read.files import file_identity, source_files
from oop_games.uml.classes.read.modules import Module, Place
from oop_games.uml.classes.read.names import Definition, Meaning


class Project:
    """Everything under the given paths. `outside` says what any other module stands for."""

    def __init__(self, paths: list[Path], outside: Callable[[str], Meaning]) -> None:
        self.outside = outside
        self.modules: dict[Place, Module] = {}
        self.problems: list[str] = []
        self._given: list[Place] = []
        files: dict[tuple[int, int] | Path, tuple[Path, Module, Place]] = {}
        for path in paths:
            root = self._root_of(path)
            for file in source_files(path, self.problems):
                identity = file_identity(file)
                if identity not in files:
                    files[identity] = (file, self._add(file), root)
        names = _module_names([(module.place, root) for _, module, root in files.values()])
        self.files = [module for _, module, _ in files.values()]
        self.definitions: list[Definition] = []
        for (file, module, _), name in zip(files.values(), names, strict=True):
            module.read(file, name)
            self.definitions += module.definitions
            self.problems += module.problems

    def find(self, parts: Place, folder: Place) -> Module | None:
        """The module that an absolute import means, in a file in `folder`."""
        is_standard = parts[0] in sys.stdlib_module_names
        above = [self.modules[folder[:length]] for length in range(len(folder), 0, -1)]
        # Scripts import their neighbours, but inside a package `import random` is never local.
        roots = [root.place for root in above if not root.is_package or root.place in self._scripts]
        if not is_standard:
            roots += self._roots_of.get(parts[0], [])
        for root in roots:
            top = self.modules.get(root + parts[:1])
            if top is None or (is_standard and top.is_folder and not top.is_package):
                continue
            if root + parts in self.modules:
                return self.modules[root + parts]
        renamed = self._renamed.get(parts[0])
        return self.modules.get(renamed + parts[1:]) if renamed else None

    @cached_property
    def _scripts(self) -> set[Place]:
        """Folders that are run as scripts, `__init__.py` or not: imports start from them."""
        return {
            module.place[:length]
            for module in self.files
            for name, *_ in module.imported_names()
            if name not in sys.stdlib_module_names and name != module.place[-1]
            for length in range(1, len(module.place))
            if (*module.place[:length], name) in self.modules and name != module.place[length - 1]
        }

    @cached_property
    def _renamed(self) -> dict[str, Place]:
        """Packages by their former names: `pong.ball` and `pong.bat` lie in `pong-main` too."""
        inside: dict[tuple[str, Place], set[Place]] = defaultdict(set)
        for module in self.files:
            for name, *rest in module.imported_names():
                if rest and name not in sys.stdlib_module_names:
                    for length in range(1, len(module.place)):
                        inside[name, module.place[:length]].add((*module.place[:length], *rest))
        # One match may be chance, as with `pygame.sprite` beside a sprite.py.
        return {
            name: folder
            for (name, folder), places in inside.items()
            if len(places) > 1 and self.modules[folder].is_package and places <= self.modules.keys()
        }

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

    def _root_of(self, path: Path) -> Place:
        """The folder that imports start from: the first one, going up, that is no package."""
        folder = _absolute(path if path.is_dir() else path.parent)
        self._given.append(folder.parts)
        while (folder / "__init__.py").is_file() and folder != folder.parent:
            package = self._module(folder.parts)
            # Even if it was not asked for, it may pass on the names of classes that were.
            package.is_package, package.unread = True, folder / "__init__.py"
            folder = folder.parent
        return folder.parts

    def _add(self, file: Path) -> Module:
        folder = _absolute(file.parent).parts
        if file.name == "__init__.py":
            self._module(folder).is_package = True
            return self._module(folder)
        place = (*folder, file.stem)
        # `game.py` is what gets imported, if `game.ipynb` stands beside it.
        if file.suffix != ".py" and file.with_suffix(".py").exists():
            place = (*folder, file.name.replace(".", "_"))
        elif place in self.modules and self.modules[place].is_package:
            place = (*folder, f"{file.stem}_py")
        return self._module(place)

    def _module(self, place: Place) -> Module:
        if place not in self.modules:
            self.modules[place] = Module(self, place)
            if len(place) > 1:
                self._module(place[:-1]).is_folder = True
        return self.modules[place]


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
