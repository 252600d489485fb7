"""Telling an answer that has not been started from one that is wrong."""

import ast
import dis
from pathlib import Path
from types import FunctionType

from oop_games.course.student_code import functions_in
from oop_games.files.text import decode
from oop_games.introspection.annotations import annotations_of
from oop_games.introspection.attributes import class_data
from oop_games.introspection.origin import is_yours
from oop_games.introspection.source import source_of

DOING_NOTHING = {"RESUME", "NOP", "RETURN_VALUE"}


def is_untouched(answer: object, starter: str) -> bool:
    """Is the answer empty, or the same as the starter code apart from comments and layout?"""
    if answer is None or answer is ...:
        return True
    if isinstance(answer, Path):  # a file that a `%%writefile` cell writes
        return not answer.is_file() or is_untouched(decode(answer.read_bytes()), starter)
    if isinstance(answer, str):
        words = answer.split()  # a drawing's cell may give only the starter's opening lines
        return words == starter.split()[: len(words)]
    if isinstance(answer, type):
        if f"class {answer.__name__}:" in starter and answer.__bases__ != (object,):
            return False  # naming the parent is a start
        return is_yours(answer) and (_is_empty_class(answer) or _is_in(starter, answer))
    if isinstance(answer, FunctionType):
        return _is_empty_function(answer) or _is_in(starter, answer)
    return False


def _is_empty_class(cls: type) -> bool:
    if class_data(cls) or annotations_of(cls):
        return False
    functions = [function for member in vars(cls).values() for function in functions_in(member)]
    return all(map(_is_empty_function, functions))


def _is_empty_function(function: FunctionType) -> bool:
    """Is the body only `...`, `pass`, a docstring or `raise NotImplementedError`?"""
    if function.__code__.co_names == ("NotImplementedError",):
        return True
    return all(
        step.opname in DOING_NOTHING or ("CONST" in step.opname and step.argval is None)
        for step in dis.get_instructions(function)
    )


def _is_in(starter: str, answer: type | FunctionType) -> bool:
    source = source_of(answer) if starter else None
    try:
        return source is not None and _statements(source.text) <= _statements(starter)
    except SyntaxError:
        return False


def _statements(code: str) -> set[str]:
    tree = ast.parse(code)
    for node in ast.walk(tree):
        if isinstance(node, ast.ClassDef | ast.FunctionDef) and ast.get_docstring(node):
            del node.body[0]
    return {ast.dump(statement) for statement in tree.body}
