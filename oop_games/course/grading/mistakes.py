"""The mistakes that most students made."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass

from oop_games.course.grading.results import Gradebook, Mark


@dataclass(frozen=True)
class CommonMistake:
    """One thing that a check told several students, in the words that most of them got."""

    lesson: str
    exercise: str
    message: str
    students: list[str]


def common_mistakes(gradebook: Gradebook) -> list[CommonMistake]:
    """Every mistake, the commonest first. An exercise that was not started is no mistake."""
    alike: dict[tuple[str, str, str], dict[str, str]] = defaultdict(dict)
    for student, results in gradebook.items():
        for result in results:
            for mark in result.marks:
                if mark.status == "not yet":
                    message = message_of(mark)
                    gist = message if mark.hidden_test else _gist(message)
                    alike[result.lesson, mark.check.exercise, gist][student] = message
    mistakes = [
        CommonMistake(lesson, exercise, Counter(told.values()).most_common(1)[0][0], list(told))
        for (lesson, exercise, _), told in sorted(alike.items())
    ]
    return sorted(mistakes, key=lambda mistake: -len(mistake.students))


def message_of(mark: Mark) -> str:
    """What went wrong, in one line for the instructor."""
    if mark.hidden_test:
        return f"Hidden test: {mark.hidden_test}"
    error = mark.listing.rpartition("\n")[2]
    parts = [error.rstrip(".") + "." if error and mark.message else error, mark.message]
    return " ".join(" ".join(parts).split())


def _gist(message: str) -> str:
    """The same mistake gives different students different wrong values."""
    return re.sub(r"0x\w+|\d+", "", re.sub(r"(, but it is) `[^`]*`", r"\1", message))
