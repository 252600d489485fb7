"""Projects: whole programs that a student designs, and that are marked part by part.

A `project` is read from its folder (`definition`) and handed out (`handout`). `marking` checks a
copy of the work: against `transcripts`, for `concepts`, and with the project's own checks, which a
`worker` runs and gives a `program`. Every process is started by `running.run_python`.
"""

from oop_games.course.projects.program import Program
from oop_games.course.projects.project import BUNDLED, Project, check_project, open_project
from oop_games.course.projects.report import ProjectReport
from oop_games.course.projects.results import Marks, NotAttempted
from oop_games.course.projects.running import Run
from oop_games.course.projects.transcripts import Mismatch, expect_transcript

__all__ = [
    "BUNDLED",
    "Marks",
    "Mismatch",
    "NotAttempted",
    "Program",
    "Project",
    "ProjectReport",
    "Run",
    "check_project",
    "expect_transcript",
    "open_project",
]
