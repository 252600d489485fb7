"""A method that mostly reads and writes the attributes of another object."""

import ast
from collections.abc import Iterator

from oop_games.review.code import Code
from oop_games.review.remarks import Finding, at
from oop_games.review.routines import Routine
from oop_games.review.rules.data_uses import DataUse, data_uses
from oop_games.review.wording import listed, named
from oop_games.uml.classes.read.annotations import code_text
from oop_games.uml.classes.read.fields import fields_of

LEAST_USES = 5
MOSTLY = 0.7  # of the method's uses of any object of the program


def find(code: Code) -> Iterator[Finding]:
    """A view that only formats is left alone, and so is a constructor."""
    for method in code.routines:
        if method.owner is None or method.is_special or len(method.find(ast.Attribute)) < 3:
            continue
        by_object: dict[str, list[DataUse]] = {}
        for use in data_uses(code, method):
            by_object.setdefault(code_text(use.node.value), []).append(use)
        for holder, uses in by_object.items():
            is_changing = _changes_it(code, method, uses)
            if (is_changing or _calculates(code, method, uses)) and _is_mostly(code, method, uses):
                other = named(uses[0].cls)
                yield Finding(
                    f"{method} mostly {'reads and changes' if is_changing else 'calculates with'} "
                    f"the attributes of {named(holder)} ({listed(use.name for use in uses)}). So "
                    f"the rules for {other} are in two classes, and a change to one can break the "
                    f"other. Move these lines into a method of {other}, and call it from here. "
                    "See lesson 05c.",
                    at(method.listing, method.line, *(use.node.lineno for use in uses)),
                    "feature-envy",
                    method.owner,
                )


def _changes_it(code: Code, method: Routine, uses: list[DataUse]) -> bool:
    """`Snake.land(player)` is there to act on a player, so an override is allowed more."""
    writes = [use for use in uses if use.is_write]
    names = {use.name for use in uses}
    if _is_polymorphic(code, method):
        return len({use.name for use in writes}) >= 3
    return len(names) >= (2 if len(writes) > 1 else 4) and bool(writes)


def _calculates(code: Code, method: Routine, uses: list[DataUse]) -> bool:
    """It returns a sum worked out from that object alone, which is no mere record of values."""
    in_sums = {use.name for use in uses if _is_in_a_sum(method, use.node)}
    has_text = method.find(ast.JoinedStr) or any(
        isinstance(node.value, str) and not isinstance(method.parents[node], ast.Compare)
        for node in method.find(ast.Constant)
    )
    is_alone = _leading_to(method, uses).issuperset(method.own_attributes())
    gives_result = any(each.value for each in method.find(ast.Return))
    is_plain = not (has_text or fields_of(uses[0].cls) or _is_polymorphic(code, method))
    return len(in_sums) >= 4 and is_alone and gives_result and is_plain


def _is_mostly(code: Code, method: Routine, uses: list[DataUse]) -> bool:
    """`pet.age += 1` is a read and a write."""
    own = {use.node for use in uses}
    count = sum(1 + isinstance(method.parents[node], ast.AugAssign) for node in own)
    others = [
        n
        for n in {*method.find(ast.Attribute)} - own - _leading_to(method, uses)
        if code.holders(method, n)
    ]
    return count >= LEAST_USES and count >= MOSTLY * (count + len(others))


def _leading_to(method: Routine, uses: list[DataUse]) -> set[ast.AST]:
    """Such as the `self.pet` of `self.pet.age`, or of `pet = self.pet`."""
    return {node for use in uses for node in ast.walk(method.unaliased(use.node.value))}


def _is_in_a_sum(method: Routine, node: ast.AST) -> bool:
    node = method.parents[node] if method.is_called(node) else node
    return isinstance(method.parents[node], ast.BinOp | ast.AugAssign | ast.Compare | ast.If)


def _is_polymorphic(code: Code, method: Routine) -> bool:
    """Do other classes have a method of this name too?"""
    return any(method.name in cls.scope.bindings for cls in code.keys if cls is not method.owner)
