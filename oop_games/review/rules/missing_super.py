"""A constructor that never runs a parent's `__init__` which sets attributes."""

import ast
from collections.abc import Iterator

from oop_games.review.code import Code, family_line
from oop_games.review.remarks import Finding, at
from oop_games.review.routines import Routine
from oop_games.review.wording import listed, named
from oop_games.uml.classes.read.fields import fields_of
from oop_games.uml.classes.read.names import Definition, Function, Variable


def find(code: Code) -> Iterator[Finding]:
    """A class is not blamed for what its parent leaves out."""
    for cls in code.classes:
        if not _has_init(cls) or not cls.ancestors():
            continue
        ran = _initialised_by(code, cls)
        parents = [base for base in cls.bases() if isinstance(base, Definition)]
        for skipped in (c for parent in parents for c in _initialised_by(code, parent)):
            names = _set_by(code, skipped)
            if skipped not in ran and names and skipped.identity != cls.identity:
                have = {name for each in ran for name in _set_by(code, each)}
                missing = [
                    name for name in names if name not in have and not _has_default(cls, name)
                ]
                if missing or not fields_of(skipped):
                    yield _finding(code, cls, skipped, missing)
                    break


def _initialised_by(code: Code, cls: Definition) -> list[Definition]:
    """The classes whose `__init__` runs when an object of this one is made."""
    line = family_line(cls)
    ran = _first_with_init(line)
    for each in ran:
        called = [c for c in each.ancestors() if fields_of(c)] if _is_generated(each) else []
        for method in code.constructors(each):
            for node in method.find(ast.Attribute):
                if node.attr == "__init__" and type(method.parents[node]) is not ast.Expr:
                    called += _first_with_init(_searched_by(method, node.value, line))
        ran += [other for other in dict.fromkeys(called) if other not in ran]
    return ran


def _searched_by(method: Routine, holder: ast.expr, line: list[Definition]) -> list[Definition]:
    """The classes in which `holder.__init__` is looked for."""
    match method.unaliased(holder):
        case ast.Call(ast.Name("super"), arguments):
            after = method.meaning(arguments[0]) if arguments else None
            after = after if isinstance(after, Definition) and after in line else method.owner
            return line[line.index(after) + 1 :] if after in line else []
        case other if isinstance(parent := method.meaning(other), Definition):
            return family_line(parent)
    return line[1:]  # it cannot be told, so it is taken to be right


def _first_with_init(classes: list[Definition]) -> list[Definition]:
    return [cls for cls in classes if _has_init(cls)][:1]


def _has_init(cls: Definition) -> bool:
    return "__init__" in cls.scope.bindings or _is_generated(cls)


def _is_generated(cls: Definition) -> bool:
    """A dataclass is given an `__init__`, which fills in its parents' fields too."""
    return "__init__" not in cls.scope.bindings and bool(fields_of(cls))


def _set_by(code: Code, cls: Definition) -> list[str]:
    nodes = (node for method in code.constructors(cls) for node in method.own_attributes())
    names = [node.attr for node in nodes if isinstance(node.ctx, ast.Store)]
    fields = fields_of(cls) if _is_generated(cls) else []
    return list(dict.fromkeys([*(field.name for field in fields), *names]))


def _has_default(cls: Definition, name: str) -> bool:
    """Does the class itself stand in for the attribute, with a property or a plain value?"""
    for each in family_line(cls):
        match each.scope.own(name):
            case Function() | Variable(ast.Constant()):
                return True
    return False


def _finding(code: Code, cls: Definition, parent: Definition, missing: list[str]) -> Finding:
    init = None if _is_generated(cls) else code.method(cls, "__init__")
    if missing:
        harm = f"So its objects start with no {listed(missing, 'or')}, and code that needs "
        harm += f"{'them' if missing[1:] else 'it'} will fail."
    else:
        harm = f"It sets the same attributes, but will miss any that {named(parent)} gains."
    is_next = _first_with_init(cls.ancestors()) == [parent]
    call = "super().__init__(...)" if is_next else f"{parent.node.name}.__init__(self, ...)"
    return Finding(
        f"{init or named(cls)} never runs `{parent.node.name}.__init__`. {harm} Call `{call}` "
        f"{'first' if init else 'in `__post_init__`'}, and set only what is new. See lesson 04.",
        at(code.listing(cls), init.line if init else cls.node.lineno),
        "missing-super",
        cls,
    )
