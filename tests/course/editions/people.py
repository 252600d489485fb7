"""What instructors and students type, and what they do to their files."""

from contextlib import chdir

from click.testing import CliRunner

from oop_games.cli import main
from oop_games.course.editions.course_folder import CourseFolder
from tests.course.grading.handing_in import Notebook

CONTENTS = """\
04_inheritance = { points = 8, due = 2027-01-31 }
week3 = { points = 2.5, due = 2027-02-07 17:00 }
01 = {}
"""
BASKET = """\
class Basket:
    def __init__(self):
        self.items = []

    def put(self, item):
        self.items += [item]
"""


def run(*arguments, exit_code=0):
    result = CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == exit_code, result.output
    return result.output


def replace_in(path, old, new):
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new), "utf-8")


class Instructor:
    def __init__(self, folder):
        self.folder, self.file = folder, folder.with_suffix(".course")
        run("course", "new", folder)
        run("course", "add", folder, "week3")
        self.notebook = folder / "week3" / "week3.ipynb"
        self.lists(CONTENTS)

    def lists(self, contents, title="Objects"):
        text = f"version = 1\ntitle = '{title}'\n[contents]\n{contents}"
        (self.folder / "course.toml").write_text(text, "utf-8")

    def releases(self):
        """Without the checks of `course release`, which run every solution."""
        self.file.write_bytes(CourseFolder(self.folder).edition().to_bytes())
        return self.file


class Student:
    def __init__(self, folder, source=None):
        self.folder = folder
        self.opens_lab(*(["--course", source] if source else []))

    def opens_lab(self, *options, exit_code=0):
        return run("lab", self.folder, "--no-start", *options, exit_code=exit_code)

    def writes(self, name, **answers):
        (self.folder / name).write_bytes(bytes(Notebook(self.folder / name).write(**answers)))

    def reads(self, name):
        return "\n".join(cell["source"] for cell in Notebook(self.folder / name).cells)

    def hands_in(self, *names, exit_code=0):
        with chdir(self.folder):
            return run("hand-in", *names, exit_code=exit_code)

    def files(self):
        paths = [path for path in self.folder.rglob("*") if path.is_file()]
        return {path.relative_to(self.folder).as_posix(): path.read_bytes() for path in paths}
