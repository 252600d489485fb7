"""The fields of a dataclass, a named tuple or an attrs class, which its constructor fills in."""

import ast
from typing import NamedTuple

from oop_games.uml.classes.read.annotations import library_name, qualifiers, settles
from oop_games.uml.classes.read.names import Definition, Library
from oop_games.uml.classes.read.stereotypes import decorator_names

DECORATORS = {"dataclass", "define", "frozen", "mutable", "s", "attrs"}
BASES = {"NamedTuple", "TypedDict", "BaseModel"}


class Field(NamedTuple):
    """It `is_settled` if calls can add nothing to what its annotation says."""

    owner: Definition
    name: str
    is_positional: bool
    is_settled: bool


def fields_of(cls: Definition) -> list[Field]:
    """The fields in the body of this very class, in order."""
    bases = {base.name for base in cls.lineage() if isinstance(base, Library)}
    if bases.isdisjoint(BASES) and DECORATORS.isdisjoint(decorator_names(cls.node, cls.outer)):
        return []
    fields = []
    for node in cls.node.body:
        match node:
            case ast.AnnAssign(ast.Name(name), annotation, value):
                marks, _ = qualifiers(annotation, cls.scope)
                if marks.isdisjoint({"classvar", "kw_only"}):
                    is_settled = "initvar" in marks or settles(annotation, cls.scope)
                    fields.append(Field(cls, name, _is_positional(value), is_settled))
            case ast.Assign([ast.Name(name)], ast.Call(maker) as value):
                if library_name(maker, cls.scope) in ("ib", "attrib", "field"):
                    fields.append(Field(cls, name, _is_positional(value), False))
    return fields


def _is_positional(value: ast.expr | None) -> bool:
    options = {(k.arg, getattr(k.value, "value", None)) for k in getattr(value, "keywords", ())}
    return options.isdisjoint({("init", False), ("kw_only", True)})
