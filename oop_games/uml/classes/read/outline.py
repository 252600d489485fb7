"""Saving time on large libraries, by parsing a plain function only when its result is needed.

Half of a library may be functions that have no class in them. Leaving them out would hide their
syntax errors, so it is done only for a file that Python has already compiled as it now stands.
"""

import ast
import re
import struct
from importlib.util import MAGIC_NUMBER, cache_from_source
from pathlib import Path

from oop_games.uml.classes.read.files import Unreadable, parse

# From a `def` in the first column down to the next statement there.
FUNCTION = re.compile(r"\ndef (\w+)[(\[].*+(?:\n++[ \t)#].*+)++")
CLASS = re.compile(r"class\s+\w+\s*[(:\[\\]")


def parse_outline(path: Path, text: str) -> tuple[ast.Module, dict[int, str]]:
    """The tree, and the text of each function that was left empty in it, by line number."""
    if not _is_compiled(path):
        return parse(text), {}
    postponed = {}
    pieces = []
    done, line = 0, 1
    for function in FUNCTION.finditer(text):
        source = function[0]
        ends_in_string = source.count('"""') % 2 or source.count("'''") % 2
        if not ends_in_string and not CLASS.search(source):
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


def _is_compiled(path: Path) -> bool:
    """Python's own test of a `.pyc` file: its header has the time and the size of the source."""
    try:
        status = path.stat()
        with Path(cache_from_source(str(path))).open("rb") as compiled:
            header = compiled.read(16)
    except OSError:
        return False
    return header == struct.pack(
        "<4sIII", MAGIC_NUMBER, 0, int(status.st_mtime) % 2**32, status.st_size
    )
