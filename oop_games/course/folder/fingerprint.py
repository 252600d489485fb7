"""Telling a file that a student has written in from one that they have only opened and run."""

import codecs
import hashlib
import json

from oop_games.course.folder.navigation import is_navigation
from oop_games.files.errors import UnreadableFile
from oop_games.files.notebooks import Json, parse_notebook


def fingerprint(name: str, content: bytes) -> str | None:
    """A hash of what a person can write in this file, or None for a damaged notebook.

    These hashes are kept in students' folders, so a change here needs a new version of the record.
    """
    if name.endswith(".ipynb"):
        try:
            cells = [_writing_in(cell) for cell in parse_notebook(content)["cells"]]
        except (UnreadableFile, LookupError, TypeError, AttributeError):
            return None
        content = json.dumps([cell for cell in cells if cell], sort_keys=True).encode()
    plain = content.removeprefix(codecs.BOM_UTF8).replace(b"\r\n", b"\n")
    return hashlib.sha256(plain.rstrip()).hexdigest()


def _writing_in(cell: Json) -> list[object]:
    """Outputs, counts, ids and other metadata are left out: Jupyter changes those by itself."""
    if is_navigation(cell):
        return []
    source = "".join(cell["source"]).replace("\r\n", "\n").rstrip()
    metadata = cell.get("metadata", {})
    extras = {
        "attachments": cell.get("attachments"),
        "tags": metadata.get("tags"),
        "exercise": metadata.get("nbgrader", {}).get("grade_id"),
    }
    extras = {key: value for key, value in extras.items() if value}
    # Running the last cell adds an empty one below it.
    return [cell["cell_type"], source, extras] if source or extras else []
