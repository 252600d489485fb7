"""A `def` as a box shows it."""

import ast
from collections.abc import Iterator

from oop_games.uml.classes.model import Method, Parameter
from oop_games.uml.classes.read.annotations import code_text, type_text
from oop_games.uml.classes.read.names import Function
from oop_games.uml.classes.read.stereotypes import decorator_names, marks_abstract

CLASS_METHODS = {"classmethod", "abstractclassmethod"}
STATIC_METHODS = {"staticmethod", "abstractstaticmethod"}
UNMARKED_CLASS_METHODS = {"__new__", "__init_subclass__", "__class_getitem__"}


def method_of(function: Function, decorators: set[str]) -> Method:
    """The signature, without `self`."""
    receiver, _ = receiver_of(function)
    parameters = tuple(
        Parameter(
            stars + each.arg, type_text(each.annotation), code_text(default) if default else None
        )
        for stars, each, default in parameters_of(function.node.args)
        if each.arg != receiver
    )
    return Method(
        function.node.name,
        parameters,
        type_text(function.node.returns),
        is_static=not decorators.isdisjoint(CLASS_METHODS | STATIC_METHODS),
        is_abstract=marks_abstract(decorators),
    )


def receiver_of(function: Function) -> tuple[str | None, bool]:
    """What a method calls `self` or `cls`, and whether that is the class."""
    node = function.node
    positional = node.args.posonlyargs or node.args.args
    if function.scope.kind != "class" or not positional:
        return None, False
    decorators = decorator_names(node, function.scope)
    if decorators & STATIC_METHODS and node.name != "__new__":
        return None, False
    return positional[0].arg, bool(
        decorators & CLASS_METHODS
    ) or node.name in UNMARKED_CLASS_METHODS


def parameters_of(arguments: ast.arguments) -> Iterator[tuple[str, ast.arg, ast.expr | None]]:
    """Each parameter in order, with its stars and its default."""
    positional = [*arguments.posonlyargs, *arguments.args]
    first_default = len(positional) - len(arguments.defaults)
    for index, parameter in enumerate(positional):
        default = arguments.defaults[index - first_default] if index >= first_default else None
        yield "", parameter, default
    if arguments.vararg:
        yield "*", arguments.vararg, None
    for parameter, default in zip(arguments.kwonlyargs, arguments.kw_defaults, strict=True):
        yield "", parameter, default
    if arguments.kwarg:
        yield "**", arguments.kwarg, None
