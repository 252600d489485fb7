"""The mistakes that most students made."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass, replace

from oop_games.course.grading.results import ClassResults, Mark


@dataclass(frozen=True)
class CommonMistake:
    """One thing that a check told several students, in the words that most of them got."""

    lesson: str
    exercise: str
    message: str
    students: list[str]
    example: Mark


def common_mistakes(results: ClassResults) -> list[CommonMistake]:
    """Every mistake, the commonest first. An exercise that was not started is no mistake."""
    alike: dict[tuple[str, str, str], dict[str, Mark]] = defaultdict(dict)
    for student, result in ((s, result) for s in results for result in results[s]):
        said = set()  # one crash may fail every part of a project
        for mark in result.marks:
            if mark.status == "not yet" and not (result.review and mark.message in said):
                said.add(mark.message)
                gist = message_of(mark) if mark.hidden_test else _gist(mark)
                alike[result.lesson, mark.exercise, gist][student.name] = mark
    mistakes = []
    for (lesson, exercise, _), marks in sorted(alike.items()):
        [(message, _)] = Counter(map(message_of, marks.values())).most_common(1)
        typical = [mark for mark in marks.values() if message_of(mark) == message]
        example = min(typical, key=lambda mark: (not mark.answer, len(mark.answer)))
        mistakes.append(CommonMistake(lesson, exercise, message, list(marks), example))
    return sorted(mistakes, key=lambda mistake: -len(mistake.students))


def message_of(mark: Mark) -> str:
    """What went wrong, in one line for the instructor."""
    if mark.hidden_test:
        return f"Hidden test: {mark.hidden_test}"
    error = mark.listing.rpartition("\n")[2]
    parts = [error.rstrip(".") + "." if error and mark.message else error, mark.message]
    return " ".join(" ".join(parts).split())


def _gist(mark: Mark) -> str:
    """The same mistake gives different students different wrong values, and different listings."""
    # Of a listing in a message, the last line says most: the error, or the line that was wrong.
    message = message_of(replace(mark, message=re.sub(r"(?m)^    .*\n(?=    )", "", mark.message)))
    return re.sub(r"0x\w+|\d+(, \d+)*", "", re.sub(r"(, but it is) `[^`]*`", r"\1", message))
