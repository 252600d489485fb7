"""Temporary notebooks. A hand-in may be inside a zip, and the diagrams need a file."""

import atexit
import shutil
import tempfile
from collections.abc import Iterable
from pathlib import Path

from oop_games.files.notebooks import Cell, clear_outputs, notebook_bytes


def scratch_folder() -> Path:
    """A new folder that lasts as long as this Python does."""
    folder = tempfile.mkdtemp(prefix="oop-games-")
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return Path(folder)


def write_notebook(cells: Iterable[Cell], path: Path) -> Path:
    """Write a notebook that has these cells and no outputs."""
    listed = [{"cell_type": c.cell_type, "metadata": {}, "source": c.source} for c in cells]
    notebook = {"cells": listed, "metadata": {}, "nbformat": 4, "nbformat_minor": 4}
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(notebook_bytes(clear_outputs(notebook)))
    return path
