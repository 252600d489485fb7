"""A word of explanation under an ordinary cell, when it meets one of the classic traps."""

import ast
import os
import sys
from contextlib import suppress
from typing import Any

from oop_games.course.cards import Note
from oop_games.course.diagnosis.errors import advice_for
from oop_games.course.diagnosis.outdated import why_outdated


class Coach:
    """Looks at each cell after it has run. It changes nothing, and is mostly silent."""

    def __init__(self, variables: dict[str, object]) -> None:
        self._variables = variables
        self._told: set[tuple[str, int]] = set()

    def __call__(self, result: Any) -> None:
        from IPython.display import display

        # Advice is an extra: odd code must never turn it into an error of its own.
        with suppress(Exception):
            note = self.note_on(result.info.raw_cell, result.error_in_exec)
            if note:
                display(note)  # type: ignore[no-untyped-call]

    def note_on(self, cell: str, error: BaseException | None) -> Note | None:
        """What to say about a cell. An outdated object is mentioned once, or when it fails."""
        for name in _names_in(cell):
            value = self._variables.get(name)
            reason = why_outdated(value, name)
            if reason and (error or (name, id(value)) not in self._told):
                self._told.add((name, id(value)))
                return Note("Out of date", reason)
        advice = advice_for(error) if error else ""
        return Note("What this error usually means", advice) if advice else None


def start_coaching() -> None:
    """Give this notebook a coach, unless it has one, is being graded, or is no notebook."""
    ipython = sys.modules.get("IPython")
    shell = ipython.get_ipython() if ipython else None
    if shell is None or os.environ.get("NBGRADER_EXECUTION"):
        return
    if not any(isinstance(hook, Coach) for hook in shell.events.callbacks["post_run_cell"]):
        shell.events.register("post_run_cell", Coach(shell.user_ns))


def _names_in(cell: str) -> list[str]:
    """The variables that a cell reads as it runs. A check reports on its own answers."""
    try:
        waiting: list[ast.AST] = [ast.parse(cell)]
    except SyntaxError:
        return []
    names = []
    for node in waiting:
        is_check = isinstance(node, ast.Call) and getattr(node.func, "attr", "") == "check"
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load):
            names.append(node.id)
        elif not is_check and not isinstance(node, ast.FunctionDef | ast.Lambda):
            waiting += ast.iter_child_nodes(node)
    return names
