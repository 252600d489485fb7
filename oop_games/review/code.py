"""The program under review: uml's model of it, with its routines and their text."""

import ast
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache, cached_property

from oop_games.review.routines import CONSTRUCTORS, Routine
from oop_games.uml.classes.model import ClassModel
from oop_games.uml.classes.read.annotations import code_text
from oop_games.uml.classes.read.build import Builder
from oop_games.uml.classes.read.listing import Listing
from oop_games.uml.classes.read.modules import Module
from oop_games.uml.classes.read.names import Definition, FunctionNode, Library
from oop_games.uml.classes.read.stereotypes import is_enumeration

BUILT_IN_NAMES = {name for kind in (list, dict, set, str) for name in dir(kind)}
BUILT_IN_NAMES |= {"read", "write", "close", "put"}


class Code:
    """`classes` are the ones to judge. They may have parents and parts that are not."""

    def __init__(self, builder: Builder, model: ClassModel) -> None:
        self.model = model
        self.program = builder.program
        self.keys = {cls: key for key, cls in builder.definitions.items()}
        self._by_identity = {cls.identity: cls for cls in self.keys}
        self.classes: list[Definition] = []
        self.functions: list[Routine] = []  # and top levels
        self.callers: list[Routine] = []  # the same, where they only show how classes are used
        self.files: list[Listing] = []  # those that were read from paths
        self.short_names: dict[str, str] = {}  # of the files
        self.listing = cache(_listing_of)
        self.methods = cache(self._methods)
        self.attributes = cache(self._attributes)
        self._classes_with = cache(self._find_classes_with)

    @cached_property
    def routines(self) -> list[Routine]:
        """All the code to judge."""
        return [*(m for cls in self.classes for m in self.methods(cls)), *self.functions]

    def method(self, cls: Definition, name: str) -> Routine | None:
        """The method that an object of this class runs: its own, or one that it inherits."""
        definer = next((c for c in family_line(cls) if name in c.scope.bindings), None)
        found = [each for each in self.methods(definer) if each.name == name] if definer else []
        return found[0] if found else None

    def body(self, cls: Definition) -> Routine:
        """The statements of a class that are in none of its methods."""
        return Routine(cls.node.body, cls.outer, self.listing(cls))

    def overridden(self, method: Routine) -> Routine | None:
        """The inherited method that this one replaces."""
        ancestors = method.owner.ancestors() if method.owner else []
        return next((m for c in ancestors for m in self.methods(c) if m.name == method.name), None)

    def with_helpers(self, method: Routine) -> list[Routine]:
        """A method, and those that it calls on `self`, however indirectly."""
        found = [method]
        for each in found:
            for node in filter(each.is_called, each.own_attributes()):
                helper = self.method(method.owner, node.attr) if method.owner else None
                if helper and helper not in found:
                    found.append(helper)
        return found

    def constructors(self, cls: Definition) -> list[Routine]:
        """The methods with which this very class sets up a new object."""
        own = [method for method in self.methods(cls) if method.name in CONSTRUCTORS]
        return [each for method in own for each in self.with_helpers(method)]

    def descendants(self, cls: Definition) -> list[Definition]:
        """Its children, their children, and so on."""
        return [each for each in self.program.descendants[cls] if each in self.keys]

    def declarer(self, cls: Definition, name: str) -> Definition | None:
        """The highest class, from this one up, that has an attribute or method of this name."""
        having = [
            c for c in family_line(cls) if name in self.attributes(c) or name in c.scope.bindings
        ]
        return having[-1] if having else None

    def holders(self, routine: Routine, node: ast.Attribute) -> list[Definition]:
        """The classes that `x` may be in `x.name`. If no call shows, those that have the name."""
        if any(cell.values.keys() - {None} for cell in self.program.holders.get(node, ())):
            return self.known_holders(node)
        if node.attr in BUILT_IN_NAMES or not self._may_be_ours(routine, node.value):
            return []
        return [*self._classes_with(frozenset(routine.names_used_on[code_text(node.value)]))]

    def known_holders(self, node: ast.Attribute) -> list[Definition]:
        """The same, going only by what the program is seen to pass around."""
        return self.in_order(self._newest_of(self.program.holder_classes(node)))

    @cached_property
    def made(self) -> set[Definition]:
        """The classes that some code makes objects of."""
        return self._newest_of(self.program.made)

    def in_order(self, classes: Iterable[Definition]) -> list[Definition]:
        """The classes in the order of the source, so that every run says the same."""
        return sorted(classes, key=self._positions.__getitem__)

    def uses(self, name: str) -> list[tuple[Routine, ast.Attribute]]:
        """Each `x.name` in the program."""
        return self._uses.get(name, [])

    def all_uses(self) -> Iterator[tuple[Routine, ast.Attribute]]:
        """Each `x.anything` in the program."""
        for routine in (*self.routines, *self.callers):
            yield from ((routine, node) for node in routine.find(ast.Attribute))

    def _newest_of(self, classes: Iterable[Definition]) -> set[Definition]:
        """A notebook may define a class again, and then the earlier one stands for the later."""
        newest = (self._by_identity.get(cls.identity, cls) for cls in classes)
        return {cls for cls in newest if cls in self.program.classes}

    def _may_be_ours(self, routine: Routine, node: ast.expr) -> bool:
        """An object that came from a library is none of the program's."""
        node = routine.unaliased(node)
        while isinstance(node, ast.Subscript):
            node = node.value
        if isinstance(node, ast.Attribute) and routine.is_self(node.value) and routine.owner:
            given = self.program.facts[routine.owner].assignments.get(node.attr, [])
            return not any(_is_from_library(routine, each.value) for each in given)
        return isinstance(node, ast.Name | ast.Call) and not _is_from_library(routine, node)

    @cached_property
    def _uses(self) -> dict[str, list[tuple[Routine, ast.Attribute]]]:
        uses = defaultdict(list)
        for routine, node in self.all_uses():
            uses[node.attr].append((routine, node))
        return uses

    def _find_classes_with(self, names: frozenset[str]) -> list[Definition]:
        return [cls for cls in self.classes if all(self.declarer(cls, name) for name in names)]

    @cached_property
    def _positions(self) -> dict[Definition, int]:
        return {cls: n for n, cls in enumerate(dict.fromkeys([*self.keys, *self.program.classes]))}

    def _methods(self, cls: Definition) -> list[Routine]:
        """Of two with one name the later counts, but a property keeps its setter."""
        nodes = [node for node in cls.node.body if isinstance(node, FunctionNode)]
        listing = self.listing(cls)
        found = [Routine(node, cls.scope, listing) for node in nodes]
        return list(
            {(m.name, bool(m.decorators & {"setter", "deleter"})): m for m in found}.values()
        )

    def _attributes(self, cls: Definition) -> dict[str, int]:
        """The attributes that this very class sets, each with the first line that does."""
        lines: dict[str, int] = {}
        for statement in cls.node.body:
            match statement:
                case ast.Assign([ast.Name(name)]) | ast.AnnAssign(ast.Name(name)):
                    lines.setdefault(name, statement.lineno)
        for method in sorted(self.methods(cls), key=lambda each: each.name not in CONSTRUCTORS):
            for node in method.own_attributes():
                if isinstance(node.ctx, ast.Store):
                    lines.setdefault(node.attr, node.lineno)
        return lines


def family_line(cls: Definition) -> list[Definition]:
    """The class, and then its ancestors."""
    return [cls, *cls.ancestors()]


def are_related(one: Definition, other: Definition) -> bool:
    """Are they the same class, or does one descend from the other?"""
    return one in other.lineage() or other in one.lineage()


def common_parent(classes: list[Definition]) -> Definition | None:
    """The nearest class that all of these are, or descend from."""
    shared = (c for c in family_line(classes[0]) if all(c in each.lineage() for each in classes))
    return next(shared, None)


def is_error(base: Definition | Library) -> bool:
    """Is it an exception?"""
    line = base.lineage() if isinstance(base, Definition) else [base]
    endings = ("Error", "Exception", "Warning")
    return any(isinstance(each, Library) and each.name.endswith(endings) for each in line)


def is_ordinary(cls: Definition) -> bool:
    """Is it neither an exception nor an enumeration?"""
    return not is_error(cls) and not is_enumeration(cls)


def _is_from_library(routine: Routine, node: ast.expr | None) -> bool:
    while isinstance(node, ast.Call):
        node = node.func
    meaning = routine.meaning(node) if node else None
    return isinstance(meaning, Library) and meaning.name not in ("getattr", "eval", "next")


def _listing_of(cls: Definition) -> Listing:
    if isinstance(cls.outer.namespace, Module):
        return cls.outer.namespace.listing
    from oop_games.introspection.source import statement_of  # only live classes need it

    statement = statement_of(cls.live)
    if statement is None:
        return Listing("")
    return Listing(statement.filename, [line.rstrip("\n") for line in statement.lines])
