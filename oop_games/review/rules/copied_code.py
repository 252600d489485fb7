"""A method that repeats its parent's, or a sibling's."""

import ast
from collections.abc import Iterator
from difflib import SequenceMatcher
from functools import cache
from typing import Any

from oop_games.review.code import Code, are_related, common_parent
from oop_games.review.remarks import Excerpt, Finding, at
from oop_games.review.routines import CONSTRUCTORS, Routine
from oop_games.review.wording import listed, named

LEAST_NODES = 16  # of the syntax tree: a line or two of plain code may be the same by chance
LEAST_STATEMENTS = 3
NEARLY, LEAST_IF_NEARLY = 0.8, 5  # the share and the number of statements that are the same


def find(code: Code) -> Iterator[Finding]:
    """Docstrings, comments and the names of local variables make no difference."""
    outline = cache(_outline)
    methods = [m for m in code.routines if m.owner and m.owner.ancestors() and _is_sizeable(m)]
    reported: set[Routine] = set()
    for method in methods:
        above = (
            [m for cls in method.owner.ancestors() for m in code.methods(cls)]
            if method.owner
            else []
        )
        for inherited in filter(_is_sizeable, above if method.name not in CONSTRUCTORS else []):
            old, new = outline(inherited), outline(method)
            if inherited is code.overridden(method):
                is_copy = old == new or _is_nearly(old, new) or _is_within(old, new)
            else:
                is_copy = inherited.name != method.name and _is_copy(inherited, method, old, new)
            if is_copy and method not in reported:
                reported.add(method)
                yield _copy_of_parent(method, inherited, old == new)
    for index, first in enumerate(methods):
        copies = [
            other
            for other in methods[index + 1 :]
            if other not in reported and _are_siblings(first, other)
            if _is_copy(first, other, outline(first), outline(other))
        ]
        if copies and first not in reported:
            reported.update(copies)
            yield _copy_of_sibling(first, copies, all(outline(m) == outline(first) for m in copies))


def _is_sizeable(method: Routine) -> bool:
    return len(method.parents) >= LEAST_NODES + (5 if len(method.statements) == 1 else 0)


def _are_siblings(one: Routine, other: Routine) -> bool:
    assert one.owner and other.owner
    return not are_related(one.owner, other.owner) and bool(common_parent([one.owner, other.owner]))


def _is_copy(one: Routine, other: Routine, old: list[str], new: list[str]) -> bool:
    """Siblings' constructors are alike by nature, and two names may well mean two jobs."""
    if one.name in CONSTRUCTORS or one.name != other.name:
        return old == new and len(old) >= LEAST_IF_NEARLY
    is_long = len(old) >= LEAST_STATEMENTS or len(one.parents) >= 2 * LEAST_NODES
    return (old == new and is_long) or _is_nearly(old, new)


def _is_nearly(old: list[str], new: list[str]) -> bool:
    blocks = SequenceMatcher(None, old, new, autojunk=False).get_matching_blocks()
    same = sum(block.size for block in blocks)
    return same >= max(LEAST_IF_NEARLY, NEARLY * max(len(old), len(new)))


def _is_within(old: list[str], new: list[str]) -> bool:
    """Is all of the old one there in one piece, so that `super()` could stand for it?"""
    old = old[:-1] if len(old) > LEAST_STATEMENTS and old[-1].startswith("Return") else old
    starts = range(len(new) - len(old) + 1)
    return len(old) >= LEAST_STATEMENTS and any(new[i : i + len(old)] == old for i in starts)


def _outline(method: Routine) -> list[str]:
    """Each statement as text, with variables numbered and without the statements inside it."""
    numbers = {name: f"#{n}" for n, name in enumerate(method.parameters)}

    def text(part: Any) -> str:
        if isinstance(part, ast.Name) and part.id in method.variables:
            return numbers.setdefault(part.id, f"#{len(numbers)}")
        if isinstance(part, list):
            return ",".join(text(each) for each in part if not isinstance(each, ast.stmt))
        if isinstance(part, ast.AST):
            return f"{type(part).__name__}({text([value for _, value in ast.iter_fields(part)])})"
        return repr(part)

    lines = [text(statement) for statement in method.statements]
    # `super()` means something else in a parent than in its child.
    parents = [base.identity for base in method.owner.ancestors()[:1]] if method.owner else []
    return [f"{line}{parents}" if "'super'" in line else line for line in lines]


def _copy_of_parent(method: Routine, inherited: Routine, is_exact: bool) -> Finding:
    if method.name != inherited.name:
        step = f"Call `self.{inherited.name}(...)` instead: it is inherited."
    elif is_exact:
        step = "Delete the copy: the method is inherited anyway."
    else:
        step = (
            f"Call `super().{method.name}(...)` for the lines that are the same, or move what "
            "differs into a small method, and override only that."
        )
    return Finding(
        f"{method} repeats {'' if is_exact else 'the lines of '}{inherited}, so every fix has to "
        f"be made twice. {step} See lesson 04.",
        _whole(method) + at(inherited.listing, inherited.line),
        "copied-code",
        method.owner,
    )


def _copy_of_sibling(first: Routine, copies: list[Routine], is_exact: bool) -> Finding:
    owners = [each.owner for each in (first, *copies) if each.owner]
    parent = common_parent(owners) or owners[0].ancestors()[0]
    others = f", as {'do' if copies[2:] else 'does'} {listed(owners[2:])}" if copies[1:] else ""
    is_free = parent.scope.own(first.name) is None
    home = named(parent) if is_free else f"{named(parent)}, or a new parent of just these classes"
    rest = "and delete the copies" if is_exact else "and leave only what differs in each child"
    return Finding(
        f"{copies[0]} repeats {'' if is_exact else 'most of '}{first}{others}, so every fix has "
        f"to be made in each. Move the code up to {home}, {rest}. See lesson 04.",
        sum((at(m.listing, m.line) for m in (first, *copies[1:])), _whole(copies[0])),
        "copied-code",
        copies[0].owner,
    )


def _whole(method: Routine) -> tuple[Excerpt, ...]:
    return at(method.listing, method.line, *(each.lineno for each in method.statements))
