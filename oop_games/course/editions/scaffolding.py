"""Starting a course, and adding to it a lesson or a project that works as it stands."""

import re
from pathlib import Path

from oop_games.core import OopGamesError
from oop_games.course.editions.contents import bundled_units, find_bundled
from oop_games.course.editions.course_file import FILE_NAME, HEADING, line_for
from oop_games.course.editions.course_folder import CourseFolder
from oop_games.course.folder import bundled_lessons
from oop_games.course.unit import Unit
from oop_games.files.notebooks import clear_outputs, notebook_bytes, parse_notebook
from oop_games.files.text import decode
from oop_games.files.writing import write_atomically

TEMPLATE = "template"


def new_course(folder: Path) -> CourseFolder:
    """A course that lists every bundled lesson and project."""
    if folder.exists() and not folder.is_dir():
        raise OopGamesError(f"{folder} is a file. Name a folder for the course.")
    if CourseFolder.is_one(folder):
        raise OopGamesError(f"{folder} holds a course already, which is left as it is.")
    lines = [line_for(unit.name, unit.points) for unit in bundled_units()]
    write_atomically(folder / FILE_NAME, HEADING + "".join(lines))
    return CourseFolder(folder)


def add_unit(course: CourseFolder, name: str, is_project: bool) -> Unit:
    """Start an own unit. The name of a bundled one gives a copy of it to change."""
    if bundled := find_bundled(name):
        name = bundled.name
        files = _project_files(name) if bundled.is_project else _lesson_files(name)
    elif re.fullmatch(r"[a-z][a-z0-9_]{0,39}", name):
        files = _project_files(TEMPLATE) if is_project else _lesson_template(name)
    else:
        raise OopGamesError(
            f"{name!r} cannot be a name, because a notebook imports its checks by it. Use up to "
            "40 small letters, digits and _, and begin with a letter, as in week3."
        )
    folder = course.path / name
    if folder.exists():
        raise OopGamesError(f"{folder} exists already, and is left as it is.")
    for path, data in files.items():
        write_atomically(folder / path, data)
    unit = course.unit_called(name)
    if all(listed.name != name for listed in course.units):
        text = decode(course.file.read_bytes()).rstrip()
        write_atomically(course.file, f"{text}\n{line_for(name, unit.points)}")
    return unit


def _lesson_template(name: str) -> dict[str, bytes]:
    files = _files_in(bundled_lessons() / "instructor" / TEMPLATE)
    return {
        path.replace(TEMPLATE, name): data.replace(TEMPLATE.encode(), name.encode())
        for path, data in files.items()
    }


def _lesson_files(name: str) -> dict[str, bytes]:
    paths = [f"{name}.ipynb", f"solutions/{name}.py"]
    return {path: _without_outputs(bundled_lessons() / path) for path in paths}


def _project_files(name: str) -> dict[str, bytes]:
    return _files_in(bundled_lessons() / "projects" / name)


def _files_in(folder: Path) -> dict[str, bytes]:
    paths = [p for p in folder.rglob("[!.]*") if p.is_file() and p.suffix != ".pyc"]
    return {path.relative_to(folder).as_posix(): _without_outputs(path) for path in paths}


def _without_outputs(path: Path) -> bytes:
    data = path.read_bytes()
    return notebook_bytes(clear_outputs(parse_notebook(data))) if path.suffix == ".ipynb" else data
