"""Notebooks as students hand them in."""

import csv
import io
import json
import zipfile
from pathlib import Path

import psutil

from tests.course.lesson_files import LESSONS, key_of, solutions

COURSE = Path(__file__).parent / "samples/course-v1"


class Notebook:
    """A lesson to change. Each change returns the notebook, so that changes can be chained."""

    def __init__(self, key_or_path):
        is_key = isinstance(key_or_path, str)
        self.path = next(LESSONS.glob(f"{key_or_path}_*.ipynb")) if is_key else key_or_path
        self.json = json.loads(self.path.read_bytes())
        self.cells = self.json["cells"]
        for cell in self.cells:
            cell["source"] = "".join(cell["source"])

    def cell(self, grade_id):
        labels = [cell["metadata"].get("nbgrader", {}).get("grade_id") for cell in self.cells]
        return self.cells[labels.index(grade_id)]

    def solved(self):
        return self.write(**solutions(key_of(self.path.name)))

    def write(self, **sources):
        for grade_id, source in sources.items():
            self.cell(grade_id)["source"] = source
        return self

    def add(self, source, *, after=None, **fields):
        place = self.cells.index(self.cell(after)) + 1 if after else len(self.cells)
        self.cells.insert(place, code_cell(source) | {"id": f"new-{len(self.cells)}"} | fields)
        return self

    def copy(self, grade_id, source=None):
        cell = self.cell(grade_id)
        return self.add(source or cell["source"], after=grade_id, metadata=cell["metadata"])

    def delete(self, *grade_ids):
        for grade_id in grade_ids:
            self.cells.remove(self.cell(grade_id))
        return self

    def stripped(self):
        for number, cell in enumerate(self.cells):
            cell.update(metadata={}, id=f"fresh-{number}")
        return self

    def __bytes__(self):
        return json.dumps(self.json, indent=1, ensure_ascii=False).encode()


def code_cell(source):
    blank = {"execution_count": None, "metadata": {}, "outputs": []}
    return {"cell_type": "code", "source": source} | blank


def typed(*sources):
    """A new notebook with these cells."""
    cells = [code_cell(source) | {"id": f"typed-{n}"} for n, source in enumerate(sources)]
    return json.dumps({"cells": cells, "metadata": {}, "nbformat": 4, "nbformat_minor": 5}).encode()


def passing(*exercises):
    """The sample course's lesson, as the fixture `grade_week3` reads it."""
    return typed('lesson.check("basket", Basket)', f"passes = {exercises}")


def lay_out(folder, files):
    """Write files, given by their paths. A path that ends in a slash is an empty folder."""
    for name, contents in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        if name.endswith("/"):
            (folder / name).mkdir()
        else:
            (folder / name).write_bytes(bytes(contents))
    return folder


def zipped(files):
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as zip_file:
        for name, contents in files.items():
            zip_file.writestr(name, bytes(contents))
    return archive.getvalue()


def is_alive(pid):
    try:
        return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def rows_of(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))
