"""One quick look through a function: what does it call, and might it store anything?"""

import ast
from collections.abc import Collection
from typing import Any, NamedTuple

from oop_games.uml.classes.read.names import FunctionNode

ADDS_ONE = {"append", "appendleft", "add", "insert", "put", "put_nowait"}
ADDS_MANY = {"extend", "extendleft", "update"}
SORTS_IN = {"heappush", "insort"}
ADDS = {*ADDS_ONE, *ADDS_MANY, "setdefault"}
STORES_IN_ARGUMENT = {*SORTS_IN, "setattr", "__setattr__"}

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


def calls_in(function: FunctionNode, owners: Collection[str | None]) -> Calls:
    """Most methods store nothing in the `owners` (`self`, the class), and need no closer look."""
    callees: dict[object, ast.expr] = {}  # each name once
    changed = []  # what is assigned or added to
    aliases = set()  # the `hand` of `hand = self.hand`
    waiting: list[Any] = list(function.body)
    for node in waiting:
        kind = type(node)
        if kind not in FIELDS:
            continue
        if kind is ast.Attribute:
            if type(node.ctx) is ast.Store:
                changed.append(node)
            waiting.append(node.value)
            continue
        if kind is ast.Tuple or kind is ast.List:
            waiting += node.elts
            continue
        if kind is ast.Call:
            callee = node.func
            name = getattr(callee, "attr", None) or getattr(callee, "id", None)
            holder = getattr(callee, "value", None)
            callees[getattr(holder, "id", holder), name or callee] = callee
            if name in ADDS:
                changed.append(holder)
            elif name in STORES_IN_ARGUMENT:
                changed += node.args[:1]
            waiting += (holder or callee, *node.args, *node.keywords)
            continue
        if kind is ast.Subscript and type(node.ctx) is ast.Store:
            changed.append(node)
        elif kind is ast.AugAssign:
            changed.append(node.target)
        elif kind is ast.Assign and _may_belong(node.value, owners, ()):
            aliases.add(getattr(node.targets[0], "id", None))
        elif kind is ast.Raise and isinstance(node.exc, ast.Name | ast.Attribute):
            callees[node.exc] = node.exc
        for field in FIELDS[kind]:
            child = getattr(node, field)
            if type(child) is list:
                waiting += child
            elif type(child) is not ast.Name:
                waiting.append(child)
    may_store = any(_may_belong(each, owners, aliases) or _is_indirect(each) for each in changed)
    return Calls(list(callees.values()), may_store or function.name == "__new__")


def _may_belong(node: object, owners: Collection[str | None], aliases: Collection[object]) -> bool:
    while isinstance(node, ast.Subscript):
        node = node.value
    if isinstance(node, ast.Attribute):
        return isinstance(node.value, ast.Name) and node.value.id in owners
    return isinstance(node, ast.Name) and (node.id in aliases or node.id in owners)


def _is_indirect(node: object) -> bool:
    """As in `type(self).count = 0`, or `self.piles.setdefault(suit, []).append(card)`."""
    holder = getattr(node, "value", node)
    return isinstance(holder, ast.Call) or getattr(holder, "attr", None) == "__class__"
