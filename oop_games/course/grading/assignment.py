"""A lesson as the instructor holds it: the notebook with its solutions and hidden tests."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any, Literal

from oop_games.core import OopGamesError
from oop_games.course.folder import bundled_lessons
from oop_games.course.grading.sources import files_beside, marks_of, read_source, starter_of
from oop_games.files.notebooks import Cell, as_cell

OPENING = re.compile(r"""open_lesson\(\s*\\?["']([\w-]+)""")

Role = Literal["text", "example", "given", "answer", "check"]


@dataclass(frozen=True)
class Part:
    """One cell of a lesson. An answer holds its starter, never its solution."""

    cell: Cell
    role: Role
    points: float = 0

    @property
    def exercise(self) -> str:
        """The name under which a check is reported."""
        return self.cell.grade_id.removesuffix("_check")


@dataclass(frozen=True)
class ByHand:
    """Marks that a person gives: a row of a project's rubric, or a manually graded cell."""

    name: str
    points: float
    title: str = ""
    description: str = ""

    @property
    def part(self) -> str:
        """What the sheet of marks calls it."""
        return f"rubric: {self.name}"


@dataclass(frozen=True, eq=False)
class Assignment:
    """A notebook to grade against, and the files that must lie beside it when it runs."""

    name: str
    parts: tuple[Part, ...]
    solved: tuple[Cell, ...]
    files: dict[str, Path]

    @cached_property
    def checks(self) -> list[Part]:
        """The cells that earn marks, in order."""
        return [part for part in self.parts if part.role == "check"]

    @property
    def title(self) -> str:
        """The notebook's first heading."""
        texts = [part.cell.source for part in self.parts if part.role == "text"]
        return next((t[2:].partition("\n")[0] for t in texts if t.startswith("# ")), self.name)

    @property
    def max_score(self) -> float:
        """The marks that running the notebook can give."""
        return sum(part.points for part in self.checks)

    @cached_property
    def key(self) -> str:
        """What `open_lesson` calls it, and so what its attempts are counted under."""
        opened = [key for part in self.parts for key in OPENING.findall(part.cell.source)]
        return opened[0] if opened else self.name.rpartition("/")[2]

    @property
    def points(self) -> dict[str, float]:
        """What each exercise is worth, by its name."""
        return {part.exercise: part.points for part in self.checks}

    @property
    def by_hand(self) -> list[ByHand]:
        """nbgrader's manually graded cells."""
        manual = [part for part in self.parts if part.points and part.role != "check"]
        return [ByHand(part.cell.grade_id, part.points) for part in manual]


def load_assignment(notebook: Path, with_files: bool = False) -> Assignment:
    """One lesson, and if need be the files that lie beside it."""
    cells = read_source(notebook)["cells"]
    files = files_beside(notebook) if with_files else {}
    return Assignment(notebook.stem, tuple(map(_part, cells)), tuple(map(as_cell, cells)), files)


def load_assignments(course: Path | None = None) -> list[Assignment]:
    """The lessons of an nbgrader course, or else the bundled ones."""
    folder = course or bundled_lessons()
    if not folder.is_dir():
        raise OopGamesError(f"There is no folder called {folder}.")
    paths = notebooks_in(folder, "source/*/*.ipynb" if course else "*.ipynb")
    stems = Counter(path.stem for path in paths)
    assignments = [
        replace(
            load_assignment(path, with_files=bool(course)),
            name=path.stem if stems[path.stem] == 1 else f"{path.parent.name}/{path.stem}",
        )
        for path in paths
    ]
    if not any(assignment.checks for assignment in assignments):
        raise OopGamesError(
            f"{folder} has no notebook with checks under source/. "
            "Name a course that `oop-games nbgrader` wrote."
        )
    return [assignment for assignment in assignments if assignment.checks]


def chosen(assignments: Sequence[Assignment], names: Sequence[str]) -> list[Assignment]:
    """The lessons with these names or numbers, or all of them if there are no names."""
    spellings = {a: {a.name, a.name.partition("_")[0]} for a in assignments}
    wanted = [name.removesuffix(".ipynb") for name in names]
    keys = {name: re.sub(r"^(?=\d[a-z]?$)", "0", name.lower()) for name in wanted}  # 5B is 05b
    found = {n: [a for a in assignments if {n, keys[n]} & spellings[a]] for n in wanted}
    for name, lessons in found.items():
        if not lessons:
            known = ", ".join(assignment.name for assignment in assignments)
            raise OopGamesError(f"There is no lesson {name!r}. Choose from {known}.")
    return [a for a in assignments if not found or any(a in each for each in found.values())]


def notebooks_in(folder: Path, pattern: str) -> list[Path]:
    """The notebooks that match, without the hidden ones."""
    found = sorted(folder.glob(pattern))
    return [p for p in found if not any(n[0] == "." for n in p.relative_to(folder).parts)]


def _part(listed: dict[str, Any]) -> Part:
    cell, marks = as_cell(listed), marks_of(listed)
    points = float(marks.get("points", 0)) if marks.get("grade") or marks.get("task") else 0
    if not cell.is_code:
        return Part(cell, "text", points)
    if marks.get("solution"):
        return Part(replace(cell, source=starter_of(cell.source)), "answer", points)
    if marks.get("grade"):
        return Part(cell, "check", points)
    return Part(cell, "given" if marks.get("locked") else "example", points)
