"""Which row of a gradebook is which student of a download. In doubt, it is nobody's."""

import unicodedata
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime

from oop_games.course.grading.hand_ins import Student
from oop_games.course.grading.platforms import BRIGHTSPACE, CANVAS_QUIZ
from oop_games.course.grading.tables import plain

# These platforms put the same id in a download as in their gradebook.
ID_IS_SHARED = ("Canvas", "Moodle")


@dataclass(frozen=True)
class Enrolment:
    """A student's row. `logins` has their usernames, addresses and numbers at the university."""

    row: int
    name: str
    id: str = ""
    logins: tuple[str, ...] = ()
    handed_in_at: datetime | None = None
    days_late: int = 0

    @property
    def label(self) -> str:
        """What to call them. An export need not have names."""
        return self.name or next(iter(self.logins), self.id)


def pair_up(
    students: Sequence[Student], roster: Sequence[Enrolment], platform: str
) -> dict[Student, Enrolment]:
    """Go by the platform's id if the download has it, or else by a login, or else by the name."""
    has_id = [s for s in students if platform in ID_IS_SHARED and _platform(s) == platform]
    pairs = _paired(has_id, roster, _ids, lambda e: [e.id, *(n + e.id for n in _spellings(e.name))])
    for keys_of, keys_on in [
        (_logins, lambda e: [_login(each) for each in (*e.logins, e.id) if each]),
        (_names, lambda e: [*_spellings(e.name), *map(_letters, e.logins)]),
        # Brightspace's number is mostly not the university's, so the name must not say otherwise.
        (_numbered_names, lambda e: [n + _login(x) for n in _spellings(e.name) for x in e.logins]),
        (_numbers, lambda e: [] if e.name else [_login(each) for each in e.logins]),
    ]:
        rest = [s for s in students if s not in pairs and s not in has_id]
        taken = set(pairs.values())
        pairs |= _paired(rest, [each for each in roster if each not in taken], keys_of, keys_on)
    return pairs


def _paired(
    students: Sequence[Student],
    roster: Sequence[Enrolment],
    keys_of: Callable[[Student], Iterable[str]],
    keys_on: Callable[[Enrolment], Iterable[str]],
) -> dict[Student, Enrolment]:
    """Those who fit one row, which fits nobody else."""
    rows: dict[str, set[Enrolment]] = defaultdict(set)
    for enrolment in roster:
        for key in filter(None, keys_on(enrolment)):
            rows[key].add(enrolment)
    fits = {student: {e for key in keys_of(student) for e in rows[key]} for student in students}
    claims = Counter(enrolment for each in fits.values() for enrolment in each)
    return {s: e for s, each in fits.items() for e in each if len(each) == claims[e] == 1}


def _platform(student: Student) -> str:
    return student.uploads[0].platform.name if student.uploads else ""


def _ids(student: Student) -> list[str]:
    # A quiz joins the id to the name, which may itself end in a digit.
    quizzes = [_letters(u.name) + u.id for u in student.uploads if u.platform is CANVAS_QUIZ]
    return [*(upload.id for upload in student.uploads), *quizzes]


def _logins(student: Student) -> list[str]:
    theirs = [u for u in student.uploads if u.platform.name in ("Blackboard", "Gradescope")]
    logins = [each for upload in theirs for each in (upload.id, upload.email)]
    return [_login(each) for each in (logins if student.uploads else [student.name]) if each]


def _names(student: Student) -> list[str]:
    return [_letters(upload.name) for upload in student.uploads] or [_letters(student.name)]


def _numbers(student: Student) -> list[str]:
    return [upload.id for upload in student.uploads if upload.platform is BRIGHTSPACE]


def _numbered_names(student: Student) -> list[str]:
    return [name + number for name in _names(student) for number in _numbers(student)]


def _login(text: str) -> str:
    """A spreadsheet drops the zeros in front of a number."""
    return text.lstrip("0") if text.isdigit() else text.casefold()


def _spellings(name: str) -> set[str]:
    """`Lee, Ann` and `Ann Lee` may each be written either way round."""
    if "," in name:
        last, _, first = name.partition(",")
    else:
        first, _, last = name.rpartition(" ")
    return {_letters(first + last), _letters(last + first)} - {""}


def _letters(name: str) -> str:
    return plain(unicodedata.normalize("NFKD", name))
