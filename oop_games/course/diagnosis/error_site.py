"""The expression at which an exception was raised, and the values that were there."""

import ast
import inspect
import linecache
from contextlib import suppress
from itertools import islice
from types import FrameType, TracebackType

from oop_games.introspection.cell_names import UNPARSABLE, parse_cell
from oop_games.introspection.origin import is_our_file, is_your_file

UNKNOWN = object()


class ErrorSite:
    """The innermost frame of a traceback. `node` is None unless the student wrote that code."""

    def __init__(self, trace: TracebackType) -> None:
        while trace.tb_next:
            trace = trace.tb_next
        self.frame = trace.tb_frame
        code = self.frame.f_code
        self.line = linecache.getline(code.co_filename, trace.tb_lineno)
        self.tree = ast.Module([], [])
        if is_your_file(code.co_filename):
            with suppress(*UNPARSABLE):
                self.tree = parse_cell("".join(linecache.getlines(code.co_filename)))
        first, last, start, end = next(islice(code.co_positions(), trace.tb_lasti // 2, None))
        nodes = [each for each in ast.walk(self.tree) if isinstance(each, ast.expr | ast.stmt)]
        spans = {(n.lineno, n.col_offset, n.end_lineno, n.end_col_offset): n for n in nodes}
        self.node = spans.get((first or 0, start or 0, last, end))

    @property
    def me(self) -> object:
        """`self`, if this is in a method."""
        return self.frame.f_locals.get("self")

    @property
    def variables(self) -> dict[str, object]:
        """The local variables and the notebook's, without those that IPython keeps."""
        every = {**self.frame.f_locals, **self.frame.f_globals, **self.frame.f_locals}
        return {name: value for name, value in every.items() if not name.startswith("_")}

    def value(self, node: ast.expr) -> object:
        """What a part of the line holds, or UNKNOWN."""
        return value_of(node, self.frame)

    def is_called(self) -> bool:
        """Do the brackets of a call follow the expression that failed?"""
        return any(isinstance(n, ast.Call) and n.func is self.node for n in ast.walk(self.tree))


def value_of(node: ast.expr, frame: FrameType) -> object:
    """The value of a name or a chain of attributes, if no code of the student's has to run."""
    if isinstance(node, ast.Name):
        return frame.f_locals.get(node.id, frame.f_globals.get(node.id, UNKNOWN))
    owner = value_of(node.value, frame) if isinstance(node, ast.Attribute) else UNKNOWN
    if owner is UNKNOWN or not isinstance(node, ast.Attribute):
        return UNKNOWN
    value = inspect.getattr_static(owner, node.attr, UNKNOWN)
    if type(value) is property:
        with suppress(Exception):
            if is_our_file(value.fget.__code__.co_filename):  # type: ignore[union-attr]
                return value.__get__(owner)
    return value if callable(value) or not hasattr(type(value), "__get__") else UNKNOWN
