"""Running less of a cell that could not finish, so that what it defines is still graded."""

import ast
import re
from collections.abc import Callable

from oop_games.introspection.cell_names import DEFINITIONS, UNPARSABLE, parse_cell

DECLARATIONS = (ast.Import, ast.ImportFrom, *DEFINITIONS)


def shortened_cell(source: str) -> str:
    """Less of a cell that could not finish: first its definitions, then the plainest, then none."""
    for keep in (_defines, _defines_plainly):
        less = _only(source, keep)
        if less != source:
            return less
    return ""


def after_line(source: str, line: int) -> str:
    """The statements below the one that failed at this line."""
    rest = _only(source, lambda statement: 0 < line < statement.lineno)
    return "" if rest == source else rest


def _defines(statement: ast.stmt) -> bool:
    if isinstance(statement, ast.Assign | ast.AnnAssign):
        return not any(getattr(node, "id", "") == "input" for node in ast.walk(statement))
    return isinstance(statement, DECLARATIONS)


def _defines_plainly(statement: ast.stmt) -> bool:
    if isinstance(statement, ast.Assign | ast.AnnAssign):
        busy = ast.Call | ast.comprehension | ast.BinOp
        return not any(isinstance(node, busy) for node in ast.walk(statement))
    return isinstance(statement, DECLARATIONS)


def _only(source: str, keep: Callable[[ast.stmt], bool]) -> str:
    """Blank the other statements, so that the line numbers stay as the student knows them."""
    try:
        statements = parse_cell(re.sub(r"(?m)^([ \t]*)[%!](?!=).*", r"\1pass", source)).body
    except UNPARSABLE:
        return ""
    lines = source.split("\n")
    for statement in statements:
        if not keep(statement):
            first = min(n.lineno for n in (statement, *getattr(statement, "decorator_list", ())))
            for index in range(first - 1, statement.end_lineno or statement.lineno):
                lines[index : index + 1] = [""]
    return "\n".join(lines)
