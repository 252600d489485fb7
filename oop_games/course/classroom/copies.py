"""Temporary notebooks. A hand-in may be inside a zip, and the diagrams need a file."""

import atexit
import json
import shutil
import tempfile
from collections.abc import Iterable
from pathlib import Path

from oop_games.course.grading.cells import Cell


def scratch_folder() -> Path:
    """A new folder that lasts as long as this Python does."""
    folder = tempfile.mkdtemp(prefix="oop-games-")
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return Path(folder)


def write_notebook(cells: Iterable[Cell], path: Path) -> Path:
    """Write a notebook that has these cells and no outputs."""
    code: dict[str, object] = {"cell_type": "code", "outputs": [], "execution_count": None}
    listed = [
        {"cell_type": "markdown", "metadata": {}, "source": cell.source}
        | (code if cell.is_code else {})
        for cell in cells
    ]
    notebook = {"cells": listed, "metadata": {}, "nbformat": 4, "nbformat_minor": 4}
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(notebook), encoding="utf-8")
    return path
