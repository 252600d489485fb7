"""What a cell's code does with the notebook's variables, found without running it."""

import ast
import re
import symtable
import warnings
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

UNPARSABLE = (SyntaxError, ValueError, RecursionError, MemoryError)
LOOKS_DEFINED = re.compile(r"^(?:(?:class|def)\s+(\w+)|(\w+)\s*=)", re.MULTILINE)
DEFINITIONS = (ast.ClassDef, ast.FunctionDef, ast.AsyncFunctionDef)
COMPREHENSIONS = ("listcomp", "setcomp", "dictcomp", "genexpr")


@dataclass(frozen=True)
class CellNames:
    """The notebook's variables, by what one cell does with them."""

    bound: frozenset[str]  # `x = 1`, `class x`, `import x`
    used: frozenset[str]  # read by the cell, or by its functions when they are called
    evaluated: frozenset[str] = frozenset()  # read while the cell itself runs
    edited: frozenset[str] = frozenset()  # `x.points = 1`, `x["red"] = 1`
    commanded: frozenset[str] = frozenset()  # `x.append(1)`, as a statement of its own

    @property
    def defined(self) -> frozenset[str]:
        """`Token.climb = climb` changes Token as much as a new class would."""
        return self.bound | self.edited


@lru_cache(maxsize=4096)
def names_in(source: str) -> CellNames:
    """The names in a cell. For code that is not plain Python, this is a generous guess."""
    try:
        statements = parse_cell(source).body
        top = symtable.symtable(source, "cell", "exec")
    except UNPARSABLE:
        guessed = {first or second for first, second in LOOKS_DEFINED.findall(source)}
        return CellNames(frozenset(guessed), frozenset(re.findall(r"\w+", source)))
    bound: set[str] = set()
    used: set[str] = set()
    evaluated: set[str] = set()
    for table, runs_now in _scopes(top):
        for symbol in table.get_symbols():
            is_global = table is top or symbol.is_global()
            if is_global and (symbol.is_assigned() or symbol.is_imported()):
                bound.add(symbol.get_name())
            # In a class, `limit = limit` reads the notebook's variable.
            if symbol.is_referenced() and (is_global or isinstance(table, symtable.Class)):
                (evaluated if runs_now else used).add(symbol.get_name())
    edited, commanded = set(), set()
    for node in (n for s in statements if not isinstance(s, DEFINITIONS) for n in ast.walk(s)):
        match node:
            case ast.AugAssign(target=ast.Name(name)):
                evaluated.add(name)
            case ast.Attribute(owner, ctx=ast.Store()) | ast.Subscript(owner, ctx=ast.Store()):
                edited |= _variable_behind(owner)
            case ast.Expr(ast.Call(ast.Attribute(owner))):
                commanded |= _variable_behind(owner)
    return CellNames(*map(frozenset, (bound, used | evaluated, evaluated, edited, commanded)))


def parse_cell(source: str) -> ast.Module:
    """The syntax tree of a cell that is plain Python."""
    # Otherwise a student's "\d" would be warned about on the instructor's terminal.
    warnings.filterwarnings("ignore", module="cell$")
    return ast.parse(source, "cell")


def _scopes(top: symtable.SymbolTable) -> Iterator[tuple[symtable.SymbolTable, bool]]:
    """Each scope, and whether its code runs with the cell, as a function's does not."""
    waiting = [(top, True)]
    for table, runs_now in waiting:
        yield table, runs_now
        for child in table.get_children():
            waits = isinstance(child, symtable.Function) and child.get_name() not in COMPREHENSIONS
            waiting.append((child, runs_now and not waits))


def _variable_behind(part: ast.expr) -> set[str]:
    """`game` for `game.players[0]`. An object that a call returns has no variable."""
    while isinstance(part, ast.Attribute | ast.Subscript):
        part = part.value
    return {part.id} if isinstance(part, ast.Name) else set()
