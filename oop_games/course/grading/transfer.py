"""Carrying a class's scores over to the platform's gradebook, and saying who is left out."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from oop_games.course.grading.gradebook import Gradebook
from oop_games.course.grading.hand_ins import Student
from oop_games.course.grading.platforms import CANVAS_ANONYMOUS
from oop_games.course.grading.results import ClassResults, Result
from oop_games.course.grading.roster import pair_up
from oop_games.course.grading.tables import number_in

EXCUSED = ("ex", "excused", "exempt")


class Transfer:
    """Joins a download to a gradebook. `absent` has a student for each row with no work."""

    def __init__(self, gradebook: Gradebook, students: Sequence[Student]) -> None:
        self.gradebook = gradebook
        self._rows = pair_up(students, gradebook.roster, gradebook.platform)
        self._unmatched = [student for student in students if student not in self._rows]
        for student, row in self._rows.items():
            student.handed_in_at, student.days_late = row.handed_in_at, row.days_late
            student.full_name = "" if student.has_namesake else row.name
        taken = set(self._rows.values())
        free = [row for row in gradebook.roster if row not in taken]
        count = Counter([*(row.label for row in free), *(student.name for student in students)])
        self.absent = []
        for row in free:
            their_id = row.id or next(iter(row.logins), "")
            name = row.label if count[row.label] == 1 else f"{row.label} ({their_id or row.row})"
            self.absent.append(Student(name, id=their_id, is_absent=True))
            self._rows[self.absent[-1]] = row

    def fill(self, results: ClassResults) -> list[str]:
        """Write each score that is certain. Return the lines that tell what was done."""
        columns = list(zip(*results.values(), strict=True))
        counted = [each[0].lesson for each in columns if not each[0].is_stray]
        strays = [c[0].lesson for c in columns if c[0].is_stray and any(map(_is_begun, c))]
        blank, excused, absent = (list[Student]() for _ in range(3))
        filled = replaced = unfinished = 0
        for student, row in self._rows.items():
            theirs = [result for result in results[student] if not result.is_stray]
            before = self.gradebook.mark_of(row)
            if before.casefold() in EXCUSED:
                excused.append(student)
            elif not all(r.has_score for r in theirs) or not any(map(_is_marked, theirs)):
                (absent if student.is_absent else blank).append(student)
            else:
                self.gradebook.fill(
                    row, sum(r.score for r in theirs), sum(r.out_of for r in theirs)
                )
                filled, replaced = filled + 1, replaced + (number_in(before) is not None)
                unfinished += any(result.left_to_mark and result.marks for result in theirs)
        points = self.gradebook.points
        scale = f"out of {points:g}" if points else "not scaled, as the export gives no points"
        lines = [
            f"{self.gradebook.heading}: {filled} filled in from {' + '.join(counted)}, {scale}."
        ]
        if len(counted) > 1:
            lines.append("That is a sum. If the column is for less of it, choose with --lesson.")
        if replaced:
            lines.append(f"Marks that were there already, and are replaced: {replaced}.")
        if unfinished:
            lines.append(f"Scaled from the checks alone, until you mark the rubric: {unfinished}.")
        if strays:
            lines.append(f"Few did {', '.join(strays)}. To count that as well, use --lesson.")
        for students, what in [
            (absent, "In the gradebook, with nothing handed in"),
            (blank, "Handed in, with nothing that could be marked"),
            (excused, "Excused, and left so"),
            (self._unmatched, "Work that matches nobody in the gradebook, or several"),
        ]:
            if students:
                lines.append(f"{what}: {'; '.join(student.name for student in students)}.")
        if any(u.platform is CANVAS_ANONYMOUS for s in self._unmatched for u in s.uploads):
            lines.append("Canvas hides who is who until the assignment's anonymity is lifted.")
        return lines


def _is_begun(result: Result) -> bool:
    return any(mark.status != "not started" for mark in result.marks)


def _is_marked(result: Result) -> bool:
    return bool(result.marks) or result.is_overridden


def with_strays_told_apart(results: ClassResults) -> ClassResults:
    """One student's wrong notebook must not halve everybody's mark."""
    begun: Counter[str] = Counter()
    for result in (result for theirs in results.values() for result in theirs):
        begun[result.lesson] += _is_begun(result)
    most = max(begun.values(), default=0)
    return {
        student: [replace(r, is_stray=most > 0 and 2 * begun[r.lesson] <= most) for r in theirs]
        for student, theirs in results.items()
    }
