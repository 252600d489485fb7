"""What a check can say about one part of a project."""

from dataclasses import dataclass
from typing import Literal

from oop_games.course.verdict import Mistake

Status = Literal["passed", "not yet", "not started"]


class NotAttempted(Mistake):
    """The student has left this part out. It earns nothing, and is not shown as a failure."""


@dataclass(frozen=True)
class Marks:
    """Part of the points, which a check may return: 3 out of 4 earns three quarters of them."""

    earned: float
    out_of: float
    message: str = ""

    def __post_init__(self) -> None:
        if not (0 <= self.earned <= self.out_of and 0 < self.out_of < float("inf")):
            raise ValueError(f"{self.earned} out of {self.out_of} is not a possible mark")


@dataclass(frozen=True)
class Outcome:
    """The share of a part's points that was earned, from 0 to 1, and why."""

    share: float
    message: str = ""
    is_attempted: bool = True

    @property
    def status(self) -> Status:
        """In the words that the lessons' checks use."""
        return "passed" if self.share == 1 else "not yet" if self.is_attempted else "not started"


@dataclass(frozen=True)
class PartResult:
    """One line of a report."""

    title: str
    status: Status
    score: float
    max_score: float
    message: str
    hints: tuple[str, ...] = ()

    @property
    def passed(self) -> bool:
        """Did it earn all of its points?"""
        return self.status == "passed"


def tidy(points: float) -> float:
    """To two decimal places, and a whole number without any."""
    rounded = round(points, 2)
    return int(rounded) if rounded == int(rounded) else rounded
