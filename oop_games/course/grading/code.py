"""What a cell's code defines and uses, found without running it."""

import ast
import re
import symtable
import warnings
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache

UNPARSABLE = (SyntaxError, ValueError, RecursionError, MemoryError)
DEFINITIONS = (ast.Import, ast.ImportFrom, ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
LOOKS_DEFINED = re.compile(r"^(?:(?:class|def)\s+(\w+)|(\w+)\s*=)", re.MULTILINE)
CHECK_CALL = re.compile(r"""\.check\(\s*["']([\w-]+)["']""")


@dataclass(frozen=True)
class Names:
    """The notebook's variables that a cell sets, and those that it or its functions read."""

    defined: frozenset[str]
    used: frozenset[str]


@lru_cache(maxsize=4096)
def names_in(source: str) -> Names:
    """The names in a cell. For code that is not plain Python, this is a generous guess."""
    try:
        tree = _parse(source)
        tables = [symtable.symtable(source, "cell", "exec")]
    except UNPARSABLE:
        guessed = {first or second for first, second in LOOKS_DEFINED.findall(source)}
        return Names(frozenset(guessed), frozenset(re.findall(r"\w+", source)))
    for table in tables:
        tables += table.get_children()
    symbols = [s for t in tables for s in t.get_symbols() if t is tables[0] or s.is_global()]
    defined = {s.get_name() for s in symbols if s.is_assigned() or s.is_imported()}
    # `Token.climb = climb` changes Token as much as a new class would.
    targets = [t for node in tree.body if isinstance(node, ast.Assign) for t in node.targets]
    owners = [t.value for t in targets if isinstance(t, ast.Attribute | ast.Subscript)]
    defined |= {owner.id for owner in owners if isinstance(owner, ast.Name)}
    used = {s.get_name() for s in symbols if s.is_referenced()}
    used |= {
        node.target.id
        for node in tree.body
        if isinstance(node, ast.AugAssign) and isinstance(node.target, ast.Name)
    }
    return Names(frozenset(defined), frozenset(used))


def shortened_cell(source: str) -> str:
    """Less of a cell that could not finish: first its definitions, then the plainest, then none."""
    for keep in (_defines, _defines_plainly):
        less = _only(source, keep)
        if less != source:
            return less
    return ""


def _defines(statement: ast.stmt) -> bool:
    if isinstance(statement, ast.Assign | ast.AnnAssign):
        return not any(getattr(node, "id", "") == "input" for node in ast.walk(statement))
    return isinstance(statement, DEFINITIONS)


def _defines_plainly(statement: ast.stmt) -> bool:
    if isinstance(statement, ast.Assign | ast.AnnAssign):
        busy = ast.Call | ast.comprehension | ast.BinOp
        return not any(isinstance(node, busy) for node in ast.walk(statement))
    return isinstance(statement, DEFINITIONS)


def _only(source: str, keep: Callable[[ast.stmt], bool]) -> str:
    """Blank the other statements, so that the line numbers stay as the student knows them."""
    try:
        statements = _parse(re.sub(r"(?m)^[%!].*", "pass", source)).body
    except UNPARSABLE:
        return ""
    lines = source.split("\n")
    for statement in statements:
        if not keep(statement):
            for index in range(statement.lineno - 1, statement.end_lineno or statement.lineno):
                lines[index : index + 1] = [""]
    return "\n".join(lines)


def _parse(source: str) -> ast.Module:
    # Otherwise a student's "\d" would be warned about on the instructor's terminal.
    warnings.filterwarnings("ignore", module="cell$")
    return ast.parse(source, "cell")
