"""A class that disables what it inherits, or inherits only to get at a part."""

import ast
import re
from collections.abc import Iterator

from oop_games.review.code import Code, family_line, is_ordinary
from oop_games.review.remarks import Finding, at
from oop_games.review.routines import Routine
from oop_games.review.rules.mutables import changes_self
from oop_games.review.wording import listed, named, noun
from oop_games.uml.classes.read.annotations import code_text
from oop_games.uml.classes.read.names import Definition, Library

REFUSAL = re.compile(r"\b(cannot|can ?not|\w+n['\u2019]t|do(es)? not|unable|not supported)\b", re.I)
COLLECTIONS = {f"builtins.{kind.__name__}": kind for kind in (list, dict, set)}


def find(code: Code) -> Iterator[Finding]:
    """A hook or a null object that passes is no fault, and nor is a mixin."""
    for cls in filter(is_ordinary, code.classes):
        for base in cls.bases():
            parent = named(base.name if isinstance(base, Library) else base)
            if disabled := _disabled(code, cls, base):
                yield Finding(
                    f"{named(cls)} inherits from {parent}, but disables {listed(disabled)}. So "
                    f"code that works with any {parent} has to make an exception for it. Move "
                    "what the two really share into a parent of both, or let "
                    f"{named(cls)} hold what it needs as a part. See lesson 04.",
                    at(code.listing(cls), *disabled.values(), cls.node.lineno),
                    "wrong-inheritance",
                    cls,
                )
            elif borrowed := _borrowed(code, cls, base):
                part = "items" if isinstance(base, Library) else noun(base).replace(" ", "_")
                yield Finding(
                    f"{named(cls)} inherits from {parent} only to use "
                    f"{listed(node.attr for node in borrowed)}, and nothing treats it as one. It "
                    f"can never have two, or swap one for another. Drop the parent, and keep "
                    f"the {parent} in an attribute, such as `self.{part}`. See lesson 06.",
                    at(code.listing(cls), cls.node.lineno, *(node.lineno for node in borrowed)),
                    "wrong-inheritance",
                    cls,
                )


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
    """Does it always end in an error, having done nothing but print?"""
    match method.body:
        case [ast.Raise()] | [ast.Expr(ast.Call(ast.Name("print"))), ast.Raise()]:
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


def _borrowed(code: Code, cls: Definition, base: Definition | Library) -> list[ast.Attribute]:
    """The calls of the base's methods, if the class is never used as one of its kind."""
    if isinstance(base, Library):
        offered = set(dir(COLLECTIONS[base.dotted])) if base.dotted in COLLECTIONS else set()
        if not offered or not code.attributes(cls) or _is_used_as_a_collection(code, cls):
            return []
    elif _could_be_a_part(code, cls, base):
        offered = {n for c in family_line(base) for n in (*c.scope.bindings, *code.attributes(c))}
    else:
        return []
    public = {name for name in offered if not name.startswith("_")}
    is_specialised = any(
        name in offered and name != "__init__" and name != "__str__" for name in cls.scope.bindings
    )
    outside = [
        node.attr
        for routine, node in code.all_uses()
        if not routine.is_self(node.value) and cls in code.known_holders(node)
    ]
    if is_specialised or code.descendants(cls) or not outside or not public.isdisjoint(outside):
        return []
    calls = [n for m in code.methods(cls) for n in m.own_attributes() if m.is_called(n)]
    return [node for node in calls if node.attr in public]


def _could_be_a_part(code: Code, cls: Definition, base: Definition) -> bool:
    """A `Student` that hands its name on to `Person` is one. So is one of several children."""
    if base not in code.classes or not code.attributes(base) or code.descendants(base) != [cls]:
        return False
    init, inherited = code.method(cls, "__init__"), code.method(base, "__init__")
    if init is None or init is inherited:
        return False
    calls = init.calls_of("__init__")
    given = [value for c in calls for value in (*c.args, *(each.value for each in c.keywords))]
    handed_on = {node.id for value in given for node in ast.walk(value) if type(node) is ast.Name}
    names_itself = any(isinstance(getattr(value, "value", None), str) for value in given)
    prints_as_one = getattr(code.method(cls, "__str__"), "owner", cls) is not cls
    is_one = names_itself or prints_as_one or not handed_on.isdisjoint(init.parameters[1:2])
    return bool(code.attributes(cls)) and not is_one


def _is_used_as_a_collection(code: Code, cls: Definition) -> bool:
    """Does any code loop over one, index it or hand it to a function such as `len`?"""
    names = {
        code_text(node.value)
        for routine, node in code.all_uses()
        if routine.owner is not cls and cls in code.known_holders(node)
    }
    return any(
        code_text(node) in names and type(routine.parents[node]) is not ast.Attribute
        for routine in (*code.routines, *code.callers)
        for node in (*routine.find(ast.Name), *routine.find(ast.Attribute))
        if isinstance(getattr(node, "ctx", None), ast.Load)
    )
