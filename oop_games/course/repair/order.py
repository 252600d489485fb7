"""Edits to what runs when: the order of statements, their indentation, and `if` for `elif`."""

import ast
from collections.abc import Iterator

from oop_games.course.repair.edits import (
    LOOPS,
    Code,
    Edit,
    Evidence,
    altered,
    find,
    is_stored,
    text,
)

BLOCKS = (ast.For, ast.While, ast.If)
ENDINGS = (ast.Return, ast.Raise, ast.Break, ast.Continue)


def wrong_indentation(node: ast.AST, code: Code) -> Iterator[Edit]:
    """A line that is inside a loop or an `if` and should be outside it, or the reverse."""
    if not isinstance(node, BLOCKS):
        return
    is_loop = isinstance(node, LOOPS)
    name = "the loop" if is_loop else f"the `if` on line {node.lineno}"
    often = "every time round" if is_loop else "in only one of the cases"
    last_block = node.orelse or node.body
    for last in last_block[1:] if last_block[1:] else last_block[: bool(node.orelse)]:
        moved = [last, *code.after(last)]
        message = f"This line is indented inside {name}, so it runs {often}. Should it?"
        yield Edit(last, {node: [node, *map(text, moved)]} | dict.fromkeys(moved, ""), message)
    if is_loop and node.body[1:]:
        first = node.body[0]
        message = "This line is inside the loop, so it starts afresh every time round. Should it?"
        yield Edit(first, {node: [text(first), node], first: ""}, message)
    often = "only once, and not each time round" if is_loop else "whatever the condition says"
    block = code.block(node)
    for line in code.after(node)[:1]:
        message = f"This line is not indented inside {name}, so it runs {often}."
        if not isinstance(node.body[-1], ENDINGS):
            yield Edit(line, {node.body[-1]: [node.body[-1], text(line)], line: ""}, message)
        if not is_loop and not node.orelse and not isinstance(node.body[-1], ENDINGS):
            message = f"This line also runs after the lines under {name}. Is an `else` missing?"
            rest = code.after(node)
            new = altered(node, orelse=ast.parse("\n".join(map(text, rest))).body)
            yield Edit(line, {node: new} | dict.fromkeys(rest, ""), message)
    for line in filter(_does_something, block[: block.index(node)]):
        message = f"This line comes before {name}, so it runs {often}."
        yield Edit(line, {node.body[0]: [text(line), node.body[0]], line: ""}, message)


def wrong_order(node: ast.AST, code: Code) -> Iterator[Edit]:
    """A statement that comes too early, or too late."""
    if not isinstance(node, ast.stmt) or not code.around(node, ast.FunctionDef):
        return
    later = code.after(node)
    for other in later:
        if _is_independent(node, other):
            continue
        message = f"The order matters here: this line runs before `{_heading(other)}`. Should it?"
        if not isinstance(other, ENDINGS):
            yield Edit(node, {node: "", other: [other, text(node)]}, message)
        if other is not later[0] and not isinstance(other, ENDINGS):
            message = f"The order matters here: this line runs after `{_heading(node)}`. Should it?"
            yield Edit(other, {node: [text(other), node], other: ""}, message)


def wrong_branch(node: ast.AST, code: Code) -> Iterator[Edit]:
    """Two `if`s for an `if` and an `elif`, or the reverse, and a loop that stops too soon."""
    if isinstance(node, ast.If) and not node.orelse and not isinstance(node.body[-1], ENDINGS):
        for second in code.after(node)[:1]:
            if isinstance(second, ast.If):
                message = (
                    "This second `if` is tested even when the first one has just run, so both "
                    "can happen. With `elif` or `else`, only one of the two does."
                )
                new = altered(node, orelse=ast.parse(text(second)).body)
                yield Edit(second, {node: new, second: ""}, message, Evidence.PROGRESS)
    match node:
        case ast.If(orelse=[ast.If() as second]) if not isinstance(node.body[-1], ENDINGS):
            message = "This `elif` is skipped whenever the `if` above it is true. Should it be?"
            yield Edit(second, {node: [*altered(node, orelse=[]), second]}, message)
            [inner] = altered(node, orelse=second.orelse)
            message = "The first test that is true wins, so the order of these tests matters."
            yield Edit(node, {node: altered(second, orelse=[inner])}, message)
        case ast.Break():
            yield Edit(node, {node: "continue"}, "`break` ends the whole loop. Should it end here?")
        case ast.Continue():
            yield Edit(node, {node: "break"}, "`continue` lets the loop go on. Should it go on?")


def missing_stop(node: ast.AST, code: Code) -> Iterator[Edit]:
    """An `if` that should have ended the loop or the method."""
    if isinstance(node, ast.If) and not isinstance(last := node.body[-1], ENDINGS):
        if code.around(node, *LOOPS):
            message = "After this line the loop carries on, although it has found what it wanted."
            yield Edit(last, {last: [last, "break"]}, message)
        if code.after(node):
            message = "After this line the method carries on with the lines below. Should it?"
            yield Edit(last, {last: [last, "return"]}, message)


def endless_loop(node: ast.AST, code: Code) -> Iterator[Edit]:
    """A `while` whose lines never touch the variables of its condition. It has no repair."""
    if not isinstance(node, ast.While) or find(node, ast.Break, ast.Return, ast.Raise):
        return
    names = [each.id for each in find(node.test, ast.Name)]
    stored = [each.id for each in find(node, ast.Name) if is_stored(each)]
    is_plain = not find(node.test, ast.Call, ast.Attribute, ast.Subscript)
    are_numbers = all(type(code.value(each)) is int for each in find(node.test, ast.Name))
    if names and is_plain and are_numbers and not set(names) & set(stored):
        message = f"Nothing in this loop changes `{names[0]}`, so `{text(node.test)}` stays true."
        yield Edit(node, {}, message, Evidence.NONE)


def wrong_method(node: ast.AST, code: Code) -> Iterator[Edit]:
    """A line that belongs in `__init__`, or one that only some of the methods remember."""
    if not isinstance(node, ast.FunctionDef) or not isinstance(code.parent(node), ast.ClassDef):
        return
    methods = [each for each in code.block(node) if isinstance(each, ast.FunctionDef)]
    last = node.body[-1]
    for method in (each for each in methods if each is not node):
        for line in filter(_does_something, find(method, ast.Expr, ast.Assign)):
            if node.name == "__init__" and line in method.body:
                message = (
                    f"This line runs again each time that `{method.name}` is called. What should "
                    "happen only once belongs in `__init__`."
                )
                needs = Evidence.PROGRESS if text(line) in map(text, node.body) else Evidence.PASS
                yield Edit(line, {line: "", last: [last, text(line)]}, message, needs)
            if isinstance(line, ast.Expr) and text(line) not in text(node):
                message = f"`{node.name}` leaves out a step that `{method.name}` remembers."
                yield Edit(node, {last: [last, text(line)]}, message, Evidence.LAST_RESORT)


def needless_line(node: ast.AST, code: Code) -> Iterator[Edit]:
    """A statement, a condition or a decorator that does harm."""
    if isinstance(node, ast.FunctionDef | ast.ClassDef):
        for each in node.decorator_list:
            message = f"`@{text(each)}` does not belong on this `{node.name}`. Remove it."
            yield Edit(each, {each: []}, message, Evidence.LAST_RESORT)
    elif isinstance(node, ast.stmt) and _does_something(node):
        message = "This line does something that the task does not ask for. Do you need it?"
        if isinstance(node, ast.Raise):
            message = "The task does not need this `raise`, and it refuses what should be allowed."
        yield Edit(node, {node: ""}, message, Evidence.LAST_RESORT)
    if isinstance(node, ast.If):
        message = (
            f"The lines under this `if` are skipped unless `{text(node.test)}`. Should they be?"
        )
        yield Edit(node, {node: node.body}, message, Evidence.LAST_RESORT)


def _does_something(statement: ast.stmt) -> bool:
    is_text = isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)
    return not is_text and not isinstance(statement, ast.Pass)


def _is_independent(first: ast.stmt, second: ast.stmt) -> bool:
    """Are these plain assignments, neither of which mentions what the other sets?"""
    if not isinstance(first, ast.Assign) or not isinstance(second, ast.Assign):
        return False
    return text(first.targets[0]) not in text(second) and text(second.targets[0]) not in text(first)


def _heading(statement: ast.stmt) -> str:
    return text(statement).splitlines()[0]
