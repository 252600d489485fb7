"""Whether a class is an interface, an enumeration, abstract or a dataclass."""

import ast
import sys

from oop_games.uml.classes.model import Stereotype
from oop_games.uml.classes.read.names import (
    Definition,
    Function,
    FunctionNode,
    Library,
    Scope,
    Variable,
)

ENUMS = {"Enum", "IntEnum", "StrEnum", "Flag", "IntFlag", "ReprEnum"}
PROTOCOLS = {"typing.Protocol", "typing_extensions.Protocol"}
# Their classes are looked at to see which methods they demand or supply. All are already loaded.
KNOWN_MODULES = {"builtins", "collections", "collections.abc", "contextlib", "typing"}


def stereotype_of(cls: Definition) -> Stereotype | None:
    """The first that fits."""
    if is_interface(cls):
        return "interface"
    if is_enumeration(cls):
        return "enumeration"
    if _is_abstract(cls):
        return "abstract"
    if cls.live is not None:
        return "dataclass" if "__dataclass_fields__" in vars(cls.live) else None
    return "dataclass" if "dataclass" in decorator_names(cls.node, cls.outer) else None


def is_interface(cls: Definition) -> bool:
    """Does the class itself list Protocol as a base?"""
    return any(isinstance(base, Library) and base.dotted in PROTOCOLS for base in cls.bases())


def is_enumeration(cls: Definition) -> bool:
    """Does it descend from Enum?"""
    return any(
        base.dotted.removeprefix("enum.") in ENUMS
        or (base.live is not None and "_member_map_" in vars(base.live))
        for base in cls.lineage()
        if isinstance(base, Library)
    )


def decorator_names(node: ast.ClassDef | FunctionNode, scope: Scope) -> set[str]:
    """What each decorator is really called, whatever name it was imported under."""
    names = set()
    for decorator in node.decorator_list:
        named = decorator.func if isinstance(decorator, ast.Call) else decorator
        meaning = scope.origin(named)
        if isinstance(meaning, Variable) and isinstance(meaning.value, ast.Call):
            meaning = meaning.scope.origin(meaning.value.func)  # frozen = dataclass(frozen=True)
        if isinstance(meaning, Library):
            names.add(meaning.name)
        elif isinstance(meaning, Definition):
            names |= {base.name for base in meaning.lineage() if isinstance(base, Library)}
        elif isinstance(meaning, Function):
            names |= {meaning.node.name} & {"cached_property"}
        elif isinstance(named, ast.Attribute | ast.Name):
            names.add(named.attr if isinstance(named, ast.Attribute) else named.id)
    return names


def marks_abstract(decorators: set[str]) -> bool:
    """Is one of these `abstractmethod`, or one of its older relatives?"""
    older = {"abstractproperty", "abstractclassmethod", "abstractstaticmethod"}
    return "abstractmethod" in decorators or not older.isdisjoint(decorators)


def _is_abstract(cls: Definition) -> bool:
    """For each name, the first class in the lineage that defines it decides."""
    if cls.live is not None and "__abstractmethods__" in vars(cls.live):
        return bool(vars(cls.live)["__abstractmethods__"])
    settled: set[str] = set()
    for ancestor in cls.lineage():
        if isinstance(ancestor, Definition):
            defined = set(ancestor.scope.bindings)
            abstract = {name for name in defined - settled if _is_abstract_name(ancestor, name)}
        else:
            real = _real_class(ancestor)
            abstract = set(getattr(real, "__abstractmethods__", ()))
            defined = {name for base in real.__mro__[:-1] for name in vars(base)}
        if abstract - settled:
            return True
        settled |= defined
    return False


def _is_abstract_name(cls: Definition, name: str) -> bool:
    """A property is abstract while its getter or its setter is."""
    for binding in reversed(cls.scope.bindings[name]):
        function = binding.meaning
        if not isinstance(function, Function) or not function.node.decorator_list:
            return False
        decorators = decorator_names(function.node, cls.scope)
        if marks_abstract(decorators) or decorators.isdisjoint({"setter", "deleter"}):
            return marks_abstract(decorators)
    return False


def _real_class(library: Library) -> type:
    module = library.dotted.rpartition(".")[0]
    found: object = library.live
    if found is None and module in KNOWN_MODULES:
        found = getattr(sys.modules.get(module), "__dict__", {}).get(library.name)
        found = getattr(found, "__origin__", found)
    return found if isinstance(found, type) else object
