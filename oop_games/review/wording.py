"""The student's own names, put into sentences."""

import re
from collections.abc import Iterable

from oop_games.core.words import spaced
from oop_games.review.code import Code
from oop_games.review.remarks import Excerpt, Finding
from oop_games.uml.classes.read.names import Definition

NUMBERS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
MOST_LISTED = 4
WHY_NOT = {
    "classes": "There are none yet.",
    "relationships": "No attribute holds an object of another of these classes.",
    "inheritance": "No class extends another.",
    "polymorphism": "No call can run more than one version of a method.",
    "encapsulation": "No class keeps an underscore attribute to itself.",
    "interfaces": "There is no `Protocol`, and no class made only of abstract methods.",
}
NOTHING_FOUND = "The review found nothing to change."


def named(thing: Definition | str) -> str:
    """A name between backticks, which marks it as code."""
    return f"`{thing if isinstance(thing, str) else thing.node.name}`"


def listed(things: Iterable[Definition | str], joint: str = "and") -> str:
    """Such as "`Snake`, `Ladder` and `Lift`". A long list is cut short."""
    names = list(dict.fromkeys(map(named, things)))
    if len(names) > MOST_LISTED + 1:
        names[MOST_LISTED:] = [f"{number(len(names) - MOST_LISTED)} more"]
    return f" {joint} ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))


def number(count: int) -> str:
    """A small number as a word."""
    return NUMBERS[count] if count < len(NUMBERS) else str(count)


def noun(cls: Definition) -> str:
    """`SnakeFloor` as "snake floor"."""
    return spaced(cls.node.name).replace("_", " ").strip().lower()


def place(code: Code, excerpt: Excerpt) -> str:
    """Such as "game.py, line 12"."""
    cell, line = excerpt.listing.cell_and_line(excerpt.lines[0])
    file = code.short_names.get(excerpt.listing.file, excerpt.listing.file)
    return f"{file}, cell {cell}, line {line}" if cell else f"{file}, line {line}"


def count_of_findings(count: int) -> str:
    """The heading over the findings."""
    if count == 1:
        return "One thing to improve"
    return f"{number(count).capitalize()} things to improve, the most important first"


def words_in(name: str) -> set[str]:
    """`getFloorType` and `get_floor_type` both have the word "type"."""
    return {word.lower() for word in re.findall(r"[A-Z]?[a-z]+|[A-Z]+", name)}


def title_of(finding: Finding) -> str:
    """The fault's usual name, which a student can look up."""
    return finding.rule.replace("-", " ")
