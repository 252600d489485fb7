"""What grading found out."""

from dataclasses import dataclass, field

from oop_games.course.grading.assignment import Assignment, Part
from oop_games.course.verdict import Status


@dataclass(frozen=True)
class Mark:
    """One exercise. `hidden_test` is the line that failed, and is for the instructor only."""

    check: Part
    status: Status
    score: float = 0
    title: str = ""
    message: str = ""
    listing: str = ""
    hidden_test: str = ""


@dataclass(frozen=True)
class Result:
    """One student's row for one lesson. It has no marks if there was nothing to run."""

    assignment: Assignment | None
    marks: list[Mark] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    is_graded: bool = True

    @property
    def lesson(self) -> str:
        """The lesson's name, or "" if nobody handed in one that could be recognised."""
        return self.assignment.name if self.assignment else ""

    @property
    def score(self) -> float:
        """The sum of the marks."""
        return sum(mark.score for mark in self.marks)

    @property
    def max_score(self) -> float:
        """What full marks would be."""
        return self.assignment.max_score if self.assignment else 0


Gradebook = dict[str, list[Result]]
