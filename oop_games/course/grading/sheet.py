"""The sheet of marks: a row for each exercise, with room for the instructor's own mark.

Every run reads what was typed there, and writes it back. A record of the scores that were last
written tells when one of those has been typed over, in the sheet or in the grades themselves.
"""

import hashlib
import json
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from oop_games.core import OopGamesError
from oop_games.course.grading.hand_ins import Student, some_of
from oop_games.course.grading.results import DAYS_LATE, TOTAL, ClassResults, Override, Result
from oop_games.course.grading.tables import Table, csv_bytes, number_in, plain

VERSION = 1
HEADER = ["student", "lesson", "part", "score", "max_score", "your_score", "comment", "note", "id"]
GRADES_HEADER = ["student", "lesson", "score", "max_score", "note", "id"]

Key = tuple[str, str, str]  # a student, a lesson and a part


class Sheet:
    """What the instructor has typed since the last run, and before it."""

    def __init__(self, marks: Path, grades: Path, record: Path) -> None:
        self.edited: list[Path] = []  # files that hold changes which may not all be carried over
        self.doubts: list[str] = []
        self._overrides: dict[Key, Override] = {}
        self._ids: dict[str, str] = {}
        written = _read_record(record)
        if marks.is_file():
            self._read_marks(marks, written.get("marks", []))
        if grades.is_file() and _digest(grades.read_bytes()) != written.get("digest"):
            self.edited.append(grades)
            self._read_grades(grades, written.get("grades", []))

    def follow(self, students: Sequence[Student]) -> None:
        """A student's name changes when a namesake turns up, but their id does not."""
        names = {student.name.strip() for student in students}
        now = {_kept(s.name): s.name.strip() for s in students}
        by_id = {_kept(s.id): s.name.strip() for s in students if s.id}
        for key in [key for key in self._overrides if key[0] not in names]:
            if name := now.get(_kept(key[0])) or by_id.get(_kept(self._ids.get(key[0], ""))):
                self._overrides.setdefault((name, *key[1:]), self._overrides.pop(key))

    def overrides(self, student: Student, lesson: str) -> dict[str, Override]:
        """By the name of the part."""
        row = student.name.strip(), lesson
        return {key[2]: each for key, each in self._overrides.items() if key[:2] == row}

    def doubts_about(self, results: ClassResults) -> Iterator[str]:
        """Marks of the instructor's that stand over work which has changed, or that fit no row."""
        scores = {
            (student.name.strip(), result.lesson, part): score
            for student, theirs in results.items()
            for result in theirs
            for part, score, _ in _parts(result)
        }
        lessons = {lesson for _, lesson, _ in scores}
        changed, unused = [], []
        for key, override in self._overrides.items():
            if override.score is None or key[1] not in lessons:
                continue
            if key not in scores:
                unused.append(" ".join(key))
            elif override.instead_of and scores[key] not in ("", override.instead_of):
                now = f"{override.instead_of} to {scores[key]}"
                changed.append(f"{' '.join(key)} went from {now}, and keeps {override.score:g}")
        if changed:
            yield f"Work has changed since you marked it: {'; '.join(changed)}."
        if unused:
            yield f"Marks of yours fit no student or part, and are kept aside: {some_of(unused)}."

    def files(self, results: ClassResults) -> tuple[bytes, bytes, bytes]:
        """The new sheet, the new grades, and the record of both."""
        marks, grades, unused = [], [], dict(self._overrides)
        for student, result in ((s, result) for s in results for result in results[s]):
            for part, score, points in _parts(result):
                override = unused.pop((student.name.strip(), result.lesson, part), Override())
                marks.append([student.name, result.lesson, part, score, points])
                marks[-1] += [*_cells(override), student.id]
            if not student.is_absent or result.is_overridden:
                note = "; ".join(filter(None, [*result.notes, result.override(TOTAL).note]))
                score = f"{result.score:g}" * result.has_score
                grades.append([student.name, result.lesson, score, f"{result.max_score:g}", note])
                grades[-1].append(student.id)
        # What was typed about another download is kept for the day when that is graded again.
        marks += [[*k, "", "", *_cells(o), self._ids.get(k[0], "")] for k, o in unused.items()]
        grades_file = csv_bytes([GRADES_HEADER, *grades])
        record = {
            "version": VERSION,
            "digest": _digest(grades_file),
            "marks": [row[:4] for row in marks],
            "grades": [[*row[:3], row[4]] for row in grades],
        }
        return csv_bytes([HEADER, *marks]), grades_file, json.dumps(record).encode()

    def _read_marks(self, path: Path, written: list[list[str]]) -> None:
        table = Table(path, _has("student", "lesson", "part", "your_score"))
        if not table.header:
            raise OopGamesError(
                f"{path} lacks one of the columns student, lesson, part and your_score. "
                "Put it back, or move the file away to start afresh."
            )
        if set(map(plain, table.header)) - {"", *map(plain, HEADER)}:
            self.edited.append(path)
        before = {(_kept(name), lesson, part): score for name, lesson, part, score in written}
        for row in table.rows:
            name, lesson, part = (table.get(row, heading) for heading in HEADER[:3])
            old_score = before.get((_kept(name), lesson, part))
            score = self._typed_over(table, row, old_score)
            score = self._number(table, row, "your_score") if score is None else score
            comment, note = table.get(row, "comment"), table.get(row, "note")
            override = Override(score, comment, note, old_score or "")
            self._keep((name, lesson, part), table.get(row, "id"), override)

    def _read_grades(self, path: Path, written: list[list[str]]) -> None:
        table = Table(path, _has("student", "lesson", "score"))
        before = {(_kept(name), lesson): (score, note) for name, lesson, score, note in written}
        for row in table.rows:
            name, lesson = table.get(row, "student"), table.get(row, "lesson")
            if (_kept(name), lesson) not in before:
                continue
            old_score, old_note = before[_kept(name), lesson]
            override = self._overrides.get((name, lesson, TOTAL), Override())
            if (score := self._typed_over(table, row, old_score)) is not None:
                override = replace(
                    override, score=score, instead_of=override.instead_of or old_score
                )
            ours = old_note.removesuffix(override.note).strip("; ")
            if (note := table.get(row, "note")) != old_note.strip():
                override = replace(override, note=note.replace(ours, "").strip("; "))
            self._keep((name, lesson, TOTAL), table.get(row, "id"), override)

    def _keep(self, key: Key, their_id: str, override: Override) -> None:
        name = key[0]
        if "?" in name and not name.endswith(f"({their_id})"):
            name = f"{name} ({their_id})"  # Excel writes ? for each letter that its encoding lacks
        if override != Override():
            self._overrides[name, *key[1:]] = override
            self._ids[name] = their_id

    def _typed_over(self, table: Table, row: int, written: str | None) -> float | None:
        text = table.get(row, "score")
        if written is None or (written and number_in(text) == number_in(written)):
            return None
        return self._number(table, row, "score")

    def _number(self, table: Table, row: int, heading: str) -> float | None:
        text, most = table.get(row, heading), number_in(table.get(row, "max_score"))
        number = number_in(text)
        if text and number is None:
            raise OopGamesError(
                f"{table.path}, row {row}, has {text!r} under {heading}. "
                "Write a number of 0 or more there, or nothing."
            )
        if number is not None and most is not None and number > most:
            self.doubts.append(f"{table.path}, row {row}, gives {number:g} out of only {most:g}.")
        return number


def _parts(result: Result) -> Iterator[tuple[str, str, str]]:
    """Each part's name, its score before any override of its own, and its points."""
    task = result.assignment
    scores = {mark.exercise: f"{mark.score:g}" for mark in result.marks}
    if task and (result.marks or not result.is_graded or set(result.overrides) - {TOTAL}):
        yield from ((name, scores.get(name, ""), f"{most:g}") for name, most in task.points.items())
        yield from ((each.part, "", f"{each.points:g}") for each in task.by_hand)
    if result.days_late or DAYS_LATE in result.overrides:
        yield DAYS_LATE, str(result.days_late), ""
    yield TOTAL, f"{result.sum_of_parts:g}" * result.is_graded, f"{result.max_score:g}"


def _cells(override: Override) -> list[str]:
    return [
        "" if override.score is None else f"{override.score:g}",
        override.comment,
        override.note,
    ]


def _has(*headings: str) -> Callable[[list[str]], bool]:
    return lambda row: set(map(plain, headings)) <= set(map(plain, row))


def _kept(name: str) -> str:
    """What is left of a name when a spreadsheet has taken it for a number."""
    return name.strip().lstrip("0") if name.strip().isdigit() else name.strip()


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def _read_record(path: Path) -> dict[str, Any]:
    """Without a record, nothing counts as typed over, and the old grades are set aside."""
    try:
        record: dict[str, Any] = json.loads(path.read_bytes())
        if record["version"] != VERSION:
            raise OopGamesError(f"{path} is from a newer oop-games. Upgrade, or choose another -o.")
        is_whole = all(len(row) == 4 for row in (*record["marks"], *record["grades"]))
    except (OSError, ValueError, KeyError, TypeError):
        return {}
    return record if is_whole else {}
