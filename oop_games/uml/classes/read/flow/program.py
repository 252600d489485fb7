"""The whole program: its attributes and global variables, and what each call reaches."""

from __future__ import annotations

import ast
from collections import defaultdict, deque
from collections.abc import Callable
from functools import cache, partial
from typing import Any

from oop_games.uml.classes.read.fields import fields_of
from oop_games.uml.classes.read.flow.bodies import Body
from oop_games.uml.classes.read.flow.cells import NOTHING, Cell, Constant, Worklist, union
from oop_games.uml.classes.read.flow.containers import Containers
from oop_games.uml.classes.read.flow.expressions import Facts
from oop_games.uml.classes.read.flow.functions import FunctionBody
from oop_games.uml.classes.read.flow.routines import Arguments, Callee, Routine
from oop_games.uml.classes.read.flow.values import Collection, Instance, Super, borrowed
from oop_games.uml.classes.read.names import (
    Definition,
    Function,
    Meaning,
    Namespace,
    Scope,
    Variable,
    unaliased,
)
from oop_games.uml.classes.read.stereotypes import decorator_names, is_enumeration

GETTERS = {"property", "abstractproperty", "cached_property", "getter"}
# Where everything flows everywhere, as in a test framework, this keeps the time linear.
STEPS, STEPS_PER_FUNCTION = 100_000, 30


class Program:
    """Give it classes and scripts, call `solve`, and then ask what the cells hold."""

    def __init__(self) -> None:
        self.work: Worklist = deque()
        self.last_resorts: deque[Callable[[], None]] = deque()
        self.containers = Containers(self)
        self.facts: dict[Definition | None, Facts] = defaultdict(Facts)
        self.descendants: dict[Definition, list[Definition]] = defaultdict(list)
        self.holders: dict[ast.Attribute, list[Cell]] = defaultdict(list)  # the `x` of `x.name`
        self.made: set[Definition] = set()  # the classes that some code calls
        self.too_deep: set[Definition | None] = set()
        self.classes: dict[Definition, None] = {}
        self.is_cut_short = False
        self._steps_left = STEPS
        self._unread: deque[tuple[Definition | None, Callable[[], object]]] = deque()
        self._variables: dict[object, dict[str, Cell]] = defaultdict(dict)
        self._bodies: dict[ast.AST, FunctionBody] = {}
        self.load = cache(self._load)
        self._relatives = cache(self._find_relatives)
        self._definers = cache(self._find_definers)
        self._functions = cache(self._find_functions)

    def add_class(self, cls: Definition) -> None:
        """Follow the body of a class and all its methods."""
        if cls not in self.classes:
            self.classes[cls] = None
            for ancestor in reversed(cls.ancestors()):
                self.add_class(ancestor)
                self.descendants[ancestor].append(cls)
            self.later(cls, Body(self, cls.scope, cls).run_class)

    def add_script(self, statements: list[ast.stmt], scope: Scope) -> None:
        """Follow the top level of a file or a cell, and the functions that it defines."""
        self.later(None, partial(Body(self, scope, None).run, statements))

    def solve(self) -> None:
        """Pass values along until no cell grows, or the program's share of steps is used up."""
        while self._unread or self.work or self.last_resorts:
            while self._unread:
                self._read(*self._unread.popleft())
            while self.work and self._steps_left:
                self._steps_left -= 1
                listener, value = self.work.popleft()
                listener(value)
            if self.work:
                self.is_cut_short = True
                self.work.clear()
            for _ in range(0 if self._unread else len(self.last_resorts)):
                self.last_resorts.popleft()()

    def holder_classes(self, node: ast.Attribute) -> set[Definition]:
        """The classes that `x` may be in `x.name`."""
        values = (value for cell in self.holders.get(node, ()) for value in cell.values)
        return {
            cls
            for value in values
            if type(value) is Instance
            for cls in (value.cls, *(self.descendants[value.cls] if value.or_subclass else ()))
        }

    def later(self, owner: Definition | None, follow: Callable[[], object]) -> None:
        """Queue some code to be read, so that a long chain of calls needs no recursion."""
        self._unread.append((owner, follow))
        self._steps_left += STEPS_PER_FUNCTION

    def _read(self, owner: Definition | None, follow: Callable[[], object]) -> None:
        try:
            follow()
        except RecursionError:
            self.too_deep.add(owner)

    def body(self, function: Function) -> FunctionBody:
        """The one reading of a function that all its callers share."""
        if function.node not in self._bodies:
            self._bodies[function.node] = self.new_body(function)
        return self._bodies[function.node]

    def new_body(self, function: Function, host: Body | None = None) -> FunctionBody:
        """A reading of a function for one place. With a `host`, it counts as part of that code."""
        return FunctionBody(self, function, host)

    def variables(self, home: Definition | Namespace) -> dict[str, Cell]:
        """The attributes of the objects of one class, or the global variables of one module."""
        return self._variables[home.node if isinstance(home, Definition) else home]

    def variable(self, home: Definition | Namespace, name: str) -> Cell:
        """What is assigned to one of those."""
        cells = self.variables(home)
        if name not in cells:
            cells[name] = Cell(self.work)
        return cells[name]

    def value_of(self, meaning: Meaning) -> Cell:
        """What a name with this meaning holds."""
        if isinstance(meaning, Variable):
            alias = unaliased(meaning)
            if isinstance(alias, Definition | Namespace):
                return Constant(alias)
            is_global = meaning.scope.kind == "module"
            return (
                self.global_value(meaning.scope.namespace, meaning.name) if is_global else NOTHING
            )
        if isinstance(meaning, Function):
            return Constant(Callee(self.body(meaning).called()))
        return Constant(meaning) if isinstance(meaning, Definition | Namespace) else NOTHING

    def global_value(self, module: Namespace, name: str) -> Cell:
        """What reading a global variable gives."""
        return self.variable(module, name).map(borrowed)

    def attribute(self, holders: Cell, name: str) -> Cell:
        """What `holder.name` gives."""
        return holders.gather(
            lambda h: NOTHING if type(h) is Collection else self.load(borrowed(h), name)
        )

    def store_in(self, holders: Cell, name: str, cell: Cell) -> None:
        """Follow `holder.name = ...`. If some holders have that attribute, it means those."""

        def unless_meant_for_another(holder: Any) -> None:
            if self._has(holder, name) or not any(self._has(each, name) for each in holders.values):
                self._store(holder, name, cell)

        def take(holder: Any) -> None:
            if isinstance(holders, Constant) or self._has(holder, name):
                self._store(holder, name, cell)
            else:
                self.last_resorts.append(partial(unless_meant_for_another, holder))

        holders.each(take)

    def _has(self, holder: Any, name: str) -> bool:
        return type(holder) is Instance and any(
            name in self.facts[cls].assignments or name in cls.scope.bindings
            for cls in self._relatives(borrowed(holder))
        )

    def _store(self, holder: Any, name: str, cell: Cell) -> None:
        """The value goes through the setter, if the attribute is a property."""
        if type(holder) is Instance:
            setters = [
                f for f, marks in self._functions(borrowed(holder), name) if "setter" in marks
            ]
            for setter in setters:
                self._call(Callee(self.body(setter).called(), 1), Arguments([cell], {}))
            if not setters:
                self.variable(holder.cls, name).include(cell)
        elif isinstance(holder, Definition | Namespace):
            self.variable(holder, name).include(cell)

    def call(self, callees: Cell, arguments: Arguments) -> Cell:
        """Pass the arguments to each thing that may be called, and give what may come back."""
        return callees.gather(lambda callee: self._call(callee, arguments))

    def _call(self, callee: Any, arguments: Arguments) -> Cell:
        if type(callee) is Callee:
            callee.routine.receive(arguments, callee.skipped, self.containers.look_up)
            return callee.result(arguments.caller)
        if type(callee) is Instance:
            methods = self.load(borrowed(callee), "__call__")
            return methods.gather(
                lambda m: self._call(m, arguments) if type(m) is Callee else NOTHING
            )
        if not isinstance(callee, Definition):
            return NOTHING
        if is_enumeration(callee):
            return Constant(Instance(callee))
        self.made.add(callee)
        self.call(self.load(Instance(callee), "__init__"), arguments)
        return Constant(Instance(callee, arguments.caller))

    def _load(self, holder: Any, name: str) -> Cell:
        if isinstance(holder, Namespace):
            member = holder.member(name)
            return self.value_of(member) if member else self.global_value(holder, name)
        if type(holder) is Instance and name == "__class__":
            return Constant(holder.cls)
        if not isinstance(holder, Instance | Super | Definition):
            return NOTHING
        cells: list[Cell] = []
        for cls in self._definers(holder, name):
            member = cls.scope.own(name)
            if member is None:
                cells.append(Constant(Callee(self._generated_init(cls), 1)))
            elif isinstance(member, Definition):
                cells.append(Constant(member))
            elif isinstance(member, Variable) and is_enumeration(cls):
                return Constant(Instance(cls))
        functions = self._functions(holder, name)
        cells += [self._method(function, marks, holder) for function, marks in functions]
        if cells and not any(marks & GETTERS for _, marks in functions):
            return union(self.work, *cells)
        result = Cell(self.work)
        result.include(union(self.work, *cells))
        for cls in self._relatives(holder):
            self.variable(cls, name).each(lambda value: result.add(borrowed(value)))
        return result

    def _method(self, function: Function, marks: set[str], holder: object) -> Cell:
        if marks & {"setter", "deleter"}:
            return NOTHING
        body = self.body(function)
        if marks & GETTERS:
            return body.called().result.map(borrowed)
        if isinstance(holder, Definition):
            return Constant(Callee(body.called(), int(body.takes_class), holder))
        return Constant(Callee(body.called(), int(body.receiver is not None)))

    def _find_functions(self, holder: Any, name: str) -> list[tuple[Function, set[str]]]:
        """Each `def` that `holder.name` may mean, with its decorators."""
        found = []
        for cls in self._definers(holder, name):
            for binding in cls.scope.bindings.get(name, ()):
                match None if callable(binding.meaning) else unaliased(binding.meaning):
                    case Function(node, scope) as function:
                        found.append((function, decorator_names(node, scope)))
                    case Variable(ast.Call(ast.Name("property"), given), scope):
                        parts = zip(map(scope.resolve, given), ("getter", "setter"), strict=False)
                        found += [(f, {mark}) for f, mark in parts if isinstance(f, Function)]
        return found

    def _find_definers(self, holder: Any, name: str) -> list[Definition]:
        """The class whose body gives this member, and those that may override it."""
        cls = holder if isinstance(holder, Definition) else holder.cls
        found = [
            each
            for each in self._relatives(holder)
            if name in each.scope.bindings or (name == "__init__" and fields_of(each))
        ]
        inherited = [each for each in found if each in cls.lineage()]
        return inherited[:1] + found[len(inherited) :]

    def _find_relatives(self, holder: Any) -> list[Definition]:
        """The classes in which to look for its attributes, its own lineage first."""
        if isinstance(holder, Definition):
            return [holder, *holder.ancestors()]
        below = self.descendants[holder.cls]
        if type(holder) is Super:  # in a mixin, the next class may be a child's other parent
            lines = [[cls, *cls.ancestors()] for cls in (holder.cls, *below)]
            return list(
                dict.fromkeys(c for line in lines for c in line[line.index(holder.cls) + 1 :])
            )
        kinds = (holder.cls, *(below if holder.or_subclass else ()))
        return list(dict.fromkeys(cls for kind in kinds for cls in (kind, *kind.ancestors())))

    def _generated_init(self, cls: Definition) -> Routine:
        routine = Routine(cls)
        fields = {f.name: f for each in [*cls.ancestors()[::-1], cls] for f in fields_of(each)}
        routine.names = list(fields)
        routine.positional = ["self", *(f.name for f in fields.values() if f.is_positional)]
        routine.parameters = {
            name: self.variable(field.owner, name)
            for name, field in fields.items()
            if not field.is_settled
        }
        return routine
