"""Values that can change, and the signs that one is shared on purpose."""

import ast
from collections.abc import Sequence

from oop_games.review.code import Code, is_ordinary
from oop_games.review.routines import CONSTRUCTORS, Routine
from oop_games.review.wording import named, words_in
from oop_games.uml.classes.read.annotations import code_text
from oop_games.uml.classes.read.names import Definition, Library

COLLECTIONS = {"list": "list", "deque": "deque", "set": "set", "dict": "dictionary"}
COLLECTIONS |= dict.fromkeys(("defaultdict", "Counter", "OrderedDict"), "dictionary")
SHARING_WORDS = {"cache", "cached", "memo", "registry", "registered", "instances", "instance"}
SHARING_WORDS |= {"shared", "pool"}


def sort_of_mutable(routine: Routine, value: ast.expr | None) -> str | None:
    """Such as "list", or None if the value is not plainly one that can change."""
    match value:
        case ast.List() | ast.ListComp() | ast.BinOp(ast.List()):
            return "list"
        case ast.Dict() | ast.DictComp():
            return "dictionary"
        case ast.Set() | ast.SetComp():
            return "set"
        case ast.Call(called):
            meaning = routine.meaning(called)
            if isinstance(meaning, Definition):
                return named(meaning) if is_ordinary(meaning) else None
            return COLLECTIONS.get(meaning.name) if isinstance(meaning, Library) else None
    return None


def changes(code: Code, routine: Routine, node: ast.expr) -> bool:
    """Is the collection or the object changed here, perhaps by one of its own methods?"""
    outer = routine.parents[node]
    if not isinstance(outer, ast.Attribute) or not (classes := code.holders(routine, outer)):
        return routine.is_changed(node)
    methods = filter(None, (code.method(cls, outer.attr) for cls in classes))
    is_set = not isinstance(outer.ctx, ast.Load) or routine.is_changed(outer)
    return is_set or any(changes_self(code, method) for method in methods)


def changes_self(code: Code, method: Routine) -> bool:
    """Does the method change its own object?"""
    return any(
        not isinstance(node.ctx, ast.Load) or each.is_changed(node)
        for each in code.with_helpers(method)
        for node in each.own_attributes()
    )


def is_named_as_shared(name: str) -> bool:
    """Such as `_cache` or `registry`."""
    return not SHARING_WORDS.isdisjoint(words_in(name))


def is_shared_on_purpose(name: str, places: Sequence[tuple[Routine, ast.expr]]) -> bool:
    """Is it a registry or a cache, going by its name and the places that change it?"""
    is_roll_call = all(_is_once_for_each_object(*place) for place in places)
    return is_roll_call or is_named_as_shared(name) or any(_registers(*place) for place in places)


def _is_once_for_each_object(routine: Routine, node: ast.expr) -> bool:
    """As `names.append(name)` is, in a constructor."""
    is_in_no_loop = not routine.find(ast.For) and not routine.find(ast.While)
    is_added_to = isinstance(getattr(node, "ctx", None), ast.Load) and routine.is_changed(node)
    return routine.name in CONSTRUCTORS and is_in_no_loop and is_added_to


def _registers(routine: Routine, node: ast.expr) -> bool:
    """Does this change note the object itself or a class, or fill a cache?"""
    if routine.self_name is None and "register" in words_in(routine.name):
        return True
    statement = routine.statement_of(node)
    for part in ast.walk(statement):
        is_receiver = getattr(part, "id", "") in (routine.self_name, routine.class_name)
        if is_receiver and not isinstance(routine.parents[part], ast.Attribute):
            return True
    return _fills_a_cache(routine, statement, code_text(node))


def _fills_a_cache(routine: Routine, statement: ast.stmt, table: str) -> bool:
    """As in `if key not in table: table[key] = ...`, with `return table[key]`."""
    match statement:
        case ast.Assign([ast.Subscript()]):
            is_asked = any(code_text(c.comparators[0]) == table for c in routine.find(ast.Compare))
            results = [each.value for each in routine.find(ast.Return)]
            items = [each for each in results if isinstance(each, ast.Subscript)]
            return is_asked and any(code_text(item.value) == table for item in items)
    return False
