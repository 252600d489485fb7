"""A word of explanation under an ordinary cell, when it meets one of the classic traps."""

import ast
import os
from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from typing import Any

from oop_games.course.cards import Note
from oop_games.course.diagnosis.errors import advice_for
from oop_games.course.diagnosis.outdated import why_outdated
from oop_games.course.failed_cells import failed_cells
from oop_games.course.unfinished import UnfinishedAnswers
from oop_games.introspection.cell_names import names_in, parse_cell
from oop_games.introspection.origin import running_shell


class Coach:
    """Looks at each cell after it has run. It changes nothing, and is mostly silent."""

    def __init__(self, variables: dict[str, object]) -> None:
        self._variables = variables
        self._told: set[tuple[str, int]] = set()

    def note_on(self, cell: str, error: BaseException | None) -> Note | None:
        """What to say about a cell. An outdated object is mentioned once, or when it fails."""
        for name in _variables_read(cell):
            value = self._variables.get(name)
            reason = why_outdated(value, name)
            if reason and (error or (name, id(value)) not in self._told):
                self._told.add((name, id(value)))
                return Note("Out of date", reason)
        advice = advice_for(error) if error else ""
        return Note("What this error usually means", advice) if advice else None


def start_coaching(starters: Mapping[str, str]) -> None:
    """Coach this notebook through some exercises, unless it is being graded or is no notebook."""
    shell = running_shell()
    if shell is not None and not os.environ.get("NBGRADER_EXECUTION"):
        _install_hooks(shell).expect(starters)


@lru_cache(maxsize=1)
def _install_hooks(shell: Any) -> UnfinishedAnswers:
    """Once, however often a lesson is opened."""
    from IPython.display import display

    unfinished, coach = UnfinishedAnswers(shell), Coach(shell.user_ns)

    def after_cell(result: Any) -> None:
        # Advice is an extra: odd code must never turn it into an error of its own.
        with suppress(Exception):
            error = result.error_before_exec or result.error_in_exec
            failed_cells.after_cell(result.info.raw_cell, error, shell.user_ns)
            if waiting := unfinished.after_cell(result):
                display(waiting)  # type: ignore[no-untyped-call]
            if advice := coach.note_on(result.info.raw_cell, error):
                display(advice)  # type: ignore[no-untyped-call]

    shell.events.register("pre_run_cell", unfinished.before_cell)
    shell.events.register("post_run_cell", after_cell)
    return unfinished


def _variables_read(cell: str) -> list[str]:
    """The variables that a cell reads as it runs. A check reports on its own answers."""
    names: list[str] = []
    with suppress(SyntaxError):
        for statement in parse_cell(cell).body:
            match statement:
                case ast.Expr(ast.Call(ast.Attribute(attr="check"))):
                    continue
            names += sorted(names_in(ast.unparse(statement)).evaluated)
    return names
