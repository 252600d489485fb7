"""An instructor's course: `course.toml`, and a folder for each unit of their own."""

from dataclasses import replace
from difflib import get_close_matches
from pathlib import Path

from oop_games.core import OopGamesError
from oop_games.course.editions.contents import bundled_units, find_bundled, project_unit
from oop_games.course.editions.course_file import FILE_NAME, Listing, read_course_file
from oop_games.course.editions.edition import Edition
from oop_games.course.editions.leaks import refuse_leaks
from oop_games.course.editions.own_lesson import OwnLesson
from oop_games.course.folder.originals import bundled_lessons, originals
from oop_games.course.grading.assignment import Assignment, load_assignment
from oop_games.course.grading.terms import Terms
from oop_games.course.projects import Project, open_project
from oop_games.course.projects.work import files_in
from oop_games.course.unit import Unit
from oop_games.files.text import decode


class CourseFolder:
    """A name in the contents is a folder in here, or else a bundled lesson or project."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.file = path / FILE_NAME
        if not self.is_one(path):
            raise OopGamesError(
                f"{path} has no {FILE_NAME}. To start a course, run: oop-games course new DIR"
            )
        try:
            self._settings = read_course_file(decode(self.file.read_bytes()))
            self.units = tuple(map(self._unit, self._settings.contents))
            self._refuse_twins()
        except OopGamesError as error:
            raise OopGamesError(f"{self.file}: {error}") from error

    @staticmethod
    def is_one(path: Path) -> bool:
        """Does this folder hold a course?"""
        return (path / FILE_NAME).is_file()

    def unit_called(self, name: str) -> Unit:
        """A unit as it is before the contents give it points and a date."""
        bundled, own = find_bundled(name), self._own_folders()
        folder = own.get(bundled.name if bundled else name.lower())
        if folder and (folder / "project.toml").exists():
            return replace(project_unit(Project(folder)), is_bundled=False)
        if folder:
            return OwnLesson(folder).unit()
        if bundled:
            return bundled
        known = [*own, *(unit.name for unit in bundled_units())]
        near = "".join(f" Did you mean {each}?" for each in get_close_matches(name, known, 1))
        raise OopGamesError(
            f"{name} is no bundled lesson or project, and no folder of this course.{near}"
        )

    def assignment(self, unit: Unit) -> Assignment:
        """A lesson with its solutions and hidden tests."""
        folder = bundled_lessons() if unit.is_bundled else self.path / unit.name
        return load_assignment(folder / unit.page, with_files=not unit.is_bundled)

    def project(self, unit: Unit) -> Project:
        """A project with its solution and hidden checks."""
        return open_project(unit.name) if unit.is_bundled else Project(self.path / unit.name)

    def terms(self, unit: Unit) -> Terms:
        """How its score becomes a mark."""
        return Terms(unit.points, unit.due, self._settings.late_penalty)

    def edition(self) -> Edition:
        """What students get: no solution, and no hidden test."""
        taken = originals()
        files: dict[str, bytes] = {}
        for unit in self.units:
            for name, data in self.files_of(unit).items():
                if name != unit.page and (taken | files).get(name, data) != data:
                    raise OopGamesError(
                        f"{unit.name} hands out {name}, and so does another part of the course. "
                        "Students get all lessons in one folder, so rename it."
                    )
                files[name] = data
        return Edition(self._settings.title, self.units, files)

    def files_of(self, unit: Unit) -> dict[str, bytes]:
        """What the edition carries for this unit."""
        if unit.is_bundled:
            return {}
        if not unit.is_project:
            return OwnLesson(self.path / unit.name).student_files()
        given = self.project(unit).student_files()
        solutions, starters = (_code_in(self.path / unit.name / n) for n in ("solution", "starter"))
        refuse_leaks(unit.name, given, solutions, starters.values())
        return {f"{unit.folder}/{name}": data for name, data in given.items()}

    def _unit(self, listing: Listing) -> Unit:
        unit = self.unit_called(listing.name)
        points = unit.points if listing.points is None else listing.points
        return replace(unit, points=points, due=listing.due)

    def _own_folders(self) -> dict[str, Path]:
        return {path.name.lower(): path for path in self.path.iterdir() if path.is_dir()}

    def _refuse_twins(self) -> None:
        seen: dict[str, Unit] = {}
        for unit in self.units:
            if (twin := seen.setdefault(unit.key, unit)) is not unit:
                raise OopGamesError(
                    f'{twin.name} and {unit.name} both have the key "{unit.key}", under which '
                    "progress is kept. List a lesson once, and give each of your own its own key."
                )


def _code_in(folder: Path) -> dict[str, str]:
    files = [file for file in files_in(folder) if file.suffix == ".py"]
    return {file.as_posix(): decode((folder / file).read_bytes()) for file in files}
