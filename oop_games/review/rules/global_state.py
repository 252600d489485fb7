"""An object's state that is kept in module-level variables."""

import ast
from collections.abc import Iterator
from typing import NamedTuple

from oop_games.review.code import Code
from oop_games.review.remarks import Finding, at
from oop_games.review.routines import CONSTRUCTORS, Routine
from oop_games.review.rules.mutables import COLLECTIONS, is_shared_on_purpose, sort_of_mutable
from oop_games.review.wording import listed, named
from oop_games.uml.classes.read.modules import Module
from oop_games.uml.classes.read.names import Definition, Variable

LEAST_WITHOUT_A_CLASS = 2  # variables, and functions that change them


class Change(NamedTuple):
    """A place where a routine changes a module-level variable."""

    routine: Routine
    node: ast.expr
    name: str


def find(code: Code) -> Iterator[Finding]:
    """A constant, a counter of objects, a registry and a cache are no object's state."""
    changes = [each for routine in code.routines if routine.node for each in _changes_in(routine)]
    groups: dict[object, list[Change]] = {}
    for name in dict.fromkeys(each.name for each in changes):
        same = [each for each in changes if each.name == name]
        for change in [] if _is_deliberate(code, same) else same:
            groups.setdefault(change.routine.owner or change.routine.listing, []).append(change)
    for owner, found in groups.items():
        names = list(dict.fromkeys(each.name for each in found))
        routines = list(dict.fromkeys(each.routine for each in found))
        excerpts = at(routines[0].listing, *(each.node.lineno for each in found))
        variables = f"the module-level {'variables' if names[1:] else 'variable'} {listed(names)}"
        if isinstance(owner, Definition):
            yield Finding(
                f"{routines[0] if len(routines) == 1 else named(owner)} changes {variables}. Any "
                f"code can change {'them' if names[1:] else 'it'} too, and a second "
                f"{named(owner)} would start with what the first one left. Make "
                f"{named(names[0])} an attribute of the object that it belongs to, and set it in "
                "`__init__`. See lesson 01.",
                excerpts,
                "global-state",
                owner,
            )
        elif _are_an_object_in_all_but_name(found):
            yield Finding(
                f"{listed(each.name for each in routines)} change {variables}, so there can only "
                "ever be one of whatever these describe. Make a class with the variables as its "
                "attributes, and the functions as its methods. See lesson 01.",
                excerpts,
                "global-state",
                None,
            )


def _changes_in(routine: Routine) -> Iterator[Change]:
    declared = {name for statement in routine.find(ast.Global) for name in statement.names}
    for name in routine.find(ast.Name):
        is_assigned = name.id in declared and isinstance(name.ctx, ast.Store)
        if is_assigned or (routine.is_changed(name) and _is_collection(routine, name)):
            yield Change(routine, name, name.id)
    for node in routine.find(ast.Attribute):
        is_assigned = isinstance(node.ctx, ast.Store)
        module = routine.meaning(node.value) if is_assigned or routine.is_changed(node) else None
        if isinstance(module, Module) and (is_assigned or _is_collection(routine, node)):
            yield Change(routine, node, node.attr)


def _is_collection(routine: Routine, node: ast.expr) -> bool:
    """Is it a module's list, set or dictionary? An object there has its own state."""
    variable = routine.meaning(node)
    if not isinstance(variable, Variable) or variable.scope.kind != "module":
        return False
    if variable.value is None:  # as in a notebook that is running, which has the value itself
        values = getattr(variable.scope.namespace, "values", {})
        return issubclass(type(values.get(variable.name)), list | set | dict)
    home = Routine([], variable.scope, routine.listing)
    return sort_of_mutable(home, variable.value) in COLLECTIONS.values()


def _is_deliberate(code: Code, changes: list[Change]) -> bool:
    return (
        is_shared_on_purpose(changes[0].name, [(each.routine, each.node) for each in changes])
        or any(_adds_one(each) and each.routine.name in CONSTRUCTORS for each in changes)
        or all(_adds_one(each) and _hands_out(code, each) for each in changes)
        or all(each.routine.name == "__init_subclass__" for each in changes)
    )


def _adds_one(change: Change) -> bool:
    """As `next_id += 1` does. In a constructor, that counts the objects."""
    match change.routine.statement_of(change.node):
        case ast.AugAssign(_, ast.Add(), ast.Constant(1)):
            return True
        case ast.Assign(value=ast.BinOp(_, ast.Add(), ast.Constant(1))):
            return True
    return False


def _hands_out(code: Code, change: Change) -> bool:
    """Is the routine the only one to read the variable, and does it return something?"""
    readers = {
        routine
        for routine in code.routines
        if routine.node and change.name not in routine.variables
        if any(n.id == change.name and type(n.ctx) is ast.Load for n in routine.find(ast.Name))
    }
    return readers == {change.routine} and any(r.value for r in change.routine.find(ast.Return))


def _are_an_object_in_all_but_name(changes: list[Change]) -> bool:
    """One `main` that sets a few globals up is only a script."""
    assigned = [each for each in changes if isinstance(getattr(each.node, "ctx", 0), ast.Store)]
    counts = len({each.name for each in assigned}), len({each.routine for each in assigned})
    return min(counts) >= LEAST_WITHOUT_A_CLASS
