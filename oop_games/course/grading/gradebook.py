"""Filling in the gradebook that a platform exported, so that it can be imported again."""

import re
from dataclasses import dataclass
from pathlib import Path

from oop_games.core import OopGamesError
from oop_games.course.grading.roster import Enrolment
from oop_games.course.grading.tables import Table, number_in, plain
from oop_games.course.grading.terms import read_time


@dataclass(frozen=True)
class Export:
    """A platform's file: the headings by which it is known, and those of its columns of marks."""

    platform: str
    known_by: tuple[str, ...]
    marks: str
    id_column: str = ""


EXPORTS = (
    Export("Canvas", ("ID", "Section"), r"(?P<title>.+?) ?\(\d+\)", "ID"),
    Export("Moodle", ("Identifier", "Grade"), r"(?P<title>Grade)", "Identifier"),
    Export("Brightspace", ("End-of-Line Indicator",), r"(?P<title>.+?) Points Grade\b.*"),
    Export("Brightspace", ("OrgDefinedId",), r"(?P<title>.+?) Points Grade\b.*"),
    Export("Blackboard", ("Username",), r"(?P<title>.+?) (\[Total Pts|Points Grade\b).*"),
)
POINTS_IN_HEADING = re.compile(r"(?i)(?:Max ?Points:?|Total Pts:(?: up to)?) ?(\d[\d.,]*)")
LOGINS = ("SIS User ID", "SIS Login ID", "Username", "OrgDefinedId", "Student ID", "ID number")
MOODLE_LATENESS = re.compile(r"(?:(\d+) days?[\w ]*)? late\b")
NO_STUDENT = ("", "Points Possible", "Student, Test", "Test Student")


class Gradebook:
    """One column of an export, and the students who are on it."""

    def __init__(self, path: Path, column: str = "") -> None:
        self._table = table = Table(path, lambda row: _export_with(row) is not None)
        table.normalise()
        export = _export_with(table.header)
        if export is None:
            raise OopGamesError(
                f"{path} is no gradebook that we know. It needs Canvas's columns ID and Section, "
                "the Identifier and Grade of Moodle's grading worksheet, in English, or the "
                "OrgDefinedId or Username of Brightspace or Blackboard."
            )
        self.platform = export.platform
        self._column = self._column_called(column, export)
        self.heading = table.header[self._column]
        self._points_text = self._find_points()
        self.points = number_in(self._points_text)
        if self._points_text and not self.points:
            raise OopGamesError(
                f"In {path}, {self.heading} is out of {self._points_text!r}. "
                "Give it some points on the platform, and export it again."
            )
        everyone = [self._enrolment(row, export) for row in table.rows]
        self.roster = [
            each
            for each in everyone
            if plain(each.label) not in map(plain, NO_STUDENT) and (each.id or each.logins)
        ]
        if not self.roster:
            raise OopGamesError(f"{path} has no student with an id. Export it again.")

    def mark_of(self, enrolment: Enrolment) -> str:
        """What the export holds for a student."""
        return self._table.at(enrolment.row, self._column)

    def fill(self, enrolment: Enrolment, score: float, out_of: float) -> None:
        """Write a score, scaled to the column's points if the export gives those."""
        mark = score / out_of * self.points if self.points and out_of else score
        text = f"{mark:.2f}".rstrip("0").rstrip(".")
        separator = re.search(r"([.,])\d*$", self._points_text)
        has_comma = separator[1] == "," if separator else self._table.delimiter == ";"
        self._table.set(enrolment.row, self._column, text.replace(".", ",") if has_comma else text)

    def __bytes__(self) -> bytes:
        return bytes(self._table)

    def _column_called(self, wanted: str, export: Export) -> int:
        header = self._table.header
        found = {i: re.fullmatch(export.marks, h, re.IGNORECASE) for i, h in enumerate(header)}
        titles = {index: match["title"] for index, match in found.items() if match}
        fitting = list(titles)
        if wanted and export.platform != "Moodle":  # whose worksheet is for one assignment
            fitting = [i for i in titles if wanted.strip() in (header[i], titles[i])]
            fitting = fitting or [i for i in titles if plain(wanted) == plain(titles[i])]
            fitting = fitting or [i for i in titles if plain(wanted) == plain(header[i])]
        if len(fitting) == 1:
            return fitting[0]
        path = self._table.path
        if not titles:
            raise OopGamesError(
                f"{path} has no column for an assignment. Make one, and export it again."
            )
        names = header if wanted and fitting else titles
        choices = ", ".join(f'"{names[index]}"' for index in fitting or titles)
        trouble = "several such columns" if fitting else f"no column called {wanted!r}"
        trouble = trouble if wanted else "several assignments"
        raise OopGamesError(f"{path} has {trouble}. Give --column one of {choices}.")

    def _find_points(self) -> str:
        table = self._table
        if said := POINTS_IN_HEADING.search(self.heading):
            return said[1]
        for row in table.rows:
            if any(plain(cell) == "pointspossible" for cell in table.rows[row]):
                return table.at(row, self._column)
            if text := table.get(row, "Maximum grade", "Scale"):
                return text
        return ""

    def _enrolment(self, row: int, export: Export) -> Enrolment:
        table = self._table
        first, last = table.get(row, "First Name"), table.get(row, "Last Name", "Surname")
        email = table.get(row, "Email", "Email address")
        logins = [table.get(row, heading).lstrip("#") for heading in LOGINS]
        their_id = re.search(r"\d+", table.get(row, export.id_column) if export.id_column else "")
        lateness = MOODLE_LATENESS.search(table.get(row, "Status"))
        return Enrolment(
            row,
            name=table.get(row, "Student", "Full name") or ", ".join(filter(None, [last, first])),
            id=their_id[0].lstrip("0") if their_id else "",
            logins=tuple(filter(None, [*logins, email, email.partition("@")[0]])),
            handed_in_at=read_time(table.get(row, "Last modified (submission)")),
            days_late=int(lateness[1] or 0) + 1 if lateness else 0,
        )


def _export_with(header: list[str]) -> Export | None:
    headings = set(map(plain, header))
    return next((each for each in EXPORTS if set(map(plain, each.known_by)) <= headings), None)
