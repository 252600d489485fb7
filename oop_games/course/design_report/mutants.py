"""Mutation testing of the plainest kind: one method at a time is made to do nothing."""

import ast
import inspect
import textwrap
from collections.abc import Iterable
from contextlib import AbstractContextManager
from dataclasses import dataclass
from types import FunctionType, ModuleType
from unittest.mock import patch

MOST_MUTANTS = 60


@dataclass(frozen=True)
class Mutant:
    """One method or property of a class."""

    owner: type
    name: str

    def planted(self) -> AbstractContextManager[object]:
        """In this `with` block, the method only returns None."""
        original = vars(self.owner)[self.name]
        blank = original.getter(_nothing) if isinstance(original, property) else _nothing
        return patch.object(self.owner, self.name, blank)

    def __str__(self) -> str:
        return f"{self.owner.__name__}.{self.name}"


def mutants_in(modules: Iterable[ModuleType]) -> list[Mutant]:
    """One for each method that does something. Of very many, an even spread is taken."""
    classes = dict.fromkeys(
        value
        for module in modules
        for value in vars(module).values()
        if isinstance(value, type) and value.__module__ == module.__name__
    )
    found = [
        Mutant(cls, name)
        for cls in classes
        for name, member in vars(cls).items()
        if not name.endswith("__") and _does_something(member, cls)
    ]
    count = min(len(found), MOST_MUTANTS)
    return [found[number * len(found) // count] for number in range(count)]


def _nothing(*arguments: object, **named: object) -> None:
    return None


def _does_something(member: object, cls: type) -> bool:
    """No test could tell a blank from a method that is empty, abstract or only says no."""
    function = getattr(member, "fget", None) or getattr(member, "__func__", member)
    if not isinstance(function, FunctionType) or function.__module__ != cls.__module__:
        return False
    if getattr(function, "__isabstractmethod__", False):
        return False
    try:
        definition = ast.parse(textwrap.dedent(inspect.getsource(function))).body[0]
    except (OSError, SyntaxError):
        return False
    return isinstance(definition, ast.FunctionDef) and not all(map(_is_idle, definition.body))


def _is_idle(statement: ast.stmt) -> bool:
    match statement:
        case ast.Pass() | ast.Expr(ast.Constant()) | ast.Return(None):
            return True
        case ast.Return(ast.Constant(value)):
            return not value
        case ast.Raise(error) if error:
            return ast.unparse(error).startswith("NotImplementedError")
    return False
