"""A project: finding it, handing it out and checking work on it."""

import os
from pathlib import Path

from oop_games.core import OopGamesError
from oop_games.course.folder.originals import bundled_lessons
from oop_games.course.grading.limits import Limits
from oop_games.course.progress import record_pass
from oop_games.course.projects.definition import FILE, BrokenProject, Part, read_definition
from oop_games.course.projects.handout import (
    CARRIED,
    MARKER,
    Handout,
    contents,
    handed_out_in,
    marker,
    project_of,
    write_files,
)
from oop_games.course.projects.marking import Marker, checks_file, transcript_files
from oop_games.course.projects.report import ProjectReport
from oop_games.course.projects.results import Outcome, PartResult, tidy
from oop_games.course.records import RecordError
from oop_games.files.paths import typed_path
from oop_games.files.text import decode

BUNDLED = ("snakes", "monopoly", "maze")
BRIEF = "brief.md"
PRIVATE = ("solution", "hidden")  # whatever begins with one of these, such as `solutions.zip`

Place = str | os.PathLike[str]


class Project:
    """A folder with a brief, a starter, and the means to mark what a student makes of them."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder.resolve()
        self.name = self.folder.name
        definition = read_definition(folder / FILE)
        self.title = definition.title
        self.entry = definition.entry
        self.parts = definition.parts
        self.rubric = definition.rubric
        self._cap = definition.cap
        self.max_score = self._most_for(self.parts)
        if not (folder / BRIEF).is_file():
            raise BrokenProject(f"{folder} has no {BRIEF}, which tells students what to write.")
        self._require_files(self._open_parts())

    def __repr__(self) -> str:
        return f"Project {self.name}: {self.title}"

    @property
    def brief(self) -> str:
        """The task, in Markdown."""
        return decode((self.folder / BRIEF).read_bytes())

    @property
    def guide(self) -> str | None:
        """The name of the guiding notebook, if the starter has one."""
        return min((path.name for path in self.folder.glob("starter/[!.]*.ipynb")), default=None)

    def public_files(self) -> dict[str, bytes]:
        """The project's own folder, without its solution and its hidden checks."""
        files = contents(self.folder).items()
        return {name: data for name, data in files if not name.casefold().startswith(PRIVATE)}

    def student_files(self) -> dict[str, bytes]:
        """All that a student's folder begins with, by its path within that folder."""
        files = {BRIEF: (self.folder / BRIEF).read_bytes()} | contents(self.folder / "starter")
        if self._is_bundled():
            return files | {MARKER: marker(Path()).text(self.name).encode()}
        home = f"{CARRIED}/{self.name}"
        files |= {f"{home}/{name}": data for name, data in self.public_files().items()}
        return files | {MARKER: marker(Path()).text(home).encode()}

    def hand_out(self, folder: Place) -> Handout:
        """Put the brief and the starter in a folder. A file that is there already is kept."""
        path = typed_path(folder)
        if path.exists() and not path.is_dir():
            raise OopGamesError(f"{path} is a file. Name a folder for your project.")
        if path.resolve().is_relative_to(self.folder):
            raise OopGamesError(f"{path} holds the project itself. Choose another folder.")
        if (other := handed_out_in(path)) not in (None, self.name):
            raise OopGamesError(f"{path} holds your {other} project. Choose another folder.")
        if self._is_bundled() and (path / CARRIED).exists():
            raise OopGamesError(f"{path} holds your instructor's own {self.name} project already.")
        return write_files(self.student_files(), path)

    def check(
        self, folder: Place = ".", *, marking: bool = False, limits: Limits | None = None
    ) -> ProjectReport:
        """Mark the files in a folder, as they are on the disk now.

        With `marking`, and for the project's own solution, the hidden parts count too, and
        nobody's progress is recorded.
        """
        work = _existing(folder).resolve()
        marking = marking or work.is_relative_to(self.folder / "solution")
        parts = self.parts if marking else self._open_parts()
        self._require_files(parts)
        judge = Marker(self.folder, self.entry, _existing(folder), limits)
        outcomes = judge.mark(parts)
        results = {part.name: _result(part, outcomes[part.name]) for part in parts}
        notes = [] if marking else self._marked_later()
        if not marking and not work.is_relative_to(self.folder):
            notes += self._record(results)
        return ProjectReport(self.title, results, self._most_for(parts), judge.review, tuple(notes))

    def _is_bundled(self) -> bool:
        return self.name in BUNDLED and self.folder == _bundled(self.name).resolve()

    def _open_parts(self) -> tuple[Part, ...]:
        return tuple(part for part in self.parts if not part.hidden)

    def _most_for(self, parts: tuple[Part, ...]) -> float:
        return tidy(min(self._cap, sum(part.points for part in parts)))

    def _require_files(self, parts: tuple[Part, ...]) -> None:
        for part in parts:
            needs_files = part.check or part.transcripts
            if part.hidden and not (self.folder / "hidden").is_dir() and needs_files:
                raise BrokenProject(
                    f"{self.folder} has no folder `hidden`, for the part `{part.name}`. "
                    "Mark with the whole project, not with a copy that was given to students."
                )
            transcript_files(self.folder, part)
            if part.check and not (file := checks_file(self.folder, part)).is_file():
                raise BrokenProject(f"There is no {file}, to check the part `{part.name}`.")

    def _marked_later(self) -> list[str]:
        later = [each for each in self.parts if each.hidden] + list(self.rubric)
        listed = "; ".join(f"{each.title} ({each.points:g})" for each in later)
        return [f"Marked after you hand in: {listed}."] if later else []

    def _record(self, results: dict[str, PartResult]) -> list[str]:
        try:
            for name, result in results.items():
                if result.passed:
                    record_pass(f"project-{self.name}", name)
        except RecordError as error:
            return [f"Your progress was not saved. {error}"]
        return []


def open_project(name_or_folder: Place) -> Project:
    """One of the projects that come with the package, or the project in a folder."""
    if isinstance(name_or_folder, str) and name_or_folder.strip().casefold() in BUNDLED:
        return Project(_bundled(name_or_folder.strip().casefold()))
    path = typed_path(name_or_folder)
    folder = path.parent if path.name == FILE else path
    if (folder / FILE).is_file():
        return Project(folder)
    if str(name_or_folder) in BUNDLED:
        return Project(_bundled(str(name_or_folder)))
    trouble = f"{folder} has no {FILE}" if folder.is_dir() else f"There is no project {str(path)!r}"
    raise OopGamesError(f"{trouble}. Choose {', '.join(BUNDLED)}, or a project's folder.")


def check_project(folder: Place = ".", project: Place | None = None) -> ProjectReport:
    """Mark the files in a folder. One that was handed out knows which project it is for."""
    project = project or project_of(_existing(folder))
    if project is None:
        raise OopGamesError(
            f"{_existing(folder).resolve()} was not handed out as a project. Go to your project's "
            'folder, or name the project: --project snakes, or project="snakes" in a notebook.'
        )
    return open_project(project).check(folder)


def _bundled(name: str) -> Path:
    return bundled_lessons() / "projects" / name


def _existing(folder: Place) -> Path:
    path = typed_path(folder)
    if not path.is_dir():
        raise OopGamesError(
            f"{path} is a file. Name the folder that holds your program."
            if path.exists()
            else f"There is no folder called {path}."
        )
    return path


def _result(part: Part, outcome: Outcome) -> PartResult:
    score = tidy(part.points * outcome.share)
    return PartResult(part.title, outcome.status, score, part.points, outcome.message, part.hints)
