"""Edits to which thing a line means: a variable, an attribute, the object or its class."""

import ast
import builtins
from collections.abc import Iterator
from difflib import SequenceMatcher
from types import SimpleNamespace

from oop_games.course.repair.edits import Code, Edit, Evidence, Replacements, find, is_stored, text
from oop_games.introspection.attributes import attribute_values
from oop_games.introspection.origin import is_library

MAX_RIVALS = 6
RIVAL_METHODS = {
    "append": ("extend", "`append` adds its argument as one item, even if that is a list."),
    "extend": ("append", "`extend` adds each item of its argument, and not the thing itself."),
    "pop": ("remove", "`pop` takes a position, and `remove` takes the item itself."),
    "remove": ("pop", "`remove` takes the item itself, and `pop` takes a position."),
    "keys": ("values", "`keys()` gives a dictionary's keys, and not its values."),
    "values": ("keys", "`values()` gives a dictionary's values, and not its keys."),
}


def local_for_attribute(node: ast.AST, code: Code) -> Iterator[Edit]:
    """A local variable where the object had to remember something, or the reverse."""
    function = code.around(node, ast.FunctionDef)
    if function is None or "self" not in code.locals_at(node) or not is_stored(node):
        return
    if not isinstance(node, ast.Name | ast.Attribute):
        return
    uses = [each for each in find(function, type(node)) if text(each) == text(node)]
    if node is not min(filter(is_stored, uses), key=lambda each: each.lineno):
        return
    if isinstance(node, ast.Attribute):
        if function.name != "__init__" and find(function, ast.Return):
            message = (
                f"This line changes `{text(node)}` for good, each time that `{function.name}` is "
                "called. To work out an answer, use a local variable and leave the attribute alone."
            )
            first = function.body[0]
            start: Replacements = {first: [f"working = {text(node)}", first]}
            yield Edit(node, dict.fromkeys(uses, "working") | start, message)
        return
    message = (
        f"Plain `{node.id}` is a local variable, and it is gone when `{function.name}` ends. What "
        "the object has to remember goes in an attribute, after `self.`."
    )
    for name in dict.fromkeys([node.id, f"_{node.id}"]):
        is_known = name in code.attributes_at(node)
        if is_known or name == node.id:
            needs = Evidence.PROGRESS if is_known else Evidence.PASS
            if any(node.id in text(each) for each in find(function, ast.Return)):
                needs = Evidence.LAST_RESORT  # it is doing a local variable's proper job
            yield Edit(node, {node: f"self.{name}"}, message, needs)
            yield Edit(node, dict.fromkeys(uses, f"self.{name}"), message, needs)
    line = code.parent(node)
    if isinstance(line, ast.Assign) and isinstance(line.value, ast.Constant):
        message = (
            f"`{node.id}` is a local variable, so it starts again at `{text(line.value)}` each "
            f"time that `{function.name}` is called. To remember it between calls, make it an "
            "attribute, with its first value in `__init__`."
        )
        hoisted: Replacements = {line: "", function: [text(line), function]}
        yield Edit(node, dict.fromkeys(uses, f"self.{node.id}") | hoisted, message)


def wrong_owner(node: ast.AST, code: Code) -> Iterator[Edit]:
    """The class for the object, the object for its parent class, or one for a parameter."""
    names = code.locals_at(node)
    match node:
        case ast.Attribute(ast.Name(owner) as old, name) if code.is_class(owner) and names:
            message = (
                f"`{owner}.{name}` belongs to the class {owner} itself, so it is the same for "
                "every object. Which object do you mean?"
            )
            cls = code.around(node, ast.ClassDef) or code.tree
            alike = [each.value for each in find(cls, ast.Attribute) if text(each) == text(node)]
            call = code.parent(node)
            for other in names:
                yield Edit(node, dict.fromkeys(alike, other), message)
                if isinstance(call, ast.Call) and [other] == [text(a) for a in call.args[:1]]:
                    yield Edit(node, {old: other, call.args[0]: []}, message)
        case ast.Attribute(ast.Call(ast.Name("super")) as old, name):
            message = f"`super().{name}` is the parent's version, and skips this object's own."
            yield Edit(node, {old: "self"}, message)
        case ast.Attribute(ast.Name("self"), name) if not is_stored(node):
            if (plain := name.lstrip("_")) in names:
                message = (
                    f"`self.{name}` is the object's attribute, and not the variable `{plain}`."
                )
                yield Edit(node, {node: plain}, message)
            if code.is_called(node):
                message = f"`self.{name}` is this object's own version, and not its parent's."
                yield Edit(node, {node.value: "super()"}, message)
        case ast.Name(name) if name in code.attributes_at(node) and not is_stored(node):
            message = f"Plain `{name}` is a variable, and not this object's own `{name}`."
            yield Edit(node, {node: f"self.{name}"}, message)


def shared_or_copied(node: ast.AST, code: Code) -> Iterator[Edit]:
    """A second reference to a list where a copy was needed, or a new object for the old one."""
    match node:
        case ast.Return(ast.Name() | ast.Attribute() as value) | ast.Assign(
            _, ast.Name() | ast.Attribute() as value
        ) if type(code.value(value)) in (list, dict, set):
            kind = type(code.value(value)).__name__
            message = (
                f"This line makes no copy of `{text(value)}`. It gives out a second reference to "
                f"the same {kind}, so a change through either shows in both."
            )
            yield Edit(value, {value: f"{kind}({text(value)})"}, message)
        case (
            ast.Call(ast.Name("list" | "copy" | "deepcopy"), [value])
            | ast.Call(ast.Attribute(ast.Name("copy")), [value])
            | ast.Call(ast.Attribute(value, "copy"), [])
        ):
            message = f"This makes a copy, and the task needs `{text(value)}` itself."
            yield Edit(node, {node: [value]}, message)
        case ast.Call(ast.Name(cls)) if code.is_class(cls) and not hasattr(builtins, cls):
            attributes = [f"self.{name}" for name in code.attributes_at(node)]
            for other in [*code.locals_at(node), *attributes]:
                message = f"`{text(node)}` makes a new object. Use the one that you already have."
                yield Edit(node, {node: other}, message, Evidence.LAST_RESORT)


def wrong_variable(node: ast.AST, code: Code) -> Iterator[Edit]:
    """One variable in place of another."""
    names = code.locals_at(node)
    if isinstance(node, ast.Name) and node.id in names:
        message = f"`{node.id}` is the wrong variable here. What does it hold at this point?"
        function = code.around(node, ast.FunctionDef) or node
        for loop in find(function, ast.For):
            if text(loop.target) == node.id and node.lineno > (loop.end_lineno or 0):
                message = f"`{node.id}` is the loop variable. After the loop, it is the last item."
        if node.id == "self":
            message = "`self` is the object that this method belongs to. Is that the one you mean?"
        for other in names:
            if other != node.id:
                needs = Evidence.LAST_RESORT if is_stored(node) else Evidence.PASS
                yield Edit(node, {node: other}, message, needs)


def wrong_attribute(node: ast.AST, code: Code) -> Iterator[Edit]:
    """One attribute or method in place of another that the object has."""
    if not isinstance(node, ast.Attribute):
        return
    owner = text(node.value)
    if node.attr in RIVAL_METHODS:
        other, message = RIVAL_METHODS[node.attr]
        yield Edit(node, {node: f"{owner}.{other}"}, message)
    known = code.attributes_at(node) if owner == "self" else []
    rivals = {*known, *_members(code.value(node.value), code.is_called(node))} - {node.attr}
    likeness = {name: SequenceMatcher(None, name, node.attr).ratio() for name in sorted(rivals)}
    for other in sorted(likeness, key=lambda name: -likeness[name])[:MAX_RIVALS]:
        message = f"`{node.attr}` is the wrong one here. What else does `{owner}` have?"
        if likeness[other] > 0.8:
            message = f"`{node.attr}` and `{other}` are two different names. Which do you mean?"
        yield Edit(node, {node: f"{owner}.{other}"}, message)


def whole_for_part(node: ast.AST, code: Code) -> Iterator[Edit]:
    """An object for one of its attributes, a list for one of its items, or the reverse."""
    outer = code.parent(node)
    if not isinstance(node, ast.Name | ast.Attribute) or is_stored(node):
        return
    value, shown = code.value(node), text(node)
    is_local = shown.partition(".")[0] in code.locals_at(node)
    if isinstance(node, ast.Attribute) and is_local and not code.is_called(node):
        message = f"`{shown}` is only a part of an object, and the object itself is needed here."
        yield Edit(node, {node: [node.value]}, message)
    if isinstance(value, list | tuple) and isinstance(outer, ast.Call | ast.Compare):
        message = f"`{shown}` is a whole list, and one item is needed here. Loop over the list."
        yield Edit(node, {node: f"{shown}[0]"}, message, Evidence.PROGRESS)
    if not isinstance(outer, ast.Attribute):
        part = "methods" if code.is_called(node) else "attributes"
        message = f"`{shown}` is a whole object, and one of its {part} is needed here."
        for name in _members(value, code.is_called(node))[: 2 * MAX_RIVALS]:
            yield Edit(node, {node: f"{shown}.{name}"}, message)


def _members(thing: object, methods: bool) -> list[str]:
    """An object's public methods or data. A library's could do anything, so none are tried."""
    if (is_library(type(thing)) and not isinstance(thing, SimpleNamespace)) or isinstance(
        thing, type
    ):
        return []
    shared = {name: each for cls in type(thing).__mro__[::-1] for name, each in vars(cls).items()}
    # A class's own collections would not be put back after an edit had changed them.
    fixed = {
        name: each
        for name, each in shared.items()
        if not isinstance(each, list | dict | set | type)
    }
    members = attribute_values(thing) | fixed
    return [n for n, each in members.items() if n[0] != "_" and callable(each) == methods]
