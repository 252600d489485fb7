import nbformat
import pytest

from oop_games import design_diagram
from oop_games.uml import DiagramError

DESIGN = 'classDiagram\n\tCafé *-- "2" Dice\n'
MEANING = "Design of 2 classes\nCafé\n  owns 2 Dice\nDice"


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]
)
def test_a_file_reads_the_same_however_it_was_saved(tmp_path, encoding, newline):
    path = tmp_path / "design.mmd"
    path.write_text(DESIGN, encoding=encoding, newline=newline)
    assert str(design_diagram(path)) == str(design_diagram(str(path))) == MEANING


@pytest.mark.parametrize(
    "markdown",
    [
        f"```python\nclass X: ...\n```\n```mermaid\ngraph TD\n```\n```mermaid\n{DESIGN}```\nX",
        f"~~~~ Mermaid\n{DESIGN}~~~~",
        f"```{{mermaid}}\n{DESIGN}",
        f"```\n{DESIGN}```",
        f"::: mermaid\n{DESIGN}:::",
        '> ```mermaid\n> classDiagram\n> Café *-- "2" Dice\n> ```',
        f"```mermaid\nclassDiagram\nclass Café\n```\nAnd then:\n```mermaid\n{DESIGN}```",
        f"```mermaid\n{DESIGN}```\n" * 2,
    ],
)
def test_the_class_diagrams_in_markdown_make_one_design(markdown):
    assert str(design_diagram(markdown)) == MEANING


def test_an_accent_may_be_stored_apart_from_its_letter():
    assert str(design_diagram(DESIGN.replace("é", "e\u0301"))) == MEANING


def test_a_mistake_in_a_fence_is_at_its_line_of_the_file(tmp_path):
    path = tmp_path / "README.md"
    path.write_text("# Plan\n\n```mermaid\nclassDiagram\nA -> B\n```\n")
    with pytest.raises(DiagramError, match=r"Line 5 of .*README\.md"):
        design_diagram(path)


def test_a_notebook_gives_the_fences_of_its_markdown_cells(tmp_path):
    cells = [
        nbformat.v4.new_code_cell("'```mermaid\nclassDiagram\nclass X\n```'"),
        nbformat.v4.new_markdown_cell(f"```mermaid\n{DESIGN}```"),
    ]
    nbformat.write(nbformat.v4.new_notebook(cells=cells), tmp_path / "plan.ipynb")
    assert str(design_diagram(tmp_path / "plan.ipynb")) == MEANING


@pytest.mark.parametrize(
    ("name", "contents", "cause"),
    [
        ("big.mmd", b"classDiagram\n" + b"\n" * 1_000_000, "over 1 MB"),
        ("picture.mmd", b"\x89PNG\r\n\0\0", "not a text file"),
        ("plan.ipynb", b"[1]", "not a notebook"),
        ("plan.ipynb", b'{"cells": []}', "No Markdown cell"),
    ],
    ids=["large", "binary", "damaged", "no design"],
)
def test_a_bad_file_is_refused_by_name(tmp_path, name, contents, cause):
    (tmp_path / name).write_bytes(contents)
    with pytest.raises(DiagramError, match=cause) as refusal:
        design_diagram(tmp_path / name)
    assert name in str(refusal.value)


@pytest.mark.parametrize(
    ("design", "cause"), [("absent.mmd", "Cannot read"), (".", "a folder"), (int, "comes first")]
)
def test_what_is_not_a_design_is_refused(design, cause):
    with pytest.raises(DiagramError, match=cause):
        design_diagram(design)
