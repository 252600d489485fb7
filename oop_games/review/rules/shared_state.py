"""A mutable class attribute or default argument that is changed as if it were one object's own."""

import ast
from collections.abc import Iterator

from oop_games.review.code import Code, family_line
from oop_games.review.remarks import Excerpt, Finding, at
from oop_games.review.routines import Routine
from oop_games.review.rules.mutables import (
    changes,
    is_named_as_shared,
    is_shared_on_purpose,
    sort_of_mutable,
)
from oop_games.review.wording import named
from oop_games.uml.classes.read.annotations import code_text
from oop_games.uml.classes.read.names import Definition
from oop_games.uml.classes.read.signatures import parameters_of


def find(code: Code) -> Iterator[Finding]:
    """A table that is only read, a counter and a registry are shared on purpose."""
    for cls in code.classes:
        yield from _class_attributes(code, cls)
    for routine in code.routines:
        yield from _default_arguments(code, routine)


def _class_attributes(code: Code, cls: Definition) -> Iterator[Finding]:
    body = code.body(cls)
    for name, assignments in code.program.facts[cls].assignments.items():
        value = next((each.value for each in assignments if each.is_in_body), None)
        sort = sort_of_mutable(body, value)
        if value is None or sort is None:
            continue
        family = [cls, *code.descendants(cls)]
        if any(_is_through_class(routine, node, family) for routine, node in code.uses(name)):
            continue
        sharing = [each for each in family if not _gets_its_own(code, each, name)]
        if code.made.intersection(family):
            sharing = [each for each in sharing if each in code.made]
        found = _changes_to(code, sharing, name)
        if found and not is_shared_on_purpose(name, found):
            changer, node = found[0]
            yield Finding(
                f"{named(name)} is made once, in the body of {named(cls)}, so all its objects "
                f"share one {sort}. When {changer} changes it for one of them, it changes for "
                f"all. Make it in `__init__` instead: `self.{name} = {_brief(value)}`. "
                "See lesson 03.",
                _both(body, value, changer, node),
                "shared-state",
                cls,
            )


def _default_arguments(code: Code, routine: Routine) -> Iterator[Finding]:
    for _, parameter, default in parameters_of(routine.node.args) if routine.node else ():
        name, sort = parameter.arg, sort_of_mutable(routine, default)
        if default is None or sort is None:
            continue
        uses = [node for node in routine.find(ast.Name) if node.id == name]
        if any(type(n.ctx) is ast.Store and not routine.is_changed(n) for n in uses):
            continue
        found: list[tuple[Routine, ast.expr]] = [
            (routine, n) for n in uses if routine.is_changed(n)
        ]
        if routine.owner:
            family = [routine.owner, *code.descendants(routine.owner)]
            for attribute in _kept_as(code, routine, name):
                found += _changes_to(code, family, attribute)
        if found and not is_named_as_shared(name):
            changer, node = found[0]
            yield Finding(
                f"The default of {named(name)} in {routine} is made once, so every call that "
                f"leaves it out shares one {sort}. What {changer} does to it is still there the "
                f"next time. Write `{name}=None`, and make a new {sort} when it is `None`. "
                "See lesson 02.",
                _both(routine, default, changer, node),
                "shared-state",
                routine.owner,
            )


def _kept_as(code: Code, method: Routine, parameter: str) -> Iterator[str]:
    """The attributes that the parameter is stored in, here or by the parent's method."""
    for node in method.own_attributes():
        value = getattr(method.parents[node], "value", None)
        if isinstance(node.ctx, ast.Store) and getattr(value, "id", None) == parameter:
            yield node.attr
    inherited = code.overridden(method)
    for call in method.calls_of(method.name):
        if inherited:
            positional = [each for each in call.args if not method.is_self(each)]
            given = dict(zip(inherited.parameters[1:], positional, strict=False))
            for name, value in (given | {k.arg or "": k.value for k in call.keywords}).items():
                if getattr(value, "id", None) == parameter:
                    yield from _kept_as(code, inherited, name)


def _changes_to(
    code: Code, classes: list[Definition], name: str
) -> list[tuple[Routine, ast.Attribute]]:
    """Not those in a routine that has first given the object a new one."""
    uses = [(r, n) for r, n in code.uses(name) if not set(classes).isdisjoint(code.holders(r, n))]
    return [
        (routine, node)
        for routine, node in uses
        if changes(code, routine, node)
        if not any(r is routine and _is_renewed(r, n) and n.lineno < node.lineno for r, n in uses)
    ]


def _gets_its_own(code: Code, cls: Definition, name: str) -> bool:
    constructors = [method for each in family_line(cls) for method in code.constructors(each)]
    return any(
        node.attr == name and type(node.ctx) is ast.Store and not method.is_changed(node)
        for method in constructors
        for node in method.own_attributes()
    )


def _is_renewed(routine: Routine, node: ast.Attribute) -> bool:
    statement = routine.parents[node]
    is_assigned = isinstance(node.ctx, ast.Store) and isinstance(statement, ast.Assign)
    return (
        is_assigned
        and getattr(getattr(statement, "value", None), "id", "") not in routine.parameters
    )


def _is_through_class(routine: Routine, node: ast.Attribute, family: list[Definition]) -> bool:
    """Somebody whose methods write `Ticket.issued` or `cls.issued` knows that it is shared."""
    if routine.owner is None:
        return routine.meaning(node.value) in family and routine.is_changed(node)
    is_cls = code_text(node.value) in (routine.class_name, "type(self)", "self.__class__")
    return routine.meaning(node.value) in family or (is_cls and routine.owner in family)


def _brief(value: ast.expr) -> str:
    text = code_text(value)
    return text if len(text) <= 24 else "..."


def _both(
    maker: Routine, value: ast.expr, changer: Routine, change: ast.expr
) -> tuple[Excerpt, ...]:
    """Where it is made, and where it is changed."""
    if maker.listing is changer.listing:
        return at(maker.listing, value.lineno, change.lineno)
    return at(maker.listing, value.lineno) + at(changer.listing, change.lineno)
