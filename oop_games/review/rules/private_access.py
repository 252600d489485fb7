"""Code that uses an underscore attribute of an object of another class."""

import ast
import re
from collections.abc import Iterator
from typing import NamedTuple

from oop_games.review.code import Code, are_related
from oop_games.review.remarks import Finding, at
from oop_games.review.routines import Routine
from oop_games.review.wording import listed, named
from oop_games.uml.classes.read.names import Definition


class Intrusion(NamedTuple):
    """One use, in `routine`, of what `declarer` keeps to itself."""

    routine: Routine
    node: ast.Attribute
    declarer: Definition
    name: str


def find(code: Code) -> Iterator[Finding]:
    """One finding for each routine and each class that it reaches into."""
    groups: dict[tuple[Routine, Definition], list[Intrusion]] = {}
    for each in intrusions(code):
        groups.setdefault((each.routine, each.declarer), []).append(each)
    for (routine, other), found in groups.items():
        nodes = [each.node for each in found]
        if any(isinstance(n.ctx, ast.Store) or routine.is_changed(n) for n in nodes):
            does, harm = "changes", f"That goes round any checks in {named(other)}, and"
            step = f"Give {named(other)} a method that makes the change, and call that."
        else:
            does, harm = "uses", "So"
            step = f"Give {named(other)} a public method or property for what is needed here."
        yield Finding(
            f"{routine} {does} {listed(each.name for each in found)}, which {named(other)} marks "
            f"as private. {harm} this code will break when the inside of {named(other)} changes. "
            f"{step} See lesson 03.",
            at(routine.listing, *(node.lineno for node in nodes)),
            "private-access",
            routine.owner,
        )


def intrusions(code: Code) -> Iterator[Intrusion]:
    """Within one family of classes, `other._x` is no intrusion. Nor is an `assert`."""
    for routine in code.routines:
        for node in routine.find(ast.Attribute):
            if not is_private(node.attr) or routine.is_self(node.value):
                continue
            name = re.sub(r"^_[^\W_]\w*?(?=__\w)", "", node.attr)  # `_Account__pin` is `__pin`
            declarers = [
                c for cls in _holders(code, routine, node) if (c := code.declarer(cls, name))
            ]
            is_inside = routine.owner and any(_is_inside(routine.owner, c) for c in declarers)
            if declarers and not is_inside and type(routine.statement_of(node)) is not ast.Assert:
                yield Intrusion(routine, node, declarers[0], name)


def is_private(name: str) -> bool:
    """Is it `_x` or `__x`, but not `__x__`?"""
    return name.startswith("_") and not name.endswith("_")


def _holders(code: Code, routine: Routine, node: ast.Attribute) -> list[Definition]:
    meaning = routine.meaning(node.value)
    return [meaning] if isinstance(meaning, Definition) else code.holders(routine, node)


def _is_inside(cls: Definition, other: Definition) -> bool:
    return are_related(cls, other) or cls.outer.owner is other or other.outer.owner is cls
