"""Code that chooses what to do by an object's kind, where an overridden method would do."""

import ast
from collections.abc import Iterator

from oop_games.review.better_design import with_polymorphism
from oop_games.review.code import Code, common_parent, family_line, is_ordinary
from oop_games.review.remarks import Finding, at
from oop_games.review.routines import CONSTRUCTORS, Routine
from oop_games.review.rules.kind_tests import Branch, branches_in, label_of
from oop_games.review.wording import listed, named, noun, number, words_in
from oop_games.uml.classes.read.names import Definition

KIND_WORDS = {"kind", "type", "category", "species", "role", "variant", "breed", "shape"}
# These tell one object from another, or are plain data, however they are compared.
DATA_WORDS = {"name", "id", "title", "value", "rank", "suit", "face", "symbol", "word", "text"}
DATA_WORDS |= {"command", "verb", "action", "direction", "colour", "color", "state", "status"}
# An operator has to ask what it was given.
MAY_ASK = ("__init__", "__post_init__", "__str__", "__repr__", "__call__")


def find(code: Code) -> Iterator[Finding]:
    """A switch is two or more branches of one routine that ask about the same object."""
    for routine in code.routines:
        if routine.is_special and routine.name not in MAY_ASK:
            continue
        switches: dict[tuple[str, str], list[Branch]] = {}
        for branch in branches_in(routine):
            if not _only_refuses(branch):
                tag = branch.test.tag.attr if branch.test.tag else ""
                switches.setdefault((branch.test.subject, tag), []).append(branch)
        for branches in switches.values():
            kinds = list(dict.fromkeys(kind for each in branches for kind in each.test.kinds))
            is_choice = len(kinds) > 1 and len({id(each.body) for each in branches}) > 1
            if is_choice and not _is_factory(routine, branches):
                yield from _judge(code, routine, branches, kinds)


def _judge(
    code: Code, routine: Routine, branches: list[Branch], kinds: list[Definition | str]
) -> Iterator[Finding]:
    tag = branches[0].test.tag
    if tag is None:
        by_name = {cls.node.name.lower(): cls for cls in code.keys}
        found = (by_name.get(k.lower()) if isinstance(k, str) else k for k in kinds)
        classes = [cls for cls in found if cls and is_ordinary(cls)]
        # Nobody can give a method to a class that is not theirs.
        if len(classes) > 1 and any(cls in code.classes for cls in classes):
            yield _finding(code, routine, branches, common_parent(classes), [*classes])
        return
    holders = [c for c in code.holders(routine, tag) if code.declarer(c, tag.attr)]
    if not holders or not all(is_ordinary(cls) and cls in code.classes for cls in holders):
        return
    if not code.program.holder_classes(tag) and not code.program.made.isdisjoint(holders):
        return  # it arrives from outside, as a message does, and has to be told apart somewhere
    parent = common_parent(holders)
    family = code.in_order({*holders, *(code.descendants(parent) if parent else ())})
    name = next((m.accessed for c in holders if (m := code.method(c, tag.attr))), None) or tag.attr
    if _is_changed_later(code, family, name):
        return
    classes = _classes_tagged(code, family, name, kinds)
    is_named_so = not KIND_WORDS.isdisjoint(words_in(name))
    if len(classes) > 1 and (is_named_so or not words_in(name) & {"colour", "color", "state"}):
        yield _finding(code, routine, branches, common_parent(classes), [*classes])
    elif is_named_so or _acts_as_a_kind(code, family, name, branches):
        yield _finding(code, routine, branches, parent or holders[0], kinds)


def _only_refuses(branch: Branch) -> bool:
    """Checking what was given is no switch."""
    match branch.body:
        case [ast.Raise()] | [ast.Continue() | ast.Pass()]:
            return True
        case [ast.Return(ast.Name("NotImplemented"))]:
            return True
    return False


def _is_factory(routine: Routine, branches: list[Branch]) -> bool:
    """Something has to turn a word into an object of the right class."""

    def class_made_in(branch: Branch) -> Definition | None:
        calls = (n for each in branch.body for n in ast.walk(each) if isinstance(n, ast.Call))
        meanings = (routine.meaning(call.func) for call in calls)
        return next((each for each in meanings if isinstance(each, Definition)), None)

    made = set(map(class_made_in, branches))
    return branches[0].test.tag is not None and None not in made and len(made) > 1


def _is_changed_later(code: Code, family: list[Definition], name: str) -> bool:
    """An object keeps its kind. What changes, such as a traffic light's colour, is its state."""
    setting_up = {m for cls in family for c in family_line(cls) for m in code.constructors(c)}
    for routine, node in code.uses(name):
        is_later = isinstance(node.ctx, ast.Store) and routine not in setting_up
        is_unused_setter = routine.accessed == name and not any(
            type(use.ctx) is ast.Store
            or (other.is_called(use) and "setter" not in routine.decorators)
            for other, use in code.uses(routine.name)
            if other not in setting_up
        )
        if is_later and not is_unused_setter and set(family) & set(code.holders(routine, node)):
            return True
    return False


def _classes_tagged(
    code: Code, family: list[Definition], name: str, kinds: list[Definition | str]
) -> list[Definition]:
    """The classes that these words stand for, where a word belongs to just one."""
    labels = {cls: {label.lower() for label in _labels(code, cls, name)} for cls in family}
    having = ([cls for cls in family if str(kind).lower() in labels[cls]] for kind in kinds)
    return list(dict.fromkeys(found[0] for found in having if len(found) == 1))


def _labels(code: Code, cls: Definition, name: str) -> Iterator[str]:
    """The words that this very class gives as its kind: `kind = "snake"`, in any of its forms."""
    body = Routine(cls.node.body, cls.outer, code.listings[cls])
    given = [each.value for each in code.program.facts[cls].assignments.get(name, [])]
    for method in code.methods(cls):
        if method.name == name:
            given += [each.value for each in method.find(ast.Return)]
        elif method.name in CONSTRUCTORS:
            calls = [c for c in method.find(ast.Call) if getattr(c.func, "attr", "") == "__init__"]
            given += [x for call in calls for x in (*call.args, *(k.value for k in call.keywords))]
    return filter(None, (label_of(body, value) for value in given))


def _acts_as_a_kind(
    code: Code, family: list[Definition], name: str, branches: list[Branch]
) -> bool:
    """Under any name: objects are made with these words, and each word has code of its own."""
    if not DATA_WORDS.isdisjoint(words_in(name)):
        return False
    kinds = {kind for each in branches for kind in each.test.kinds}
    made_with = {
        label_of(routine, value)
        for routine in (*code.routines, *code.callers)
        for call in routine.find(ast.Call)
        if routine.meaning(call.func) in family
        for value in (*call.args, *(keyword.value for keyword in call.keywords))
    }
    askers = {
        routine
        for routine in {routine for routine, _ in code.uses(name)}
        for branch in branches_in(routine)
        if branch.test.tag and branch.test.tag.attr == name
    }
    is_table = all(len(each.body) == 1 and _gives_a_constant(each.body[0]) for each in branches)
    return len(kinds & made_with) > 1 and not is_table and (len(kinds) > 2 or len(askers) > 1)


def _gives_a_constant(statement: ast.stmt) -> bool:
    return isinstance(getattr(statement, "value", None), ast.Constant)


def _finding(
    code: Code,
    routine: Routine,
    branches: list[Branch],
    parent: Definition | None,
    kinds: list[Definition | str],
) -> Finding:
    thing = noun(parent) if parent else "object"
    method = _name_for_method(code, routine, [k for k in (parent, *kinds) if type(k) is not str])
    if parent and isinstance(kinds[0], str):
        step = f"Make a subclass of {named(parent)} for each kind, with its own `{method}` method"
    elif parent:
        step = f"Give each {thing} its own `{method}` method"
    else:
        step = f"Give each of these classes its own `{method}` method"
    edited = named(routine.owner) if routine.owner else "this code"
    return Finding(
        f"{routine} asks which of {number(len(kinds))} kinds of {thing} it has "
        f"({listed(kinds, 'or')}), so each new kind means editing {edited}. "
        f"{step}, move each branch into one, and call that here. See lesson 05.",
        at(routine.listing, *sorted(each.line for each in branches)),
        "type-switch",
        routine.owner,
        with_polymorphism(routine, parent, kinds, method),
    )


def _name_for_method(code: Code, routine: Routine, classes: list[Definition | str | None]) -> str:
    """The routine's own name, unless that would be no name for it, or the classes have one so."""
    others = [c for c in classes if isinstance(c, Definition) and c is not routine.owner]
    name = routine.name.strip("_")
    if routine.is_special or name in ("", "main"):
        name = "describe" if name in ("str", "repr") else "act"
    is_taken = any(name in cls.scope.bindings for cls in others)
    return f"on_{name}" if is_taken else name
