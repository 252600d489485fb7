"""Run notebooks and store their outputs, which nbval then compares against.

python tools/refresh_notebooks.py [NOTEBOOK...]      (all of lessons/ by default)
"""

import os
import sys
import tempfile
from pathlib import Path

import nbformat
from nbclient import NotebookClient

from oop_games.course.projects import open_project

LESSONS = Path(__file__).resolve().parent.parent / "lessons"
WIDGET = "application/vnd.jupyter.widget-view+json"


def refresh(path):
    notebook = nbformat.read(path, as_version=4)
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["OOP_GAMES_HOME"] = scratch
        client = NotebookClient(
            notebook, kernel_name="python3", record_timing=False, store_widget_state=False
        )
        work = Path(scratch, "work")
        work.mkdir()
        if (starter := Path(path).resolve().parent).name == "starter":
            open_project(starter.parent).hand_out(work)
        client.execute(cwd=str(work))
    notebook.metadata.kernelspec = {
        "display_name": "Python 3 (ipykernel)",
        "language": "python",
        "name": "python3",
    }
    notebook.metadata.language_info = {"name": "python"}
    for cell in notebook.cells:
        for output in cell.get("outputs", []):
            # A stored widget is dead. Without this key its plain text shows, which says to run it.
            output.get("data", {}).pop(WIDGET, None)
    nbformat.write(notebook, path)


if __name__ == "__main__":
    patterns = ["*.ipynb", "instructor/*.ipynb", "projects/*/starter/*.ipynb"]
    for name in sys.argv[1:] or sorted(path for each in patterns for path in LESSONS.glob(each)):
        refresh(name)
        print(f"Refreshed {Path(name).name}")
