"""Telling a type switch from the harmless reasons to ask for an object's class."""

import ast
from types import FunctionType

from oop_games.course.repair.edits import Code, find, is_stored, text
from oop_games.course.student_code import global_names, names_used
from oop_games.introspection.source import statement_of

TYPE_TESTS = ("isinstance", "issubclass", "type")
FOR_SHOW: tuple[type[ast.AST], ...] = (ast.Assert, ast.Raise, ast.FormattedValue)
PLAIN_TYPES = {"bool", "dict", "float", "int", "list", "set", "str", "tuple"}


def type_switches(function: FunctionType) -> list[str]:
    """The words with which a function chooses what to do by the class of an object."""
    words = [name for name in global_names(function) if name in TYPE_TESTS]
    words += [name for name in names_used(function, "LOAD_ATTR") if name == "__class__"]
    statement = statement_of(function) if words else None
    if statement:
        code = Code(ast.Module([statement.node], []))
        uses = [(node, node.id) for node in find(statement.node, ast.Name)]
        uses += [(node, node.attr) for node in find(statement.node, ast.Attribute)]  # type: ignore[misc]
        words = [word for node, word in uses if word in words and not _is_harmless(node, code)]
    return words + ["match" for _ in names_used(function, "MATCH_CLASS")]


def _is_harmless(node: ast.AST, code: Code) -> bool:
    """Does this only refuse bad input, tell a number from a list, or put a name in a message?"""
    outer = code.parent(node)
    is_name = text(node).endswith(".__name__")
    match outer:
        case ast.Assert() | ast.Raise() | ast.FormattedValue():
            return True
        case ast.If(_, body, orelse):
            return any(len(block) == 1 and type(block[0]) is ast.Raise for block in (body, orelse))
        case ast.Call(ast.Name("isinstance"), [_, kind]) | ast.Compare(comparators=[kind]) if (
            names := {each.id for each in find(kind, ast.Name)}
        ) and names <= PLAIN_TYPES:
            return True
        case ast.BinOp(op=ast.Add()) | ast.Call(ast.Name("print")) | ast.Return() if is_name:
            return True
        case ast.Call(ast.Attribute(attr=method)) if is_name:
            return method != "get"
        case ast.Assign([ast.Name(variable)]):
            uses = [each for each in find(code.tree, ast.Name) if each.id == variable]
            return all(is_stored(each) or code.around(each, *FOR_SHOW) for each in uses)
    return isinstance(outer, ast.expr) and _is_harmless(outer, code)
