"""The lessons as documents, and a run of each with its solutions filled in."""

import re
import subprocess
import sys
from itertools import pairwise

import nbformat
import pytest
from nbclient import NotebookClient

from oop_games.course import open_lesson
from oop_games.course.catalogue import KEYS
from oop_games.course.projects import BUNDLED
from oop_games.course.questions.prediction import Prediction
from tests.course.lesson_files import LESSONS, graded_cells, notebook, solutions, solved
from tools.notation_pictures import PICTURES, fingerprint, pictures


def text_of(book, cell_type):
    return "\n".join(cell.source for cell in book.cells if cell.cell_type == cell_type)


@pytest.mark.parametrize("key", KEYS)
def test_with_the_solutions_filled_in_a_lesson_earns_full_marks(key, tmp_path, monkeypatch):
    monkeypatch.setenv("NBGRADER_EXECUTION", "autograde")
    book = solved(key)
    cells = graded_cells(book)
    for cell in book.cells:  # nbval runs the simulations at their full size
        cell.source = re.sub(r"\bgames=\d+", "games=4", cell.source)
    NotebookClient(book, kernel_name="python3").execute(cwd=tmp_path)
    for name, title in open_lesson(key).exercises.items():
        [output] = cells[f"{name}_check"].outputs
        assert output.data["text/plain"].startswith(f"Passed: {title}\n")
    streams = [o for cell in book.cells for o in cell.get("outputs", []) if "text" in o]
    assert not [o for o in streams if o.name == "stderr" or "You have not written" in o.text]


@pytest.mark.parametrize("key", KEYS)
def test_each_exercise_has_an_answer_cell_a_locked_check_and_one_solution(key):
    marks = [cell.metadata.nbgrader for cell in notebook(key).cells if "nbgrader" in cell.metadata]
    names = list(open_lesson(key).exercises)
    assert len(names) >= 3
    assert [each.grade_id for each in marks if each.solution] == names == list(solutions(key))
    checks = [each.grade_id for each in marks if each.grade and each.locked and each.points]
    assert checks == [f"{name}_check" for name in names]
    assert {each.schema_version for each in marks} == {3}


@pytest.mark.parametrize("key", KEYS)
def test_a_lesson_asks_all_of_its_questions_and_stores_none_of_their_explanations(key):
    book, questions = notebook(key), open_lesson(key)._questions
    assert sorted(re.findall(r'ask\("(\w+)"\)', text_of(book, "code"))) == sorted(questions)
    for question in questions.values():
        reasons = getattr(question, "choices", None) or question.rules
        assert not [reason for reason in reasons.values() if reason[-40:] in str(book)]


@pytest.mark.parametrize("key", KEYS)
def test_the_text_after_a_prediction_is_folded_away_or_starts_a_new_topic(key):
    questions, unanswered = open_lesson(key)._questions, False
    for cell in notebook(key).cells:
        if cell.cell_type == "markdown":
            assert not unanswered or cell.source.startswith(("<details", "#")), cell.source
            unanswered = False
        elif asked := re.search(r'ask\("(\w+)"\)', cell.source):
            unanswered = isinstance(questions[asked[1]], Prediction)


@pytest.mark.parametrize("key", KEYS)
def test_a_picture_of_what_a_question_asked_about_is_folded_away(key):
    code = [cell.source for cell in notebook(key).cells if cell.cell_type == "code"]
    for before, cell in pairwise(code):
        if "lesson.ask(" in before and re.search(r"(object|sequence)_diagram\(", cell):
            assert cell.splitlines()[-1].startswith("folded("), cell


@pytest.mark.parametrize("key", KEYS)
def test_a_lesson_has_all_of_its_parts(key):
    nbformat.validate(notebook(key))
    prose = text_of(notebook(key), "markdown")
    parts = ["**Time:**", "**Aims:**", "(glossary.md)", "(uml_notation.md)", "## Recap"]
    assert [part for part in [*parts, "## Stretch", "**Next: ["] if part not in prose] == []
    assert "play(" in text_of(notebook(key), "code")


def test_every_link_leads_to_a_file_that_students_get():
    pages = [text_of(notebook(key), "markdown") for key in ("00", *KEYS)]
    pages += [path.read_text(encoding="utf-8") for path in LESSONS.glob("*.md")]
    targets = {target for page in pages for target in re.findall(r"\]\(([^)]+)\)", page)}
    assert [t for t in targets if not (LESSONS / t).is_file() or "solutions" in t] == []


def test_the_pictures_of_the_notation_guide_are_fresh():
    stored = {path.stem: path.read_text(encoding="utf-8") for path in PICTURES.glob("*.svg")}
    drawn = pictures()
    assert stored.keys() == drawn.keys()
    stale = [name for name, diagram in drawn.items() if fingerprint(diagram) not in stored[name]]
    assert not stale, "Run: python tools/notation_pictures.py"


def test_notebook_code_passes_ruff():
    command = [sys.executable, "-m", "ruff", "check", "--no-cache", LESSONS]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout


def test_the_start_page_lists_each_lesson_with_its_time_and_each_project_in_one_cell():
    pages = {cell.id: cell.source for cell in notebook("00").cells}
    contents = pages.pop("contents")
    listed = re.findall(r"^\| \[(\w+) .*\| (\d+) \|$", contents, re.MULTILINE)
    times = [re.search(r"about (\d+) minutes", notebook(key).cells[0].source)[1] for key in KEYS]
    assert listed == list(zip(KEYS, times, strict=True))
    assert re.findall(r"oop-games project (\w+)", contents) == list(BUNDLED)
    assert [page for page in pages.values() if ".ipynb)" in page] == []


@pytest.mark.parametrize(("key", "following"), list(pairwise(KEYS)))
def test_a_lesson_ends_with_a_link_to_the_next(key, following):
    assert f"]({following}_" in notebook(key).cells[-1].source
