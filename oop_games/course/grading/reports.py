"""The files that grading writes: the grades, the common mistakes and the feedback."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import count
from pathlib import Path

from oop_games.core import OopGamesError
from oop_games.course.grading.feedback import feedback_page
from oop_games.course.grading.files import FEEDBACK_MARK
from oop_games.course.grading.mistakes import common_mistakes
from oop_games.course.grading.results import Gradebook
from oop_games.files.writing import try_writing_in, write_atomically

MARK_HEADING = "oop-games feedback, version 1. The next run replaces these pages:"
WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\.|$)", re.IGNORECASE)


class Reports:
    """The grades file, and two more named after it."""

    def __init__(self, grades: Path) -> None:
        if grades.suffix.lower() != ".csv":
            raise OopGamesError(f"The grades are a CSV file, so {grades} must end in .csv.")
        self.grades = grades
        self.mistakes = grades.with_name(f"{grades.stem}-mistakes.csv")
        self.feedback = grades.with_name(f"{grades.stem}-feedback")

    def check_writable(self, handed_in: Path) -> None:
        """Find out now, and not after a long run, that the results could not be kept."""
        if handed_in.resolve() in self.grades.resolve().parent.parents:
            raise OopGamesError(
                f"{self.grades} is among the students' files. Choose another place."
            )
        is_ours = (self.feedback / FEEDBACK_MARK).exists()
        if self.feedback.exists() and not is_ours and any(self.feedback.iterdir()):
            raise OopGamesError(
                f"{self.feedback} holds other files. Move it, or choose another -o."
            )
        for path in (self.grades, self.mistakes, self.feedback / FEEDBACK_MARK):
            try:
                try_writing_in(next(folder for folder in path.parents if folder.exists()))
                if path.exists():
                    path.open("r+b").close()  # fails on Windows while Excel has it open
            except OSError as error:
                raise OopGamesError(f"{path} cannot be written: {error.strerror}.") from error

    def write(self, gradebook: Gradebook) -> None:
        """Write all three."""
        grades = [
            [name, r.lesson, f"{r.score:g}" * r.is_graded, f"{r.max_score:g}", "; ".join(r.notes)]
            for name, results in gradebook.items()
            for r in results
        ]
        _write_csv(self.grades, ["student", "lesson", "score", "max_score", "note"], grades)
        mistakes = [
            [m.lesson, m.exercise, str(len(m.students)), m.message, "; ".join(m.students)]
            for m in common_mistakes(gradebook)
        ]
        _write_csv(self.mistakes, ["lesson", "exercise", "count", "mistake", "students"], mistakes)
        self._write_feedback(gradebook)

    def _write_feedback(self, gradebook: Gradebook) -> None:
        pages = dict(zip(_filenames(gradebook), gradebook, strict=True))
        mark = self.feedback / FEEDBACK_MARK
        earlier = mark.read_text("utf-8", "replace").splitlines()[1:] if mark.exists() else []
        for path in self.feedback.glob("*.html"):
            if path.name in earlier:
                path.unlink()
        write_atomically(mark, "\n".join([MARK_HEADING, *pages, ""]))
        for filename, student in pages.items():
            write_atomically(self.feedback / filename, feedback_page(student, gradebook[student]))


def _write_csv(path: Path, header: list[str], rows: Sequence[Sequence[str]]) -> None:
    out = io.StringIO()
    csv.writer(out).writerows([header, *([_as_text(value) for value in row] for row in rows)])
    text = out.getvalue()
    # Excel needs a byte order mark to read accents. Other programs are better off without.
    write_atomically(path, text if text.isascii() else f"\N{BYTE ORDER MARK}{text}")


def _as_text(value: str) -> str:
    """A spreadsheet runs what starts like a formula, and may split a line at any semicolon."""
    return re.sub(r"""(^|;)(?=[\s"]*[=+\-@])""", r"\1'", value)


def _filenames(students: Iterable[str]) -> Iterator[str]:
    """Names that are legal, and differ, on every system."""
    taken: set[str] = set()
    for student in students:
        stem = re.sub(r"[^\w .,()'-]", "_", student).encode()[:150].decode(errors="ignore")
        stem = stem.strip(" .") or "_"
        stem = f"_{stem}" if WINDOWS_DEVICE.match(stem) else stem
        names = (stem if number == 1 else f"{stem} ({number})" for number in count(1))
        name = next(name for name in names if name.casefold() not in taken)
        taken.add(name.casefold())
        yield f"{name}.html"
