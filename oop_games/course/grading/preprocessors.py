"""Two of nbgrader's steps, as a course of ours needs them."""

from contextlib import suppress
from typing import Any

from nbgrader.preprocessors import ClearSolutions, OverwriteCells

from oop_games.course.grading.sources import STARTER, starter_of
from oop_games.files.notebooks import as_cell


class HandOutStarters(ClearSolutions):  # type: ignore[misc]
    """Swaps a solution for its starter. A cell that has none is cleared in the usual way."""

    def preprocess_cell(self, cell: Any, resources: Any, cell_index: int) -> Any:
        if not STARTER.search(cell.source):
            return super().preprocess_cell(cell, resources, cell_index)
        cell.source = starter_of(cell.source)
        return cell, resources


class RestoreChecks(OverwriteCells):  # type: ignore[misc]
    """Puts a deleted check back under its answer."""

    def preprocess_cell(self, cell: Any, resources: Any, cell_index: int) -> Any:
        cell, resources = super().preprocess_cell(cell, resources, cell_index)
        # nbgrader takes the label off a copied or a foreign cell, and then trips over the rest.
        if not as_cell(cell).grade_id:
            cell.metadata.pop("nbgrader", None)
        return cell, resources

    def add_missing_grade_cells(self, nb: Any, resources: Any) -> Any:
        # If the answer is gone too, nbgrader would give up on the whole notebook.
        with suppress(KeyError):
            super().add_missing_grade_cells(nb, resources)
        # The checks that it did not get to go at the end.
        source = self.gradebook.find_notebook(self.notebook_id, self.assignment_id)
        settled = {as_cell(cell).grade_id for cell in nb.cells}
        settled |= {cell.name for cell in source.solution_cells}
        points = {cell.name: cell.max_score for cell in source.grade_cells}
        for cell in source.source_cells:
            if cell.name in points and cell.name not in settled:
                nb.cells.append(self.missing_cell_transform(cell, points[cell.name]))
        return nb, resources
