"""Live classes as definitions: their source is read, and its names mean what they mean now."""

from __future__ import annotations

import ast
import sys
from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from dataclasses import KW_ONLY
from functools import cache, lru_cache, partial
from importlib.util import resolve_name
from types import FunctionType, ModuleType

from oop_games.introspection.lookup import current_definition
from oop_games.introspection.origin import is_library_file
from oop_games.introspection.source import functions_behind, statement_of
from oop_games.uml.classes.read.annotations import unquoted
from oop_games.uml.classes.read.live_objects import is_a
from oop_games.uml.classes.read.names import (
    END,
    Binding,
    Definition,
    Function,
    FunctionNode,
    Library,
    Meaning,
    Namespace,
    Position,
    Scope,
    Variable,
)
from oop_games.uml.classes.read.scanner import BRANCHING, Scanner, blocks_of
from oop_games.uml.classes.read.stubs import Stub, is_type_like


class LiveWorld:
    """Gives each live thing its meaning. A class that `is_read` rejects counts as a library's."""

    def __init__(self, is_read: Callable[[type], bool]) -> None:
        self.is_read = is_read
        self.module = cache(partial(LiveModule, self))
        self._definitions: dict[int, Definition] = {}
        self._aliases: dict[int, tuple[object, Meaning]] = {}

    def definition(self, cls: type) -> Definition:
        """The class, read from its source if there is any, else from what it holds."""
        if id(cls) not in self._definitions:
            statement = statement_of(cls)
            scope = self._scope_in(
                cls.__module__, _enclosed(cls), statement.tree if statement else None
            )
            if statement and isinstance(statement.node, ast.ClassDef):
                node = statement.node
            else:
                node = _made_up(cls, scope)
            definition = self._definitions[id(cls)] = LiveDefinition(self, cls, node, scope)
            Scanner(scope, cls.__module__, "", []).scan_body_of(definition)
            for name, member in vars(cls).items():
                if is_a(member, type) and name in definition.scope.bindings:
                    since = definition.scope.bindings[name][-1].since
                    meaning = partial(self.meaning, member, cls.__module__)
                    definition.scope.bindings[name] = [Binding(meaning, since)]
        return self._definitions[id(cls)]

    def as_class(self, cls: type) -> Definition | Library:
        """The newest class of this name."""
        if self.is_read(cls):
            return self.definition(current_definition(cls))
        return Library(f"{cls.__module__}.{cls.__qualname__}", cls)

    def meaning(self, value: object, module: str, name: str = "") -> Meaning:
        """What a name in the module stands for, if it has this value."""
        if is_a(value, type):
            return self.as_class(value)
        if type(value) is ModuleType:
            return self.module(value.__name__)
        if type(value) is FunctionType:
            return self._function(value)
        if type(value).__name__ == "builtin_function_or_method":
            return Library(f"builtins.{getattr(value, '__name__', '')}")
        if value is KW_ONLY:
            return Library("dataclasses.KW_ONLY")
        if not is_type_like(value):
            return Variable(None, LiveScope(self, module, {}), name)
        if id(value) not in self._aliases:
            self._aliases[id(value)] = value, self._alias(value, module)
        return self._aliases[id(value)][1]

    def _alias(self, alias: object, module: str) -> Meaning:
        """Something like `list[Card]`, or a `type` statement, or a part of `typing` itself."""
        aliased = alias
        with suppress(NameError):  # the value of a `type` statement is worked out only now
            aliased = getattr(alias, "__value__", getattr(alias, "__supertype__", alias))
        if aliased is alias and not getattr(alias, "__args__", None):
            return Library(f"typing.{getattr(alias, '__name__', '')}")
        stub = Stub()
        text = stub.of_type(aliased)
        return Variable(unquoted(text), LiveScope(self, module, stub.names))

    def _function(self, function: FunctionType) -> Meaning:
        is_library = is_library_file(function.__code__.co_filename)
        statement = None if is_library else statement_of(function)
        if statement is None or not isinstance(statement.node, FunctionNode):
            return Library(f"{function.__module__}.{function.__name__}")
        scope = self._scope_in(function.__module__, {}, statement.tree)
        Scanner(scope, function.__module__, "", []).scan([statement.node])
        return Function(statement.node, scope)

    def _scope_in(
        self, module: str, names: dict[str, object], tree: ast.Module | None
    ) -> LiveScope:
        scope = LiveScope(self, module, names)
        if tree is not None:
            # Imports under `if TYPE_CHECKING` never ran, so only the source knows them.
            Scanner(scope, module, "", []).scan(_guarded_imports(tree))
        return scope


class LiveDefinition(Definition):
    """A class that exists, and so knows its own bases."""

    def __init__(self, world: LiveWorld, cls: type, node: ast.ClassDef, outer: Scope) -> None:
        super().__init__(node, outer, str(cls.__module__), cls.__qualname__)
        self.live = cls
        self._world = world
        self._bases = [base for base in cls.__bases__ if base is not object]

    def bases(self) -> list[Definition | Library]:
        return [self._base(base) for base in self._bases]

    def _base(self, base: type) -> Definition | Library:
        is_earlier_self = (base.__module__, base.__qualname__) == self.identity
        return self._world.definition(base) if is_earlier_self else self._world.as_class(base)


class LiveModule(Namespace):
    """A module that has been imported. No other is imported for a diagram's sake."""

    def __init__(self, world: LiveWorld, name: str) -> None:
        self.world = world
        self.name = name
        self.values: Mapping[str, object] = getattr(sys.modules.get(name), "__dict__", {})
        self.package = str(self.values.get("__package__") or "")

    def member(self, name: str) -> Meaning:
        found = (
            self.world.meaning(self.values[name], self.name, name) if name in self.values else None
        )
        if found is None or (isinstance(found, Variable) and found.value is None):
            return Library(f"{self.name}.{name}")
        return found

    def exports(self) -> Collection[str]:
        listed = self.values.get("__all__")
        if isinstance(listed, list | tuple):
            return listed
        return [name for name in self.values if not name.startswith("_")]

    def imported(self, dotted: str, level: int) -> Meaning:
        with suppress(ImportError):
            dotted = resolve_name("." * level + dotted, self.package)
        return self.world.module(dotted)


class LiveScope(Scope):
    """The globals of a live module, behind some nearer names."""

    def __init__(self, world: LiveWorld, module: str, names: dict[str, object]) -> None:
        self.module = world.module(module)
        super().__init__("module", self.module)
        self.names = names
        self._known: dict[str, Meaning] = {}

    def own(self, name: str, at: Position = END) -> Meaning:
        values = self.names if name in self.names else self.module.values
        if name not in values:
            return super().own(name)
        if name not in self._known:
            self._known[name] = self.module.world.meaning(values[name], self.module.name, name)
        return self._known[name]


def _enclosed(cls: type) -> dict[str, object]:
    """What a class that was made inside a function can see of that function's variables."""
    if "<locals>" not in cls.__qualname__:
        return {}
    names: dict[str, object] = {cls.__name__: cls}
    functions = [function for member in vars(cls).values() for function in functions_behind(member)]
    stub = Stub()
    for owner in (cls, *functions):
        with suppress(NameError):
            for annotation in getattr(owner, "__annotations__", {}).values():
                stub.of_type(annotation)
    for function in functions:
        cells = zip(function.__code__.co_freevars, function.__closure__ or (), strict=True)
        for name, cell in cells:
            with suppress(ValueError):  # a variable that has no value yet
                names[name] = cell.cell_contents
    return stub.names | names


def _made_up(cls: type, scope: LiveScope) -> ast.ClassDef:
    stub = Stub()
    try:
        node = ast.parse(stub.of_class(cls)).body[0]
    except (SyntaxError, ValueError):
        node = ast.parse("class Unreadable: pass").body[0]
    scope.names |= stub.names
    assert isinstance(node, ast.ClassDef)
    return node


@lru_cache(maxsize=256)
def _guarded_imports(tree: ast.Module) -> list[ast.stmt]:
    blocks = [b for node in tree.body if isinstance(node, BRANCHING) for b in blocks_of(node)]
    return [
        node for block in blocks for node in block if isinstance(node, ast.Import | ast.ImportFrom)
    ]
