"""A constructor that never runs a parent's `__init__` which sets attributes."""

import ast
from collections.abc import Iterator

from oop_games.review.code import Code, family_line
from oop_games.review.remarks import Finding, at
from oop_games.review.routines import Routine
from oop_games.review.wording import listed, named
from oop_games.uml.classes.read.fields import fields_of
from oop_games.uml.classes.read.names import Definition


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
            for call in method.find(ast.Call):
                called += _first_with_init(_searched_by(method, call, line))
        ran += [other for other in dict.fromkeys(called) if other not in ran]
    return ran


def _searched_by(method: Routine, call: ast.Call, line: list[Definition]) -> list[Definition]:
    """Where this call looks for an `__init__`, if it is a call of one."""
    if not isinstance(call.func, ast.Attribute) or call.func.attr != "__init__":
        return []
    match method.unaliased(call.func.value):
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
    values = (getattr(each.scope.own(name), "value", None) for each in family_line(cls))
    return any(value and not isinstance(value, ast.Call) for value in values)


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
        at(code.listings[cls], init.line if init else cls.node.lineno),
        "missing-super",
        cls,
    )
