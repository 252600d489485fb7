"""Finding what a student has written in their folder of lessons."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from oop_games.core import OopGamesError
from oop_games.course.editions.contents import bundled_units
from oop_games.course.editions.handout import handout
from oop_games.course.editions.subscription import Subscription
from oop_games.course.folder.fingerprint import fingerprint
from oop_games.course.folder.originals import bundled_lessons, originals
from oop_games.course.grading.assignment import Assignment, load_assignment
from oop_games.course.grading.recognition import Recogniser
from oop_games.course.projects import open_project
from oop_games.course.projects.handout import contents, handed_out_in, project_of, write_files
from oop_games.course.projects.work import walk
from oop_games.course.unit import Unit
from oop_games.files.errors import UnreadableFile
from oop_games.files.notebooks import Json, parse_notebook, read_cells
from oop_games.files.text import decode


class StudentWork:
    """A student's folder, beside the files that they were given."""

    def __init__(self, folder: Path, scratch: Path) -> None:
        """An instructor's own lessons are laid out afresh in the empty folder `scratch`."""
        self.folder, self._scratch = folder, scratch
        edition = Subscription(folder).current()
        self.units = edition.units if edition else bundled_units()
        self._given = handout(edition) if edition else originals()

    def is_started(self, unit: Unit) -> bool:
        """Has the student written anything for it?"""
        return bool(self.folder_of(unit) if unit.is_project else self.notebooks_of(unit))

    def notebooks_of(self, unit: Unit) -> list[Path]:
        """The lesson and its copies, whatever they are called, if they have been written in."""
        copies = [self.folder / unit.page, *self._copies.get(unit.name, [])]
        return [p for p in copies if p.is_file() and _differs(p, self._given[unit.page])]

    def folder_of(self, unit: Unit) -> Path | None:
        """The project's folder, if it has been written in."""
        for folder in [self.folder / unit.folder, *sorted(self.folder.iterdir())]:
            if folder.is_dir() and handed_out_in(folder) == unit.name and _is_written_in(folder):
                return folder
        return None

    def read_notebook(self, path: Path) -> Json:
        """One of the student's notebooks."""
        try:
            return parse_notebook(path.read_bytes())
        except UnreadableFile as error:
            raise OopGamesError(f"{path} {error}, so nothing was packed.") from error

    def files_named_in(self, code: Iterable[str]) -> dict[str, bytes]:
        """The student's own modules and data that this code names, and those that they name."""
        spare = {path.relative_to(self.folder).as_posix(): path for path in self._own_files()}
        needed, texts = {}, list(code)
        while texts:
            text = texts.pop()
            for name in [name for name in spare if _is_named_in(text, name)]:
                needed[name] = spare.pop(name).read_bytes()
                texts += [decode(needed[name])] if name.endswith(".py") else []
        return needed

    def assignment(self, unit: Unit) -> Assignment:
        """The lesson as it was given, since the student may have changed its checks."""
        folder = bundled_lessons() if unit.is_bundled else self._laid_out
        return load_assignment(folder / unit.page, with_files=not unit.is_bundled)

    @cached_property
    def _laid_out(self) -> Path:
        write_files(self._given, self._scratch)
        return self._scratch

    @cached_property
    def _copies(self) -> dict[str, list[Path]]:
        """The student's other notebooks, by the lesson that grading would take each one for."""
        copies: dict[str, list[Path]] = {}
        if others := sorted(p for p in self.folder.glob("*.ipynb") if p.name not in self._given):
            recogniser = Recogniser([self.assignment(u) for u in self.units if not u.is_project])
            for path in others:
                with suppress(UnreadableFile, OSError):
                    if lesson := recogniser.lesson_of(read_cells(path.read_bytes()), path.name):
                        copies.setdefault(lesson.name, []).append(path)
        return copies

    def _own_files(self) -> Iterator[Path]:
        for path in walk(self.folder):
            given = self._given.get(path.relative_to(self.folder).as_posix())
            if path.suffix not in (".ipynb", ".zip") and (given is None or _differs(path, given)):
                yield path


def _differs(path: Path, given: bytes) -> bool:
    return fingerprint(path.name, path.read_bytes()) != fingerprint(path.name, given)


def _is_written_in(folder: Path) -> bool:
    given = open_project(project_of(folder) or folder).student_files()
    return any(
        name not in given or _differs(folder / name, given[name]) for name in contents(folder)
    )


def _is_named_in(code: str, name: str) -> bool:
    """A module counts if it or its package is imported, and any file if its name is spelled out."""
    module = re.escape(name.partition("/")[0].removesuffix(".py"))
    is_imported = name.endswith(".py") and re.search(rf"\b(from|import)\b.*\b{module}\b", code)
    return bool(is_imported or re.search(rf"(?<![\w.-]){re.escape(Path(name).name)}(?!\w)", code))
