"""Which lesson a notebook is, going by what is in it."""

import re
from collections.abc import Iterable, Sequence

from oop_games.course.grading.assignment import OPENING, Assignment
from oop_games.course.grading.sources import CHECK_CALL, squeezed
from oop_games.files.notebooks import Cell
from oop_games.introspection.cell_names import LOOKS_DEFINED, names_in

WRITING = re.compile(r"%%writefile +(\S+)")

# What each clue is worth, and what they must add up to.
WEIGHTS = {"opens": 6, "label": 3, "checks": 6, "defines": 2, "writes": 2, "says": 1}
ENOUGH = 6

Clue = tuple[str, str]


class Recogniser:
    """Knows the lessons of one course."""

    def __init__(self, assignments: Sequence[Assignment]) -> None:
        self._clues = {assignment: _clues_to(assignment) for assignment in assignments}

    def lesson_of(self, cells: Sequence[Cell], filename: str) -> Assignment | None:
        """The lesson that has the most in common with these cells. The name only breaks a tie."""
        found = _clues_in(cells)
        scores = {
            assignment: sum(WEIGHTS[kind] for kind, _ in clues & found)
            for assignment, clues in self._clues.items()
            if not _opens_another(found, clues) or len(clues & found) > len(clues) / 2
        }
        best = max(scores, key=lambda a: (scores[a], _is_named(a, filename)), default=None)
        return best if best and scores[best] >= ENOUGH else None

    def guess(self, data: bytes, filename: str) -> Assignment | None:
        """The lesson that a damaged file was meant to be, so that its row can say so."""
        opened = {("opens", key) for key in OPENING.findall(data[:200_000].decode("latin-1"))}
        guesses = [assignment for assignment, clues in self._clues.items() if clues & opened]
        guesses += [assignment for assignment in self._clues if _is_named(assignment, filename)]
        return guesses[0] if guesses else None


def is_some_lesson(cells: Sequence[Cell]) -> bool:
    """Does this notebook check exercises, as a lesson of any course does?"""
    return any(cell.is_code and CHECK_CALL.search(cell.source) for cell in cells)


def _clues_to(assignment: Assignment) -> set[Clue]:
    checked = {name for part in assignment.checks for name in names_in(part.cell.source).used}
    answers = [part.cell for part in assignment.parts if part.role == "answer"]
    wanted = checked & {name for cell in answers for name in names_in(cell.source).defined}
    clues = _clues_in(part.cell for part in assignment.parts)
    return {(kind, text) for kind, text in clues if kind != "defines" or text in wanted}


def _clues_in(cells: Iterable[Cell]) -> set[Clue]:
    clues: set[Clue] = set()
    for cell in cells:
        clues.add(("says", squeezed(cell.source)))
        if cell.grade_id not in ("", "setup"):
            clues.add(("label", cell.grade_id))
        if cell.is_code:
            clues |= {("opens", key) for key in OPENING.findall(cell.source)}
            clues |= {("writes", name) for name in WRITING.findall(cell.source)}
            clues |= {("checks", name) for name in CHECK_CALL.findall(cell.source)}
            clues |= {("defines", a or b) for a, b in LOOKS_DEFINED.findall(cell.source)}
    return clues - {("says", "")}


def _opens_another(found: set[Clue], clues: set[Clue]) -> bool:
    """Two lessons may name an exercise alike, and only one of them may be in the course."""
    opened = {clue for clue in found if clue[0] == "opens"}
    return bool(opened) and not opened & clues


def _is_named(assignment: Assignment, filename: str) -> bool:
    return assignment.name.rpartition("/")[2].casefold() in filename.casefold()
