"""The notebooks and their solutions, and a stand-in for a notebook's cells."""

import itertools
import linecache
import re
import sys
from pathlib import Path
from types import ModuleType

import nbformat

LESSONS = Path(__file__).resolve().parents[2] / "lessons"
_cell_numbers = itertools.count(1)


def notebook(key):
    return nbformat.read(next(LESSONS.glob(f"{key}_*.ipynb")), as_version=4)


def graded_cells(book):
    """The cells that nbgrader knows, by grade_id."""
    return {c.metadata.nbgrader.grade_id: c for c in book.cells if "nbgrader" in c.metadata}


def solutions(key):
    """The solution of each exercise, by name."""
    text = next(LESSONS.glob(f"solutions/{key}_*.py")).read_text(encoding="utf-8")
    _, *parts = re.split(r"^# %% (\w+)\n", text, flags=re.MULTILINE)
    return {name: code.strip() for name, code in zip(parts[::2], parts[1::2], strict=True)}


class Cells(ModuleType):
    """Runs code as a notebook does: in one namespace, with the source kept in linecache."""

    def __init__(self):
        super().__init__("__main__")

    def __enter__(self):
        self._real_main, sys.modules["__main__"] = sys.modules["__main__"], self
        return self

    def __exit__(self, *error):
        sys.modules["__main__"] = self._real_main
        for name in [name for name in linecache.cache if name.startswith("<ipython-input-")]:
            del linecache.cache[name]  # the next notebook has not run these

    def run(self, code):
        name = f"<ipython-input-{next(_cell_numbers)}-test>"
        linecache.cache[name] = (len(code), None, code.splitlines(keepends=True), name)
        exec(compile(code, name, "exec"), vars(self))

    def value(self, expression):
        return eval(expression, vars(self))
