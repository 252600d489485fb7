"""Code that chooses what to do by an object's kind, where an overridden method would do."""

import ast
from collections.abc import Iterator

from oop_games.review.better_design import with_polymorphism
from oop_games.review.code import Code, common_parent, is_ordinary
from oop_games.review.remarks import Finding, at
from oop_games.review.routines import Routine
from oop_games.review.rules.kind_tags import Tag
from oop_games.review.rules.kind_tests import Branch, Kind, branches_in
from oop_games.review.wording import listed, named, noun, number
from oop_games.uml.classes.read.annotations import code_text
from oop_games.uml.classes.read.names import Definition, Library

# The other special methods are operators, and an operator has to ask what it was given.
NOT_OPERATORS = ("__init__", "__post_init__", "__str__", "__repr__", "__call__")


def find(code: Code) -> Iterator[Finding]:
    """A switch is two or more branches of one routine that depend on one object's kind."""
    for routine in code.routines:
        if routine.is_special and routine.name not in NOT_OPERATORS:
            continue
        switches: dict[tuple[str, str], list[Branch]] = {}
        for branch in branches_in(routine):
            if not _only_refuses(branch.body):
                tag = branch.test.tag.attr if branch.test.tag else ""
                switches.setdefault((branch.test.subject, tag), []).append(branch)
        for branches in switches.values():
            is_excused = _is_factory(routine, branches) or _converts_input(routine, branches)
            if _is_a_choice(branches) and not is_excused:
                yield from _judge(code, routine, branches)


def _judge(code: Code, routine: Routine, branches: list[Branch]) -> Iterator[Finding]:
    node = branches[0].test.tag
    tag = Tag(code, routine, node) if node else None
    kinds = tag.kinds_in(branches) if tag else _classes_in(code, routine, branches)
    classes = [kind for kind in kinds if isinstance(kind, Definition)]
    # Nobody can give a method to a class that is not theirs.
    if len(kinds) > 1 and any(cls in code.classes for cls in classes):
        yield _finding(routine, branches, common_parent(classes), kinds)
    elif len(kinds) > 1 and tag:
        yield _finding(routine, branches, tag.parent or tag.holders[0], kinds)


def _classes_in(code: Code, routine: Routine, branches: list[Branch]) -> list[Kind]:
    """The classes that are asked for. A lone `else` stands for their siblings."""
    by_name = {cls.node.name.lower(): cls for cls in code.keys}
    kinds = (kind for each in branches for kind in each.test.kinds)
    found = (by_name.get(kind.lower()) if isinstance(kind, str) else kind for kind in kinds)
    classes = [cls for cls in dict.fromkeys(found) if cls and is_ordinary(cls)]
    if len(branches) == len(classes) == 1:
        subject, otherwise = branches[0].test.subject, branches[0].otherwise
        uses = [n for each in otherwise for n in ast.walk(each) if isinstance(n, ast.Attribute)]
        others = {
            c for n in uses if code_text(n.value) == subject for c in code.holders(routine, n)
        }
        others = {c for c in others if classes[0] not in c.lineage() and c in code.made}
        classes += [c for c in code.in_order(others) if common_parent([classes[0], c])]
    return [*classes]


def _is_a_choice(branches: list[Branch]) -> bool:
    """A single `if` only picks one kind out, unless its `else` does other work."""
    otherwise = branches[0].otherwise
    if len({id(each.body) for each in branches}) > 1:
        return len({frozenset(each.test.kinds) for each in branches}) > 1
    return len(branches) == 1 and bool(otherwise) and not _only_refuses(otherwise)


def _only_refuses(body: list[ast.stmt]) -> bool:
    """Checking what was given is no switch."""
    match body:
        case [ast.Raise() | ast.Continue() | ast.Break() | ast.Pass() | ast.Return(None)]:
            return True
        case [ast.Return(ast.Name("NotImplemented"))]:
            return True
    return False


def _converts_input(routine: Routine, branches: list[Branch]) -> bool:
    """An argument that may as well be a string or a tuple is being read, in whatever form."""
    for call in routine.find(ast.Call):
        match call:
            case ast.Call(ast.Name("isinstance"), [ast.Name(name), kind]):
                is_same = name == branches[0].test.subject and name in routine.parameters
                if is_same and isinstance(routine.meaning(kind), Library):
                    return True
    return False


def _is_factory(routine: Routine, branches: list[Branch]) -> bool:
    """Something has to turn a word into an object of the right class."""

    def class_made_in(body: list[ast.stmt]) -> Definition | None:
        calls = (n for each in body for n in ast.walk(each) if isinstance(n, ast.Call))
        meanings = (routine.meaning(call.func) for call in calls)
        return next((each for each in meanings if isinstance(each, Definition)), None)

    bodies = (
        [each.body for each in branches]
        if branches[1:]
        else [branches[0].body, branches[0].otherwise]
    )
    made, test = set(map(class_made_in, bodies)), branches[0].test
    does_more = test.subject == routine.self_name and any(body[1:] for body in bodies)
    return test.tag is not None and None not in made and len(made) > 1 and not does_more


def _finding(
    routine: Routine, branches: list[Branch], parent: Definition | None, kinds: list[Kind]
) -> Finding:
    thing = noun(parent) if parent else "object"
    method = _name_for_method(routine, [parent, *kinds])
    if parent and isinstance(kinds[0], str):
        step = f"Make a subclass of {named(parent)} for each kind, with its own `{method}` method"
    else:
        step = f"Give each {thing if parent else 'of these classes'} its own `{method}` method"
    is_itself = branches[0].test.subject == routine.self_name
    has, then = (
        ("is", "and move each branch into one")
        if is_itself
        else ("has", "move each branch into one, and call that here")
    )
    edited = named(routine.owner) if routine.owner else "this code"
    return Finding(
        f"{routine} asks which of {number(len(kinds))} kinds of {thing} it {has} "
        f"({listed(kinds, 'or')}), so each new kind means editing {edited}. "
        f"{step}, {then}. See lesson 05.",
        at(routine.listing, *sorted(each.line for each in branches)),
        "type-switch",
        routine.owner,
        with_polymorphism(routine, parent, kinds, method),
    )


def _name_for_method(routine: Routine, kinds: list[Kind | None]) -> str:
    """The routine's own name, unless that would be no name for it, or the classes have one so."""
    others = [c for c in kinds if isinstance(c, Definition) and c is not routine.owner]
    name = routine.name.strip("_")
    if routine.is_special or name in ("", "main"):
        name = {"str": "describe", "repr": "describe", "init": "set_up"}.get(name, "act")
    is_taken = any(name in cls.scope.bindings for cls in others)
    return f"on_{name}" if is_taken else name
