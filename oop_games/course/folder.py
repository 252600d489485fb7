"""The student's own copy of the lessons."""

import json
from collections.abc import Iterator
from pathlib import Path

from oop_games.core import OopGamesError
from oop_games.storage.files import write_atomically

START_NOTEBOOK = "00_start_here.ipynb"
NOT_COPIED = ("solutions", "__pycache__", ".")


def bundled_lessons() -> Path:
    """The lessons are inside the package in a wheel, and beside it in a checkout."""
    package = Path(__file__).resolve().parent.parent
    return package / "lessons" if (package / "lessons").is_dir() else package.parent / "lessons"


def copy_lessons(folder: Path) -> list[Path]:
    """Copy the lessons that the folder lacks, and list them. No file is ever overwritten."""
    bundled = bundled_lessons()
    if folder.resolve().is_relative_to(bundled):
        raise OopGamesError(f"{folder} holds the original lessons. Choose another folder.")
    if folder.exists() and not folder.is_dir():
        raise OopGamesError(f"{folder} is a file. Name a folder for your lessons.")
    copied = []
    for original in _student_files(bundled):
        copy = folder / original.relative_to(bundled)
        if not copy.exists() and not copy.is_symlink():
            text = original.read_text(encoding="utf-8")
            write_atomically(copy, _without_outputs(text) if copy.suffix == ".ipynb" else text)
            copied.append(copy)
    return copied


def _student_files(folder: Path) -> Iterator[Path]:
    for path in sorted(folder.iterdir()):
        if not path.name.startswith(NOT_COPIED):
            yield from _student_files(path) if path.is_dir() else [path]


def _without_outputs(text: str) -> str:
    notebook = json.loads(text)
    for cell in notebook["cells"]:
        if cell["cell_type"] == "code":
            cell.update(outputs=[], execution_count=None)
    return json.dumps(notebook, indent=1, ensure_ascii=False) + "\n"
