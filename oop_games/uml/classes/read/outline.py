"""Saving time on large libraries, by parsing a plain function only when its result is needed.

Half of a library may be functions that have no class in them. Leaving them out would hide their
syntax errors, so it is done only for files that `syntax_check` covers.
"""

import ast
import re

from oop_games.uml.classes.read.files import Unreadable, parse

# From a `def` in the first column down to the next statement there.
FUNCTION = re.compile(r"\ndef (\w+)[(\[].*+(?>(?:\n++[ \t)#].*+)+)")
CLASS = re.compile(r"class[\s\\]+[^\s(:\[]+\s*[(:\[\\]")


def parse_outline(text: str) -> tuple[ast.Module, dict[int, str]]:
    """The tree, and the text of each function that was left empty in it, by line number."""
    postponed = {}
    pieces = []
    done, line = 0, 1
    for function in FUNCTION.finditer(text):
        source = function[0]
        ends_in_string = source.count('"""') % 2 or source.count("'''") % 2
        if not ends_in_string and not may_have_class(source):
            line += text.count("\n", done, function.start())
            postponed[line + 1] = source
            height = source.count("\n")
            pieces += [
                text[done : function.start()],
                f"\ndef {function[1]}():0",
                "\n" * (height - 1),
            ]
            done, line = function.end(), line + height
    try:
        return parse("".join(pieces) + text[done:]), postponed
    except Unreadable:  # a bracket or a string went on into the first column
        return parse(text), {}


def parse_postponed(line: int, source: str) -> ast.stmt:
    """A function that was left empty."""
    return parse("\n" * (line - 2) + source).body[0]


def may_have_class(text: str) -> bool:
    """False only if there is surely no `class` statement in the text."""
    return CLASS.search(text) is not None
