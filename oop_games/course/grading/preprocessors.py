"""Two of nbgrader's steps, as a course of ours needs them."""

from contextlib import suppress
from typing import Any

from nbgrader.preprocessors import ClearSolutions, OverwriteCells

from oop_games.course.grading.sources import STARTER, starter_of


class HandOutStarters(ClearSolutions):  # type: ignore[misc]
    """Swaps a solution for its starter. A cell that has none is cleared in the usual way."""

    def preprocess_cell(self, cell: Any, resources: Any, cell_index: int) -> Any:
        if not STARTER.search(cell.source):
            return super().preprocess_cell(cell, resources, cell_index)
        cell.source = starter_of(cell.source)
        return cell, resources


class RestoreChecks(OverwriteCells):  # type: ignore[misc]
    """Puts a deleted check back under its answer."""

    def add_missing_grade_cells(self, nb: Any, resources: Any) -> Any:
        # If the answer is gone too, nbgrader would give up on the whole notebook.
        with suppress(KeyError):
            super().add_missing_grade_cells(nb, resources)
        return nb, resources
