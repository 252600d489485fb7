"""Remembering which definitions a cell never reached, so that no check judges an older one."""

import ast
import re
import traceback
from collections.abc import Mapping, Sequence

from oop_games.core.words import with_article
from oop_games.introspection.cell_names import UNPARSABLE, names_in, parse_cell

# In a cell that Python cannot read, a definition's heading may be the very thing that is wrong.
LOOKS_DEFINED = re.compile(
    r"""^(?: [ ]*(?:\w+[ ]+)?class[ ]+(\w+)
           | [ ]{0,3}def[ ]+(\w+)
           | (?!(?:if|elif|for|while|with)\b)(?:\w+[ ]+)*(\w+)\(.*[:{][ ]*$
           | (\w+)[ ]*=[^=] )""",
    re.MULTILINE | re.IGNORECASE | re.VERBOSE,
)
LONG_TEXT = re.compile(r"(\"{3}|'{3}).*?(\1|\Z)", re.DOTALL)


class FailedCells:
    """The variables that kept their old values, because the cell that sets them failed."""

    def __init__(self) -> None:
        self._variables: Mapping[str, object] = {}
        self._missed: dict[str, tuple[int, str]] = {}  # the old value's id, and what to say

    def after_cell(
        self, cell: str, error: BaseException | None, variables: Mapping[str, object]
    ) -> None:
        """Take note of how a cell ended."""
        self._variables = variables
        for name in names_in(cell).bound:
            self._missed.pop(name, None)
        if error is None:
            return
        line = _failing_line(error, variables)
        ending = with_article(type(error).__name__) + (f" at line {line}" if line else "")
        for name in _names_from(cell, 0 if isinstance(error, SyntaxError) else line):
            reason = (
                f"The cell that defines `{name}` did not run: it stopped with {ending}. Fix that "
                "cell and run it, and then run this one again."
            )
            self._missed[name] = id(variables.get(name)), reason

    def why_missed(self, name: str) -> str:
        """Explain why a variable is not what its cell says, or return "" if it is."""
        old, reason = self._missed.get(name, (0, ""))
        return reason if id(self._variables.get(name)) == old else ""

    def why_stale(self, answers: Sequence[object]) -> str:
        """The same, for whichever variables hold these answers."""
        for name in self._missed.keys() & self._variables.keys():
            if any(self._variables[name] is each for each in answers) and self.why_missed(name):
                return self.why_missed(name)
        return ""


failed_cells = FailedCells()


def _failing_line(error: BaseException, variables: Mapping[str, object]) -> int:
    if isinstance(error, SyntaxError):
        return error.lineno or 0
    frames = traceback.walk_tb(error.__traceback__)
    return next((line for frame, line in frames if frame.f_globals is variables), 0)


def _names_from(cell: str, line: int) -> set[str]:
    """The names that a cell defines, from the statement at this line onwards."""
    try:
        statements = [each for each in parse_cell(cell).body if (each.end_lineno or 0) >= line]
    except UNPARSABLE:
        return {"".join(groups) for groups in LOOKS_DEFINED.findall(LONG_TEXT.sub("0", cell))}
    return {name for each in statements for name in names_in(ast.unparse(each)).bound}
