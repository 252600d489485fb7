"""What the name of a file or a folder says about whose it is."""

import re
from collections.abc import Iterable

# Words for a part of a class, for a round of its work, and for whatever else students keep.
SECTIONS = "class|cohort|sec|section|tutorial|(?:mon|tues|wednes|thurs|fri|satur|sun)day"
ROUNDS = (
    "assignment|chapter|download|handed.in|homework|hw|lab|late|lesson|module|part|practical|"
    "session|submissions|submitted|task|unit|week"
)
OTHERS = (
    "answer|attempt|backup|code|copy|course|done|draft|exercise|final|fresh|games|my|new|notebook|"
    "hand.in|old|oop|picture|project|python|solution|src|untitled|version|work"
)
DATE_OR_COUNT = re.compile(r"\(\d+\)|\d{4}-\d\d-\d\d|^v?\d\d?[b-dB-D]?$")
ENDING = re.compile(r"\.(zip|py|ipynb(\.\w+)?)$", re.IGNORECASE)


class Names:
    """Tells `ann` from `section 2`, `week1` and `my-lessons`, given the lessons of a course."""

    def __init__(self, lessons: Iterable[str], entry_points: Iterable[str] = ()) -> None:
        self._entry_points = set(entry_points)
        names = sorted({name.rpartition("/")[2] for name in lessons}, key=len, reverse=True)
        self._lessons = "|".join(map(re.escape, names))
        topics = "|".join(re.escape(re.sub(r"^\d+[a-z]?_(?=.)", "", name)) for name in names)
        rounds = f"{self._lessons}|{topics}|{ROUNDS}"
        self._rounds = _any_of(rounds)
        self._headings = _any_of(f"{rounds}|{SECTIONS}")
        self._common = _any_of(f"{rounds}|{SECTIONS}|{OTHERS}")

    def person(self, name: str) -> str:
        """The part of a name that could be a person's. `Lab 2 (final)` has none."""
        if name in self._entry_points:
            return ""
        rest = self._common.sub("", ENDING.sub("", name))
        return re.sub(r"[\W_]", "", DATE_OR_COUNT.sub("", rest)).casefold()

    def is_heading(self, name: str) -> bool:
        """Might students be filed under this name, as under `Section B` or `week 3`?"""
        return bool(self._headings.search(name)) and not self.person(name)

    def is_round(self, name: str) -> bool:
        """Is this a heading under which the whole class may turn up again, such as `week 3`?"""
        return bool(self._rounds.search(name)) and not self.person(name)

    def is_as_handed_out(self, name: str) -> bool:
        """Is this what we call a lesson's file, or the file that starts a project?"""
        lesson = rf"({self._lessons})(_fresh\d*)?\.ipynb"
        return name in self._entry_points or bool(re.fullmatch(lesson, name))

    def owner(self, name: str) -> str:
        """The student, as in `ann.zip` or `ann_04_inheritance.ipynb`."""
        stem = ENDING.sub("", name)
        rest = re.sub(rf"(?i)^({self._lessons})[ _-]+|[ _-]+({self._lessons})$", "", stem)
        return rest if self.person(rest) else stem


def _any_of(words: str) -> re.Pattern[str]:
    """Whole words, each with the number or the letter that may follow it."""
    label = r"(?:[ _-]*\d+[a-z]?|[ _-]+[a-z])?"
    return re.compile(rf"(?<![^\W\d_])(?:{words})s?{label}(?![^\W_])", re.IGNORECASE)
