"""Choosing the classes to draw for some live classes, modules and objects.

The calls in a student's files and in every cell that has been run count, except those in test
functions. Of several cells that bind one name, the last to run counts, so that a corrected cell
corrects the diagram. A class with no source is read from its annotations and bytecode, which show
no composition.
"""

import ast
import linecache
import sys
from functools import cache
from types import BuiltinFunctionType, FunctionType, MethodType, ModuleType

from oop_games.introspection import lookup
from oop_games.introspection.origin import is_library, is_yours
from oop_games.introspection.source import scripts_of
from oop_games.uml.classes.read.build import Builder, Identity
from oop_games.uml.classes.read.held import ABSENT, ITEM, Held, Holdings, either
from oop_games.uml.classes.read.listing import Listing, Script
from oop_games.uml.classes.read.live_names import LiveModule, LiveScope, LiveWorld
from oop_games.uml.classes.read.live_objects import is_a, sightings
from oop_games.uml.classes.read.names import Definition, Library
from oop_games.uml.errors import DiagramError
from oop_games.uml.plumbing import is_plumbing

# The reader must know these for what they are, so they get a box only if they are named.
LANGUAGE = {"abc", "builtins", "collections", "dataclasses", "enum", "functools", "typing"}


class LiveSelection:
    """The classes that were named, and those that come along with them."""

    def __init__(self, sources: list[object], builder: Builder, plumbing: bool) -> None:
        self._builder = builder
        self._named: list[type] = []
        self._from_modules: list[type] = []
        self._objects: list[object] = []
        for source in sources:
            self._take(source)
        given = [*self._named, *self._from_modules]
        self._plumbing = plumbing or (not self._named and all(map(is_plumbing, given)))
        self._libraries = {_package(cls) for cls in given if is_library(cls)} - LANGUAGE
        self._is_read = cache(self._should_read)
        self._world = LiveWorld(self._is_read)

    def definitions(self, relatives: bool, depth: int) -> list[Definition]:
        """The classes given; with `relatives`, their families too, and parts to `depth` steps."""
        chosen = [*self._named, *filter(self._is_shown, self._from_modules)]
        if relatives:
            chosen += [child for cls in self._named for child in self._children(cls)]
        self._add_callers(chosen)
        held = self._observe()
        if relatives:
            chosen += held
            chosen += self._ancestors(chosen)
            owners = [*self._named, *self._from_modules]
            for _ in range(depth):
                owners = [cls for cls in self._parts(owners) if cls not in chosen]
                chosen += owners
                if not owners:
                    break
        # A class between two others is drawn too, or the inheritance would have a gap.
        chosen += [
            between
            for between in self._ancestors(chosen)
            if any(top in chosen for top in between.__mro__[1:-1])
        ]
        return [self._definition(cls) for cls in {_identity(c): c for c in chosen}.values()]

    def module(self, dotted: str) -> LiveModule | Library:
        """What an import in a file means, so that a class there can extend a live one."""
        packages = set(map(_package, [*self._named, *self._from_modules])) - LANGUAGE
        is_live = dotted in sys.modules and dotted.partition(".")[0] in packages
        return self._world.module(dotted) if is_live else Library(dotted)

    def _definition(self, cls: type) -> Definition:
        return self._world.definition(lookup.current_definition(cls))

    def _add_callers(self, classes: list[type]) -> None:
        """Your classes get parts from your other code: their files, and the cells run so far."""
        program = self._builder.program
        for cls in classes:
            program.add_class(self._definition(cls))
        modules = dict.fromkeys(str(cls.__module__) for cls in classes if is_yours(cls))
        for name in {**modules, "__main__": None} if modules else ():
            for cls in filter(
                is_yours, _classes_in(sys.modules[name]) if name in sys.modules else ()
            ):
                program.add_class(self._definition(cls))
            scripts = scripts_of(name)
            newest = {_defined_by(node): tree for tree in scripts for node in tree.body}
            for tree, file in scripts.items():
                body = [node for node in tree.body if newest[_defined_by(node)] is tree]
                # A test is run by a test runner, and its stand-ins are no part of the program.
                body = [n for n in body if not getattr(n, "name", "").startswith("test")]
                listing = Listing(file, [line.rstrip("\n") for line in linecache.getlines(file)])
                self._builder.add_script(Script(body, LiveScope(self._world, name, {}), listing))

    def _take(self, source: object) -> None:
        kind = type(source)
        if is_a(source, type):
            self._named.append(lookup.current_definition(source))
        elif is_a(source, ModuleType):
            self._from_modules += _classes_in(source)
        elif (
            kind in (FunctionType, MethodType, BuiltinFunctionType) or kind.__module__ == "builtins"
        ):
            what = "None" if source is None else f"a value of type {kind.__name__}"
            raise DiagramError(
                f"A class diagram needs classes, objects, modules or paths, not {what}."
            )
        else:
            self._named.append(lookup.current_definition(kind))
            self._objects.append(source)

    def _should_read(self, cls: type) -> bool:
        if cls is object:
            return False
        is_given = cls in self._named or cls in self._from_modules
        return is_given or not is_library(cls) or _package(cls) in self._libraries

    def _is_shown(self, cls: type) -> bool:
        return self._is_read(cls) and (self._plumbing or cls in self._named or not is_plumbing(cls))

    def _children(self, cls: type) -> list[type]:
        keep = self._is_read if is_plumbing(cls) else self._is_shown
        return [child for child in lookup.subclasses(cls) if keep(child)]

    def _ancestors(self, classes: list[type]) -> list[type]:
        """If a parent's cell was run again, it is the new parent that counts, and its parents."""
        found = list(classes)
        ancestors: dict[type, None] = {}
        for cls in found:
            bases = map(lookup.current_definition, cls.__mro__[1:])
            new = [base for base in bases if self._is_shown(base) and base not in ancestors]
            ancestors |= dict.fromkeys(new)
            found += new
        return list(ancestors)

    def _parts(self, owners: list[type]) -> list[type]:
        self._builder.follow([self._definition(owner) for owner in owners])
        parts = {
            held.cls.live: None
            for owner in [*owners, *self._ancestors(owners)]
            for holdings in self._builder.holdings(self._definition(owner)).values()
            for held in holdings
            if held.cls and held.cls.live
        }
        return list(filter(self._is_shown, parts))

    def _observe(self) -> list[type]:
        """Tell the builder what the objects hold, and return the classes of those things."""
        observed: dict[Identity, dict[str, Holdings]] = {}
        classes = []
        seen = sightings(self._objects, self._is_shown)
        self._builder.follow([self._definition(cls) for cls, _ in seen])
        for (cls, name), kinds in seen.items():
            found = sorted((kind for kind, _ in kinds if kind), key=_identity)
            classes += found
            holdings = [ABSENT] if (None, False) in kinds else []
            for kind in self._summarised(found):
                is_many = any(many for each, many in kinds if each and kind in each.__mro__)
                holdings.append(Held(self._definition(kind), False, ITEM * is_many))
            owner, name = self._declared(cls, name)
            attributes = observed.setdefault(_identity(owner), {})
            attributes[name] = either(attributes.get(name, ()), holdings)
        self._builder.observed = observed
        return classes

    def _summarised(self, kinds: list[type]) -> list[type]:
        """A list of cats and dogs is a list of animals."""
        for base in kinds[0].__mro__ if kinds else ():
            if self._is_shown(base) and all(base in kind.__mro__ for kind in kinds):
                return [base]
        return kinds

    def _declared(self, cls: type, name: str) -> tuple[type, str]:
        """The highest class in the picture that has the attribute, and its name as written."""
        for base in filter(self._is_shown, reversed(cls.__mro__)):
            written = name.replace(f"_{base.__name__.lstrip('_')}__", "__", 1)
            if self._builder.declares(self._definition(base), written):
                return base, written
        return cls, name


def _defined_by(statement: ast.stmt) -> object:
    """What a corrected cell defines again: the `game` of `game = Game(...)`, or a function."""
    match statement:
        case ast.Assign(targets=[ast.Name(id=name)], value=ast.Call(func=ast.Name(id=called))):
            return name, called
        case ast.FunctionDef(name=name):
            return name
    return statement


def _classes_in(module: ModuleType) -> list[type]:
    """The classes that a module defines. A package has those of its imported modules too."""
    name = module.__name__
    inner = [sys.modules[key] for key in sorted(sys.modules) if key.startswith(f"{name}.")]
    found: dict[int, type] = {}
    holders: list[object] = [module, *inner]
    for holder in holders:
        for value in list(getattr(holder, "__dict__", {}).values()):
            is_new_class = is_a(value, type) and id(value) not in found
            if is_new_class and f"{value.__module__}.".startswith(f"{name}."):
                found[id(value)] = value
                holders.append(value)
    return list(found.values())


def _identity(cls: type) -> Identity:
    return str(cls.__module__), cls.__qualname__


def _package(cls: type) -> str:
    return str(cls.__module__).partition(".")[0]
