"""One quick look through a function: what does it call, and might it store anything?"""

import ast
from typing import Any, NamedTuple

from oop_games.uml.classes.read.names import FunctionNode

ADDS_ONE = {"append", "appendleft", "add", "insert", "put", "put_nowait"}
ADDS_MANY = {"extend", "extendleft", "update"}
SORTS_IN = {"heappush", "insort"}
STORING = {*ADDS_ONE, *ADDS_MANY, *SORTS_IN, "setdefault", "setattr", "__setattr__"}

# This walk meets every node of every method, so it skips the fields that cannot hold a call.
NO_CALLS = {"ctx", "op", "ops", "id", "attr", "arg", "name", "names", "type_comment", "conversion"}
FIELDS = {
    kind: tuple(field for field in kind._fields if field not in NO_CALLS)
    for kind in vars(ast).values()
    if isinstance(kind, type) and issubclass(kind, ast.AST)
    if kind not in (ast.Name, ast.Constant, ast.ClassDef)
}


class Calls(NamedTuple):
    """Whatever is called or raised in a body, but not in a class inside it."""

    callees: list[ast.expr]
    may_store: bool


def calls_in(function: FunctionNode) -> Calls:
    """Most methods store nothing, and need not be followed statement by statement."""
    callees = []
    may_store = False
    waiting: list[Any] = list(function.body)
    for node in waiting:
        kind = type(node)
        if kind not in FIELDS:
            continue
        if kind is ast.Attribute or kind is ast.Subscript:
            may_store = may_store or type(node.ctx) is ast.Store
        elif kind is ast.Call:
            callees.append(node.func)
        elif kind is ast.AugAssign:
            may_store = True
        elif kind is ast.Raise and isinstance(node.exc, ast.Name | ast.Attribute):
            callees.append(node.exc)
        for field in FIELDS[kind]:
            child = getattr(node, field)
            if type(child) is list:
                waiting += child
            else:
                waiting.append(child)
    names = (getattr(callee, "attr", None) or getattr(callee, "id", None) for callee in callees)
    return Calls(callees, may_store or not STORING.isdisjoint(names))
