"""How learning platforms name what a student handed in."""

import re
from dataclasses import dataclass
from datetime import datetime

from oop_games.course.grading.terms import read_time


@dataclass(frozen=True)
class Platform:
    """One way of naming a download's entries. The pattern's groups are the fields of an `Upload`.

    `feedback` is the name under which the platform takes a file back, if it does.
    """

    name: str
    pattern: str
    feedback: str = ""
    id_lasts: bool = True  # from one assignment to the next


# The number of an upload is never as short as those in group_1_2_ann.
CANVAS_FILE = r"_(?:(?P<number>[1-9]\d{2,})_(?P<file>.+)|(?:text|link)\.html)"
# In team_2_12345_678901_a.ipynb, the 2 belongs to the name.
CANVAS_ID = r"(?!\d\d?_\d{4,}_\d{5,}_)(?P<id>[1-9]\d*)"
BRIGHTSPACE_TIME = r"(?P<time>\d{4}-\d\d-\d\d[^-]*?|[^-]*\d{4}[^-]*?)"

MOODLE = Platform(
    "Moodle",
    r"(?P<name>.+)_(?P<id>\d+)_assignsubmission_[a-z]+_?(?P<file>.*)",
    feedback="{name}_{id}_assignsubmission_file_feedback.html",
    id_lasts=False,
)
BLACKBOARD = Platform(
    "Blackboard",
    r"(?P<name>.+_.+?)_attempt_(?P<time>\d{4}(?:-\d\d){5})(?:_(?P<file>.+)|\.txt)",
)
BRIGHTSPACE = Platform(
    "Brightspace",
    rf"(?P<id>\d+)-\d+ - (?P<name>.+?) ?- {BRIGHTSPACE_TIME}(?: - (?P<file>.+))?",
)
GRADESCOPE = Platform("Gradescope", r"(?P<name>submission_\d+)")
CANVAS_ANONYMOUS = Platform(
    "Canvas", rf"(?P<late>LATE_)?(?P<name>anon_(?P<id>[A-Za-z0-9]{{5}})){CANVAS_FILE}"
)
CANVAS_QUIZ = Platform("Canvas", rf"(?P<name>.*?)(?P<id>[1-9]\d*)_question_\d+{CANVAS_FILE}")
CANVAS = Platform(
    "Canvas",
    rf"(?!.*_assignsubmission_)(?P<name>.+?)_(?P<late>LATE_|late_)?{CANVAS_ID}{CANVAS_FILE}",
    feedback="{name}_{id}_{number}_feedback{suffix}",
)
# Of two patterns that fit equally well, the earlier counts.
PLATFORMS = (MOODLE, BLACKBOARD, BRIGHTSPACE, GRADESCOPE, CANVAS_ANONYMOUS, CANVAS_QUIZ, CANVAS)


@dataclass(frozen=True)
class Upload:
    """What a platform says of a file or a folder. `file` is the student's own name for it."""

    platform: Platform
    name: str
    id: str = ""
    file: str = ""
    number: int = 0
    time: datetime | None = None
    is_late: bool = False
    email: str = ""


def read_name(name: str) -> Upload | None:
    """Take a name apart, if a platform could have made it."""
    matches = [(p, match) for p in PLATFORMS if (match := re.fullmatch(p.pattern, name))]
    if not matches:
        return None
    # A student's own name for a file may look like a platform's too. The outermost one counts.
    platform, match = max(matches, key=lambda found: len(found[1].groupdict("").get("file", "")))
    parts = match.groupdict("")
    return Upload(
        platform,
        name=parts["name"].strip() or parts["id"],
        id=parts.get("id", ""),
        file=parts.get("file", ""),
        number=int(parts.get("number") or 0),
        time=read_time(parts.get("time", "")),
        is_late=bool(parts.get("late")),
    )
