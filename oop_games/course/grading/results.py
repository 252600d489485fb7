"""What grading found out, and the score that comes of it."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from oop_games.course.grading.assignment import ByHand
from oop_games.course.grading.hand_ins import Student, Task
from oop_games.course.grading.platforms import Upload
from oop_games.course.grading.terms import Terms
from oop_games.course.verdict import Status

# Two more things that an instructor can overrule, beside the exercises.
TOTAL, DAYS_LATE = "(total)", "(days late)"


@dataclass(frozen=True)
class Mark:
    """One exercise. `hidden_test` is the line that failed, and is for the instructor only."""

    exercise: str
    points: float
    status: Status
    score: float = 0
    title: str = ""
    message: str = ""
    listing: str = ""
    hidden_test: str = ""
    answer: str = ""


@dataclass(frozen=True)
class Override:
    """What an instructor wrote. The student sees the `comment`, and never the `note`.

    `instead_of` is the score that the last run wrote beside it.
    """

    score: float | None = None
    comment: str = ""
    note: str = ""
    instead_of: str = field(default="", compare=False)


@dataclass(frozen=True)
class Result:
    """One student's row for one lesson or project. It has no marks if there was nothing to run.

    `review` is a program's design review as HTML, and `findings` has the messages in it. Work that
    `is_stray` was handed in by few, and is left out of the gradebook.
    """

    assignment: Task | None
    marks: list[Mark] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    is_graded: bool = True
    is_machines_fault: bool = False
    review: str = ""
    findings: list[str] = field(default_factory=list)
    upload: Upload | None = None
    days_late: int = 0
    is_stray: bool = False
    terms: Terms = field(default_factory=Terms)
    overrides: Mapping[str, Override] = field(default_factory=dict)

    @property
    def lesson(self) -> str:
        """The lesson's name, or "" if nobody handed in one that could be recognised."""
        return self.assignment.name if self.assignment else ""

    @property
    def is_overridden(self) -> bool:
        """Has the instructor given any mark?"""
        return any(o.score is not None for part, o in self.overrides.items() if part != DAYS_LATE)

    @property
    def has_score(self) -> bool:
        """What could not be marked is left blank, until the instructor marks all of it."""
        given = {part for part, override in self.overrides.items() if override.score is not None}
        parts = set(self.assignment.points if self.assignment else ())
        return self.is_graded or TOTAL in given or (bool(parts) and parts <= given)

    @property
    def score(self) -> float:
        """The marks, less any for lateness, unless the instructor has set the total."""
        return self.given(TOTAL, self.sum_of_parts)

    @property
    def sum_of_parts(self) -> float:
        """The score, if the instructor had not set the total."""
        if not self.assignment:
            return 0
        checked = dict.fromkeys(self.assignment.points, 0.0)
        checked |= {mark.exercise: mark.score for mark in self.marks}
        earned = sum(self.given(exercise, score) for exercise, score in checked.items())
        if self.assignment.max_score < sum(self.assignment.points.values()):
            earned = min(earned, self.assignment.max_score)  # the student picks some of the parts
        earned += sum(self.given(each.part, 0) for each in self.assignment.by_hand)
        return round(max(0, earned * self._scale - self.max_score * self.penalty / 100), 2)

    @property
    def max_score(self) -> float:
        """What full marks would be, without those that are still to be given by hand."""
        left = sum(each.points for each in self.left_to_mark)
        return round((self._all_points - left) * self._scale, 2)

    @property
    def out_of(self) -> float:
        """What it weighs in a sum. Work that is missing has lost the marks of its rubric too."""
        is_missing = not self.marks and not self.is_overridden
        return self._all_points * self._scale if is_missing else self.max_score

    @property
    def left_to_mark(self) -> list[ByHand]:
        """The rows of the rubric that have no mark yet."""
        rubric = self.assignment.by_hand if self.assignment else []
        return [each for each in rubric if self.override(each.part).score is None]

    @property
    def penalty(self) -> float:
        """The percentage of full marks that lateness costs."""
        return min(100, self.given(DAYS_LATE, self.days_late) * self.terms.late_penalty)

    def override(self, part: str) -> Override:
        """What the instructor wrote about a part, which may be nothing."""
        return self.overrides.get(part, Override())

    def given(self, part: str, otherwise: float) -> float:
        """The instructor's number for a part, if there is one."""
        score = self.override(part).score
        return otherwise if score is None else score

    @property
    def _all_points(self) -> float:
        task = self.assignment
        return task.max_score + sum(each.points for each in task.by_hand) if task else 0

    @property
    def _scale(self) -> float:
        is_scaled = self.terms.points is not None and self._all_points
        return (self.terms.points or 0) / self._all_points if is_scaled else 1


ClassResults = dict[Student, list[Result]]
