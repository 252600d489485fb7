"""Checking what was typed in a form's boxes, before it becomes part of a line of Python."""

import ast
import keyword
import warnings
from collections.abc import Collection

from oop_games.core import OopGamesError

MAX_LENGTH = 500
STRAIGHT_QUOTES = str.maketrans("\u201c\u201d\u2018\u2019", "\"\"''")


class FormMistake(OopGamesError):
    """A box is empty, or holds something that is not Python."""


def name_from(text: str, classes: Collection[str] = ()) -> str:
    """The name of a variable or of an attribute."""
    if not text:
        raise FormMistake("Type a name first.")
    if not text.isidentifier():
        raise FormMistake(
            f"{text} cannot be a name. Use letters, digits and _ only, and start with a letter."
        )
    if keyword.iskeyword(text) or text in classes:
        owner = "a class" if text in classes else "Python"
        raise FormMistake(f"The name {text} belongs to {owner}. Choose another.")
    return text


def value_from(text: str, box: str) -> str:
    """One expression."""
    if not text:
        raise FormMistake(f'Fill in {box}: a number, some "text" in quotes, or a name.')
    source, node = _parsed(text, "{}", box)
    is_bare = isinstance(node, ast.Tuple) and not _is_bracketed(source)
    return f"({source})" if is_bare else ast.get_source_segment(source, node) or source


def arguments_from(text: str, box: str) -> str:
    """Any number of arguments, with commas between them."""
    source, node = _parsed(text, "call({})", box)
    if not (isinstance(node, ast.Call) and isinstance(node.func, ast.Name)):
        raise FormMistake(f"The brackets in {box} do not match.")
    return source.rstrip(", ")


def _parsed(text: str, template: str, box: str) -> tuple[str, ast.expr]:
    if len(text) > MAX_LENGTH:
        raise FormMistake(f"A box holds at most {MAX_LENGTH} characters. Use a cell for more.")
    for source in (text, text.translate(STRAIGHT_QUOTES)):
        if node := _expression(template.format(source)):
            return source, node
    raise FormMistake(
        f"Python cannot read {text} as a value for {box}. If it is text, put it between quotes."
    )


def _is_bracketed(tuple_source: str) -> bool:
    """Without brackets, the comma in `1, 2` would start another argument."""
    call = _expression(f"call({tuple_source})")
    return isinstance(call, ast.Call) and len(call.args) == 1 and not tuple_source.endswith(",")


def _expression(source: str) -> ast.expr | None:
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(source, mode="eval").body
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None
