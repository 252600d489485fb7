"""Following the statements of a script, a class body or a function."""

from __future__ import annotations

import ast
from typing import TYPE_CHECKING

from oop_games.uml.classes.read.annotations import holdings_of, qualifiers, settles
from oop_games.uml.classes.read.flow.cells import NONE, NOTHING, Cell, Constant
from oop_games.uml.classes.read.flow.expressions import Assignment, Evaluator
from oop_games.uml.classes.read.flow.narrowing import Cells
from oop_games.uml.classes.read.flow.routines import Callee
from oop_games.uml.classes.read.flow.values import (
    Key,
    borrowed,
    declared,
    key_of,
)
from oop_games.uml.classes.read.names import Definition, Function, FunctionNode, Meaning, Scope
from oop_games.uml.classes.read.scanner import Scanner, blocks_of, if_chain, paired

if TYPE_CHECKING:
    from oop_games.uml.classes.read.flow.program import Program

MAX_HELPER_LINES = 25


class Body(Evaluator):
    """Reads some statements once. A name that a module or a class assigns is seen from outside."""

    def __init__(self, program: Program, scope: Scope, owner: Definition | None) -> None:
        super().__init__(program, scope, owner)
        self.annotations: dict[Cell, ast.expr] = {}  # of the parameters
        self.is_afresh = False  # read for one call; the helpers that it calls are not
        self.is_constructor = False
        self._globals: set[str] = set()
        self._jumps: list[Cells] = []  # the variables at each `break` and `continue`

    def run_class(self) -> None:
        """Follow the body of the owner."""
        assert self.owner
        body = self.owner.node.body
        self.run(sorted(body, key=lambda node: getattr(node, "name", "") != "__init__"))

    def run(self, block: list[ast.stmt]) -> bool:
        """Follow some statements, and say whether the code after them can be reached."""
        goes_on = True
        for node in block:
            if type(node) is ast.Expr:
                self.value(node.value)
            elif type(node) is ast.Assign:
                cell = self.value(node.value)
                for target in node.targets:
                    self.assign(target, cell, node.value)
            elif type(node) is ast.If:
                goes_on &= self._if(node)
            else:
                goes_on &= self._statement(node)
        return goes_on

    def assign(
        self,
        target: ast.expr,
        cell: Cell,
        value: ast.expr | None = None,
        annotation: ast.expr | None = None,
    ) -> None:
        written = holdings_of(annotation, self.scope) if annotation else ()
        match target:
            case ast.Name(name):
                self.locals.forget(target)
                self.locals.cells[name] = cell
                if self.scope.kind == "module" or name in self._globals:
                    shared = self.program.variable(self.scope.namespace, name)
                    shared.include(cell)
                elif self.scope.owner:
                    self.locals.cells[name] = cell.map(borrowed)
                    self.program.variable(self.scope.owner, name).include(cell)
                    self._note(name, Assignment(cell, value, annotation, True, written, True))
            case ast.Attribute(_, name):
                holders = self.holders(target)
                self.locals.forget(target)
                self.program.store_in(holders, name, cell)
                is_static = isinstance(holders, Constant) and holders.value is self.owner
                if holders is self.this or is_static:
                    if isinstance(value, ast.Name):
                        annotation = annotation or self.annotations.get(cell)
                    self._note(name, Assignment(cell, value, annotation, is_static, written))
            case ast.Subscript(holder, ast.Slice()):
                self.fill(holder, self.value(holder), self.containers.items(cell))
            case ast.Subscript(holder, key):
                holders, keys = self.value(holder), self.value(key)
                self.fill(holder, holders, cell, key_of(key), keys)
                self.method_result(holders, "__setitem__", keys, cell)
            case ast.Tuple() | ast.List():
                self._unpack(target, cell, value)

    def fill(
        self, holder: ast.expr, holders: Cell, cell: Cell, key: Key = None, keys: Cell = NOTHING
    ) -> None:
        """An attribute that nothing else explains is taken to be a collection."""
        self.containers.put(holders, cell, key, keys)
        while isinstance(holder, ast.Subscript):
            holder = holder.value
        if isinstance(holder, ast.Attribute) and (cell is not NOTHING or keys is not NOTHING):
            owners, name = self.value(holder.value), holder.attr

            def make_one() -> None:
                if not any(holders.values):
                    made = self.collection(cell, keys)
                    self.program.store_in(owners, name, made)

            self.program.last_resorts.append(make_one)

    def give(self, cell: Cell) -> None:
        pass

    def finish(self, cell: Cell) -> None:
        """Note that this code returns these."""

    def inner_function(self, node: ast.Lambda | FunctionNode) -> Cell:
        if isinstance(node, ast.Lambda):
            node = ast.FunctionDef("<lambda>", node.args, [ast.Return(node.body)], [], None)
        return self.own_reading(Function(node, self.scope), self.locals.cells)

    def own_reading(self, function: Function, around: Cells | None = None) -> Cell:
        body = self.program.new_body(function, self)
        body.locals.cells = (around or {}) | body.locals.cells
        return Constant(Callee(body.started()))

    def callees(self, node: ast.expr, meaning: Meaning) -> Cell:
        """A short helper is read for each call, or `pick(cards)` might give a player."""
        if isinstance(meaning, Function) and not self.is_afresh and _is_helper(meaning):
            body = self.program.new_body(meaning)
            body.is_afresh = True
            return Constant(Callee(body.called()))
        return self.value(node)

    def _statement(self, node: ast.stmt) -> bool:
        match node:
            case ast.Return(value):
                self.finish(self.value(value) if value else NONE)
                return False
            case ast.FunctionDef() | ast.AsyncFunctionDef():
                self._define(node)
            case ast.Raise(error):
                if error and isinstance(self.meaning(error), Definition):
                    error = ast.Call(error, [], [])
                self.value(error)
                return False
            case ast.For() | ast.AsyncFor() | ast.While():
                self._loop(node)
            case ast.Break() | ast.Continue():
                self._jumps.append(dict(self.locals.cells))
                return False
            case ast.AugAssign(target, operator, value):
                holders, added = self.value(target), self.value(value)
                if isinstance(operator, ast.Add | ast.BitOr):
                    values, keys = self.containers.look_up(added), self.containers.keys(added)
                    self.fill(target, holders, values, keys=keys)
                if isinstance(target, ast.Attribute):
                    self.assign(target, NOTHING)
            case ast.AnnAssign():
                self._annotated(node)
            case ast.With(items, block) | ast.AsyncWith(items, block):
                for item in items:
                    cell = self.value(item.context_expr)
                    if item.optional_vars:
                        self.assign(item.optional_vars, self._entered(cell))
                return self.run(block)
            case ast.Try() | ast.TryStar():
                return self._try(node)
            case ast.Match():
                self._match(node)
            case ast.Assert(test):
                self.value(test)
                self.locals.assume(test, True)
            case ast.Global(names):
                self._globals.update(names)
            case ast.Import() | ast.ImportFrom() if self.scope.kind == "function":
                Scanner(self.scope, "", "", []).scan([node])
            case ast.ClassDef(name):
                self.locals.cells.pop(name, None)
        return True

    def _annotated(self, node: ast.AnnAssign) -> None:
        """An annotation says what is held, but not who makes it, nor that it starts as None."""
        cell = self.value(node.value)
        if settles(node.annotation, self.scope):
            own = cell.where(lambda value: value is None or getattr(value, "maker", None))
            written = declared(self.program.work, holdings_of(node.annotation, self.scope))
            cell = self.either(written, own)
        marks, annotation = qualifiers(node.annotation, self.scope)
        if "initvar" not in marks:
            self.assign(node.target, cell, node.value, annotation)

    def _entered(self, manager: Cell) -> Cell:
        """What `with manager as x` puts in x."""
        return self.either(*(self.method_result(manager, m) for m in ("__enter__", "__aenter__")))

    def _try(self, node: ast.Try | ast.TryStar) -> bool:
        before = self.locals.fork()
        goes_on = self.run(node.body)
        tried = self.locals.fork()
        ends = [self.locals.cells] if self.run(node.orelse) and goes_on else []
        for handler in node.handlers:
            self.locals.join([before, tried])
            if self.run(handler.body):
                ends.append(self.locals.cells)
        self.locals.join(ends)
        return self.run(node.finalbody) and bool(ends)

    def _define(self, node: FunctionNode) -> None:
        self.locals.cells.pop(node.name, None)
        if self.scope.kind == "function":
            itself = self.locals.cells[node.name] = Cell(self.program.work)
            itself.include(self.inner_function(node))
        elif self.scope.kind == "class":
            self.program.body(Function(node, self.scope)).started()
        elif isinstance(newest := self.scope.lookup(node.name), Function):
            self.program.body(newest).started()

    def _note(self, name: str, assignment: Assignment) -> None:
        self.program.facts[self.owner].assignments.setdefault(name, []).append(assignment)
        if assignment.is_in_body or self.is_constructor:
            self.program.facts[self.owner].initialised.add(name)

    def _unpack(self, target: ast.Tuple | ast.List, cell: Cell, value: ast.expr | None) -> None:
        parts = paired(target, value)
        cells = [self.value(given) for _, given in parts]  # all first, as in `a, b = b, a`
        has_places = True
        for index, (part, given) in enumerate(parts):
            if isinstance(part, ast.Starred):
                has_places = False
                self.assign(part.value, cells[index] if given else self.copy(cell), given)
            else:
                found = self.containers.look_up(cell, index if has_places else None)
                self.assign(part, cells[index] if given else found, given)

    def _if(self, node: ast.If) -> bool:
        ends = []
        for branch in if_chain(node):
            self.value(branch.test)
            before = self.locals.fork()
            self.locals.assume(branch.test, True)
            if self.run(branch.body):
                ends.append(self.locals.cells)
            self.locals.cells = before
            self.locals.assume(branch.test, False)
        if self.run(branch.orelse):
            ends.append(self.locals.cells)
        self.locals.join(ends)
        return bool(ends)

    def _match(self, node: ast.Match) -> None:
        subject = self.value(node.subject)
        ends = [self.locals.cells]
        for case in node.cases:
            self.locals.cells, pattern = dict(ends[0]), case.pattern
            alias = node.subject
            if isinstance(pattern, ast.MatchAs) and pattern.name:
                self.locals.cells[pattern.name] = subject
                alias, pattern = ast.Name(pattern.name), pattern.pattern or pattern
            if isinstance(pattern, ast.MatchClass):
                self.locals.assume_kind(alias, pattern.cls, True)
            self.value(case.guard)
            if self.run(case.body):
                ends.append(self.locals.cells)
        self.locals.join(ends)

    def _loop(self, node: ast.For | ast.AsyncFor | ast.While) -> None:
        """At the top of a loop, a variable also holds what the round before left in it."""
        items = (
            NOTHING if isinstance(node, ast.While) else self.containers.items(self.value(node.iter))
        )
        top = {name: Cell(self.program.work) for name in _assigned_in(node)}
        for name, cell in top.items():
            cell.include(
                self.locals.cells.get(name)
                or self.value(ast.Name(name, lineno=node.lineno, col_offset=0))
            )
        self.locals.cells |= top
        outer_jumps, self._jumps = self._jumps, [self.locals.fork()]
        if isinstance(node, ast.While):
            self.value(node.test)
            self.locals.assume(node.test, True)
        else:
            self.assign(node.target, items)
        self.run(node.body)
        self.locals.join([*self._jumps, self.locals.cells])
        self._jumps = outer_jumps
        for name, cell in top.items():
            cell.include(self.locals.cells.get(name, NOTHING))
        if isinstance(node, ast.While):
            self.locals.assume(node.test, False)
        self.run(node.orelse)


def _is_helper(function: Function) -> bool:
    node = function.node
    is_short = (node.end_lineno or 0) - node.lineno < MAX_HELPER_LINES
    is_plain = function.scope.kind == "module" and not function.scope.bodies.get(node)
    return is_plain and is_short and bool(node.args.args) and not node.returns


def _assigned_in(loop: ast.stmt) -> list[str]:
    statements, targets = [loop], []
    for node in statements:
        if isinstance(node, ast.Assign):
            targets += node.targets
        else:
            statements += [inner for block in blocks_of(node) for inner in block]
    for target in targets:
        targets += getattr(target, "elts", ())
    return [target.id for target in targets if isinstance(target, ast.Name)]
