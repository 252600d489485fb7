"""A project as something to mark, and finding a student's program among their files."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import PurePosixPath
from typing import TYPE_CHECKING

from oop_games.course.grading.assignment import ByHand
from oop_games.course.grading.files import Entry, Parts
from oop_games.course.grading.submissions import REPEAT, Files, Submission

if TYPE_CHECKING:
    from oop_games.course.projects import Project

MAX_COPIES = 5


class ProjectTask:
    """A project, with the attributes that marking asks of a lesson's `Assignment`."""

    def __init__(self, project: "Project") -> None:
        self.project = project
        self.name = project.name
        self.key = f"project-{project.name}"
        self.title = project.title
        self.max_score = project.max_score
        self.points = {part.name: part.points for part in project.parts}
        self.by_hand = [ByHand(c.name, c.points, c.title, c.description) for c in project.rubric]
        self.entry = PurePosixPath(project.entry)

    def entry_among(self, names: Iterable[str]) -> str:
        """Its entry point, in any case, as on Windows and on a Mac. It may be missing."""
        return next((n for n in names if n.casefold() == str(self.entry).casefold()), "")

    @cached_property
    def starter(self) -> set[str]:
        """The names of the files that students begin with."""
        return {path.name for path in self.project.folder.glob("starter/*")}


@dataclass(frozen=True)
class Program:
    """One copy of a student's project."""

    project: str
    folder: str
    files: Files
    note: str = ""


def project_started_by(filename: str, projects: Sequence[ProjectTask]) -> str:
    """The name of a project whose entry point this may be, or ""."""
    name = REPEAT.sub("", filename).casefold()
    return next((p.name for p in projects if p.entry.name.casefold() == name), "")


def programs_in(submission: Submission, projects: Sequence[ProjectTask]) -> Iterator[Program]:
    """Each folder that has an entry point. If none has, the folder that holds all of the code."""
    code = [name for name in submission.under(()) if name.endswith(".py")]
    if not code or not projects:
        return
    folders: dict[Parts, list[ProjectTask]] = {}
    for path in sorted((tuple(name.split("/")) for name in code), key=len):
        for project in projects:
            if project.entry_among(["/".join(path[-len(project.entry.parts) :])]):
                folders.setdefault(path[: -len(project.entry.parts)], []).append(project)
    copies = [
        f for f in folders if not any(_imports(submission, o, folders[o], f) for o in folders)
    ]
    for folder in (copies or [_common_folder(code)])[:MAX_COPIES]:
        others = ["/".join(c[len(folder) :]) + "/" for c in copies if _is_inside(c, folder)]
        files = {
            n: e for n, e in submission.under(folder).items() if not n.startswith(tuple(others))
        }
        project = _likeliest(folders.get(folder, projects), folder, files)
        if _belongs_to_a_lesson(submission, folder, project, files):
            continue
        if not submission.upload and len(submission.nodes) == 1:  # `ann.py` has its student's name
            files = {str(project.entry): files[code[0]]}
        note = "" if project.entry_among(files) else f"there is no {project.entry}"
        yield Program(project.name, "/".join(folder) or _when(submission), Files(files), note)


def _is_inside(inner: Parts, outer: Parts) -> bool:
    return inner != outer and inner[: len(outer)] == outer


def _imports(submission: Submission, outer: Parts, its: list[ProjectTask], inner: Parts) -> bool:
    """`game/main.py` may be a part of the program around it, as `backup/main.py` is not."""
    if not _is_inside(inner, outer):
        return False
    files = submission.under(outer)
    entry, name = files[its[0].entry_among(files)], re.escape(inner[len(outer)])
    source = entry.read().decode("latin-1") if entry.size < 1_000_000 else ""
    return bool(re.search(rf"\b(from|import) +{name}\b", source))


def _common_folder(paths: Sequence[str]) -> Parts:
    folders = [tuple(path.split("/")[:-1]) for path in paths]
    common = folders[0]
    while not all(folder[: len(common)] == common for folder in folders):
        common = common[:-1]
    return common


def _likeliest(projects: Sequence[ProjectTask], at: Parts, files: dict[str, Entry]) -> ProjectTask:
    place = "/".join(at).casefold()
    return max(projects, key=lambda p: (len(p.starter & files.keys()), p.name.casefold() in place))


def _belongs_to_a_lesson(
    submission: Submission, folder: Parts, project: ProjectTask, files: dict[str, Entry]
) -> bool:
    """A lesson's notebook may have modules beside it, and even a `main.py`."""
    lessons = (node for path, node in submission.nodes if _is_inside(path, folder) and node.lesson)
    has_lesson = any(node.entry and node.entry.is_notebook for node in lessons)
    return has_lesson and (not project.entry_among(files) or "brief.md" not in files)


def _when(submission: Submission) -> str:
    time = submission.upload and submission.upload.time
    return f"the upload of {time:%d %b %Y, %H:%M}" if time else "the outermost folder"
