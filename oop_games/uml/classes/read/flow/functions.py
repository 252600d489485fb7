"""Following a function: what its parameters are given, and what it returns."""

from __future__ import annotations

import ast
from typing import TYPE_CHECKING

from oop_games.uml.classes.read.annotations import holdings_of, settles
from oop_games.uml.classes.read.flow.bodies import Body
from oop_games.uml.classes.read.flow.cells import NONE, NOTHING, Cell, Constant
from oop_games.uml.classes.read.flow.routines import Routine
from oop_games.uml.classes.read.flow.values import (
    Collection,
    Contents,
    Instance,
    declared,
    within,
)
from oop_games.uml.classes.read.held import ITEM, VALUE, inside
from oop_games.uml.classes.read.names import Function, Scope
from oop_games.uml.classes.read.scanner import signature_scope
from oop_games.uml.classes.read.signatures import parameters_of, receiver_of

if TYPE_CHECKING:
    from oop_games.uml.classes.read.flow.program import Program


class FunctionBody(Body):
    """One function. An annotation settles a parameter or the result, and calls fill the others."""

    def __init__(self, program: Program, function: Function, host: Body | None = None) -> None:
        node, around = function
        scope = around.bodies.get(node) or Scope("function", around.namespace, around)
        super().__init__(program, scope, host.owner if host else around.owner)
        self.function = function
        self.is_constructor = node.name == "__init__"
        self.receiver, self.takes_class = (None, False) if host else receiver_of(function)
        self.this = host.this if host else None
        self.routine = Routine(self.owner, Cell(program.work))
        self._returns = holdings_of(node.returns, signature_scope(function))
        self._is_settled = settles(node.returns, signature_scope(function))
        self._is_started = False
        self._generator: Cell | None = None
        self.is_afresh = bool(host and host.is_afresh)
        self._take_parameters()

    def started(self) -> Routine:
        """The routine, with its statements on the worklist."""
        if not self._is_started:
            self._is_started = True
            self.program.later(self.owner, self._follow)
        return self.routine

    def called(self) -> Routine:
        """The same, but code that nobody asked for is left unread if it plainly gives no object."""
        return self.routine if self._is_settled and not self._returns else self.started()

    def finish(self, cell: Cell) -> None:
        if not self._is_settled:
            self.routine.result.include(cell)
            if self.owner and cell is not self.this and not self.function.node.returns:
                self.program.facts[self.owner].handled.append(cell)
        elif self.owner and self._returns:
            within(self.program.work, cell).each(self._return_as_declared)

    def give(self, cell: Cell) -> None:
        if self._generator is None:
            self._generator = self.collection()
            self.finish(self._generator)
        self.containers.put(self._generator, cell)

    def _return_as_declared(self, value: object) -> None:
        """An annotation does not say who makes the result."""
        if type(value) is Instance and value.maker:
            same = tuple(held for held in self._returns if held.cls is value.cls)
            self.routine.result.include(declared(self.program.work, same, value.maker))

    def _take_parameters(self) -> None:
        routine, work, scope = self.routine, self.program.work, signature_scope(self.function)
        arguments = self.function.node.args
        routine.positional = [each.arg for each in (*arguments.posonlyargs, *arguments.args)]
        for stars, parameter, _ in parameters_of(arguments):
            name, annotation = parameter.arg, parameter.annotation
            routine.names += [] if stars else [name]
            cell: Cell
            if name == self.receiver and self.owner:
                self.this = Constant(Instance(self.owner, None, or_subclass=True))
                cell = Constant(self.owner) if self.takes_class else self.this
            elif settles(annotation, scope):
                held = holdings_of(annotation, scope)
                cell = Cell(work)
                cell.include(
                    declared(work, inside(held, [ITEM, VALUE][len(stars) - 1]) if stars else held)
                )
            else:
                cell = routine.parameters[stars or name] = Cell(work)
                if stars:
                    routine.rest[stars] = Contents(work, self.owner, is_mapping=stars == "**")
                    cell.add(Collection(routine.rest[stars], self.owner))
            if annotation and not stars:
                self.annotations[cell] = annotation
            self.locals.cells[name] = cell

    def _follow(self) -> None:
        node, around = self.function
        self.routine.result.include(declared(self.program.work, self._returns))
        parameters = dict(self.locals.cells)
        for _, parameter, default in parameters_of(node.args):
            if default and parameter.arg != self.receiver:
                cell = Body(self.program, around, None).value(default)
                if cell is NONE or parameter.arg in self.routine.parameters:
                    parameters[parameter.arg].include(cell)
        # A search that finds nothing gives None. A stub, or a loop that asks again, does not.
        if self.run(node.body) and isinstance(node.body[-1], ast.For) and not node.body[-1].orelse:
            self.finish(NOTHING if self._generator else NONE)
        if self.owner:
            taken = (c for c in self.routine.parameters.values() if c not in self.annotations)
            self.program.facts[self.owner].handled += [c for c in taken if c in self.used]
