"""The cells that lead from one lesson to another, which an edition writes for itself.

Such a cell carries a hash of its text. While the two agree, nobody has written in it, so it can be
kept up to date even in a notebook that holds a student's work.
"""

from hashlib import sha256

from oop_games.files.notebooks import Json, as_cell, notebook_bytes, parse_notebook

CELL_IDS = ("contents", "next")
HASH_KEY = "oop_games_navigation"


def navigation_cell(cell_id: str, text: str) -> Json:
    """A text cell that later releases may rewrite."""
    metadata = {HASH_KEY: _hash(text)}
    return {"cell_type": "markdown", "id": cell_id, "metadata": metadata, "source": text}


def with_navigation_marked(notebook: Json) -> Json:
    """A bundled notebook, whose own navigation an edition may replace later."""
    for place, cell in enumerate(map(as_cell, notebook["cells"])):
        if cell.id in CELL_IDS and not cell.is_code:
            notebook["cells"][place] = navigation_cell(cell.id, cell.source)
    return notebook


def is_navigation(cell: Json) -> bool:
    """Is this such a cell, still as it was handed out?"""
    return bool(cell.get("metadata", {}).get(HASH_KEY) == _hash(as_cell(cell).source))


def with_navigation_of(original: bytes, copy: bytes) -> bytes | None:
    """The copy with the original's navigation, or None if it has that already."""
    current = {c.get("id"): c for c in parse_notebook(original)["cells"] if is_navigation(c)}
    notebook = parse_notebook(copy)
    cells = [current.get(c.get("id"), c) if is_navigation(c) else c for c in notebook["cells"]]
    if list(map(as_cell, cells)) == list(map(as_cell, notebook["cells"])):
        return None
    return notebook_bytes(notebook | {"cells": cells})


def _hash(text: str) -> str:
    return sha256(text.encode()).hexdigest()[:16]
