"""Following the statements of a method, to see what it stores in `self` and what it returns."""

from __future__ import annotations

import ast
from contextlib import ExitStack

from oop_games.uml.classes.read.annotations import holdings_of
from oop_games.uml.classes.read.calls import ADDS_MANY, ADDS_ONE, SORTS_IN
from oop_games.uml.classes.read.findings import Findings, Store
from oop_games.uml.classes.read.held import (
    ABSENT,
    ITEM,
    KEY,
    VALUE,
    Holdings,
    borrowed,
    collections_in,
    either,
    inside,
    present,
    taken,
)
from oop_games.uml.classes.read.names import Definition, Function, FunctionNode, Scope, Variable
from oop_games.uml.classes.read.scanner import (
    BRANCHING,
    WITH,
    blocks_of,
    if_chain,
    paired,
    scope_inside,
    signature_scope,
)
from oop_games.uml.classes.read.signatures import parameters_of, receiver_of
from oop_games.uml.classes.read.values import Evaluator, tested_name

MAX_CALL_DEPTH = 4  # how far a value is followed through functions that call each other
LEAVES = (ast.Return, ast.Raise, ast.Continue, ast.Break)


class Body(Evaluator):
    """Walks one function, keeping track of its local variables."""

    def __init__(self, scope: Scope, owner: Definition | None, findings: Findings) -> None:
        super().__init__(scope, owner)
        self.findings = findings
        self.returned: Holdings = ()
        self._annotations: dict[str, ast.expr | None] = {}
        self._stored_as: dict[str, str] = {}

    @classmethod
    def entering(cls, function: Function, findings: Findings) -> Body:
        """At the first line of a function, where `self` or `cls` is known."""
        body = cls(scope_inside(function), function.scope.owner, findings)
        name, is_class = receiver_of(function)
        if name:
            (body.class_names if is_class else body.self_names).add(name)
        return body

    def run_function(self, function: Function) -> None:
        """Give the parameters their values, and follow every statement."""
        receiver, _ = receiver_of(function)
        outside = Body(function.scope, None, self.findings)
        for stars, parameter, default in parameters_of(function.node.args):
            if parameter.arg == receiver:
                continue
            held = holdings_of(parameter.annotation, signature_scope(function))
            if default is not None:
                given = borrowed(outside.value(default))
                held += tuple(h for h in given if h == ABSENT or not parameter.annotation)
            self.locals[parameter.arg] = (
                inside(held, [ITEM, VALUE][len(stars) - 1]) if stars else held
            )
            self._annotations[parameter.arg] = None if stars else parameter.annotation
            self.self_names.discard(parameter.arg)
        self.run(function.node.body)

    def run(self, block: list[ast.stmt]) -> None:
        """Follow some statements."""
        for node in block:
            if isinstance(node, ast.Expr):
                self._effect(node.value)
            elif isinstance(node, ast.Assign):
                self._assignment(node)
            elif isinstance(node, ast.If):
                self._if(node)
            elif isinstance(node, ast.Return):
                if self.findings.depth:
                    self.returned = either(self.returned, self.value(node.value))
            elif isinstance(node, ast.AnnAssign):
                self._annotated(node)
            elif isinstance(node, ast.AugAssign):
                self._augmented(node)
            elif isinstance(node, WITH):
                for item in node.items:
                    if item.optional_vars:
                        self.assign(item.optional_vars, self.value(item.context_expr))
                self.run(node.body)
            elif isinstance(node, BRANCHING):
                if isinstance(node, ast.For | ast.AsyncFor):
                    self.loop(node.target, node.iter)
                self._any_of(blocks_of(node))
            elif isinstance(node, FunctionNode):
                inner = Body(scope_inside(Function(node, self.scope)), self.owner, self.findings)
                inner.locals, inner.self_names = dict(self.locals), set(self.self_names)
                inner.run_function(Function(node, self.scope))

    def assign(self, target: ast.expr, holdings: Holdings, value: ast.expr | None = None) -> None:
        if isinstance(target, ast.Name):
            self.locals[target.id] = holdings
            self._stored_as.pop(target.id, None)
        elif isinstance(target, ast.Attribute):
            self._store(target, holdings, value, None)
        elif isinstance(target, ast.Starred):
            self.assign(target.value, holdings, value)
        elif isinstance(target, ast.Subscript):
            if isinstance(target.slice, ast.Slice):
                self._fill(target.value, collections_in(holdings))
            else:
                keys = inside(self.value(target.slice), KEY)
                is_list = any(held.path[:1] == ITEM for held in self.value(target.value))
                self._fill(target.value, keys + inside(holdings, ITEM if is_list else VALUE))
        elif isinstance(target, ast.Tuple | ast.List):
            items = taken(holdings, ITEM)
            parts = [
                (part, self.value(given), given)
                if given
                else (part, inside(items) if isinstance(part, ast.Starred) else items, None)
                for part, given in paired(target, value)
            ]
            for part, held, given in parts:
                self.assign(part, held, given)

    def attribute(self, name: str) -> Holdings:
        return self.findings.holdings(name)

    def result(self, source: Function | Variable) -> Holdings:
        results, key = self.findings.results, source[0] or source
        if key not in results and self.findings.depth < MAX_CALL_DEPTH:
            results[key] = ()  # the answer meanwhile, for a function that calls itself
            results[key] = _result(source, Findings(self.findings.depth + 1, results))
        return results.get(key, ())

    def _assignment(self, node: ast.Assign) -> None:
        holdings = self.value(node.value)
        for target in node.targets:
            self.assign(target, holdings, node.value)
        match node:
            case ast.Assign([ast.Name(name)], ast.Call(ast.Attribute(_, "__new__"))):
                if self.class_names:
                    self.self_names.add(name)
            case ast.Assign([ast.Name(name)], ast.Attribute(holder, attribute)):
                if self.is_self(holder):
                    self._stored_as[name] = attribute

    def _annotated(self, node: ast.AnnAssign) -> None:
        declared = holdings_of(node.annotation, self.scope)
        holdings = either(declared, self.value(node.value))
        if isinstance(node.target, ast.Attribute):
            self._store(node.target, holdings, node.value, node.annotation)
        else:
            self.assign(node.target, holdings)

    def _augmented(self, node: ast.AugAssign) -> None:
        if isinstance(node.target, ast.Attribute):
            self._store(node.target, (), None, None)
        if isinstance(node.op, ast.Add | ast.BitOr):
            self._fill(node.target, collections_in(self.value(node.value)))

    def _store(
        self,
        target: ast.Attribute,
        holdings: Holdings,
        value: ast.expr | None,
        annotation: ast.expr | None,
    ) -> None:
        is_static = not self.is_self(target.value)
        if is_static and (self.owner is None or self.meaning(target.value) is not self.owner):
            return
        if isinstance(value, ast.Name):
            self._stored_as[value.id] = target.attr
            annotation = annotation or self._annotations.get(value.id)
        self.findings.add(Store(target.attr, holdings, 0, value, annotation, is_static))

    def _effect(self, node: ast.expr) -> None:
        """An expression on a line of its own matters if it adds to a collection."""
        match node:
            case ast.Await(inner):
                self._effect(inner)
            case ast.Call(ast.Attribute(holder, method), [*_, last]) if method in ADDS_ONE:
                added = [last] if method == "insert" else node.args
                self._fill(holder, inside(either(*map(self.value, added))))
            case ast.Call(ast.Attribute(holder, method), given, named) if method in ADDS_MANY:
                values = inside(either(*(self.value(k.value) for k in named if k.arg)), VALUE)
                self._fill(holder, collections_in(either(*map(self.value, given))) + values)
            case ast.Call(ast.Attribute(holder, "setdefault"), [key, value]):
                self._fill(holder, inside(self.value(key), KEY) + inside(self.value(value), VALUE))
            case ast.Call(
                ast.Name("setattr") | ast.Attribute(_, "__setattr__"),
                [holder, ast.Constant(str(name)), value],
            ) if name.isidentifier():
                self._store(ast.Attribute(holder, name), self.value(value), value, None)
            case ast.Call(ast.Name(name) | ast.Attribute(_, name), [holder, value]):
                if name in SORTS_IN:
                    self._fill(holder, inside(self.value(value)))

    def _fill(self, holder: ast.expr, contents: Holdings, depth: int = 1) -> None:
        """Add to a collection, which may itself be inside another."""
        match holder:
            case _ if not contents:
                return
            case ast.Name(name):
                known = self.locals.get(name, ())
                if not any(len(held.path) == depth - 1 for held in present(known)):
                    self.locals[name] = either(known, contents)
                if name in self._stored_as:
                    self.findings.add(Store(self._stored_as[name], contents, depth))
            case ast.Attribute(whose, name):
                if self.is_self(whose) or (self.owner and self.meaning(whose) is self.owner):
                    self.findings.add(Store(name, contents, depth))
            case ast.Subscript(outer, key) | ast.Call(ast.Attribute(outer, "setdefault"), [key, _]):
                self._fill(outer, inside(contents, VALUE), depth + 1)
                self._fill(outer, inside(self.value(key), KEY), depth)

    def _if(self, node: ast.If) -> None:
        chain = if_chain(node)
        with ExitStack() as tests:
            for each in chain:
                subject = each.test.left if isinstance(each.test, ast.Compare) else each.test
                if isinstance(subject, ast.NamedExpr):
                    self.value(subject)
                tests.enter_context(self.checked(each.test))
            self._any_of([*(each.body for each in chain), chain[-1].orelse], from_same_start=True)
        tested = tested_name(node.test)
        if tested in self.locals and isinstance(node.body[-1], LEAVES):
            self.locals[tested] = present(self.locals[tested])

    def _any_of(self, blocks: list[list[ast.stmt]], from_same_start: bool = False) -> None:
        """After a branch or a loop, a variable holds what any way through leaves in it."""
        start = self.locals
        ends = [] if from_same_start else [start]
        for block in blocks:
            self.locals = dict(start if from_same_start else ends[-1])
            self.run(block)
            if not block or not isinstance(block[-1], ast.Return | ast.Raise):
                ends.append(self.locals)
        self.locals = dict(ends[0] if ends else start)
        for end in ends[1:]:
            for name, holdings in end.items():
                known = self.locals.get(name, ())
                self.locals[name] = known if known is holdings else either(known, holdings)


def _result(source: Function | Variable, findings: Findings) -> Holdings:
    if isinstance(source, Variable):
        declared = holdings_of(source.annotation, source.scope)
        return declared or Body(source.scope, None, findings).value(source.value)
    returns = source.node.returns
    declared = holdings_of(returns, signature_scope(source))
    if returns and not present(declared):
        return ()
    body = Body.entering(source, findings)
    body.run_function(source)
    found = body.returned
    if not declared:
        return found
    made = {held.cls for held in found if held.is_made}
    return tuple(held._replace(is_made=held.cls in made) for held in declared)
