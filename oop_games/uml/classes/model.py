"""What a class diagram says. Every reader fills in this model, and every writer reads it."""

from dataclasses import dataclass, field
from typing import Literal

Stereotype = Literal["interface", "enumeration", "abstract", "dataclass"]
RelationKind = Literal[
    "inheritance", "realization", "composition", "aggregation", "association", "dependency"
]

IS_A: tuple[RelationKind, ...] = ("inheritance", "realization")
HAS_A: tuple[RelationKind, ...] = ("composition", "aggregation", "association")


@dataclass(frozen=True, slots=True)
class Attribute:
    """A value that a class or its objects hold."""

    name: str
    type: str | None = None
    is_static: bool = False
    is_abstract: bool = False


@dataclass(frozen=True, slots=True)
class Parameter:
    """One parameter of a method, other than `self`. A starred one keeps its stars."""

    name: str
    type: str | None = None
    default: str | None = None


@dataclass(frozen=True, slots=True)
class Method:
    """A function in the body of a class."""

    name: str
    parameters: tuple[Parameter, ...] = ()
    returns: str | None = None
    is_static: bool = False
    is_abstract: bool = False


@dataclass(slots=True)
class UmlClass:
    """One box. Its key is the shortest dotted ending of `module.qualname` that is unique."""

    key: str
    qualname: str
    module: str = ""
    stereotype: Stereotype | None = None
    attributes: list[Attribute] = field(default_factory=list)
    methods: list[Method] = field(default_factory=list)
    is_yours: bool = False
    package: str = ""
    library_ancestors: list[str] = field(default_factory=list)  # such as "builtins.Exception"
    optional_parts: list[str] = field(default_factory=list)  # also None, or a union


@dataclass(frozen=True, slots=True)
class Relation:
    """One arrow, from the child or the owner. The role is the attribute that it stands for."""

    kind: RelationKind
    source: str
    target: str
    multiplicity: str | None = None
    role: str | None = None


@dataclass(slots=True)
class ClassModel:
    """Classes by key, the arrows between them, and what could not be read."""

    classes: dict[str, UmlClass] = field(default_factory=dict)
    relations: list[Relation] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)
