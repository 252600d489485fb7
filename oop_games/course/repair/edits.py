"""A small edit to a syntax tree, and the questions that its maker can ask about the tree."""

import ast
import builtins
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import lru_cache
from typing import Any, TypeVar

Node = TypeVar("Node", bound=ast.AST)
Replacement = str | Sequence[str | ast.AST]  # source text, or several statements
Replacements = dict[Any, Replacement]
LOOPS = (ast.For, ast.While)


class Evidence(IntEnum):
    """What an edit has to achieve before the student is told of it."""

    NONE = 0  # the line is wrong on the face of it
    PROGRESS = 1  # the check gets further
    PASS = 2  # it could get further by luck, so the check has to pass
    LAST_RESORT = 3  # the same, and any other edit would say more


@dataclass(frozen=True)
class Edit:
    """Some nodes to replace, and what was wrong at `node` if that turns out to help."""

    node: ast.stmt | ast.expr | ast.ExceptHandler
    replacements: Mapping[Any, Replacement]
    message: str
    needs: Evidence = Evidence.PASS

    def applied_to(self, tree: Node) -> Node:
        """An edited tree, which shares the statements that have not changed."""
        [edited] = _rebuilt(tree, self.replacements)
        return edited  # type: ignore[return-value]


class Code:
    """Some `class` and `def` statements, with whatever is known from running them."""

    def __init__(
        self,
        tree: ast.Module,
        variables: Mapping[str, object] | None = None,
        values: Mapping[tuple[str, str], object] | None = None,
        complaint: str = "",
    ) -> None:
        self.complaint = complaint  # what the check said
        self.tree = tree
        self._variables = vars(builtins) | dict(variables or {})
        self._values = values or {}
        self._nodes = list(_running_parts(tree))
        self._parents = {
            child: node for node in ast.walk(tree) for child in ast.iter_child_nodes(node)
        }

    def edits(self, *kinds: "EditKind") -> Iterator[Edit]:
        """Every edit of these kinds, one kind after another."""
        return (edit for kind in kinds for node in self._nodes for edit in kind(node, self))

    def parent(self, node: ast.AST) -> ast.AST | None:
        """The node that this one is a part of."""
        return self._parents.get(node)

    def around(self, node: ast.AST, *kinds: type[Node]) -> Node | None:
        """The nearest node of one of these kinds that holds this one."""
        outer = self.parent(node)
        return outer if outer is None or isinstance(outer, kinds) else self.around(outer, *kinds)

    def block(self, statement: ast.AST) -> list[ast.stmt]:
        """The statements that are lined up with this one, itself included."""
        outer = self.parent(statement)
        blocks = (getattr(outer, field, []) for field in ("body", "orelse", "finalbody"))
        return next((b for b in blocks if isinstance(b, list) and statement in b), [])

    def after(self, statement: ast.stmt) -> list[ast.stmt]:
        """The statements that follow this one in its block."""
        block = self.block(statement)
        return block[block.index(statement) + 1 :]

    def locals_at(self, node: ast.AST) -> list[str]:
        """The parameters and local variables of the function that this node is in."""
        function = self.around(node, ast.FunctionDef)
        if function is None:
            return []
        stored = [each.id for each in find(function, ast.Name) if is_stored(each)]
        return list(dict.fromkeys([*(each.arg for each in find(function, ast.arg)), *stored]))

    def attributes_at(self, node: ast.AST) -> list[str]:
        """The names that follow `self.` anywhere in the class that this node is in."""
        cls = self.around(node, ast.ClassDef)
        found = find(cls, ast.Attribute) if cls else []
        return list(dict.fromkeys(each.attr for each in found if text(each.value) == "self"))

    def function_name(self, node: ast.AST) -> str:
        """The function that a node is in, as `Class.method`, or "" if it is in none."""
        function = node if type(node) is ast.FunctionDef else self.around(node, ast.FunctionDef)
        if function is None:
            return ""
        cls = self.parent(function)
        if isinstance(cls, ast.ClassDef):
            return f"{cls.name}.{function.name}"
        return self.function_name(cls or self.tree) or function.name

    def value(self, node: ast.AST, at: ast.AST | None = None) -> object:
        """What a name or an attribute held when its line last ran, or None if that is unknown."""
        return self._values.get((self.function_name(at or node), text(node)))

    def result(self, node: ast.AST) -> object:
        """What the function that this node is in last returned, or None if that is unknown."""
        return self._values.get((self.function_name(node), "return"))

    def is_class(self, name: str, parent: type = object) -> bool:
        """Is this the name of a class, of this kind?"""
        value = self._variables.get(name)
        return isinstance(value, type) and issubclass(value, parent)

    def is_called(self, node: ast.AST) -> bool:
        """Do the brackets of a call follow this node?"""
        outer = self.parent(node)
        return isinstance(outer, ast.Call) and outer.func is node


EditKind = Callable[[ast.AST, Code], Iterator[Edit]]
text = ast.unparse


def find(tree: ast.AST, *kinds: type[Node]) -> list[Node]:
    """Every node of these kinds, the tree's root included."""
    return [node for node in _all_nodes(tree) if isinstance(node, kinds)]


@lru_cache(maxsize=64)
def _all_nodes(tree: ast.AST) -> list[ast.AST]:
    return list(ast.walk(tree))


def is_stored(node: ast.AST) -> bool:
    """Is this name or attribute being assigned to?"""
    return isinstance(getattr(node, "ctx", None), ast.Store)


def altered(node: Node, **fields: object) -> list[Node]:
    """A replacement for a node: one like it, apart from these fields."""
    return [ast.copy_location(type(node)(**dict(ast.iter_fields(node)) | fields), node)]


def _running_parts(node: ast.AST) -> Iterator[ast.AST]:
    """Every node but those of annotations, docstrings, `...` and the index in `[-1]`."""
    for child in ast.iter_child_nodes(node):
        is_inert = isinstance(child, ast.Expr) and isinstance(child.value, ast.Constant)
        is_type = child in (getattr(node, "annotation", None), getattr(node, "returns", None))
        # Any other item in place of the last could fit one case by luck.
        is_last = isinstance(node, ast.Subscript) and text(child) == "-1"
        if not (is_inert or is_type or is_last):
            yield child
            yield from _running_parts(child)


def _rebuilt(node: ast.AST, replacements: Mapping[Any, Replacement]) -> list[ast.AST]:
    if node in replacements:
        others = {key: value for key, value in replacements.items() if key is not node}
        new = replacements[node]
        return [
            each
            for part in ([new] if isinstance(new, str) else new)
            for each in (_parsed(part, node) if isinstance(part, str) else _rebuilt(part, others))
        ]
    if isinstance(node, ast.stmt) and not any(_spans(node, key) for key in replacements):
        return [node]
    fields: dict[str, Any] = dict(ast.iter_fields(node))
    for name, value in fields.items():
        if isinstance(value, ast.AST):
            [fields[name]] = _rebuilt(value, replacements)
        elif isinstance(value, list) and value and all(isinstance(v, ast.AST) for v in value):
            fields[name] = [each for part in value for each in _rebuilt(part, replacements)]
            if name == "body" and not fields[name]:
                fields[name] = _parsed("pass", value[0])
    return [ast.copy_location(type(node)(**fields), node)]


def _spans(statement: ast.stmt, node: ast.expr | ast.stmt) -> bool:
    first = min(each.lineno for each in [statement, *getattr(statement, "decorator_list", [])])
    return first <= node.lineno <= (statement.end_lineno or node.lineno)


def _parsed(source: str, old: ast.AST) -> list[ast.AST]:
    """New nodes, to stand where an old one stood."""
    nodes: list[Any] = ast.parse(source).body
    if isinstance(old, ast.expr):
        nodes = [statement.value for statement in nodes]
        if is_stored(old):
            nodes[0].ctx = ast.Store()
    for part in (part for node in nodes for part in ast.walk(node)):
        ast.copy_location(part, old)
    return nodes
