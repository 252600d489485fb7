"""The first pass over source: note each class, and each statement that binds a name."""

import ast
from collections.abc import Callable
from functools import partial

from oop_games.uml.classes.read.names import (
    END,
    Binding,
    Definition,
    Function,
    FunctionNode,
    Library,
    Meaning,
    Position,
    Scope,
    Variable,
    member_of,
)

BRANCHING = (ast.If, ast.Try, ast.TryStar, ast.For, ast.AsyncFor, ast.While, ast.Match)
WITH = (ast.With, ast.AsyncWith)
SIMPLE = {ast.Assign, ast.Expr, ast.Return, ast.Assert, ast.AugAssign, ast.Raise}


class Scanner:
    """Fills in one scope, and adds the classes that it meets to `found`."""

    def __init__(self, scope: Scope, module: str, prefix: str, found: list[Definition]) -> None:
        self.scope = scope
        self.module = module
        self.prefix = prefix
        self.found = found
        self._sure_until: Position = END
        self._is_fallback = False

    def scan(self, body: list[ast.stmt]) -> None:
        """Note what a block of statements binds."""
        for node in body:
            if isinstance(node, ast.Assign):
                for target in node.targets:
                    self._assign(node, target, node.value)
            elif isinstance(node, ast.Expr | ast.Return):
                continue
            elif isinstance(node, FunctionNode):
                self._function(node)
            elif isinstance(node, BRANCHING):
                self._branches(node)
            elif isinstance(node, WITH):
                self.scan(node.body)
            elif isinstance(node, ast.ClassDef):
                self._class(node)
            elif isinstance(node, ast.Import | ast.ImportFrom):
                self._import(node)
            elif isinstance(node, ast.AnnAssign) and isinstance(node.target, ast.Name):
                if node.value or self.scope.kind == "module":
                    variable = Variable(node.value, self.scope, node.target.id)
                    self._bind(node, node.target.id, variable)
            elif type(node).__name__ == "TypeAlias":  # the `type` statement of Python 3.12
                parts = vars(node)
                self._bind(
                    node, parts["name"].id, Variable(parts["value"], _generic(node, self.scope))
                )

    def scan_body_of(self, definition: Definition) -> None:
        """Note what the body of a class binds."""
        definition.scope.parent = _generic(definition.node, self.scope)
        prefix = f"{definition.identity[1]}."
        Scanner(definition.scope, self.module, prefix, self.found).scan(definition.node.body)

    def _class(self, node: ast.ClassDef) -> None:
        definition = Definition(node, self.scope, self.module, self.prefix + node.name)
        self.found.append(definition)
        self.scan_body_of(definition)
        self._bind(node, node.name, definition)

    def _function(self, node: FunctionNode) -> None:
        self._bind(node, node.name, Function(node, self.scope))
        if _has_class(node.body):
            self._scan_function(node)

    def _scan_function(self, node: FunctionNode) -> None:
        inside = self.scope.bodies[node] = Scope("function", self.scope.namespace, self.scope)
        unknown = Binding(Variable(None, inside))
        for name in [*parameter_names(node.args), *type_parameter_names(node)]:
            inside.bindings[name] = [unknown]
        prefix = f"{self.prefix}{node.name}.<locals>."
        Scanner(inside, self.module, prefix, self.found).scan(node.body)

    def _branches(self, node: ast.stmt) -> None:
        around = self._sure_until, self._is_fallback
        fallbacks = [handler.body for handler in getattr(node, "handlers", ())]
        for block in blocks_of(node):
            self._sure_until = _end_of(block[-1])
            self._is_fallback = around[1] or block in fallbacks
            self.scan(block)
        self._sure_until, self._is_fallback = around

    def _assign(self, node: ast.stmt, target: ast.expr, value: ast.expr | None) -> None:
        if isinstance(target, ast.Name):
            self._bind(node, target.id, Variable(value, self.scope, target.id))
        elif isinstance(target, ast.Tuple | ast.List):
            for part, part_value in paired(target, value):
                self._assign(node, part, part_value)

    def _import(self, node: ast.Import | ast.ImportFrom) -> None:
        imported = self.scope.namespace.imported
        for alias in node.names:
            if isinstance(node, ast.Import):
                dotted = alias.name if alias.asname else alias.name.partition(".")[0]
                self._bind(node, alias.asname or dotted, partial(imported, dotted, 0))
                continue
            module = partial(imported, node.module or "", node.level)
            if alias.name == "*":
                self.scope.star_imports.append(self._binding(node, module))
            else:
                member = partial(_imported_member, module, alias.name)
                self._bind(node, alias.asname or alias.name, member)

    def _bind(self, node: ast.stmt, name: str, meaning: Meaning | Callable[[], Meaning]) -> None:
        self.scope.bindings.setdefault(name, []).append(self._binding(node, meaning))

    def _binding(self, node: ast.stmt, meaning: Meaning | Callable[[], Meaning]) -> Binding:
        return Binding(meaning, _end_of(node), self._sure_until, self._is_fallback)


def signature_scope(function: Function) -> Scope:
    """Where the annotations of a function are looked up."""
    return _generic(function.node, function.scope)


def _generic(node: ast.stmt, around: Scope) -> Scope:
    """The `T` of `class Deck[T]` hides any other `T`."""
    names = type_parameter_names(node)
    if not names:
        return around
    scope = Scope("generic", around.namespace, around)
    scope.bindings = {name: [Binding(Variable(None, scope))] for name in names}
    return scope


def blocks_of(node: ast.stmt) -> list[list[ast.stmt]]:
    """The blocks of a compound statement."""
    if isinstance(node, ast.If):
        chain = if_chain(node)
        return [block for block in (*(each.body for each in chain), chain[-1].orelse) if block]
    if isinstance(node, ast.For | ast.AsyncFor | ast.While):
        return [node.body, node.orelse] if node.orelse else [node.body]
    if isinstance(node, ast.Try | ast.TryStar):
        blocks = [node.body, *(each.body for each in node.handlers), node.orelse, node.finalbody]
        return [block for block in blocks if block]
    if isinstance(node, ast.Match):
        return [case.body for case in node.cases]
    return [node.body] if isinstance(node, WITH) else []


def if_chain(node: ast.If) -> list[ast.If]:
    """An `if` and each `elif`. The tree nests them, and a long chain would recurse too deeply."""
    chain = [node]
    for each in chain:
        if len(each.orelse) == 1 and isinstance(each.orelse[0], ast.If):
            chain.append(each.orelse[0])
    return chain


def _has_class(body: list[ast.stmt]) -> bool:
    for node in body:
        if type(node) not in SIMPLE:
            blocks = [node.body] if isinstance(node, FunctionNode) else blocks_of(node)
            if isinstance(node, ast.ClassDef) or any(map(_has_class, blocks)):
                return True
    return False


def paired(
    target: ast.Tuple | ast.List, value: ast.expr | None
) -> list[tuple[ast.expr, ast.expr | None]]:
    """Match `a, *b, c = 1, 2, 3, 4` part by part. A part's value is None if it cannot be told."""
    targets = target.elts
    values = list(value.elts) if isinstance(value, ast.Tuple | ast.List) else None
    if values is None or any(isinstance(part, ast.Starred) for part in values):
        return [(part, None) for part in targets]
    for index, part in enumerate(targets):
        if isinstance(part, ast.Starred):
            rest = slice(index, len(values) - (len(targets) - index - 1))
            values[rest] = [ast.List(values[rest], ast.Load())]
    if len(values) != len(targets):
        return [(part, None) for part in targets]
    return list(zip(targets, values, strict=True))


def parameter_names(arguments: ast.arguments) -> list[str]:
    """The name of each parameter of a function or a lambda."""
    named = [*arguments.posonlyargs, *arguments.args, *arguments.kwonlyargs]
    return [each.arg for each in (*named, arguments.vararg, arguments.kwarg) if each]


def type_parameter_names(node: ast.stmt) -> list[str]:
    """The `T` of `class Deck[T]`, on the Pythons that have it."""
    return [parameter.name for parameter in getattr(node, "type_params", ())]


def _imported_member(module: Callable[[], Meaning], name: str) -> Meaning:
    """A name that cannot be followed is still bound, and hides any other of that name."""
    return member_of(module(), name) or Library(f"?.{name}")


def _end_of(node: ast.stmt) -> Position:
    return node.end_lineno or 0, node.end_col_offset or 0
