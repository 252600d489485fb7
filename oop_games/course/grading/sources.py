"""An instructor's notebook in the form that nbgrader keeps in a course's `source` folder.

An answer cell holds its solution between nbgrader's markers, and then its starter as a comment.
"""

import re
from pathlib import Path

from oop_games.core import OopGamesError
from oop_games.files.errors import UnreadableFile
from oop_games.files.notebooks import Json, as_cell, clear_outputs, parse_notebook
from oop_games.files.text import decode
from oop_games.introspection.cell_names import names_in

CHECK_CALL = re.compile(r"""\.check\(\s*["']([\w-]+)["']""")
STARTER = re.compile(r"^#+ BEGIN STARTER.*\n((?:.*\n)*?)#+ END STARTER", re.MULTILINE)
SOLUTION = re.compile(r"^([ \t]*).*BEGIN SOLUTION.*\n(?:.*\n)*?.*END SOLUTION.*", re.MULTILINE)
STUB = ("# YOUR CODE HERE", "raise NotImplementedError()")
NOT_HANDED_OUT = re.compile(r"(?i)\..*|(.*[_ -])?solutions?\b.*|instructor|__pycache__")


def read_source(path: Path) -> Json:
    """A lesson with nbgrader's metadata and no outputs, and `solutions/NAME.py` filled in."""
    try:
        notebook = clear_outputs(parse_notebook(path.read_bytes()))
        cells = notebook["cells"]
        if not all(isinstance(c, dict) and isinstance(c.get("metadata"), dict) for c in cells):
            raise UnreadableFile("is damaged: a cell has no metadata")
        for cell in cells:
            cell["source"] = as_cell(cell).source
        _label([cell for cell in cells if as_cell(cell).is_code])
        _check_labels(cells)
        _fill_in(cells, path.parent / "solutions" / f"{path.stem}.py")
    except UnreadableFile as error:
        raise OopGamesError(f"{path} {error}.") from error
    return notebook


def require_solutions(notebook: Json, path: Path) -> None:
    """Refuse a lesson, as `read_source` gave it, that leaves an exercise unsolved."""
    for cell in [as_cell(c) for c in notebook["cells"] if marks_of(c).get("solution")]:
        if cell.is_code and not SOLUTION.search(cell.source):
            raise OopGamesError(
                f'{path} has no solution to "{cell.grade_id}". Put it in '
                f"solutions/{path.stem}.py, after the line `# %% {cell.grade_id}`."
            )


def starter_of(source: str) -> str:
    """What a student is given in place of an answer cell."""
    if starter := STARTER.search(source):
        return re.sub(r"(?m)^# ?", "", starter[1]).rstrip("\n")
    if not SOLUTION.search(source):
        return "\n".join(STUB)  # to nbgrader, a cell without markers is all solution
    return SOLUTION.sub(lambda found: "\n".join(found[1] + line for line in STUB), source)


def squeezed(source: str) -> str:
    """A cell's text without its blank lines and trailing spaces, for comparing."""
    return "\n".join(line.rstrip() for line in source.splitlines() if line.strip())


def files_beside(notebook: Path) -> dict[str, Path]:
    """The files that go to students with a notebook, by their path from its folder."""
    found = {p.relative_to(notebook.parent): p for p in sorted(notebook.parent.rglob("*"))}
    # A project has a way of its own to be handed out, which keeps its hidden checks back.
    projects = {name.parent for name in found if name.name == "project.toml" and name.parent.parts}
    return {
        name.as_posix(): path
        for name, path in found.items()
        if path.is_file()
        and path.suffix != ".ipynb"
        and projects.isdisjoint(name.parents)
        and not any(map(NOT_HANDED_OUT.fullmatch, name.parts))
    }


def _label(code_cells: list[Json]) -> None:
    """Give a notebook that nbgrader has never seen its metadata, going by `lesson.check` calls."""
    if any(marks_of(cell).get("grade") for cell in code_cells):
        return
    for index, cell in enumerate(code_cells):
        call = CHECK_CALL.search(cell["source"])
        if not call:
            continue
        wanted = names_in(cell["source"]).used - {"lesson"}
        above = [c for c in code_cells[:index] if wanted & names_in(c["source"]).defined]
        if not above:
            raise UnreadableFile(f'has no answer cell above the check of "{call[1]}"')
        _set_marks(cell, f"{call[1]}_check", grade=True, locked=True, points=1)
        if not marks_of(above[-1]):
            _set_marks(above[-1], call[1], solution=True)
    opening = [c for c in code_cells if "lesson" in names_in(c["source"]).defined]
    if opening and not marks_of(opening[0]):
        _set_marks(opening[0], "setup", locked=True)


def _check_labels(cells: list[Json]) -> None:
    seen = set()
    for cell in cells:
        name, marks, source = as_cell(cell).grade_id, marks_of(cell), cell["source"]
        if name and name in seen:
            raise UnreadableFile(f'has two cells called "{name}"')
        seen.add(name)
        if marks.get("grade") and not (name and isinstance(marks.get("points"), int | float)):
            raise UnreadableFile("has a graded cell without an ID or without points")
        if "BEGIN HIDDEN TESTS" in source and not marks.get("grade"):
            raise UnreadableFile("has hidden tests outside a check cell")
        if source.count("BEGIN HIDDEN TESTS") != source.count("END HIDDEN TESTS"):
            raise UnreadableFile(f'needs an END HIDDEN TESTS line for each BEGIN, in "{name}"')


def _fill_in(cells: list[Json], solutions_file: Path) -> None:
    if not solutions_file.is_file():
        return
    text = re.sub(r"\r\n?", "\n", decode(solutions_file.read_bytes()))
    _, *pieces = re.split(r"(?m)^# ?%% *([\w-]+)[ \t]*\n", text)
    answers = {as_cell(cell).grade_id: cell for cell in cells if marks_of(cell).get("solution")}
    for name, solution in zip(pieces[::2], pieces[1::2], strict=True):
        if name not in answers:
            raise UnreadableFile(
                f'has no answer cell for "{name}", which {solutions_file.name} solves'
            )
        if SOLUTION.search(answers[name]["source"]):
            raise UnreadableFile(f'solves "{name}" in its cell, and again in {solutions_file.name}')
        starter = answers[name]["source"].split("\n")
        lines = [starter[0]] if starter[0].startswith("%%") else []  # a cell magic has to be first
        lines += ["### BEGIN SOLUTION", solution.strip(), "### END SOLUTION", ""]
        lines += ["### BEGIN STARTER", *(f"# {s}".rstrip() for s in starter), "### END STARTER"]
        answers[name]["source"] = "\n".join(lines)


def marks_of(cell: Json) -> Json:
    """A cell's nbgrader metadata."""
    marks: Json = cell["metadata"].get("nbgrader", {})
    return marks


def _set_marks(cell: Json, grade_id: str, **marks: object) -> None:
    plain = {"grade": False, "locked": False, "solution": False, "task": False}
    cell["metadata"]["nbgrader"] = plain | marks | {"grade_id": grade_id, "schema_version": 3}
