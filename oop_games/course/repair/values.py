"""Edits to a value: a wrong text or number, a missing limit, and where a result is put."""

import ast
import re
from collections.abc import Iterator
from itertools import pairwise

from oop_games.course.repair.edits import Code, Edit, Evidence, find, text
from oop_games.introspection.attributes import attribute_values
from oop_games.introspection.origin import is_library


def wrong_text(node: ast.AST, code: Code) -> Iterator[Edit]:
    """Text that is spelt differently from the task's, or that should not be text at all."""
    if not isinstance(node, ast.Constant) or not isinstance(old := node.value, str):
        return
    if code.around(node, ast.Raise, ast.JoinedStr):
        return
    if old.isdigit() or old in ("True", "False", "None", *code.locals_at(node)):
        message = f"The quotes make `{old!r}` a piece of text, which is not the same as `{old}`."
        yield Edit(node, {node: old}, message, Evidence.PROGRESS)
    quoted = re.findall(r"""["']([\w ]+)["']""", code.complaint)
    for new in dict.fromkeys([old.lower(), old.capitalize(), old.strip(), *quoted]):
        message = f"`{old!r}` is not the text that the task gives. Every letter and capital counts."
        if new != old:
            yield Edit(node, {node: repr(new)}, message)


def fixed_value(node: ast.AST, code: Code) -> Iterator[Edit]:
    """A fixed value in place of a variable or an attribute."""
    function = code.around(node, ast.FunctionDef)
    if not isinstance(node, ast.Constant) or node.value is None or function is None:
        return
    if code.around(node, ast.Raise, ast.JoinedStr):
        return
    nearby = [each for each in find(function, ast.Attribute) if not code.is_called(each)]
    others = [*code.locals_at(node), *(f"self.{name}" for name in code.attributes_at(node))]
    others += [text(each) for each in nearby if type(code.value(each)) is type(node.value)]
    others += [f"len({text(each)})" for each in nearby if type(code.value(each)) is list]
    message = f"`{text(node)}` is a fixed value, and the right one is not always the same."
    for other in dict.fromkeys(others):
        if other != "self" and not text(code.parent(node) or node).startswith(f"{other} ="):
            yield Edit(node, {node: other}, message)


def other_number(node: ast.AST, code: Code) -> Iterator[Edit]:
    """A number that should be one of those in the check's message, or is out by their gap."""
    if isinstance(node, ast.Constant) and type(old := node.value) is int:
        match code.parent(node):
            case ast.Assign([ast.Name()]) | ast.Return() if old == 0:
                return  # the start of a total could be made to fit any one case
            case ast.Assign([ast.Attribute() as total]) if old == 0:
                uses = find(code.tree, ast.Attribute)
                if any(text(each) == text(total) and code.value(each) is not None for each in uses):
                    return  # so could that of an attribute which has been used since
        said = _numbers_in(code.complaint)
        gaps = [abs(first - second) for first, second in pairwise(said)]
        for new in dict.fromkeys([*said, *(old + gap * sign for gap in gaps for sign in (1, -1))]):
            message = f"`{old}` is the wrong number here. Compare it with the task."
            if abs(new - old) > 1:
                yield Edit(node, {node: str(new)}, message)


def missing_limit(node: ast.AST, code: Code) -> Iterator[Edit]:
    """A calculation that nothing keeps within its bounds."""
    match node:
        case ast.Call(ast.Name("abs"), [value]):
            message = "`abs` makes a negative number positive. It does not make it 0."
            yield Edit(node, {node: f"max(0, {text(value)})"}, message, Evidence.PROGRESS)
            return
        case ast.Return(ast.BinOp() as value) | ast.Assign(_, ast.BinOp() as value):
            line, result = "return " if isinstance(node, ast.Return) else "", text(value)
            line = line or text(node).removesuffix(result)
        case ast.AugAssign(target, sign, value):
            line, result = f"{text(target)} = ", text(ast.BinOp(target, sign, value))
        case _:
            return
    yield Edit(node, {node: f"{line}max(0, {result})"}, "Nothing stops this from going below 0.")
    for top in _numbers_in(code.complaint):
        message = f"Nothing stops this from going above {top}."
        yield Edit(node, {node: f"{line}min({top}, {result})"}, message, Evidence.LAST_RESORT)


def wrong_start(node: ast.AST, code: Code) -> Iterator[Edit]:
    """A search for the biggest or the smallest that starts from a number of its own."""
    function = code.around(node, ast.FunctionDef)
    match node:
        case ast.Assign([ast.Name(name)], ast.Constant(int()) | ast.UnaryOp() as start) if function:
            if any(name in text(test).split() for test in find(function, ast.Compare)):
                for sign, rest in (("-", "below that, or negative"), ("", "above that")):
                    message = f"`{name}` starts at `{text(start)}`. What if every value is {rest}?"
                    yield Edit(node, {start: f"float('{sign}inf')"}, message)


def wrong_collection(node: ast.AST, code: Code) -> Iterator[Edit]:
    """A list around what is a list already, and one item in place of a whole list."""
    match node:
        case ast.List([only]) if type(code.value(only)) is list:
            message = f"`{text(only)}` is a list already, so `{text(node)}` is a list in a list."
            yield Edit(node, {node: [only]}, message, Evidence.PROGRESS)
        case ast.AugAssign(target, ast.Add(), value) if type(code.value(value)) is str:
            message = "`+=` on a list adds each letter of a text as an item of its own."
            yield Edit(node, {node: f"{text(target)}.append({text(value)})"}, message)
        case ast.Assign([ast.Attribute() as target], ast.Name(item)):
            if not code.function_name(node).endswith("__init__"):
                message = f"`=` replaces the whole list `{text(target)}`, and does not add to it."
                yield Edit(node, {node: f"{text(target)}.append({item})"}, message)


def old_value_tested(node: ast.AST, code: Code) -> Iterator[Edit]:
    """A guard that tests an attribute, and not the value that is about to be put in it."""
    for line in code.after(node) if isinstance(node, ast.If) else ():
        match node, line:
            case ast.If(test), ast.Assign([ast.Attribute() as old], ast.Name(new)):
                uses = [each for each in find(test, ast.Attribute) if text(each) == text(old)]
                message = f"`{text(old)}` still has its old value here. Which should be tested?"
                yield Edit(test, dict.fromkeys(uses, new), message)


def never_stored(node: ast.AST, code: Code) -> Iterator[Edit]:
    """A new value that is returned, or put in a parameter, where an object had to be changed."""
    function = code.around(node, ast.FunctionDef)
    parameters = [each.arg for each in function.args.args] if function else []
    match node:
        case ast.Return(ast.expr() as value):
            message = "`return` only hands this value to the caller. It changes no attribute."
        case ast.Assign([ast.Name(name)], value) if name in parameters:
            message = (
                f"Assigning to the parameter `{name}` only points a local variable elsewhere. The "
                "caller's object stays as it was, unless you set one of its attributes."
            )
        case _:
            return
    places = [text(each) for each in find(value, ast.Attribute) if not code.is_called(each)]
    for name in parameters:
        owner = code.value(ast.Name(name), at=node)
        held = {} if is_library(type(owner)) or isinstance(owner, type) else attribute_values(owner)
        places += [f"{name}.{each}" for each in held if each.lstrip("_") in code.complaint]
    for place in dict.fromkeys(places):
        if place.partition(".")[0] in parameters:
            yield Edit(node, {node: f"{place} = {text(value)}"}, message)


def _numbers_in(message: str) -> list[int]:
    return [int(each) for each in re.findall(r"\d{1,9}", message)[-4:]]
