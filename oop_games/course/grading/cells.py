"""Reading the cells of a notebook, however it was saved."""

import json
from dataclasses import dataclass
from typing import Any

from oop_games.course.grading.files import Refused

MAX_CELLS = 2_000
MAX_SOURCE = 2_000_000


@dataclass(frozen=True)
class Cell:
    """What grading needs of a handed-in cell. Its outputs count for nothing."""

    source: str
    is_code: bool
    id: str = ""
    grade_id: str = ""


def parse_notebook(data: bytes) -> dict[str, Any]:
    """The JSON of a notebook. It need not be valid beyond having a list of cells."""
    if not data.strip():
        raise Refused("is empty")
    try:
        try:
            notebook = json.loads(data, strict=False)
        except UnicodeDecodeError:
            notebook = json.loads(data.decode("cp1252", "replace"), strict=False)
    except (ValueError, RecursionError) as error:
        raise Refused("is damaged: it is cut short, or is not a notebook") from error
    if not isinstance(notebook, dict) or not isinstance(notebook.get("cells"), list):
        raise Refused("is damaged: it has no cells")
    return notebook


def read_cells(data: bytes) -> tuple[Cell, ...]:
    """The cells of a notebook file."""
    listed = parse_notebook(data)["cells"]
    if len(listed) > MAX_CELLS:
        raise Refused(f"has more than {MAX_CELLS:,} cells")
    cells = tuple(as_cell(cell) for cell in listed if isinstance(cell, dict))
    if sum(len(cell.source) for cell in cells if cell.is_code) > MAX_SOURCE:
        raise Refused(f"has more than {MAX_SOURCE:,} characters of code")
    return cells


def as_cell(cell: dict[str, Any]) -> Cell:
    """One cell of a notebook's JSON."""
    return Cell(
        source=_text(cell.get("source")).replace("\r\n", "\n").replace("\r", "\n"),
        is_code=cell.get("cell_type") == "code",
        id=_text(cell.get("id")),
        grade_id=_text(_inside(cell, "metadata", "nbgrader", "grade_id")),
    )


def squeezed(source: str) -> str:
    """A cell's text without its blank lines and trailing spaces, for comparing."""
    return "\n".join(line.rstrip() for line in source.splitlines() if line.strip())


def _inside(value: object, *keys: str) -> object:
    for key in keys:
        value = value.get(key) if isinstance(value, dict) else None
    return value


def _text(value: object) -> str:
    lines = value if isinstance(value, list) else [value]
    text = "".join(line for line in lines if isinstance(line, str))
    return text.encode("utf-8", "replace").decode("utf-8")  # JSON allows half a character
