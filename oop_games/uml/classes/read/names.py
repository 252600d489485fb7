"""What the names in a piece of source stand for, worked out without running it."""

from __future__ import annotations

import ast
import builtins
import sys
from collections.abc import Callable, Collection, Iterator
from functools import cached_property
from typing import Any, Literal, NamedTuple, TypeAlias

from oop_games.uml.classes.read.mro import linearize

Position = tuple[int, int]
END: Position = (sys.maxsize, 0)
FunctionNode = ast.FunctionDef | ast.AsyncFunctionDef


class Library(NamedTuple):
    """Something from outside the source, such as `typing.Optional`."""

    dotted: str
    live: type | None = None

    @property
    def name(self) -> str:
        """The last part of its name."""
        return self.dotted.rpartition(".")[2]


class Variable(NamedTuple):
    """A name that was assigned to. It may be an alias of a type, or hold an object."""

    value: ast.expr | None
    scope: Scope
    name: str = ""


class Function(NamedTuple):
    """A `def`, with the scope that it stands in."""

    node: FunctionNode
    scope: Scope


class Namespace:
    """Something that has members: a module or a package."""

    package = ""

    def member(self, name: str) -> Meaning:
        """What `this.name` stands for."""
        raise NotImplementedError

    def exports(self) -> Collection[str]:
        """The names that `from this import *` brings in."""
        return ()

    def imported(self, dotted: str, level: int) -> Meaning:
        """The module that an import statement in this one names, after `level` dots."""
        return Library(dotted)


class Definition:
    """One `class` statement. Statements with the same identity share a box."""

    def __init__(self, node: ast.ClassDef, outer: Scope, module: str, qualname: str) -> None:
        self.node = node
        self.outer = outer
        self.scope = Scope("class", outer.namespace, outer, self)
        self.identity = (module, qualname)
        self.live: type | None = None
        self._lineage: list[Definition | Library] = []

    def bases(self) -> list[Definition | Library]:
        """The classes that its bases stand for."""
        found = (self.outer.origin(base) for base in self.node.bases)
        return [base for base in found if isinstance(base, Definition | Library)]

    def lineage(self) -> list[Definition | Library]:
        """This class and then its ancestors, in the order in which Python searches them."""
        if not self._lineage:
            self._lineage = [self]  # the answer meanwhile, should a class inherit from itself
            bases = self.bases()
            lines: list[list[Definition | Library]] = [
                base.lineage() if isinstance(base, Definition) else [base] for base in bases
            ]
            self._lineage = [self, *(c for c in linearize([*lines, bases]) if c is not self)]
        return self._lineage

    def ancestors(self) -> list[Definition]:
        """Those of its ancestors that are in the source, nearest first."""
        return [cls for cls in self.lineage()[1:] if isinstance(cls, Definition)]


Meaning: TypeAlias = Definition | Namespace | Library | Variable | Function | None


class Binding(NamedTuple):
    """A statement that gives a name a meaning. Past `sure_until`, it may not have been run."""

    meaning: Meaning | Callable[[], Meaning]
    since: Position = (0, 0)
    sure_until: Position = END
    is_fallback: bool = False


class Scope:
    """The names of a module, a class body or a function."""

    def __init__(
        self,
        kind: Literal["module", "class", "function", "generic"],
        namespace: Namespace,
        parent: Scope | None = None,
        owner: Definition | None = None,
    ) -> None:
        self.kind = kind
        self.namespace = namespace
        self.parent = parent
        self.owner = owner
        self.bindings: dict[str, list[Binding]] = {}
        self.star_imports: list[Binding] = []
        self.bodies: dict[FunctionNode, Scope] = {}
        # What has been worked out so far, about the expressions that stand in this scope.
        self.aliases: dict[ast.expr, Meaning] = {}
        self.annotations: dict[ast.expr, Any] = {}
        self._final: dict[str, Meaning] = {}
        self._in_progress: set[tuple[str, Position]] = set()

    def resolve(self, node: ast.expr) -> Meaning:
        """What a name or a dotted name stands for, at the place where it is written."""
        if isinstance(node, ast.Name):
            return self.lookup(node.id, (node.lineno, node.col_offset))
        if isinstance(node, ast.Attribute):
            return member_of(self.origin(node.value), node.attr)
        return None

    def origin(self, node: ast.expr) -> Meaning:
        """Like `resolve`, but `Pile[Card]`, and any alias of it, stands for `Pile`."""
        while isinstance(node, ast.Subscript):
            node = node.value
        return unaliased(self.resolve(node))

    def lookup(self, name: str, at: Position = END) -> Meaning:
        """Search outwards as Python does. A name that is used too early means what it will mean."""
        scope: Scope | None = self
        sees_class = True
        while scope is not None:
            if sees_class or scope.kind != "class":
                found = scope.own(name, at)
                if found is not None:
                    return found
            if scope.kind == "function":
                at = END  # a body runs later, when everything around it has been defined
            sees_class = sees_class and scope.kind == "generic"
            scope = scope.parent
        if name in vars(builtins):
            return Library(f"builtins.{name}")
        return self._defined_later(name) if at != END else self._from_library_star(name)

    def own(self, name: str, at: Position = END) -> Meaning:
        """What this scope itself binds. Of several branches, one from the source is preferred."""
        if name not in self.bindings and not (self.star_imports and name in self.starred):
            return None
        bindings = self.bindings.get(name)
        if bindings and not self.star_imports and bindings[-1].since <= at and len(bindings) == 1:
            at = END
        if at == END and self._final.get(name):
            return self._final[name]
        if (name, at) in self._in_progress:
            return None  # modules that import the name from each other
        self._in_progress.add((name, at))
        try:
            found = max(self._candidates(name, at), key=_promise, default=None)
        finally:
            self._in_progress.remove((name, at))
        if at == END:
            self._final[name] = found
        return found

    @cached_property
    def starred(self) -> dict[str, list[Binding]]:
        """The star imports that bring in each name."""
        stars: dict[str, list[Binding]] = {}
        for star in self.star_imports:
            module = _meaning(star)
            for name in module.exports() if isinstance(module, Namespace) else _exports(module):
                stars.setdefault(name, []).append(star)
        return stars

    def _candidates(self, name: str, at: Position) -> list[Meaning]:
        bindings = self.bindings.get(name, [])
        if self.star_imports:
            bindings = sorted([*bindings, *self._through_stars(name)], key=lambda b: b.since)
        possible = []
        for binding in reversed(bindings):
            if binding.since <= at:
                possible.append(binding)
                if at <= binding.sure_until:
                    break
        return [_meaning(b) for b in sorted(possible, key=lambda b: b.is_fallback)]

    def _through_stars(self, name: str) -> Iterator[Binding]:
        for star in self.starred.get(name, []):
            if found := member_of(_meaning(star), name):
                yield star._replace(meaning=found)

    def star_modules(self) -> list[Meaning]:
        """The modules that everything is imported from."""
        return [_meaning(star) for star in self.star_imports]

    def _defined_later(self, name: str) -> Meaning:
        found = self.lookup(name)
        # In `Card = Card`, or a field `date: date = None`, the name does not mean itself.
        is_own_field = isinstance(found, Variable | Function) and found.scope.kind == "class"
        return self.parent.lookup(name) if is_own_field and self.parent else found

    def _from_library_star(self, name: str) -> Meaning:
        if self.parent:
            return self.parent._from_library_star(name)
        modules = [m for m in self.star_modules() if isinstance(m, Library)]
        return Library(f"{modules[-1].dotted}.{name}") if modules else None


def unaliased(meaning: Meaning) -> Meaning:
    """Follow `A = B` to its end. Aliases that go round in a circle stand for nothing."""
    if not isinstance(meaning, Variable):
        return meaning
    value, scope = meaning.value, meaning.scope
    if not isinstance(value, ast.Name | ast.Attribute | ast.Subscript):
        return meaning
    if value not in scope.aliases:
        scope.aliases[value] = None  # the answer meanwhile
        scope.aliases[value] = scope.origin(value)
    return scope.aliases[value]


def member_of(owner: Meaning, name: str) -> Meaning:
    """What `owner.name` stands for. A class also has the members of its bases."""
    if isinstance(owner, Library):
        return Library(f"{owner.dotted}.{name}")
    if isinstance(owner, Namespace):
        return owner.member(name)
    if not isinstance(owner, Definition):
        return None
    found = owner.scope.own(name)
    if found is not None:
        return found
    scopes = (cls.scope for cls in owner.ancestors())
    return next((scope.own(name) for scope in scopes if name in scope.bindings), None)


def _meaning(binding: Binding) -> Meaning:
    """An import is followed only when its name is needed."""
    return binding.meaning() if callable(binding.meaning) else binding.meaning


def _promise(meaning: Meaning) -> int:
    """Rank the branches, so that `except ImportError: Sound = None` hides nothing."""
    if isinstance(meaning, Definition | Namespace):
        return 3
    if isinstance(meaning, Variable):
        return 1 if meaning.value is None or isinstance(meaning.value, ast.Constant) else 2
    return 0 if meaning is None else 2


def _exports(module: Meaning) -> list[str]:
    """The names in a standard module that happens to be loaded. Nothing is imported to find out."""
    dotted = module.dotted if isinstance(module, Library) else ""
    if dotted.partition(".")[0] not in sys.stdlib_module_names or dotted not in sys.modules:
        return []
    names = vars(sys.modules[dotted])
    return list(names.get("__all__", names))
