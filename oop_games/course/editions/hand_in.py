"""Handing in: what a student's work scores on a fresh run, and one zip of all that it needs."""

import io
import zipfile
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from oop_games.course.editions.effort_counts import Counts, counts_file, counts_for
from oop_games.course.editions.scoring import mark_notebook
from oop_games.course.editions.student_work import StudentWork
from oop_games.course.grading.effort import EFFORT_FILE
from oop_games.course.projects import check_project
from oop_games.course.projects.work import files_in
from oop_games.course.unit import Unit
from oop_games.files.notebooks import clear_outputs, notebook_bytes, read_cells


@dataclass
class Parcel:
    """The files to hand in, and what to tell the student about them."""

    files: dict[str, bytes] = field(default_factory=dict)
    lines: list[str] = field(default_factory=list)
    effort: Counts = field(default_factory=dict)

    def add_lesson(self, unit: Unit, work: StudentWork) -> None:
        """Each copy of the lesson that has been written in, since the best one counts."""
        notebooks = {p: clear_outputs(work.read_notebook(p)) for p in work.notebooks_of(unit)}
        self.effort |= counts_for(unit, notebooks.values())
        for path, notebook in notebooks.items():
            notebook.get("metadata", {}).pop("widgets", None)
            cells = read_cells(data := notebook_bytes(notebook))
            needed = work.files_named_in(cell.source for cell in cells if cell.is_code)
            self.files |= {path.name: data} | needed
            result = mark_notebook(work.assignment(unit), cells, needed)
            lost = [m.title or m.exercise for m in result.marks if m.status != "passed"]
            if all(mark.status == "not started" for mark in result.marks):
                lost = []  # its note says so once
            self._report(path.name, result.score, result.max_score, lost, result.notes)

    def add_project(self, name: str, folder: Path) -> None:
        """All of the project's folder, but for earlier hand-ins."""
        for file in files_in(folder):
            if not file.match("hand-in*.zip"):
                self.files[f"{name}/{file.as_posix()}"] = (folder / file).read_bytes()
        report = check_project(folder)
        lost = [part.title for part in report.parts.values() if not part.passed]
        self._report(folder.name, report.score, report.max_score, lost, [])

    def to_zip(self) -> bytes:
        """The files, and the counts of attempts and hints."""
        packed = io.BytesIO()
        with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
            for name, data in (self.files | {EFFORT_FILE: counts_file(self.effort)}).items():
                archive.writestr(name, data)
        return packed.getvalue()

    def _report(
        self, name: str, score: float, most: float, lost: list[str], notes: Iterable[str]
    ) -> None:
        self.lines.append(f"{name}: {score:g} of {most:g}")
        self.lines += [f"  Not passed: {title}" for title in lost if score < most]
        self.lines += [f"  Note: {note}" for note in notes]
