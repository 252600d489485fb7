"""A lesson that an instructor wrote or changed, and what students get of it."""

import re
import runpy
import sys
from dataclasses import replace
from pathlib import Path

from oop_games.core import OopGamesError
from oop_games.course.editions.contents import bundled_units
from oop_games.course.editions.leaks import refuse_leaks
from oop_games.course.grading.assignment import load_assignment
from oop_games.course.grading.nbgrader_course import KERNEL
from oop_games.course.grading.sources import (
    SOLUTION,
    files_beside,
    marks_of,
    read_source,
    require_solutions,
    starter_of,
)
from oop_games.course.lesson import Lesson
from oop_games.course.unit import Unit
from oop_games.files.notebooks import Json, as_cell, notebook_bytes

HIDDEN_REGION = re.compile(
    r"^.*BEGIN (HIDDEN TESTS|MARK SCHEME).*\n(?:.*\n)*?.*END \1.*\n?", re.MULTILINE
)


class OwnLesson:
    """A folder NAME that holds `NAME.ipynb`, `NAME_checks.py` and `solutions/NAME.py`."""

    def __init__(self, folder: Path) -> None:
        self.name = folder.name
        self.notebook = folder / f"{self.name}.ipynb"
        self.checks = folder / f"{self.name}_checks.py"
        if not self.notebook.is_file():
            raise OopGamesError(f"{folder} has neither {self.notebook.name} nor project.toml.")

    def unit(self) -> Unit:
        """A changed copy of a bundled lesson keeps the bundled checks, and may leave some out."""
        bundled = {unit.name: unit for unit in bundled_units() if not unit.is_project}
        assignment = load_assignment(self.notebook)
        if self.name in bundled and not self.checks.exists():
            unit, kept = bundled[self.name], {check.exercise for check in assignment.checks}
            unit = replace(unit, exercises={n: t for n, t in unit.exercises.items() if n in kept})
        else:
            lesson = self._lesson()
            unit = replace(Unit.of_lesson(lesson, self.name), title=lesson.title)
        return replace(unit, points=assignment.max_score, is_bundled=False)

    def student_files(self) -> dict[str, bytes]:
        """The notebook with its starters, and the files beside it."""
        notebook = read_source(self.notebook)
        require_solutions(notebook, self.notebook)
        answers = [as_cell(c) for c in notebook["cells"] if marks_of(c).get("solution")]
        notebook["cells"] = [cell | {"source": _as_given(cell)} for cell in notebook["cells"]]
        notebook["metadata"] = {"kernelspec": KERNEL}  # a widget's saved state may hold a solution
        files = {name: path.read_bytes() for name, path in files_beside(self.notebook).items()}
        files[self.notebook.name] = notebook_bytes(notebook)
        solutions = {cell.grade_id: _solution_in(cell.source) for cell in answers}
        refuse_leaks(self.name, files, solutions, (starter_of(cell.source) for cell in answers))
        return files

    def _lesson(self) -> Lesson:
        if not self.checks.is_file():
            raise OopGamesError(f"{self.name} needs its checks in {self.checks}.")
        sys.path.insert(0, str(self.checks.parent))  # as it is when the notebook imports them
        try:
            lesson = runpy.run_path(str(self.checks)).get("lesson")
        except Exception as error:
            raise OopGamesError(f"{self.checks} fails. {type(error).__name__}: {error}") from error
        finally:
            sys.path.remove(str(self.checks.parent))
        if not isinstance(lesson, Lesson):
            raise OopGamesError(f'{self.checks} needs `lesson = Lesson("{self.name}", "A title")`.')
        return lesson


def _solution_in(source: str) -> str:
    region = SOLUTION.search(source)
    return "\n".join(region[0].splitlines()[1:-1]) if region else ""


def _as_given(cell: Json) -> str:
    source: str = cell["source"]
    if SOLUTION.search(source) or (marks_of(cell).get("solution") and cell["cell_type"] == "code"):
        source = starter_of(source)
    elif marks_of(cell).get("solution"):  # to nbgrader, such a cell is all solution
        source = "YOUR ANSWER HERE"
    return HIDDEN_REGION.sub("", source).rstrip()
