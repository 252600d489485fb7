"""Edits to a calculation: its comparisons, operators and numbers."""

import ast
from collections.abc import Iterator

from oop_games.course.repair.edits import Code, Edit, Evidence, altered, text

BOUNDARIES: dict[type, type] = {ast.Lt: ast.LtE, ast.LtE: ast.Lt, ast.Gt: ast.GtE, ast.GtE: ast.Gt}
MIRRORS: dict[type, type] = {ast.Lt: ast.Gt, ast.LtE: ast.GtE, ast.Gt: ast.Lt, ast.GtE: ast.LtE}
IDENTITIES: dict[type, type] = {
    ast.Eq: ast.Is,
    ast.Is: ast.Eq,
    ast.NotEq: ast.IsNot,
    ast.IsNot: ast.NotEq,
}
ORDERINGS = (ast.GtE, ast.LtE, ast.Gt, ast.Lt, ast.Eq, ast.NotEq)
SIGNS: dict[type, tuple[str, tuple[type, ...]]] = {
    ast.Add: ("+", (ast.Sub, ast.Mult)),
    ast.Sub: ("-", (ast.Add,)),
    ast.Mult: ("*", (ast.Add, ast.FloorDiv)),
    ast.Div: ("/", (ast.FloorDiv, ast.Mult)),
    ast.FloorDiv: ("//", (ast.Div, ast.Mult)),
    ast.Mod: ("%", (ast.FloorDiv,)),
    ast.Pow: ("**", (ast.Mult,)),
    ast.BitXor: ("^", (ast.Pow,)),
}
OPPOSITES = {
    "min": ("max", "`min` gives the smaller of its values. Is that the one that you want here?"),
    "max": ("min", "`max` gives the larger of its values. Is that the one that you want here?"),
    "any": ("all", "`any` is true as soon as one item is. Is one enough here?"),
    "all": ("any", "`all` is true only if every item is. Does it take every one here?"),
}


def wrong_comparison(node: ast.AST, code: Code) -> Iterator[Edit]:
    """`<` for `<=`, `<` for `>`, `==` for `is`, and so on."""
    if not isinstance(node, ast.Compare):
        return
    for place, old in enumerate(map(type, node.ops)):
        options: dict[type | None, str] = {
            BOUNDARIES.get(old): "goes wrong at the boundary. What should happen when its two "
            "sides are exactly equal?",
            MIRRORS.get(old): "is the wrong way round. Which side should be the bigger?",
        }
        if not isinstance(node.comparators[place], ast.Constant) or old in (ast.Is, ast.IsNot):
            options[IDENTITIES.get(old)] = (
                "asks the wrong question. `==` asks whether two values are equal, and `is` "
                "whether they are the very same object."
            )
        for other in ORDERINGS if old in ORDERINGS else ():
            options.setdefault(other, "is true in the wrong cases. Exactly when should it be true?")
        for new, fault in options.items():
            if new not in (None, old) and new is not None:
                signs = [*node.ops[:place], new(), *node.ops[place + 1 :]]
                message = f"The comparison `{text(node)}` {fault}"
                yield Edit(node, {node: altered(node, ops=signs)}, message)


def equal_for_same(node: ast.AST, code: Code) -> Iterator[Edit]:
    """Comparing two objects' attributes for the objects, or an object with its class."""
    match node:
        case ast.Compare(ast.Attribute(one, name), [sign], [ast.Attribute(other, same)]) if (
            name == same
        ):
            word = "is not" if isinstance(sign, ast.NotEq) else "is"
            message = f"Two different objects can have an equal `{name}`. Are they the same object?"
            yield Edit(node, {node: f"{text(one)} {word} {text(other)}"}, message)
        case ast.Compare(left, [sign], [right]) if type(sign) in IDENTITIES:
            is_object = code.value(left) is not None and not isinstance(code.value(left), type)
            if is_object and isinstance(code.value(right), type):
                message = (
                    f"`{text(left)}` is an object and `{text(right)}` is a class, so the two are "
                    "never equal. `isinstance` asks whether an object is of a class."
                )
                word = "not " if isinstance(sign, ast.NotEq | ast.IsNot) else ""
                repair = f"{word}isinstance({text(left)}, {text(right)})"
                yield Edit(node, {node: repair}, message, Evidence.NONE)


def wrong_logic(node: ast.AST, code: Code) -> Iterator[Edit]:
    """`and` for `or`, `min` for `max`, `True` for `False`, and a condition that is backwards."""
    match node:
        case ast.BoolOp(ast.And()):
            message = "`and` is true only when both of its sides are. Should it take both here?"
            yield Edit(node, {node: altered(node, op=ast.Or())}, message)
        case ast.BoolOp():
            message = "`or` is true when either of its sides is. Is one of them enough here?"
            yield Edit(node, {node: altered(node, op=ast.And())}, message)
        case ast.Name(name) if name in OPPOSITES:
            yield Edit(node, {node: OPPOSITES[name][0]}, OPPOSITES[name][1])
        case ast.Constant(bool(value)):
            yield Edit(node, {node: str(not value)}, f"Is `{value}` the right value here?")
        case ast.If(test) | ast.While(test) | ast.IfExp(test) | ast.comprehension(ifs=[test]):
            message = f"The condition `{text(test)}` is backwards: true when it should be false."
            yield Edit(test, {test: f"not ({text(test)})"}, message)
    match node:
        case ast.Return(ast.Compare() | ast.BoolOp() as test) | ast.UnaryOp(ast.Not(), test):
            message = f"The test `{text(test)}` is used backwards: true where it should be false."
            yield Edit(test, {test: f"not ({text(test)})"}, message)


def needless_condition(node: ast.AST, code: Code) -> Iterator[Edit]:
    """One part too many in an `and` or an `or`."""
    if isinstance(node, ast.BoolOp):
        for part in node.values:
            rest = [each for each in node.values if each is not part]
            new = altered(node, values=rest) if rest[1:] else rest
            message = f"The part `{text(part)}` of this condition gives the wrong result here."
            yield Edit(part, {node: new}, message, Evidence.LAST_RESORT)


def wrong_operator(node: ast.AST, code: Code) -> Iterator[Edit]:
    """`+` for `-`, `/` for `//`, `=` for `+=`, and a minus sign too many."""
    match node:
        case ast.BinOp(op=old) | ast.AugAssign(op=old) if type(old) in SIGNS:
            sign, others = SIGNS[type(old)]
            sign += "=" if isinstance(node, ast.AugAssign) else ""
            for new in others:
                message = f"`{sign}` is the wrong operator in `{text(node)}`."
                if {type(old), new} == {ast.Div, ast.FloorDiv}:
                    message += " `/` always gives a float, and `//` rounds down to a whole number."
                yield Edit(node, {node: altered(node, op=new())}, message)
        case ast.UnaryOp(ast.USub(), value):
            yield Edit(node, {node: [value]}, f"`{text(node)}` has the wrong sign.")
    match node:
        case ast.AugAssign(target, _, value):
            message = f"This line builds on the old value of `{text(target)}`. Should it?"
            yield Edit(node, {node: f"{text(target)} = {text(value)}"}, message)
        case ast.Assign([ast.Name() | ast.Attribute() as target], value):
            function = code.around(node, ast.FunctionDef)
            for sign in "+-" if function and function.name != "__init__" else "":
                message = f"`=` replaces the old value of `{text(target)}`, which is then lost."
                message += " This line has to build on it."
                yield Edit(node, {node: f"{text(target)} {sign}= {text(value)}"}, message)


def wrong_number(node: ast.AST, code: Code) -> Iterator[Edit]:
    """A number that is off by one."""
    if isinstance(node, ast.Constant) and type(node.value) is int:
        message = f"The number `{node.value}` here is off by one."
        # A count that starts at 1 could make up for a mistake elsewhere.
        is_start = node.value == 0 and isinstance(code.parent(node), ast.Assign)
        needs = Evidence.LAST_RESORT if is_start else Evidence.PASS
        for new in (node.value + 1, node.value - 1):
            yield Edit(node, {node: str(new)}, message, needs)


def wrong_amount(node: ast.AST, code: Code) -> Iterator[Edit]:
    """A calculation that is off by one, or has the wrong sign, or brackets in the wrong place."""
    match node:
        case ast.Call(ast.Name("range"), [*_, amount]) | (ast.Call(ast.Name("len")) as amount) if (
            not isinstance(amount, ast.Constant)
        ):
            for step in ("+ 1", "- 1"):
                message = f"`{text(node)}` is off by one here. Work through a small example."
                yield Edit(node, {amount: f"({text(amount)}) {step}"}, message)
        case ast.Return(ast.Constant(int()) | ast.Attribute() | ast.BinOp() | ast.Call() as value):
            if type(code.result(node)) is not bool:
                message = f"`{text(value)}` has the wrong sign."
                yield Edit(value, {value: f"-({text(value)})"}, message)
        case ast.BinOp(left, ast.Add() | ast.Sub(), ast.Constant(1)):
            yield Edit(node, {node: [left]}, f"`{text(node)}` is off by one.")
    match node:
        case ast.BinOp(left, ast.Add() | ast.Sub(), ast.BinOp(middle, _, _) as right):
            [first] = altered(node, left=left, right=middle)
            message = f"Python works out `{text(right)}` first. Are brackets missing?"
            yield Edit(node, {node: altered(right, left=first)}, message)
