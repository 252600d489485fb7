"""Reading a notebook, however it was saved, and writing one."""

import json
import re
from dataclasses import dataclass
from typing import Any

from oop_games.files.errors import UnreadableFile
from oop_games.files.text import decode

Json = dict[str, Any]


@dataclass(frozen=True)
class Cell:
    """What a person wrote in a cell, and the labels by which it is known."""

    source: str
    cell_type: str = "code"
    id: str = ""
    grade_id: str = ""

    @property
    def is_code(self) -> bool:
        """Would Jupyter run it?"""
        return self.cell_type == "code"


def parse_notebook(data: bytes) -> Json:
    """The JSON of a notebook. It need not be valid beyond having a list of cells."""
    if not data.strip():
        raise UnreadableFile("is empty")
    try:
        notebook = json.loads(decode(data), strict=False)
    except (ValueError, RecursionError) as error:
        raise UnreadableFile("is damaged: it is cut short, or is not a notebook") from error
    match notebook:
        case {"cells": list()}:
            return dict(notebook)
        case {"worksheets": [{"cells": list(cells)}, *_]}:  # as IPython 2 saved them
            return {"cells": cells}
    raise UnreadableFile("is damaged: it has no cells, or is not a notebook")


def read_cells(data: bytes) -> tuple[Cell, ...]:
    """The cells of a notebook file."""
    return tuple(as_cell(cell) for cell in parse_notebook(data)["cells"] if isinstance(cell, dict))


def as_cell(cell: Json) -> Cell:
    """One cell of a notebook's JSON."""
    return Cell(
        source=re.sub(r"\r\n?", "\n", _text(cell.get("source", cell.get("input")))),
        cell_type=_text(cell.get("cell_type")),
        id=_text(cell.get("id")),
        grade_id=_text(_inside(cell, "metadata", "nbgrader", "grade_id")),
    )


def clear_outputs(notebook: Json) -> Json:
    """Make a notebook as it is before any cell has been run, and return it."""
    for cell in notebook["cells"]:
        if _inside(cell, "cell_type") == "code":
            cell.update(outputs=[], execution_count=None)
    return notebook


def notebook_bytes(notebook: Json) -> bytes:
    """A notebook's file, laid out as Jupyter would."""
    return (json.dumps(notebook, indent=1, ensure_ascii=False) + "\n").encode()


def _inside(value: object, *keys: str) -> object:
    for key in keys:
        value = value.get(key) if isinstance(value, dict) else None
    return value


def _text(value: object) -> str:
    lines = value if isinstance(value, list) else [value]
    text = "".join(line for line in lines if isinstance(line, str))
    return text.encode("utf-8", "replace").decode("utf-8")  # JSON allows half a character
