"""Expectations about which object looks after which data, whatever the classes are called."""

import ast
from collections.abc import Iterable
from types import FunctionType

from oop_games.course.student_code import functions_of, parameter_names
from oop_games.course.verdict import Mistake
from oop_games.introspection.origin import is_yours
from oop_games.introspection.snapshot import Snapshot
from oop_games.introspection.source import statement_of

MUTATORS = {"add", "append", "clear", "extend", "insert", "pop", "remove", "update"}
CONSTRUCTORS = ("__init__", "__post_init__")


def objects_in(thing: object) -> list[object]:
    """The objects of the student's classes that can be reached from this one, itself included."""
    return [each for each in Snapshot(thing).objects if is_yours(type(each))]


def expect_no_outside_changes(functions: Iterable[FunctionType], objects: list[object]) -> None:
    """Apart from setting up, no function changes an attribute of any object but its own."""
    # `explorer.purse.add(3)` tells an object what to do, and `explorer.coins.append(3)` does not.
    mutators = {name for name in MUTATORS if not any(hasattr(each, name) for each in objects)}
    for function in functions:
        if function.__name__ in CONSTRUCTORS:
            continue
        me = parameter_names(function)[:1] if "." in function.__qualname__ else ()
        for attribute in _changed_by(_nodes(function), mutators):
            if ast.unparse(attribute.value) not in me:
                raise Mistake(
                    f"`{function.__qualname__}` changes `{ast.unparse(attribute)}`, which is "
                    "another object's attribute. Give that object a method for the job, and tell "
                    "it what to do."
                )


def attributes_of_others(function: FunctionType) -> list[str]:
    """What a method reads or sets on objects other than its own, such as `player.cash`."""
    nodes = _nodes(function)
    called = [node.func for node in nodes if isinstance(node, ast.Call)]
    return [
        ast.unparse(node)
        for node in nodes
        if isinstance(node, ast.Attribute) and node not in called
        if ast.unparse(node.value) not in parameter_names(function)[:1]
    ]


def does_work(cls: type) -> bool:
    """Has the class a method that works out a change, as a getter or a plain setter does not?"""
    return any(_works(f) for f in functions_of(cls) if f.__name__ not in CONSTRUCTORS)


def _works(function: FunctionType) -> bool:
    for node in _nodes(function):
        match node:
            case ast.Assign(value=ast.Name(name)) if _is_only_given(name, function):
                continue
            case ast.Assign() | ast.AugAssign() if _changed_by(list(ast.walk(node)), set()):
                return True
            case ast.Call(ast.Attribute(ast.Attribute() | ast.Subscript())):
                return True  # it passes the job on to one of its parts
            case ast.Call(ast.Name(name)) if name == "replace" or name[0].isupper():
                if not name.endswith(("Error", "Exception")):
                    return True  # an object that never changes makes its successor
    return False


def _is_only_given(name: str, function: FunctionType) -> bool:
    stored = [n for n in _nodes(function) if isinstance(n, ast.Name) and type(n.ctx) is ast.Store]
    return name in parameter_names(function) and name not in [node.id for node in stored]


def _changed_by(nodes: list[ast.AST], mutators: set[str]) -> list[ast.Attribute]:
    """The `a.b` of each `a.b = ...`, `a.b[0] = ...` and `a.b.append(...)`."""
    changed = []
    for node in nodes:
        match node:
            case ast.Attribute(ctx=ast.Store()) | ast.Subscript(ctx=ast.Store()):
                target: ast.expr = node
            case ast.Call(ast.Attribute(target, name)) if name in mutators:
                pass
            case _:
                continue
        while isinstance(target, ast.Subscript):
            target = target.value
        if isinstance(target, ast.Attribute):
            changed.append(target)
    return changed


def _nodes(function: FunctionType) -> list[ast.AST]:
    statement = statement_of(function)
    return [n for part in statement.node.body for n in ast.walk(part)] if statement else []
