"""Where a method handles the data of other objects, for `god_class` and `feature_envy`."""

import ast
from collections.abc import Iterator
from typing import NamedTuple

from oop_games.review.code import Code, are_related, is_ordinary
from oop_games.review.routines import Routine
from oop_games.uml.classes.read.names import Definition


class DataUse(NamedTuple):
    """A read or a write of the attribute `name`, which objects of `cls` have."""

    node: ast.Attribute
    cls: Definition
    name: str
    is_write: bool


def data_uses(code: Code, method: Routine) -> Iterator[DataUse]:
    """A plain getter or setter counts as its attribute. Filling in a new object does not count."""
    for node in method.find(ast.Attribute):
        if method.is_self(node.value) or _is_made_here(method, node.value):
            continue
        classes = [c for cls in code.holders(method, node) if (c := code.declarer(cls, node.attr))]
        if not classes or not all(_is_another(code, method, cls) for cls in classes):
            continue
        called = code.method(classes[0], node.attr)
        is_write = not isinstance(node.ctx, ast.Load) or _is_collection_changed(code, method, node)
        if called is None:
            yield DataUse(node, classes[0], node.attr, is_write)
        elif called.accessed:
            yield DataUse(node, classes[0], called.accessed, is_write or len(called.parameters) > 1)


def _is_collection_changed(code: Code, method: Routine, node: ast.Attribute) -> bool:
    """`player.hand.add(card)` is no write if the hand is an object with an `add` of its own."""
    outer = method.parents[node]
    is_message = isinstance(outer, ast.Attribute) and code.holders(method, outer)
    return method.is_changed(node) and not is_message


def _is_another(code: Code, method: Routine, cls: Definition) -> bool:
    is_own = method.owner is not None and are_related(method.owner, cls)
    return cls in code.classes and is_ordinary(cls) and not is_own


def _is_made_here(method: Routine, node: ast.expr) -> bool:
    value = method.unaliased(node)
    return isinstance(value, ast.Call) and isinstance(method.meaning(value.func), Definition)
