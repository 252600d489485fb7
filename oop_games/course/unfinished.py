"""Keeping Run All going past a cell that fails because it uses a half-written answer."""

import ast
import os
from collections.abc import Mapping
from typing import Any

from oop_games.course.cards import Note
from oop_games.course.failed_cells import failed_cells
from oop_games.course.verdict import Verdict
from oop_games.introspection.cell_names import UNPARSABLE, names_in, parse_cell
from oop_games.introspection.failure import explain


class UnfinishedAnswers:
    """Follows the answers that have not passed their checks, and the variables made from them.

    When a cell that uses one of those fails, a card takes the place of the traceback, and Jupyter
    is told that the cell succeeded. Any other failure is left alone.
    """

    def __init__(self, shell: Any) -> None:
        self._shell = shell
        self._unfinished: dict[str, set[str]] = {}  # the variables of each exercise's answer
        self._made_from: dict[str, set[str]] = {}  # the variables behind each variable
        self._checking = ""  # the exercise that the running cell checks
        self._needed = ""  # the unfinished answer that the running cell uses

    def expect(self, starters: Mapping[str, str]) -> None:
        """Learn the answers' names from the starter code, for a cell that precedes their check."""
        for exercise, starter in starters.items():
            self._unfinished.setdefault(exercise, set(names_in(starter).bound))

    def before_cell(self, info: Any) -> None:
        """Hold back the traceback of a cell that needs an unfinished answer."""
        self._checking = self._needed = ""
        if os.environ.get("NBGRADER_EXECUTION"):  # where a cell has to fail to lose its marks
            return
        try:
            statements = parse_cell(info.raw_cell).body
        except UNPARSABLE:
            return
        names = names_in(info.raw_cell)
        used = names.used - names.bound
        behind = set(used).union(*(self._made_from.get(name, ()) for name in used))
        self._made_from |= dict.fromkeys(names.bound, behind)
        match statements:
            case [ast.Expr(ast.Call(ast.Attribute(_, "check"), [ast.Constant(str(key)), *given]))]:
                self._checking = key
                self._unfinished[key] = {each.id for each in given if isinstance(each, ast.Name)}
                needs = self._unfinished[key] - self._shell.user_ns.keys()
            case [ast.Assign(), ast.Expr(ast.Call(ast.Name("design_diagram"), [ast.Name(name)]))]:
                needs = {name}  # a design is drawn in the cell that it is written in
            case _:
                needs = (behind - names.bound) & set().union(*self._unfinished.values())
        if needs:
            self._needed = min(needs)
            self._shell.set_custom_exc((Exception,), lambda *error, **options: None)

    def after_cell(self, result: Any) -> Note | None:
        """Take note of a pass. Excuse a failure that was foreseen, and give the card for it."""
        if self._checking and isinstance(result.result, Verdict) and result.result:
            self._unfinished[self._checking] = set()
        if not self._needed:
            return None
        self._shell.set_custom_exc((), None)
        error = result.error_in_exec
        if not isinstance(error, Exception):
            return None
        result.error_in_exec = None
        why = f"This cell needs `{self._needed}`. Run it again when that has passed its check."
        why = failed_cells.why_missed(self._needed) or why
        return Note(f"Waiting for {self._needed}", why, str(explain(error)))
