"""Edits to calls and their results: brackets, arguments, and a value that is lost."""

import ast
import re
from collections.abc import Iterator
from itertools import combinations
from types import FunctionType

from oop_games.core.words import with_article
from oop_games.course.repair.edits import LOOPS, Code, Edit, Evidence, find, is_stored, text
from oop_games.course.student_code import parameter_names
from oop_games.introspection.annotations import annotations_of
from oop_games.introspection.origin import is_library

VAGUE_TYPES = ("Any", "Collection", "Hashable", "Iterable", "List", "None", "Sequence", "T")


def wrong_brackets(node: ast.AST, code: Code) -> Iterator[Edit]:
    """A method or class that is named and not called, or called where it should be handed over."""
    outer = code.parent(node)
    if isinstance(node, ast.Name | ast.Attribute) and not is_stored(node):
        value = code.value(node)
        if not callable(value) or code.is_called(node) or not code.around(node, ast.FunctionDef):
            return
        message = f"`{text(node)}` has no brackets after it, so it is named but never called."
        needs = Evidence.PROGRESS
        if isinstance(value, type):
            needs = Evidence.PASS
            message = f"`{text(node)}` is the class itself. It takes brackets to make an object."
        alike = outer.elts if isinstance(outer, ast.List | ast.Tuple) else [node]
        calls = {each: f"{text(each)}()" for each in alike if callable(code.value(each))}
        is_tested = isinstance(outer, ast.If | ast.While | ast.BoolOp | ast.UnaryOp | ast.BinOp)
        yield Edit(node, calls, message, Evidence.NONE if is_tested else needs)
        for other in code.locals_at(node) if isinstance(value, type) else ():
            message = f"`{text(node)}` is a class. Use an object that you already have."
            yield Edit(node, {node: other}, message)
    elif isinstance(node, ast.Call) and not node.args and not isinstance(outer, ast.Expr):
        if not isinstance(code.value(node.func), FunctionType):
            return  # with a class in an object's place, an assignment would change the class
        message = (
            f"With its brackets, `{text(node)}` is called at once, and only its result is used "
            f"here. What is needed is `{text(node.func)}` itself."
        )
        yield Edit(node, {node: [node.func]}, message)


def lost_result(node: ast.AST, code: Code) -> Iterator[Edit]:
    """A call whose result is thrown away, or printed."""
    if not isinstance(node, ast.Expr) or not code.around(node, ast.FunctionDef):
        return
    match node.value:
        case ast.Call(ast.Name("print"), [*_, value]):
            message = "`print` only shows a value. It takes `return` to hand it to the caller."
            yield Edit(node, {node: f"return {text(value)}"}, message)
        case ast.Call(function, values) as call:
            lost = f"`{text(call)}` gives a result, and this line throws it away."
            if "None" in code.complaint or _is_last(node, code):
                yield Edit(node, {node: f"return {text(call)}"}, f"{lost} Is a `return` missing?")
            places = [*values, *([function.value] if isinstance(function, ast.Attribute) else [])]
            kept = [text(each) for each in places if isinstance(each, ast.Name | ast.Attribute)]
            for line in [
                *(f"{name} = {text(call)}" for name in kept),
                *(f"{name} += {text(call)}" for name in code.locals_at(node)),
            ]:
                if not line.startswith("self "):
                    yield Edit(node, {node: line}, f"{lost} Keep the result in a variable.")


def _is_last(statement: ast.stmt, code: Code) -> bool:
    """Does the function end after this statement?"""
    outer = code.parent(statement)
    if code.after(statement) or isinstance(outer, LOOPS):
        return False
    return isinstance(outer, ast.FunctionDef) or (type(outer) is ast.If and _is_last(outer, code))


def missing_return(node: ast.AST, code: Code) -> Iterator[Edit]:
    """A way through a function that ends with no `return`."""
    if not isinstance(node, ast.FunctionDef) or node.name == "__init__":
        return
    last = node.body[-1]
    if isinstance(last, ast.Return | ast.Raise):
        return
    message = f"`{node.name}` can reach its end without a `return`, and then it gives `None`."
    stored = [text(each) for each in find(node, ast.Name, ast.Attribute) if is_stored(each)]
    returned = [text(each.value) for each in find(node, ast.Return) if each.value]
    values = [*returned, *stored, *code.locals_at(last), "True", "False", "0"]
    values.append(f"super().{node.name}({', '.join(each.arg for each in node.args.args[1:])})")
    for value in dict.fromkeys(values):
        yield Edit(node, {last: [last, f"return {value}"]}, message)
    is_blamed = re.search(rf"\b{node.name}\b.*came back as `None`", code.complaint)
    if is_blamed and not returned:
        yield Edit(node, {}, f"`{node.name}` has no `return` with a value in it.", Evidence.NONE)


def missing_super(node: ast.AST, code: Code) -> Iterator[Edit]:
    """A method that replaces its parent's version where it should add to it."""
    cls = code.around(node, ast.ClassDef)
    if cls is None or not cls.bases:
        return
    match node:
        case ast.FunctionDef(name, arguments, [first, *_]) if "super()" not in text(node):
            message = f"This `{name}` replaces the parent's, which never runs. Call that too, "
            given = [each.arg for each in arguments.args[1:]]
            for count in range(len(given) + 1) if name == "__init__" else [len(given)]:
                call = f"super().{name}({', '.join(given[:count])})"
                yield Edit(node, {first: [call, first]}, f"{message}through `super()`.")
        case ast.Expr(ast.Call(ast.Name(name) as old)) if name in map(text, cls.bases):
            message = (
                f"`{name}(...)` makes a second, separate object, and throws it away. To set this "
                "object up, call the parent's constructor: `super().__init__(...)`."
            )
            yield Edit(node, {old: "super().__init__"}, message, Evidence.NONE)


def swapped_values(node: ast.AST, code: Code) -> Iterator[Edit]:
    """Two arguments, or the two sides of a `-` or a `/`, in the wrong order."""
    match node:
        case ast.Call(function, values) if text(function) not in ("min", "max", "print"):
            pairs = list(combinations(values, 2))
        case ast.BinOp(left, ast.Sub() | ast.Div() | ast.FloorDiv() | ast.Mod(), right):
            pairs = [(left, right)]
        case ast.Tuple(values) | ast.List(values) if len(values) == 2:
            pairs = [(values[0], values[1])]
        case _:
            return
    for first, second in pairs:
        message = f"`{text(first)}` and `{text(second)}` are in the wrong order here."
        if not isinstance(first, ast.Starred) and not isinstance(second, ast.Starred):
            needs = _evidence_for_swap(node, first, second, code)
            yield Edit(node, {first: text(second), second: text(first)}, message, needs)


def _evidence_for_swap(node: ast.AST, first: ast.expr, second: ast.expr, code: Code) -> Evidence:
    """A swap in a call and one in the function both help. The arguments' names tell which."""
    function = code.value(node.func) if isinstance(node, ast.Call) else None
    if not isinstance(node, ast.Call) or not isinstance(function, FunctionType):
        return Evidence.PASS
    names = [name for name in parameter_names(function) if name != "self"]
    parameter_of = dict(zip(node.args, names, strict=False))
    for argument, other in ((first, second), (second, first)):
        if text(argument).rpartition(".")[2] == parameter_of.get(other):
            return Evidence.PROGRESS
    return Evidence.PASS


def wrong_kind_of_argument(node: ast.AST, code: Code) -> Iterator[Edit]:
    """An argument that is plainly not what the annotation of its parameter asks for."""
    function = code.value(node.func) if isinstance(node, ast.Call) else None
    if not isinstance(node, ast.Call) or not isinstance(function, FunctionType):
        return
    names = parameter_names(function)
    if names[:1] == ("self",) and code.is_class(text(node.func).partition(".")[0]):
        return
    for argument, name in zip(node.args, [each for each in names if each != "self"], strict=False):
        hint, value = annotations_of(function).get(name), code.value(argument)
        wanted = hint.__name__ if isinstance(hint, type) else str(hint)
        wanted = re.sub(r"(\w+\.)+| \| None", "", wanted)
        is_plain = is_library(type(value))
        wants_object = wanted.isalpha() and wanted[0].isupper() and wanted not in VAGUE_TYPES
        if (wants_object and type(value) in (list, str, int)) or (wanted == "int" and not is_plain):
            message = (
                f"`{text(node.func)}` takes one {wanted} as its `{name}`, and "
                f"`{text(argument)}` is {with_article(type(value).__name__)}."
            )
            yield Edit(argument, {}, message, Evidence.NONE)
