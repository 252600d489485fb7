"""The notebooks and their solutions, and a stand-in for a notebook's cells."""

import itertools
import json
import linecache
import re
import sys
from contextlib import ExitStack, chdir
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from types import ModuleType

import nbformat

LESSONS = Path(__file__).resolve().parents[2] / "lessons"
_cell_numbers = itertools.count(1)


def key_of(name):
    return name.partition("_")[0]


def split_magic(source):
    """A cell's `%%writefile` line, which is "" in most cells, and the Python under it."""
    return re.fullmatch(r"(%%writefile .*\n?|)((?s:.*))", source).groups()


def notebook(key):
    """A fresh copy. Validating it is slow, so that is left to one test."""
    text = next(LESSONS.glob(f"{key}_*.ipynb")).read_text(encoding="utf-8")
    return nbformat.v4.to_notebook(json.loads(text))


def graded_cells(book):
    """The cells that nbgrader knows, by grade_id."""
    return {c.metadata.nbgrader.grade_id: c for c in book.cells if "nbgrader" in c.metadata}


@cache
def solutions(key):
    """The solution of each exercise, by name, as the whole of its cell."""
    text = next(LESSONS.glob(f"solutions/{key}_*.py")).read_text(encoding="utf-8")
    _, *parts = re.split(r"^# %% (\w+)\n", text, flags=re.MULTILINE)
    written = zip(parts[::2], parts[1::2], strict=True)
    magics = {name: split_magic(c.source)[0] for name, c in graded_cells(notebook(key)).items()}
    return {name: magics.get(name, "") + code.strip() for name, code in written}


def solved(key):
    """The notebook with its solutions filled in."""
    book = notebook(key)
    cells = graded_cells(book)
    for name, solution in solutions(key).items():
        cells[name].source = solution
    return book


class Cells(ModuleType):
    """Runs code as a notebook does: in one namespace, with the source kept in linecache."""

    def __init__(self):
        super().__init__("__main__")

    def __enter__(self):
        self._real_main, sys.modules["__main__"] = sys.modules["__main__"], self
        self._folders = ExitStack()
        self._folder = None
        return self

    def __exit__(self, *error):
        sys.modules["__main__"] = self._real_main
        self._folders.close()
        for name in [name for name in linecache.cache if name.startswith("<ipython-input-")]:
            del linecache.cache[name]  # the next notebook has not run these

    def run(self, code):
        magic, body = split_magic(code)
        if magic:
            self._write(magic.split()[1], body)
            return
        name = f"<ipython-input-{next(_cell_numbers)}-test>"
        linecache.cache[name] = (len(code), None, code.splitlines(keepends=True), name)
        exec(compile(code, name, "exec"), vars(self))

    def value(self, expression):
        return eval(expression, vars(self))

    def _write(self, name, text):
        """From its first file on, the notebook works in a temporary folder."""
        if self._folder is None:
            self._folder = self._folders.enter_context(TemporaryDirectory())
            self._folders.enter_context(chdir(self._folder))
        Path(name).write_text(text, encoding="utf-8")
