"""Turning the expressions of one piece of code into cells."""

from __future__ import annotations

import ast
from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

from oop_games.uml.classes.read.flow.cells import NONE, NOTHING, Cell, Constant, union
from oop_games.uml.classes.read.flow.library import LibraryCall
from oop_games.uml.classes.read.flow.narrowing import Locals, present
from oop_games.uml.classes.read.flow.routines import Arguments
from oop_games.uml.classes.read.flow.values import Collection, Contents, Key, key_of
from oop_games.uml.classes.read.held import Holdings
from oop_games.uml.classes.read.names import Definition, Function, Library, Meaning, Scope

if TYPE_CHECKING:
    from oop_games.uml.classes.read.flow.program import Program


class Assignment(NamedTuple):
    """A statement with which a class gives itself an attribute."""

    cell: Cell
    value: ast.expr | None
    annotation: ast.expr | None
    is_static: bool
    declared: Holdings  # by an annotation of the attribute itself
    is_in_body: bool = False  # of the class, and not in a method


@dataclass
class Facts:
    """What the code of one class does: what it assigns, and what it takes, returns or makes."""

    assignments: dict[str, list[Assignment]] = field(default_factory=dict)
    initialised: set[str] = field(default_factory=set)  # in the class body or in `__init__`
    constructed: list[Cell] = field(default_factory=list)
    handled: list[Cell] = field(default_factory=list)


class Evaluator(ABC):
    """Says what each expression may give. On the way it follows every call in it."""

    def __init__(self, program: Program, scope: Scope, owner: Definition | None) -> None:
        self.program = program
        self.scope = scope
        self.owner = owner
        self.containers = program.containers
        self.locals = Locals(program.work, self.meaning, self.value)
        self.this: Cell | None = None  # the cell of `self`, whatever it is called
        self.used: set[Cell] = set()  # those whose attributes or methods are asked for

    @abstractmethod
    def assign(self, target: ast.expr, cell: Cell, value: ast.expr | None = None) -> None:
        """Note that the target holds this."""

    @abstractmethod
    def inner_function(self, node: ast.Lambda) -> Cell:
        """A function that is defined in this code, and sees its variables."""

    @abstractmethod
    def callees(self, node: ast.expr, meaning: Meaning) -> Cell:
        """What a call of this expression may reach."""

    @abstractmethod
    def own_reading(self, function: Function) -> Cell:
        """A function as a value, read afresh as a part of this code."""

    @abstractmethod
    def fill(
        self, holder: ast.expr, holders: Cell, cell: Cell, key: Key = None, keys: Cell = NOTHING
    ) -> None:
        """Add to a collection."""

    @abstractmethod
    def give(self, cell: Cell) -> None:
        """Note that this code yields these."""

    def meaning(self, node: ast.expr) -> Meaning:
        """What a dotted name stands for, unless it starts with a variable of this code."""
        root = node
        while type(root) is ast.Attribute:
            root = root.value
        is_global = type(root) is ast.Name and root.id not in self.locals.cells
        return self.scope.origin(node) if is_global else None

    def value(self, node: ast.expr | None) -> Cell:
        """What the expression may give."""
        if type(node) is ast.Name:
            return self.locals.cells.get(node.id) or self._outer(node)
        if type(node) is ast.Constant:
            return NONE if node.value is None else NOTHING
        if type(node) is ast.Attribute:
            holder = self.holders(node)
            return self.locals.narrowed(node) or self.program.attribute(holder, node.attr)
        if type(node) is ast.Call:
            return self._call(node)
        return self._compound(node) if node else NOTHING

    def holders(self, node: ast.Attribute) -> Cell:
        """What `x` may be in `x.name`."""
        cell = self.value(node.value)
        self.used.add(cell)
        self.program.holders[node].append(cell)
        return cell

    def either(self, *cells: Cell) -> Cell:
        """Any of these."""
        return union(self.program.work, *cells)

    def collection(self, values: Cell = NOTHING, keys: Cell | None = None) -> Cell:
        """A new collection of these. With `keys`, it is a mapping."""
        contents = Contents(self.program.work, self.owner, is_mapping=keys is not None)
        contents.put(values)
        if keys and contents.keys:
            contents.keys.include(keys)
        return Constant(Collection(contents, self.owner))

    def record(self, cells: Iterable[Cell]) -> Cell:
        """A new tuple or list, with each of these in its place."""
        result = self.collection()
        for index, cell in enumerate(cells):
            self.containers.put(result, cell, index)
        return result

    def copy(self, holders: Cell) -> Cell:
        """A new collection for those in the cell, with the same things in it."""
        values, keys = self.containers.look_up(holders), self.containers.keys(holders)
        both = self.collection(values), self.collection(values, keys)
        return holders.gather(
            lambda v: both[v.contents.keys is not None] if type(v) is Collection else NOTHING
        )

    def method_result(self, holders: Cell, name: str, *given: Cell) -> Cell:
        """What a call that Python makes by itself gives, such as one of `__getitem__`."""
        methods = self.program.attribute(holders, name)
        return self.program.call(methods, Arguments(list(given), {}, self.owner))

    def _outer(self, node: ast.Name) -> Cell:
        meaning = self.scope.resolve(node)
        if meaning is None or type(meaning) is Library:  # a function may set it with `global`
            is_builtin = meaning is not None and meaning.dotted.startswith("builtins.")
            module = self.scope.namespace
            return NOTHING if is_builtin else self.program.global_value(module, node.id)
        return self.program.value_of(meaning)

    def _compound(self, node: ast.expr) -> Cell:
        match node:
            case ast.Compare(left, _, others):
                for part in (left, *others):
                    self.value(part)
            case ast.Subscript(holder, ast.Slice()):
                return self.copy(self.value(holder))
            case ast.Subscript(holder, key):
                holders = self.value(holder)
                custom = self.method_result(holders, "__getitem__", self.value(key))
                found = self.either(self.containers.look_up(holders, key_of(key)), custom)
                return self.locals.narrowed(node) or found
            case ast.Tuple(parts) | ast.List(parts) | ast.Set(parts):
                cells = [self.value(part) for part in parts]
                if isinstance(node, ast.Tuple) and all(cell is NOTHING for cell in cells):
                    return NOTHING
                has_places = not any(isinstance(part, ast.Starred) for part in parts)
                return self.record(cells) if has_places else self.collection(self.either(*cells))
            case ast.BinOp(left, operator, right):
                return self.operation(self.value(left), operator, self.value(right))
            case ast.BoolOp(operator, [*tried, last]):
                return self._short_circuit(tried, last, isinstance(operator, ast.And))
            case ast.IfExp(test, chosen, other):
                self.value(test)
                return self.either(self._given(test, True, chosen), self._given(test, False, other))
            case ast.Dict(keys, values):
                return self._dict(keys, values)
            case ast.ListComp() | ast.SetComp() | ast.GeneratorExp() | ast.DictComp():
                return self._comprehension(node)
            case ast.Starred(inner):
                return self.containers.items(self.value(inner))
            case ast.NamedExpr(target, inner):
                self.assign(target, self.value(inner))
                return self.value(target)
            case ast.Await(inner):
                return self.value(inner)
            case ast.Lambda():
                return self.inner_function(node)
            case ast.Yield(inner):
                self.give(self.value(inner))
            case ast.YieldFrom(inner):
                self.give(self.containers.items(self.value(inner)))
            case ast.UnaryOp(_, inner) | ast.FormattedValue(inner):
                self.value(inner)
            case ast.JoinedStr(parts):
                for part in parts:
                    self.value(part)
        return NOTHING

    def operation(self, left: Cell, operator: ast.operator, right: Cell) -> Cell:
        """Adding lists keeps their items, and adding objects calls their method."""
        if left is NOTHING and right is NOTHING:
            return NOTHING
        name = OPERATORS.get(type(operator))
        if name is None:
            return NOTHING
        kept = left if name == "__sub__" else self.either(left, right)
        return self.either(self.copy(kept), self.method_result(left, name, right))

    def _given(self, test: ast.expr, outcome: bool, node: ast.expr) -> Cell:
        """The value of an expression that is only reached if the test has this outcome."""
        before = self.locals.fork()
        self.locals.assume(test, outcome)
        cell = self.value(node)
        self.locals.cells = before
        return cell

    def _short_circuit(self, tried: list[ast.expr], last: ast.expr, is_and: bool) -> Cell:
        cells = [self.value(part) for part in tried]
        result = self._given(ast.BoolOp(ast.And() if is_and else ast.Or(), tried), is_and, last)
        if is_and:
            return result if result is NOTHING else self.either(result, NONE)
        return self.either(*map(present, cells), result)

    def _dict(self, keys: list[ast.expr | None], values: list[ast.expr]) -> Cell:
        result = self.collection(keys=NOTHING)
        others = []
        for key, value in zip(keys, values, strict=True):
            if key is None:
                others.append(self.copy(self.value(value)))
            else:
                self.containers.put(result, self.value(value), key_of(key), self.value(key))
        return self.either(result, *others)

    def _comprehension(
        self, node: ast.ListComp | ast.SetComp | ast.GeneratorExp | ast.DictComp
    ) -> Cell:
        before = self.locals.fork()
        for loop in node.generators:
            self.assign(loop.target, self.containers.items(self.value(loop.iter)))
            for test in loop.ifs:
                self.value(test)
                self.locals.assume(test, True)
        if isinstance(node, ast.DictComp):
            result = self.collection(self.value(node.value), self.value(node.key))
        else:
            result = self.collection(self.value(node.elt))
        self.locals.cells = before
        return result

    def _call(self, node: ast.Call) -> Cell:
        arguments, callee = self._arguments(node), node.func
        if self.this and getattr(callee, "attr", "") == "__new__":
            return self.this
        meaning = self.meaning(callee)
        if type(meaning) is Library:
            return LibraryCall(self, node, arguments).of_function(meaning.name)
        if type(callee) is ast.Attribute:
            holders = self.holders(callee)
            result = self.program.call(self.program.attribute(holders, callee.attr), arguments)
            built_in = LibraryCall(self, node, arguments).of_method(holders, callee)
        else:
            result, built_in = self.program.call(self.callees(callee, meaning), arguments), NOTHING
        if self.owner:
            self._note_construction(callee, meaning, result)
        return result if built_in is NOTHING else self.either(result, built_in)

    def _note_construction(self, callee: ast.expr, meaning: Meaning, result: Cell) -> None:
        """Only where the class is named, as in `Deck()`, `Deck.shuffled()` and `self.Cell()`."""
        if isinstance(callee, ast.Attribute) and not isinstance(meaning, Definition):
            meaning = self.meaning(callee.value)
            is_nested = isinstance(result, Constant) and callee.attr != "__class__"
            if meaning is self.owner or not (meaning or is_nested):
                return
        elif not isinstance(meaning, Definition):
            return
        self.program.facts[self.owner].constructed.append(result)

    def _arguments(self, node: ast.Call) -> Arguments:
        positional, named, star, double_star = [], {}, NOTHING, NOTHING
        for argument in node.args:
            if type(argument) is ast.Starred:
                star = self.either(star, self.value(argument.value))
            elif star is NOTHING:
                positional.append(self.value(argument))
            else:
                self.value(argument)  # its position cannot be told
        for keyword in node.keywords:
            if keyword.arg:
                named[keyword.arg] = self.value(keyword.value)
            else:
                double_star = self.either(double_star, self.value(keyword.value))
        return Arguments(positional, named, self.owner, star, double_star)


OPERATORS = {
    ast.Add: "__add__",
    ast.Sub: "__sub__",
    ast.Mult: "__mul__",
    ast.BitOr: "__or__",
    ast.BitAnd: "__and__",
}
