"""The files that grading writes, all named after the grades."""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import count
from pathlib import Path

from oop_games.core import OopGamesError
from oop_games.course.grading.class_page import class_page
from oop_games.course.grading.feedback import feedback_page
from oop_games.course.grading.feedback_zip import best_upload, feedback_zip
from oop_games.course.grading.files import FEEDBACK_MARK
from oop_games.course.grading.gradebook import Gradebook
from oop_games.course.grading.hand_ins import Student
from oop_games.course.grading.mistakes import common_mistakes
from oop_games.course.grading.results import ClassResults
from oop_games.course.grading.sheet import Sheet
from oop_games.course.grading.tables import csv_bytes
from oop_games.files.writing import try_writing_in, write_atomically

MARK_HEADING = "oop-games feedback, version 1. The next run replaces these pages:"
WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\.|$)", re.IGNORECASE)


class Reports:
    """The grades file, and those that go beside it."""

    def __init__(self, grades: Path) -> None:
        if grades.suffix.lower() != ".csv":
            raise OopGamesError(f"The grades are a CSV file, so {grades} must end in .csv.")
        self.grades = grades
        self.marks = self._beside("marks.csv")
        self.mistakes = self._beside("mistakes.csv")
        self.gradebook = self._beside("gradebook.csv")
        self.class_page = self._beside("class.html")
        self.feedback = self._beside("feedback")
        self.feedback_zip = self._beside("feedback.zip")
        self._record = grades.with_name(f".{grades.stem}-written.json")

    def check_writable(self, handed_in: Path, export: Path | None = None) -> None:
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
        files = [self.grades, self.marks, self.mistakes, self.class_page, self.feedback_zip]
        for path in (*files, self.gradebook, self.feedback / FEEDBACK_MARK):
            inputs = [each for each in (handed_in, export) if each and each.exists()]
            if path.exists() and any(map(path.samefile, inputs)):
                raise OopGamesError(
                    f"{path} would be overwritten. Rename it, or choose another -o."
                )
            try:
                try_writing_in(next(folder for folder in path.parents if folder.exists()))
                if path.exists():
                    path.open("r+b").close()  # fails on Windows while Excel has it open
            except OSError as error:
                raise OopGamesError(f"{path} cannot be written: {error.strerror}.") from error

    def read_sheet(self) -> Sheet:
        """What the instructor has typed into the files of earlier runs."""
        return Sheet(self.marks, self.grades, self._record)

    def write(
        self,
        results: ClassResults,
        sheet: Sheet,
        gradebook: Gradebook | None,
        warn: Callable[[str], object],
    ) -> None:
        """Write them all. A file that was changed by hand is first copied."""
        marks, grades, record = sheet.files(results)
        for path in (self.grades, self.marks):
            if path in sheet.edited and path.is_file() and path.read_bytes() != grades:
                copy = self._set_aside(path)
                warn(f"{path} is not as this command left it, so it is kept as {copy}.")
        self._record.unlink(missing_ok=True)  # or new scores might pass for the instructor's
        write_atomically(self.marks, marks)
        write_atomically(self.grades, grades)
        write_atomically(self._record, record)
        mistakes = [
            [m.lesson, m.exercise, str(len(m.students)), m.message, "; ".join(m.students)]
            for m in common_mistakes(results)
        ]
        header = ["lesson", "exercise", "count", "mistake", "students"]
        write_atomically(self.mistakes, csv_bytes([header, *mistakes]))
        if gradebook:
            write_atomically(self.gradebook, bytes(gradebook))
        elif self.gradebook.exists():
            warn(f"{self.gradebook} is from an earlier run. To renew it, add --gradebook.")
        self._write_pages(results)

    def _write_pages(self, results: ClassResults) -> None:
        present = [student for student in results if not student.is_absent]
        filenames = dict(zip(present, _filenames(present), strict=True))
        mark = self.feedback / FEEDBACK_MARK
        earlier = mark.read_text("utf-8", "replace").splitlines()[1:] if mark.exists() else []
        for path in self.feedback.glob("*.html"):
            if path.name in earlier:
                path.unlink()
        write_atomically(mark, "\n".join([MARK_HEADING, *filenames.values(), ""]))
        to_upload = {}
        for student, filename in filenames.items():
            page = feedback_page(student, results[student])
            write_atomically(self.feedback / filename, page)
            if upload := best_upload(student.uploads):
                to_upload[upload] = page
        self.feedback_zip.unlink(missing_ok=True)
        if to_upload:
            write_atomically(self.feedback_zip, feedback_zip(to_upload))
        links = {student: f"{self.feedback.name}/{name}" for student, name in filenames.items()}
        write_atomically(self.class_page, class_page(results, links))

    def _beside(self, ending: str) -> Path:
        return self.grades.with_name(f"{self.grades.stem}-{ending}")

    def _set_aside(self, path: Path) -> Path:
        copies = (path.with_stem(f"{path.stem}-edited{n if n > 1 else ''}") for n in count(1))
        copy = next(copy for copy in copies if not copy.exists())
        write_atomically(copy, path.read_bytes())
        return copy


def _filenames(students: Iterable[Student]) -> Iterator[str]:
    """Names that are legal, and differ, on every system."""
    taken: set[str] = set()
    for student in students:
        stem = re.sub(r"[^\w .,()'-]", "_", student.name).encode()[:150].decode(errors="ignore")
        stem = stem.strip(" .") or "_"
        stem = f"_{stem}" if WINDOWS_DEVICE.match(stem) else stem
        names = (stem if number == 1 else f"{stem} ({number})" for number in count(1))
        name = next(name for name in names if name.casefold() not in taken)
        taken.add(name.casefold())
        yield f"{name}.html"
