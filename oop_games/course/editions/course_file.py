"""`course.toml`: which lessons and projects a course has, in what order, for what and by when."""

from dataclasses import dataclass
from datetime import date, datetime, time
from typing import Any

from oop_games.core import OopGamesError
from oop_games.files.toml import parse_toml

FILE_NAME, VERSION = "course.toml", 1
SETTINGS = ("version", "title", "late_penalty", "contents")
MAX_POINTS = 100_000
EXAMPLE = "{ points = 10, due = 2027-01-31 }"
HEADING = f"""\
version = {VERSION}
title = "Object-oriented design in Python"
late_penalty = 0  # the percentage of full marks that each day late costs

# What students get, in teaching order. Delete a line or move it, as you like.
# Put a # before a line to hold that week back until a later release.
# Any line can have points and a due date, as in {EXAMPLE},
# or due = 2027-01-31 17:00 for a time other than the end of the day.
[contents]
"""


@dataclass(frozen=True)
class Listing:
    """One line of the contents. Without `points`, the unit is worth what its checks give."""

    name: str
    points: float | None = None
    due: datetime | None = None


@dataclass(frozen=True)
class CourseFile:
    """All that the file says."""

    title: str
    late_penalty: float
    contents: list[Listing]


def line_for(name: str, points: float) -> str:
    """How a unit is first listed."""
    return f"{name} = {{ points = {points:g} }}\n"


def read_course_file(text: str) -> CourseFile:
    """A mistake is refused with the line or the name that it is in."""
    settings = parse_toml(text)
    version = settings.get("version", VERSION)
    if not isinstance(version, int) or version < 1:
        raise OopGamesError(f"Write version = {VERSION}.")
    if version > VERSION:
        raise OopGamesError("It is from a newer oop-games. Upgrade to read it.")
    _refuse_others(settings, SETTINGS, "The top of the file")
    title, contents = settings.get("title"), settings.get("contents")
    if not isinstance(title, str):
        raise OopGamesError('It needs a line such as title = "My course", above [contents].')
    if not isinstance(contents, dict):
        raise OopGamesError("It needs a line [contents], with the lessons listed below it.")
    penalty = _number(settings.get("late_penalty", 0), "late_penalty", 100)
    return CourseFile(title, penalty, [_listing(name, given) for name, given in contents.items()])


def _listing(name: str, given: object) -> Listing:
    if name in SETTINGS:
        raise OopGamesError(f"Move the line {name} = ... above [contents].")
    if not isinstance(given, dict):
        raise OopGamesError(f"Write {name} = {EXAMPLE}, or just {name} = {{}}.")
    _refuse_others(given, ("points", "due"), name)
    points, due = given.get("points"), given.get("due")
    if points is not None:
        points = _number(points, f"{name} has points", MAX_POINTS)
    if due is not None and not isinstance(due, date):
        raise OopGamesError(f"{name} has due = {due!r}. Write it as 2027-01-31, without quotes.")
    if due is not None and not isinstance(due, datetime):
        due = datetime.combine(due, time(23, 59, 59))
    return Listing(name, points, due)


def _number(value: object, place: str, most: int) -> float:
    if isinstance(value, bool) or not isinstance(value, int | float) or not 0 <= value <= most:
        raise OopGamesError(f"{place} = {value!r}. Give a number from 0 to {most:,}, unquoted.")
    return value


def _refuse_others(table: dict[str, Any], known: tuple[str, ...], place: str) -> None:
    if others := [name for name in table if name not in known]:
        raise OopGamesError(f"{place} has `{others[0]}`, but takes only {', '.join(known)}.")
