"""Lines that Python accepts, but that are wrong on the face of it, each with its repair."""

import ast
import re
from collections.abc import Iterator
from copy import deepcopy

from pyflakes.checker import Checker

from oop_games.course.repair.edits import LOOPS, Code, Edit, Evidence, Replacements, find, text
from oop_games.course.student_code import IN_PLACE
from oop_games.introspection.origin import is_library

RESIZING = ("append", "insert", "pop", "remove")
# The rules of Pyflakes that are about behaviour, in a beginner's words.
LINT_RULES = {
    "UnusedVariable": "`{0}` is a local variable, and nothing uses the value that it gets here.",
    "RedefinedWhileUnused": "There are two definitions of `{0}`, and this one replaces the first.",
    "IsLiteral": "`is` asks whether two things are the very same object. Compare values with `==`.",
    "IfTuple": "The comma makes this condition a tuple, and that always counts as true.",
    "MultiValueRepeatedKeyLiteral": "The key `{0!r}` is there twice. Only its last value counts.",
}


def lint(node: ast.AST, code: Code) -> Iterator[Edit]:
    """What Pyflakes finds. These come with no repair."""
    if code.parent(node) is not code.tree or not isinstance(node, ast.stmt):
        return
    # Pyflakes writes notes of its own on the nodes, so it gets a copy.
    for found in Checker(ast.Module([deepcopy(node)], [])).messages:
        if message := LINT_RULES.get(type(found).__name__):
            lines = [each for each in find(node, ast.stmt) if each.lineno <= found.lineno]
            line = max(lines, key=lambda each: each.lineno, default=node)
            yield _certain(line, {}, message.format(*found.message_args))


def mistyped_assignment(node: ast.AST, code: Code) -> Iterator[Edit]:
    """`=+`, `x = x.append(...)`, a stray comma, and an assignment that is back to front."""
    if not isinstance(node, ast.Assign):
        return
    target = node.targets[0]
    name, value = text(target), text(node.value)
    if value[0] in "+-" and node.value.col_offset - (target.end_col_offset or 0) in (1, 2):
        sign = value[0]
        message = f"`={sign}` is not `{sign}=`. Python reads this line as `{name} = {value}`, "
        message += "which replaces the old value."
        needs = Evidence.NONE if sign == "+" else Evidence.PROGRESS
        yield Edit(node, {node: f"{name} {sign}= {value[1:]}"}, message, needs)
    match node.value:
        case ast.Call(ast.Attribute(owner, method)) if method in IN_PLACE and is_library(
            type(code.value(owner))
        ):
            message = f"`{method}` makes its change in place and returns `None`, so this line "
            yield _certain(node, {node: value}, f"{message}sets `{name}` to `None`.")
        case ast.Tuple([only]):
            message = "The comma at the end of this line makes the value a tuple."
            yield Edit(node, {node.value: [only]}, message, Evidence.PROGRESS)
        case ast.Attribute() | ast.Name() if value.partition(".")[0] in code.locals_at(node):
            message = "This assignment is back to front. `=` changes the name on its left."
            yield Edit(node, {node: f"{value} = {name}"}, message)


def no_effect(node: ast.AST, code: Code) -> Iterator[Edit]:
    """A statement that works something out and does nothing with it."""
    if not isinstance(node, ast.Expr | ast.Return) or node.value is None:
        return
    value = text(node.value)
    match node:
        case ast.Expr(ast.Call(ast.Name(name))) | ast.Return(ast.Call(ast.Name(name))) if (
            code.is_class(name, BaseException)
        ):
            message = f"This line makes the {name}, but it takes `raise` to stop the caller."
            yield _certain(node, {node: f"raise {value}"}, message)
        case ast.Return(ast.Call(ast.Attribute(owner, method))) if method in IN_PLACE:
            message = f"`{method}` makes its change in place and returns `None`, not the list."
            steps = [f"it = {text(owner)}", value.replace(text(owner), "it", 1), "return it"]
            yield Edit(node, {node: steps}, message)
        case ast.Expr(ast.Compare(left, [ast.Eq()], [right])):
            message = "`==` only compares, so this line changes nothing."
            assigned = f"{text(left)} = {text(right)}"
            yield _certain(node, {node: assigned}, f"{message} One `=` assigns.")
            yield _certain(node, {node: f"return {value}"}, f"{message} Is a `return` missing?")
        case ast.Expr(ast.Name() | ast.Attribute()) if callable(code.value(node.value)):
            message = f"`{value}` has no brackets after it, so it is named but never called."
            yield _certain(node, {node: f"{value}()"}, message)
        case ast.Expr(ast.UnaryOp(_, ast.UnaryOp(_, counter))) if value[:2] in ("++", "--"):
            message = f"Python has no `{value[:2]}`, so this line changes nothing."
            yield _certain(node, {node: f"{text(counter)} {value[0]}= 1"}, message)
        case ast.Expr(ast.Call() | ast.Await() | ast.Yield() | ast.YieldFrom() | ast.ListComp()):
            pass
        case ast.Expr(result):
            message = f"This line works out `{value}` and throws the result away."
            if isinstance(result, ast.BinOp):
                kept = f"{text(result.left)} = {value}"
                yield _certain(node, {node: kept}, f"{message} Nothing is assigned.")
            yield _certain(node, {node: f"return {value}"}, f"{message} Is a `return` missing?")


def early_ending(node: ast.AST, code: Code) -> Iterator[Edit]:
    """A `return` that ends a loop on its first time round, or leaves lines that can never run."""
    if not isinstance(node, ast.Return | ast.Raise):
        return
    word, outer = type(node).__name__.lower(), code.parent(node)
    for skipped in code.after(node)[:1]:
        message = f"This line never runs, because the `{word}` above it ends the method."
        last = code.after(node)[-1]
        yield _certain(skipped, {node: "", last: [last, text(node)]}, message)
        yield _certain(skipped, {node: ""}, message)
        if isinstance(outer, ast.If):
            rest = code.after(node)
            moved: Replacements = {outer: [outer, *map(text, rest)]}
            yield _certain(skipped, dict.fromkeys(rest, "") | moved, f"{message} Check its indent.")
    loop = code.around(node, *LOOPS)
    if loop and isinstance(node, ast.Return):
        message = "This `return` is inside the loop, so the loop stops the first time round."
        moves: list[Replacements] = [{node: "", loop: [loop, text(node)]}]
        moves += [{node: text(node.value)}] if node.value else []
        if outer is not loop:
            message = "This `return` is inside the loop, so the later items are never looked at."
        for move in moves:
            yield Edit(node, move, message, Evidence.NONE if outer is loop else Evidence.PASS)


def fixed_condition(node: ast.AST, code: Code) -> Iterator[Edit]:
    """A condition that is never true, or always."""
    match node:
        case ast.BoolOp(ast.Or(), [ast.Compare(left, [ast.Eq()]), ast.Constant(value) as bare]):
            message = f"Each side of `or` is a test of its own, and `{value!r}` alone compares "
            yield _certain(node, {bare: f"{text(left)} == {value!r}"}, f"{message}nothing.")
        case ast.BoolOp() | ast.Compare(ops=[_, _]) if (fixed := _fixed_result(node)) is not None:
            message = f"`{text(node)}` is {'always' if fixed else 'never'} true, for any number."
            match node:
                case ast.BoolOp(_, tests):
                    other = (" and " if fixed else " or ").join(map(text, tests))
                case ast.Compare(_, _, [middle, _]):
                    other = text(node).replace(
                        f" {text(middle)} ", " {0} or {0} ".format(text(middle))
                    )
            yield _certain(node, {node: other}, message)
        case ast.Compare(left, [ast.Eq() | ast.NotEq()], [ast.Constant(str()) as right]):
            cls = type(code.value(left))
            if cls is type or (not is_library(cls) and cls.__eq__ is object.__eq__):
                what = "a class" if cls is type else "an object"
                message = f"`{text(left)}` is {what}, so it never equals the text `{text(right)}`."
                yield _certain(node, {}, message)


def swallowed_error(node: ast.AST, code: Code) -> Iterator[Edit]:
    """A `try` that catches what its own lines raise."""
    if isinstance(node, ast.Try) and not any(find(each, ast.Raise) for each in node.handlers):
        is_own = any(find(line, ast.Raise) for line in node.body)
        message = f"This `except` catches {'your own `raise`' if is_own else 'the error'}, so the "
        message += "caller never hears of it."
        for handler in node.handlers[:1]:
            needs = Evidence.PROGRESS if is_own else Evidence.PASS
            yield Edit(handler, {node: [*node.body, *node.orelse]}, message, needs)


def changed_while_looping(node: ast.AST, code: Code) -> Iterator[Edit]:
    """A loop that adds to its own list, or removes from it."""
    if isinstance(node, ast.For) and isinstance(node.iter, ast.Name | ast.Attribute):
        items = text(node.iter)
        is_plain = any(f"{items}.{method}(" in text(node) for method in RESIZING)
        is_plain = is_plain and not find(node, ast.Break, ast.Return)
        message = (
            f"`{items}` changes while this loop is going through it, so the loop loses its place. "
            "Loop over a copy, or build a new list."
        )
        needs = Evidence.NONE if is_plain else Evidence.PASS
        yield Edit(node, {node.iter: f"list({items})"}, message, needs)


def missing_f(node: ast.AST, code: Code) -> Iterator[Edit]:
    """Text with a name in braces, and no `f` before it."""
    if isinstance(node, ast.Constant) and isinstance(node.value, str):
        braces = re.search(r"\{(?:\w+\()*(\w+)[^{}]*\}", node.value)
        is_plain = not isinstance(code.parent(node), ast.Attribute | ast.JoinedStr)
        if braces and is_plain and braces[1] in [*code.locals_at(node), *code.attributes_at(node)]:
            message = f"This text has no `f` before its quotes, so `{braces[0]}` is not filled in."
            yield _certain(node, {node: f"f{node.value!r}"}, message)


def _certain(node: ast.stmt | ast.expr, repair: Replacements, message: str) -> Edit:
    return Edit(node, repair, message, Evidence.NONE)


def _fixed_result(test: ast.expr) -> bool | None:
    """The result of comparing one value with some numbers, if the value makes no difference."""
    parts = test.values if isinstance(test, ast.BoolOp) else [test]
    if not all(isinstance(part, ast.Compare) for part in parts):
        return None
    sides = [side for part in find(test, ast.Compare) for side in (part.left, *part.comparators)]
    numbers = [float(text(side)) for side in sides if re.fullmatch(r"-?\d+", text(side))]
    unknown = [side for side in sides if not re.fullmatch(r"-?\d+", text(side))]
    is_arithmetic = not find(test, ast.In, ast.NotIn, ast.Is, ast.IsNot)
    if len(set(map(text, unknown))) != 1 or not numbers or not is_arithmetic:
        return None
    formula = text(Edit(test, dict.fromkeys(unknown, "x"), "").applied_to(test))
    results = {eval(formula, {"x": n + step}) for n in numbers for step in (-0.5, 0, 0.5)}
    return results.pop() if len(results) == 1 else None
