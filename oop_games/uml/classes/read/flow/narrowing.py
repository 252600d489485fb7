"""Local variables, which are followed in order, and what a test such as `isinstance` rules out."""

import ast
from collections.abc import Callable
from typing import Any

from oop_games.uml.classes.read.annotations import COLLECTIONS, MAPPINGS, code_text
from oop_games.uml.classes.read.flow.cells import NOTHING, Cell, Constant, Worklist, union
from oop_games.uml.classes.read.flow.values import Collection, Instance
from oop_games.uml.classes.read.names import Definition, Library, Meaning

Cells = dict[str, Cell]
SAME = ast.Is | ast.Eq | ast.In
OTHER = ast.IsNot | ast.NotEq | ast.NotIn


class Locals:
    """What each variable holds at one point. A test can add an entry such as `self.item`."""

    def __init__(
        self,
        work: Worklist,
        meaning: Callable[[ast.expr], Meaning],
        value: Callable[[ast.expr], Cell],
    ) -> None:
        self.cells: Cells = {}
        self._work = work
        self._meaning = meaning
        self._value = value
        self._tested: set[str] = set()  # the entries that are no variables

    def fork(self) -> Cells:
        """Go on with a copy, and return the original."""
        before, self.cells = self.cells, dict(self.cells)
        return before

    def join(self, ends: list[Cells]) -> None:
        """After a branch, a variable holds what any way through leaves in it."""
        self.cells = dict(ends[0]) if ends else self.cells
        for end in ends[1:]:
            for name, cell in end.items():
                known = self.cells.get(name, NOTHING)
                if known is not cell:
                    self.cells[name] = union(self._work, known, cell)
        for text in self._tested:
            if any(text not in end for end in ends):
                self.cells.pop(text, None)

    def narrowed(self, node: ast.expr) -> Cell | None:
        """What a test has left of an attribute or an item."""
        return self.cells.get(_path(node)) if self._tested else None

    def forget(self, node: ast.expr) -> None:
        """An assignment to `room` undoes what a test showed of it, and of `room.door`."""
        if self._tested:
            path = _path(node)
            for text in self._tested & self.cells.keys():
                if f"{text}.".startswith((f"{path}.", f"{path}[")):
                    del self.cells[text]

    def assume(self, test: ast.expr, outcome: bool) -> None:
        """Keep only the values with which the test can have this outcome."""
        match test:
            case ast.Name() | ast.NamedExpr() | ast.Attribute() if outcome:
                self._narrow(test, present)
            case ast.UnaryOp(ast.Not(), inner):
                self.assume(inner, not outcome)
            case ast.Compare(subject, [operator], [other]) if isinstance(operator, SAME | OTHER):
                self._assume_equal(subject, other, isinstance(operator, SAME) == outcome)
            case ast.Call(ast.Name("isinstance"), [subject, kinds]):
                self.assume_kind(subject, kinds, outcome)
            case ast.BoolOp(operator, parts) if isinstance(operator, ast.And) == outcome:
                for part in parts:
                    self.assume(part, outcome)
            case ast.BoolOp(_, parts):
                start, ends = self.cells, []
                for part in parts:
                    self.cells = dict(start)
                    self.assume(part, outcome)
                    ends.append(self.cells)
                self.join(ends)

    def assume_kind(self, subject: ast.expr, kinds: ast.expr, outcome: bool) -> None:
        """The same, for `isinstance(subject, kinds)`."""
        if classes := self._classes(kinds):
            keep = _of_kind if outcome else _of_other_kind
            self._narrow(subject, lambda cell: cell.gather(lambda v: keep(self._work, v, classes)))

    def _assume_equal(self, subject: ast.expr, other: ast.expr, is_equal: bool) -> None:
        """The same, for `x is None`, `type(x) is Snake` and `kind in (Snake, Ladder)`."""
        match subject, other:
            case ast.Name() | ast.NamedExpr(), ast.Constant(None):
                self._narrow(subject, _absent if is_equal else present)
            case ast.Attribute(), ast.Constant(None) if not is_equal:
                self._narrow(subject, present)  # one that is None, any call may fill
            case ast.Call(ast.Name("type"), [inner]) | ast.Attribute(inner, "__class__"), _:
                if is_equal:
                    self.assume_kind(inner, other, True)
            case _, ast.Name() | ast.Attribute() | ast.Tuple() | ast.List():
                if classes := self._classes(other, Definition):
                    self._narrow(subject, lambda c: c.where(lambda v: (v in classes) == is_equal))

    def _classes(self, kinds: ast.expr, of: Any = Definition | Library) -> list[Any]:
        """The classes that an expression lists, or none if it has anything else in it."""
        meanings = [self._meaning(kind) for kind in _alternatives(kinds)]
        return meanings if all(isinstance(each, of) for each in meanings) else []

    def _narrow(self, subject: ast.expr, change: Callable[[Cell], Cell]) -> None:
        subject = subject.target if isinstance(subject, ast.NamedExpr) else subject
        if isinstance(subject, ast.Name) and subject.id in self.cells:
            self.cells[subject.id] = change(self.cells[subject.id])
        elif isinstance(subject, ast.Name | ast.Attribute | ast.Subscript):
            cell = change(self._value(subject))
            self._tested.add(_path(subject))
            self.cells[_path(subject)] = cell


def present(cell: Cell) -> Cell:
    """The same, once it is known not to be None."""
    return cell.where(lambda value: value is not None)


def _path(node: ast.expr) -> str:
    return f"{_path(node.value)}.{node.attr}" if type(node) is ast.Attribute else code_text(node)


def _absent(cell: Cell) -> Cell:
    return cell.where(lambda value: value is None)


def _alternatives(kinds: ast.expr) -> list[ast.expr]:
    match kinds:
        case ast.Tuple(parts) | ast.List(parts):
            return parts
        case ast.BinOp(left, ast.BitOr(), right):
            return [*_alternatives(left), right]
    return [kinds]


def _is_a(value: Any, kind: Definition | Library) -> bool:
    if type(value) is Collection:
        names = MAPPINGS if value.contents.keys else COLLECTIONS
        return isinstance(kind, Library) and kind.name.lower() in names
    return type(value) is Instance and kind in value.cls.lineage()


def _of_kind(work: Worklist, value: Any, kinds: list[Definition | Library]) -> Cell:
    if any(_is_a(value, kind) for kind in kinds):
        return Constant(value)
    if type(value) is not Instance or not value.or_subclass:
        return NOTHING
    below = [k for k in kinds if isinstance(k, Definition) and value.cls in k.lineage()]
    return union(work, *(Constant(value._replace(cls=kind)) for kind in below))


def _of_other_kind(work: Worklist, value: Any, kinds: list[Definition | Library]) -> Cell:
    # None also stands for the other choice in an annotation such as `Player | str`.
    is_ruled_out = value is None or any(_is_a(value, kind) for kind in kinds)
    return NOTHING if is_ruled_out else Constant(value)
