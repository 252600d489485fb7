"""A method, a function or the top level of a file, with the questions that rules ask of one."""

import ast
from collections import Counter, defaultdict
from functools import cached_property
from typing import Any, TypeVar

from oop_games.uml.classes.read.annotations import code_text
from oop_games.uml.classes.read.listing import Listing
from oop_games.uml.classes.read.names import Function, FunctionNode, Meaning, Scope
from oop_games.uml.classes.read.scanner import Scanner, parameter_names
from oop_games.uml.classes.read.signatures import receiver_of
from oop_games.uml.classes.read.stereotypes import decorator_names, marks_abstract

Node = TypeVar("Node", bound=ast.AST)
CONSTRUCTORS = ("__init__", "__post_init__", "__new__")
MUTATORS = {"append", "extend", "insert", "remove", "pop", "clear", "sort", "reverse", "add"}
MUTATORS |= {"discard", "update", "setdefault", "popitem", "appendleft", "popleft"}


class Routine:
    """Some statements, and where they stand. The top level of a file has no `node`."""

    def __init__(self, code: FunctionNode | list[ast.stmt], scope: Scope, listing: Listing) -> None:
        self.node = None if isinstance(code, list) else code
        self.body = _without_docstring(code if isinstance(code, list) else code.body)
        self.scope = scope
        self.listing = listing
        self.owner = scope.owner
        self.name = self.node.name if self.node else ""
        self.line = self.node.lineno if self.node else 1
        self.parameters = parameter_names(self.node.args) if self.node else []
        self.decorators = decorator_names(self.node, scope) if self.node else set()
        receiver, takes_class = receiver_of(Function(self.node, scope)) if self.node else (None, 0)
        self.self_name = None if takes_class else receiver
        self.class_name = receiver if takes_class else None
        self.parents: dict[ast.AST, ast.AST] = {}
        self._nodes: dict[type, list[Any]] = defaultdict(list)
        self._index()

    def __str__(self) -> str:
        if self.node is None:
            return "The code outside the classes"
        return f"`{self.owner.node.name}.{self.name}`" if self.owner else f"`{self.name}`"

    def find(self, kind: type[Node]) -> list[Node]:
        """Every node of one kind, such as `ast.Call`, from top to bottom."""
        return self._nodes[kind]

    @cached_property
    def statements(self) -> list[ast.stmt]:
        """Every statement, however deeply it is nested."""
        return [node for node in self.parents if isinstance(node, ast.stmt)]

    @property
    def is_special(self) -> bool:
        """Is it a method that Python calls, such as `__eq__`?"""
        return self.name.startswith("__") and self.name.endswith("__")

    @property
    def is_abstract(self) -> bool:
        """Is it marked as abstract, or does it only raise NotImplementedError?"""
        match self.body:
            case [ast.Raise(ast.Name(error) | ast.Call(ast.Name(error)))]:
                if error.startswith("NotImplemented"):
                    return True
        return marks_abstract(self.decorators)

    @property
    def does_nothing(self) -> bool:
        """Is its body `pass`, or as good as that?"""
        match self.body:
            case [] | [ast.Pass() | ast.Expr(ast.Constant())]:
                return True
            case [ast.Return(None | ast.Constant(None))]:
                return True
        return False

    @cached_property
    def accessed(self) -> str | None:
        """If it is a plain getter or setter, the attribute that it stands for."""
        match self.body:
            case [ast.Return(ast.Attribute(holder, name))] if self.is_self(holder):
                return name
            case [ast.Assign([ast.Attribute(holder, name)], ast.Name(given))]:
                return name if self.is_self(holder) and given in self.parameters else None
        return None

    def is_self(self, node: ast.AST) -> bool:
        """Is this `self`, whatever the method calls it?"""
        return isinstance(node, ast.Name) and node.id == self.self_name

    def own_attributes(self) -> list[ast.Attribute]:
        """Each `self.name`."""
        return [node for node in self.find(ast.Attribute) if self.is_self(node.value)]

    def calls_of(self, name: str) -> list[ast.Call]:
        """Each `x.name(...)`."""
        return [call for call in self.find(ast.Call) if getattr(call.func, "attr", "") == name]

    def is_called(self, node: ast.AST) -> bool:
        """Is this the `f` of `f(...)`?"""
        return getattr(self.parents.get(node), "func", None) is node

    def is_changed(self, node: ast.expr) -> bool:
        """Is the collection changed in place here, as in `x.append(1)`, `x[0] = 1` or `x += y`?"""
        match self.parents.get(node):
            case ast.Attribute(_, name) as method:
                return name in MUTATORS and self.is_called(method)
            case ast.Subscript(holder, _, context) as item if holder is node:
                return not isinstance(context, ast.Load) or self.is_changed(item)
            case ast.AugAssign(target):
                return target is node
            case ast.Assign([ast.Name(alias)], value) if value is node and alias in self.aliases:
                uses = (each for each in self.find(ast.Name) if each.id == alias)
                return not isinstance(node, ast.Name) and any(map(self.is_changed, uses))
        return False

    def statement_of(self, node: ast.AST) -> ast.stmt:
        """The statement that a node is part of."""
        while not isinstance(node, ast.stmt):
            node = self.parents[node]
        return node

    def meaning(self, node: ast.expr) -> Meaning:
        """What a dotted name stands for, unless it starts with a variable of this routine."""
        root = node
        while isinstance(root, ast.Attribute):
            root = root.value
        if not isinstance(root, ast.Name) or root.id in self.variables:
            return None
        return self._inner_scope.origin(node)

    def unaliased(self, node: ast.expr) -> ast.expr:
        """After `kind = floor.kind`, the name `kind` stands for `floor.kind`."""
        if isinstance(node, ast.NamedExpr):
            return node.value
        return self.aliases.get(node.id, node) if isinstance(node, ast.Name) else node

    @cached_property
    def variables(self) -> set[str]:
        """Its parameters and local variables."""
        if self.node is None:
            return set()
        shared = {name for statement in self.find(ast.Global) for name in statement.names}
        inner = {each.arg for each in self.find(ast.arg)}
        return {*self.parameters, *inner, *self._times_assigned} - shared

    @cached_property
    def aliases(self) -> dict[str, ast.expr]:
        """The value of each variable that is assigned just once."""
        return {
            target.id: statement.value
            for statement in self.find(ast.Assign)
            for target in statement.targets
            if isinstance(target, ast.Name) and target.id not in self.parameters
            if self._times_assigned[target.id] == 1
        }

    @cached_property
    def names_used_on(self) -> dict[str, set[str]]:
        """For each `x`, every `name` of an `x.name`."""
        names = defaultdict(set)
        for node in self.find(ast.Attribute):
            names[code_text(node.value)].add(node.attr)
        return names

    @cached_property
    def _times_assigned(self) -> Counter[str]:
        return Counter(n.id for n in self.find(ast.Name) if isinstance(n.ctx, ast.Store))

    @cached_property
    def _inner_scope(self) -> Scope:
        if self.node is None:
            return self.scope
        scope = Scope("function", self.scope.namespace, self.scope)
        Scanner(scope, "", "", []).scan([*self.find(ast.Import), *self.find(ast.ImportFrom)])
        return scope

    def _index(self) -> None:
        """A class, and a function at the top level, are not a part of the code around them."""
        apart = ast.ClassDef if self.node else ast.ClassDef | FunctionNode
        top = self.node or ast.Module(self.body, [])
        waiting: list[tuple[ast.AST, ast.AST]] = [(node, top) for node in reversed(self.body)]
        while waiting:
            node, parent = waiting.pop()
            if not isinstance(node, apart) and not isinstance(node, ast.expr_context):
                self.parents[node] = parent
                self._nodes[type(node)].append(node)
                waiting += [(child, node) for child in ast.iter_child_nodes(node)][::-1]


def _without_docstring(body: list[ast.stmt]) -> list[ast.stmt]:
    match body:
        case [ast.Expr(ast.Constant(str())), *rest]:
            return rest
    return body
