"""A class that inherits from what should be a part of it, for `wrong_inheritance`.

`Car(Engine)` and `Wizard(Hero)` can have the very same shape. So a class is left alone at any sign
that it is one of its parent's kind, and the finding leaves the last word to the student.
"""

import ast
from collections.abc import Iterator

from oop_games.review.code import Code, family_line
from oop_games.review.remarks import Finding, at
from oop_games.review.routines import Routine
from oop_games.review.wording import listed, named
from oop_games.uml.classes.model import HAS_A
from oop_games.uml.classes.read.annotations import code_text
from oop_games.uml.classes.read.names import Definition, Library

COLLECTIONS = {f"builtins.{kind.__name__}": kind for kind in (list, dict, set)}
IN_ANY_CLASS = {"__init__", "__str__", "__repr__"}  # to override these specialises nothing

Uses = list[tuple[Routine, ast.Attribute]]  # each `self.name` of something inherited


def part_as_parent(code: Code, cls: Definition, base: Definition | Library) -> Iterator[Finding]:
    """The class overrides nothing. It uses its parent as a tool, or only keeps objects of it."""
    offered = _offered_by(code, base)
    if not offered or code.descendants(cls) or not offered.isdisjoint(cls.scope.bindings):
        return
    parent = named(base.name if isinstance(base, Library) else base)
    used = [(m, n) for m in code.methods(cls) for n in m.own_attributes() if n.attr in offered]
    borrowed = _borrowed(code, base, used)
    if borrowed and _could_be_a_part(code, cls, base) and not _builds_on(used):
        lines = [node.lineno for node in borrowed]
        message = (
            f"{named(cls)} inherits from {parent} only to use {listed(n.attr for n in borrowed)}, "
            "and nothing treats it as one. It can never have two, or swap one for another. Unless "
            f"it really is a kind of {parent}, drop the parent, and keep the object that it needs "
            "in an attribute."
        )
    elif not used and not _says_it_is_one(code, cls) and (lines := _handling(code, cls, base)):
        message = (
            f"{named(cls)} inherits from {parent}, but only works with other {parent} objects, and "
            f"uses nothing that it inherits. So whatever {parent} gains, {named(cls)} gains too, "
            "where it makes no sense. Drop the parent: a class can use another without it."
        )
    else:
        return
    if not _may_be_treated_as_one(code, cls, offered):
        excerpts = at(code.listing(cls), cls.node.lineno, *lines)
        yield Finding(f"{message} See lesson 06.", excerpts, "wrong-inheritance", cls)


def _borrowed(code: Code, base: Definition | Library, used: Uses) -> list[ast.Attribute]:
    """The public methods that are called, and the parts of a parent that is a thing by itself."""
    key = code.keys.get(base) if isinstance(base, Definition) and base in code.made else None
    parts = {
        each.role for each in code.model.relations if each.source == key and each.kind in HAS_A
    }
    return [n for m, n in used if n.attr in parts or (m.is_called(n) and n.attr[0] != "_")]


def _offered_by(code: Code, base: Definition | Library) -> set[str]:
    """The methods and attributes of one of the program's classes, or of a collection."""
    if isinstance(base, Library):
        names = set(dir(COLLECTIONS[base.dotted])) if base.dotted in COLLECTIONS else set()
    else:
        line = family_line(base) if base in code.classes else []
        names = {name for each in line for name in (*each.scope.bindings, *code.attributes(each))}
    return names - IN_ANY_CLASS


def _may_be_treated_as_one(code: Code, cls: Definition, offered: set[str]) -> bool:
    """Other code uses what it inherits, or does not use it at all, so that nobody can tell."""
    outside = {
        node.attr
        for routine, node in code.all_uses()
        if not routine.is_self(node.value) and cls in code.known_holders(node)
    }
    return not outside or not offered.isdisjoint(outside)


def _could_be_a_part(code: Code, cls: Definition, base: Definition | Library) -> bool:
    """The class has data of its own, and the parent is no mixin, nor the head of a family."""
    if not code.attributes(cls):
        return False
    if isinstance(base, Library):
        return not _is_used_as_a_collection(code, cls)
    stands_alone = code.attributes(base) or base in code.made or _uses_chance(code, base)
    return bool(stands_alone) and code.descendants(base) == [cls] and not _says_it_is_one(code, cls)


def _builds_on(used: Uses) -> bool:
    """`self.deposit(self.balance * self.rate)` is one more thing that the parent's kind can do."""
    called = [method.parents[node] for method, node in used if method.is_called(node)]
    read = {node for method, node in used if not method.is_called(node)}
    return any(not read.isdisjoint(ast.walk(call)) for call in called)


def _uses_chance(code: Code, cls: Definition) -> bool:
    """A die may have no attributes, and yet it is a thing."""
    called = (m.meaning(call.func) for m in code.methods(cls) for call in m.find(ast.Call))
    return any(isinstance(each, Library) and each.dotted.startswith("random.") for each in called)


def _says_it_is_one(code: Code, cls: Definition) -> bool:
    """As a `Student` does that hands its name on to `Person`, or is printed as one."""
    init, printer = code.method(cls, "__init__"), code.method(cls, "__str__")
    if init is None or init.owner is not cls or (printer and printer.owner is not cls):
        return True
    calls = init.calls_of("__init__")
    given = [value for c in calls for value in (*c.args, *(each.value for each in c.keywords))]
    handed_on = {node.id for value in given for node in ast.walk(value) if type(node) is ast.Name}
    words = [each.value for each in given if isinstance(each, ast.Constant)]
    names_itself = any(word and isinstance(word, str) for word in words)
    return names_itself or not handed_on.isdisjoint(init.parameters[1:2])


def _handling(code: Code, cls: Definition, base: Definition | Library) -> list[int]:
    """The lines where the class makes objects of its parent, or uses some that it was given."""
    lines = []
    for method in code.methods(cls):
        lines += [
            call.lineno for call in method.find(ast.Call) if method.meaning(call.func) is base
        ]
        others = set(method.find(ast.Attribute)) - set(method.own_attributes())
        lines += [n.lineno for n in others if n.attr[0] != "_" and base in code.known_holders(n)]
    return sorted(lines)


def _is_used_as_a_collection(code: Code, cls: Definition) -> bool:
    """Does any code loop over one, index it or hand it to a function such as `len`?"""
    names = {
        code_text(node.value)
        for routine, node in code.all_uses()
        if routine.owner is not cls and cls in code.known_holders(node)
    }
    return any(
        code_text(node) in names and type(routine.parents[node]) is not ast.Attribute
        for routine in (*code.routines, *code.callers)
        for node in (*routine.find(ast.Name), *routine.find(ast.Attribute))
        if isinstance(getattr(node, "ctx", None), ast.Load)
    )
