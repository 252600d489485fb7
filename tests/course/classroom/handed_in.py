"""Notebooks and classes as they are handed in."""

from functools import cache
from textwrap import dedent, indent

import nbformat

from tests.course import lesson_files


def bot(body, method="wants_to_buy(self, view, deed)"):
    return f"class MyBot(Bot):\n    def {method}:\n{indent(dedent(body).strip(), ' ' * 8)}\n"


@cache
def _lesson():
    return nbformat.writes(lesson_files.notebook("10"))


def hand_in(path, answer=None, *more_cells):
    """Lesson 10 with this answer to its last exercise, and more cells at the end."""
    book = nbformat.reader.reads(_lesson())
    if answer is not None:
        lesson_files.graded_cells(book)["my_bot"].source = answer
    book.cells += [nbformat.v4.new_code_cell(dedent(cell)) for cell in more_cells]
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(nbformat.v4.writes(book), encoding="utf-8")
    return path


def class_of(folder, answers):
    for student, answer in answers.items():
        hand_in(folder / student / "10_strategy.ipynb", answer)
    return folder
