"""Writing a course folder that nbgrader's own commands accept."""

from pathlib import Path

from oop_games.core import OopGamesError
from oop_games.course.folder import bundled_lessons
from oop_games.course.grading.assignment import notebooks_in
from oop_games.course.grading.sources import files_beside, marks_of, read_source, require_solutions
from oop_games.files.notebooks import notebook_bytes
from oop_games.files.writing import write_atomically

CONFIG_FILE = "nbgrader_config.py"
CONFIG = '''\
"""Settings for an oop-games course, version 1. Run nbgrader from this folder."""

from oop_games.course import configure_nbgrader

c = get_config()  # noqa: F821
c.CourseDirectory.course_id = "oop-games"

# Students get the starter code, deleted checks are put back, and the kernel is this Python.
configure_nbgrader(c)
'''
KERNEL = {"display_name": "Python 3 (ipykernel)", "language": "python", "name": "python3"}


def write_course(course: Path, lessons: Path | None = None) -> tuple[list[Path], list[Path]]:
    """Write the files that a course lacks. List those, and the ones that were there already."""
    bundled = bundled_lessons()
    if course.exists() and not course.is_dir():
        raise OopGamesError(f"{course} is a file. Name a folder for the course.")
    for folder in (bundled, lessons or bundled):
        if not folder.is_dir():
            raise OopGamesError(f"There is no folder called {folder}.")
        if course.resolve().is_relative_to(folder.resolve()):
            raise OopGamesError(f"{course} is among the lessons. Choose a folder outside {folder}.")
    files = _assignments(lessons or bundled) | {CONFIG_FILE: CONFIG.encode()}
    for path in (bundled / "instructor").glob("[!.]*"):
        if path.is_file():
            files[path.name] = path.read_bytes()
    kept = [course / n for n in files if (course / n).exists() or (course / n).is_symlink()]
    new = {course / name: data for name, data in files.items() if course / name not in kept}
    for path, data in new.items():
        write_atomically(path, data)
    return list(new), kept


def _assignments(lessons: Path) -> dict[str, bytes]:
    """Each lesson is an assignment of its own, so that it can be released in its own week."""
    files = {}
    for path in notebooks_in(lessons, "*.ipynb"):
        notebook = read_source(path)
        if not any(marks_of(cell).get("grade") for cell in notebook["cells"]):
            continue
        require_solutions(notebook, path)
        notebook.setdefault("metadata", {})["kernelspec"] = KERNEL
        for cell in notebook["cells"]:
            cell["source"] = cell["source"].splitlines(keepends=True)
        files[f"source/{path.stem}/{path.name}"] = notebook_bytes(notebook)
        for name, beside in files_beside(path).items():
            files[f"source/{path.stem}/{name}"] = beside.read_bytes()
    if not files:
        raise OopGamesError(f'{lessons} has no notebook with a `lesson.check("name", ...)` cell.')
    return files
