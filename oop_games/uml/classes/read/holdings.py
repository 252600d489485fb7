"""From the cells of a solved program to what each class is drawn as holding and using."""

import ast
from collections import defaultdict
from collections.abc import Iterator

from oop_games.uml.classes.read.annotations import holdings_of
from oop_games.uml.classes.read.flow.cells import Cell
from oop_games.uml.classes.read.flow.program import Program
from oop_games.uml.classes.read.flow.values import objects_in
from oop_games.uml.classes.read.held import ABSENT, Held, Holdings, either
from oop_games.uml.classes.read.members import is_dunder
from oop_games.uml.classes.read.names import Definition, Function
from oop_games.uml.classes.read.scanner import signature_scope
from oop_games.uml.classes.read.stereotypes import decorator_names, is_enumeration

MAX_KINDS = 3  # a method that takes more unrelated classes than this takes anything
Parts = dict[str, Holdings]  # by attribute


def parts_in(program: Program) -> dict[Definition, Parts]:
    """What the attributes of each class hold."""
    parts: dict[Definition, Parts] = defaultdict(dict)
    for cls in program.classes:
        parts[cls] = dict.fromkeys(program.facts[cls].assignments, ()) | parts[cls]
        for name, cell in program.variables(cls).items():
            if cell.values and not is_dunder(name):
                found = defaultdict(list)
                for owner, held in _stored(program, _declarer(program, cls, name), name, cell):
                    found[owner].append(held)
                for owner, holdings in found.items():
                    parts[owner][name] = either(parts[owner].get(name, ()), holdings)
    return parts


def _declarer(program: Program, cls: Definition, name: str) -> Definition:
    """What other code assigns to an inherited attribute belongs to the class that has it first."""
    family = (cls, *reversed(cls.ancestors()), *program.descendants[cls])
    return next((each for each in family if name in program.facts[each].assignments), cls)


def _stored(
    program: Program, owner: Definition, name: str, cell: Cell
) -> Iterator[tuple[Definition, Held]]:
    """An annotation stands for all that arrives from elsewhere, and a parent for its children."""
    assignments = program.facts[owner].assignments.get(name, [])
    if is_enumeration(owner) and any(
        a.is_in_body and type(a.value) is ast.Name for a in assignments
    ):
        return  # `ACE_HIGH = ACE` is a second name and no part
    written = either(*(each.declared for each in assignments))
    is_settled = any(held.cls for held in written)
    objects = objects_in(cell)
    families = {(each.cls, bool(path)) for each, path in objects if each.or_subclass}
    yield from ((owner, held) for held in written)
    for each, path in objects:
        if each.maker in owner.lineage():
            yield owner, Held(each.cls, True, path)
        elif each.maker and path and owner in each.maker.lineage():
            yield each.maker, Held(each.cls, True, path)  # a child fills its parent's list
        elif not is_settled and (
            each.or_subclass or families.isdisjoint((c, bool(path)) for c in each.cls.lineage())
        ):
            yield owner, Held(each.cls, False, path)
    cells = [each.cell for each in assignments] if is_settled else [cell]
    if not is_settled and name not in program.facts[owner].initialised:
        cells += filter(None, (program.variables(cls).get(name) for cls in owner.ancestors()))
    if any(None in each.values for each in cells):
        yield owner, ABSENT


def with_properties(program: Program, parts: Parts, properties: dict[str, Function]) -> Parts:
    """An annotated property is an arrow too, unless an attribute holds that class already."""
    stored = {held.cls for holdings in parts.values() for held in holdings if held.cls}
    parts = dict(parts)
    for name, function in properties.items():
        written = holdings_of(function.node.returns, signature_scope(function))
        result = objects_in(program.body(function).routine.result)
        fresh = [Held(each.cls, True, path) for each, path in result if each.maker]
        if "cached_property" in decorator_names(function.node, function.scope):
            found = [*fresh, *(written or (Held(each.cls, False, path) for each, path in result))]
        else:  # what a property builds anew on each call, nobody holds
            unheld = stored | {held.cls for held in fresh}
            found = [held for held in written if held.cls not in unheld]
        parts[name] = either(parts.get(name, ()), found)
    return parts


def constructed_by(program: Program, cls: Definition) -> list[Definition]:
    """The classes that its methods name and construct."""
    cells = program.facts[cls].constructed
    return [each.cls for cell in cells for each, _ in objects_in(cell) if each.maker is cls]


def handled_by(program: Program, cls: Definition) -> list[Definition]:
    """The classes that its methods take and use, or return, with no annotation to say so."""
    cells = dict.fromkeys(program.facts[cls].handled)
    found = (summarised(list({each.cls: 0 for each, _ in objects_in(cell)})) for cell in cells)
    return [
        each
        for classes in found
        if len(classes) <= MAX_KINDS
        for each in classes
        if each is not cls
    ]


def summarised(classes: list[Definition]) -> list[Definition]:
    """Cats and dogs are animals."""
    for base in (classes[0], *classes[0].ancestors()) if classes else ():
        if all(base in each.lineage() for each in classes):
            return [base]
    return classes
