"""The step of `nbgrader generate_assignment` that swaps each solution for its starter."""

from typing import Any

from nbgrader.preprocessors import ClearSolutions

from oop_games.course.grading.sources import STARTER, starter_of


class HandOutStarters(ClearSolutions):  # type: ignore[misc]
    """A cell that has no starter is cleared as nbgrader usually does it."""

    def preprocess_cell(self, cell: Any, resources: Any, cell_index: int) -> Any:
        if not STARTER.search(cell.source):
            return super().preprocess_cell(cell, resources, cell_index)
        cell.source = starter_of(cell.source)
        return cell, resources
