"""A class that disables what it inherits, or inherits only to get at a part."""

import ast
import re
from collections.abc import Iterator

from oop_games.review.code import Code, family_line, is_ordinary
from oop_games.review.remarks import Finding, at
from oop_games.review.routines import Routine
from oop_games.review.rules.mutables import changes_self
from oop_games.review.rules.part_as_parent import COLLECTIONS, part_as_parent
from oop_games.review.wording import listed, named
from oop_games.uml.classes.read.names import Definition, Library

REFUSAL = re.compile(
    r"\b(can ?not|\w+n['\u2019]t|do(es)? not|unable|not (supported|allowed|permitted|possible))\b",
    re.IGNORECASE,
)


def find(code: Code) -> Iterator[Finding]:
    """A hook or a null object that passes is no fault, and nor is a mixin."""
    for cls in filter(is_ordinary, code.classes):
        for base in cls.bases():
            if disabled := _disabled(code, cls, base):
                parent = named(base.name if isinstance(base, Library) else base)
                yield Finding(
                    f"{named(cls)} inherits from {parent}, but disables {listed(disabled)}. So "
                    f"code that works with any {parent} has to make an exception for it. Move "
                    "what the two really share into a parent of both, or let "
                    f"{named(cls)} hold what it needs as a part. See lesson 04.",
                    at(code.listing(cls), *disabled.values(), cls.node.lineno),
                    "wrong-inheritance",
                    cls,
                )
            else:
                yield from part_as_parent(code, cls, base)


def _disabled(code: Code, cls: Definition, base: Definition | Library) -> dict[str, int]:
    """The working methods of the base that the class turns off, with their lines."""
    own = [method for method in code.methods(cls) if not _is_left_to_children(code, method)]
    if isinstance(base, Library):
        kind = COLLECTIONS.get(base.dotted)
        return {m.name: m.line for m in own if kind and hasattr(kind, m.name) and _raises(m)}
    working = {m.name: m for c in family_line(base)[::-1] for m in code.methods(c)}
    working = {name: method for name, method in working.items() if _does_something(method)}
    changing = [m for m in own if m.name in working and changes_self(code, working[m.name])]
    changing = [method for method in changing if not method.is_special]
    off = [m for m in own if m.name in working and _raises(m) and m.name != "__init__"]
    off += filter(_says_no, changing)
    passing = [method for method in changing if method.does_nothing]
    is_null_object = all(
        len(m.body) < 2 and not m.own_attributes() for m in own if not m.is_special
    )
    if off or (len(passing) > 1 and not is_null_object):
        off += passing
    found = {method.name: method.line for method in off}
    for name, assignments in code.program.facts[cls].assignments.items():
        match assignments[0].value:
            case ast.Constant(None) as value if name in working and not name.startswith("_"):
                found[name] = value.lineno
    return found


def _does_something(method: Routine) -> bool:
    return not (method.does_nothing or method.is_abstract or _raises(method) or _says_no(method))


def _raises(method: Routine) -> bool:
    """Does it always end in an error, having done nothing but print or word the message?"""
    match method.body:
        case [ast.Raise()] | [ast.Expr(ast.Call(ast.Name("print"))), ast.Raise()]:
            return True
        case [ast.Assign([ast.Name()]), ast.Raise()]:
            return True
    return False


def _says_no(method: Routine) -> bool:
    """Does it only print or return something such as "Penguins cannot fly"?"""
    match method.body:
        case [ast.Expr(ast.Call(ast.Name("print"))), *rest] | [ast.Return(), *rest]:
            is_all = all(type(each) is ast.Return for each in rest)
            words = " ".join(str(node.value) for node in method.find(ast.Constant))
            return is_all and bool(REFUSAL.search(words))
    return False


def _is_left_to_children(code: Code, method: Routine) -> bool:
    below = code.descendants(method.owner) if method.owner else []
    is_overridden = any(method.name in cls.scope.bindings for cls in below)
    return "abstractmethod" in method.decorators or (method.is_abstract and is_overridden)
