"""What a student's folder says about its design. Each part is worked out when first asked for."""

import os
from contextlib import chdir
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from oop_games.core import OopGamesError
from oop_games.course.design_report.importing import inside, load
from oop_games.course.design_report.mutants import mutants_in
from oop_games.course.design_report.stories import Played, play, sequence_in, stories_in
from oop_games.course.projects.work import design_files, files_in
from oop_games.course.verdict import Mistake
from oop_games.files.paths import typed_path
from oop_games.files.text import decode
from oop_games.files.writing import write_atomically
from oop_games.review import Review, review
from oop_games.uml import Diagram
from oop_games.uml.classes import ClassDiagram, class_diagram
from oop_games.uml.design import Comparison, DesignDiagram, compare_design, design_diagram
from oop_games.uml.sequence import SequenceDiagram
from oop_games.uml.use_cases import use_case_diagram

if TYPE_CHECKING:
    from oop_games.course.design_report.testing import Tested

STORIES, DOMAIN, DESIGN, NOTES = map(Path, ["stories.py", "domain.mmd", "design.mmd", "notes.md"])
MAIN = Path("main.py")  # it talks to the player, so it is never imported and needs no tests


class DesignReport:
    """The design of the program in a folder, from stories.py, domain.mmd, design.mmd and the rest.

    A part whose file is missing or broken raises an `OopGamesError` that says why.
    """

    def __init__(self, folder: str | os.PathLike[str] = ".") -> None:
        self.folder = typed_path(folder).resolve()
        if not self.folder.is_dir():
            raise OopGamesError(f"{folder} is not a folder. Name the one that holds your program.")
        self._files = files_in(self.folder)
        self._code = [file for file in design_files(self._files) if file != STORIES]

    @cached_property
    def notes(self) -> str:
        """The Markdown of notes.md."""
        text = decode((self.folder / self._existing(NOTES)).read_bytes())
        return text.replace("\N{NO-BREAK SPACE}", " ")  # after a `#`, it would spoil a heading

    @cached_property
    def title(self) -> str:
        """The main heading of notes.md, or else the folder's name."""
        lines = self.notes.splitlines() if NOTES in self._files else []
        return (
            next((line[2:].strip() for line in lines if line[:2] == "# "), "") or self.folder.name
        )

    @cached_property
    def stories(self) -> list[Played]:
        """Each `story`, with its scenario's `code`, and the `problem` if that did not run."""
        with inside(self.folder):
            module = load(self._existing(STORIES), self.folder)
            return [play(each, self.folder) for each in stories_in(module)]

    @cached_property
    def use_cases(self) -> Diagram:
        """The stories as a use-case diagram."""
        return use_case_diagram(self.title, [played.story for played in self.stories])

    @cached_property
    def domain(self) -> DesignDiagram:
        """The domain model, as it is drawn in domain.mmd."""
        return design_diagram(self.folder / self._existing(DOMAIN))

    @cached_property
    def design(self) -> DesignDiagram:
        """The class model, as it is drawn in design.mmd."""
        return design_diagram(self.folder / self._existing(DESIGN))

    @cached_property
    def code(self) -> ClassDiagram:
        """The classes of the program itself, without its stories and tests."""
        with chdir(self.folder):
            return class_diagram(*self._program())

    @cached_property
    def comparison(self) -> Comparison:
        """Where design.mmd and the code differ."""
        return compare_design(self.folder / self._existing(DESIGN), self.code)

    @cached_property
    def sequence(self) -> SequenceDiagram:
        """What the function `sequence` of stories.py records."""
        with inside(self.folder):
            return sequence_in(load(self._existing(STORIES), self.folder), self.folder)

    @cached_property
    def tests(self) -> "Tested":
        """Each test's `problems`, and the broken methods that were `noticed` or `missed`."""
        from oop_games.course.design_report.testing import run_tests  # pytest is slow to import

        others = set(self._files) - set(design_files(self._files))
        files = sorted(file for file in others if file.suffix == ".py" and file.stem != "conftest")
        if not files:
            raise Mistake("There is no file of tests, such as test_game.py, in your folder.")
        with inside(self.folder):
            importable = [
                file for file in self._code if file.name.lower() not in (MAIN.name, "__main__.py")
            ]
            mutants = mutants_in([load(file, self.folder) for file in importable])
            return run_tests(files, mutants, self.folder)

    @cached_property
    def review(self) -> Review:
        """The design review of the program."""
        with chdir(self.folder):
            return review(*self._program())

    def to_html(self) -> str:
        """One page that needs no other file. A part that is missing says so in its place."""
        from oop_games.course.design_report.page import whole_page

        self._program()
        return whole_page(self)

    def save(self, path: str | os.PathLike[str] = "report.html") -> None:
        """Write the page. Only another web page is ever replaced."""
        file = typed_path(path)
        if file.suffix.lower() not in (".html", ".htm"):
            raise OopGamesError(f"The report is a web page, so {file} should end in .html.")
        write_atomically(file, self.to_html())

    def __repr__(self) -> str:
        from oop_games.course.design_report.page import sections

        return "\n".join(f"{each.mark} {each.title}: {each.summary}" for each in sections(self))

    def _program(self) -> list[Path]:
        if not self._code:
            raise Mistake(f"There is no Python program in {self.folder}.")
        return self._code

    def _existing(self, file: Path) -> Path:
        if file not in self._files:
            raise Mistake(f"There is no `{file}` in your folder.")
        return file
