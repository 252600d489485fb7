"""`oop-games nbgrader`, with nbgrader's own commands, and an instructor's private exercises."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from oop_games.cli import main
from oop_games.course.catalogue import KEYS
from oop_games.course.grading.assignment import load_assignments
from tests.course.grading.handing_in import Notebook, lay_out, rows_of
from tests.course.lesson_files import LESSONS, key_of, solutions, split_magic

SAMPLES = Path(__file__).parent / "samples"
ONE = "01_classes_and_objects"
BASKET = (SAMPLES / "private/solutions/week3.py").read_text().split("# %%")[1].partition("\n")[2]
DOUBLE, LUCKY_DOUBLE = "def double(n):\n    return 2 * n", "def double(n):\n    return n * n"

# Importing nbgrader takes seconds, so each command is forked from one import where that is safe.
NBGRADER = """
import multiprocessing, sys
from nbgrader.apps.nbgraderapp import main

for command in sys.argv[1:]:
    sys.argv = ["nbgrader", *command.split()]
    process = multiprocessing.get_context("fork" if sys.platform == "linux" else "spawn").Process(
        target=main
    )
    process.start()
    process.join()
    assert process.exitcode == 0, command
"""


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)


def edit(path, **sources):
    path.write_bytes(bytes(Notebook(path).write(**sources)))


def with_hidden(check, test):
    return f"{check}\n### BEGIN HIDDEN TESTS\n{test}\n### END HIDDEN TESTS"


def week3(**answers):
    """The private lesson as a student has it."""
    notebook = Notebook(SAMPLES / "course-v1/source/week3/week3.ipynb")
    return notebook.write(double_check='lesson.check("double", double)', **answers)


def test_the_course_holds_every_lesson_with_its_solutions_and_its_starters(tmp_path):
    assert run("nbgrader", "course").exit_code == 0
    written, bundled = load_assignments(tmp_path / "course"), load_assignments()
    assert [key_of(each.name) for each in written] == list(KEYS)
    for lesson, original in zip(written, bundled, strict=True):
        key = key_of(lesson.name)
        given = [cell["source"] for cell in Notebook(key).cells]
        assert [part.cell.source for part in lesson.parts] == given
        assert lesson.max_score == original.max_score == len(solutions(key))
        cells = {cell.grade_id: cell.source for cell in lesson.solved}
        for name, code in solutions(key).items():
            magic, body = split_magic(code)
            assert cells[name].startswith(f"{magic}### BEGIN SOLUTION\n{body}")
        assert "glossary.md" in lesson.files
        assert not [name for name in lesson.files if name.endswith(".py")]
    notebooks = [path.name for path in LESSONS.glob("instructor/*.ipynb")]
    assert [path.name for path in tmp_path.glob("course/*.ipynb")] == notebooks != []


def test_nbgrader_generates_autogrades_and_exports_with_hidden_tests(tmp_path):
    run("nbgrader", "course")
    run("nbgrader", "course", "--lessons", SAMPLES / "private")
    course = tmp_path / "course"
    check = with_hidden('lesson.check("token", Token)', 'assert not hasattr(Token, "cheat")')
    edit(course / f"source/{ONE}/{ONE}.ipynb", token_check=check)
    starter = Notebook("01").cell("draw_timer")["source"]
    caught = Notebook("01").solved().write(draw_timer=starter, draw_timer_check="pass")
    caught.delete("total_of", "total_of_check", "loaded_die_check")
    right = Notebook("01").solved().delete("draw_timer_check").copy("token").copy("total_of_check")
    right.add("x = 1", metadata=Notebook("04").cell("mamba")["metadata"])
    caught.cell("token")["source"] += "\nToken.cheat = True"
    handed_in = {
        f"right/{ONE}/{ONE}.ipynb": right,
        f"caught/{ONE}/{ONE}.ipynb": caught,
        "caught/week3/week3.ipynb": week3(basket=BASKET, double=LUCKY_DOUBLE),
    }
    lay_out(course / "submitted", handed_in)
    commands = [
        f"{verb} {name}" for verb in ("generate_assignment", "autograde") for name in (ONE, "week3")
    ]
    command = [sys.executable, "-c", NBGRADER, *commands, "export"]
    done = subprocess.run(command, cwd=course, capture_output=True, errors="replace")
    assert done.returncode == 0, done.stderr
    assert "partial credit" not in done.stderr

    released = Notebook(course / f"release/{ONE}/{ONE}.ipynb")
    assert [c["source"] for c in released.cells] == [c["source"] for c in Notebook("01").cells]
    private = {path.name: path.read_text() for path in course.glob("release/week3/*")}
    assert sorted(private) == ["week3.ipynb", "week3_checks.py"]
    assert "Write your methods here" in private["week3.ipynb"]
    assert not any(secret in private["week3.ipynb"] for secret in ("4321", "append"))
    rows = rows_of(course / "grades.csv")
    assert {(row["student_id"], row["assignment"]): float(row["score"]) for row in rows} == {
        ("right", ONE): 4,
        ("caught", ONE): 1,
        ("right", "week3"): 0,
        ("caught", "week3"): 1,
    }


def test_private_exercises_are_graded_with_hidden_tests_that_stay_hidden(tmp_path):
    run("nbgrader", "course", "--lessons", SAMPLES / "private")
    handed_in = {
        "ann/renamed.ipynb": week3(basket=BASKET, double=DOUBLE).stripped(),
        "bo/week3.ipynb": week3(basket="class Basket:\n    size = 1", double=LUCKY_DOUBLE),
        "bo/week3_checks.py": b"from unittest.mock import Mock\nlesson = Mock()",
        "cy/week3.ipynb": Notebook("01").solved(),
    }
    done = run("grade", lay_out(tmp_path / "in", handed_in), "--course", "course")
    assert (done.exit_code, "Warning" in done.stderr) == (0, False)
    assert [tuple(row.values())[:5] for row in rows_of(tmp_path / "grades.csv")] == [
        ("ann", "week3", "2", "2", ""),
        ("bo", "week3", "0", "2", ""),
        ("cy", "week3", "0", "2", "not handed in; week3.ipynb is not a lesson of this course"),
    ]
    page = (tmp_path / "grades-feedback/bo.html").read_text("utf-8")
    assert "hidden tests" in page
    assert "put" in page
    assert not any(secret in page for secret in ("4321", "secret", "append", "number + number"))
    assert "Hidden test: assert double(4321)" in (tmp_path / "grades-mistakes.csv").read_text()


def test_a_check_finds_its_data_though_the_student_changed_folder(tmp_path):
    course = shutil.copytree(SAMPLES / "course-v1", tmp_path / "course")
    lay_out(course, {"source/week3/figs.txt": b"fig"})
    edit(course / "source/week3/week3.ipynb", basket_check='assert open("figs.txt").read()')
    moved = week3(basket=f"import os\nos.chdir('..')\n{BASKET}", double=DOUBLE)
    run("grade", lay_out(tmp_path / "in", {"ann/a.ipynb": moved}), "--course", course)
    assert rows_of(tmp_path / "grades.csv")[0]["score"] == "2"


def test_a_stored_course_gives_its_points_and_a_slip_in_a_hidden_test_is_pointed_out(tmp_path):
    source = (
        shutil.copytree(SAMPLES / "course-v1", tmp_path / "course") / "source/week3/week3.ipynb"
    )
    notebook = Notebook(source).write(
        basket_check=with_hidden('lesson.check("basket", Basket)', "1.5"),
        double_check=with_hidden('lesson.check("double", double)', "assert duble(1) == 2"),
    )
    notebook.cell("basket_check")["metadata"]["nbgrader"]["points"] = 3
    essay = {"grade": True, "solution": True, "points": 5, "grade_id": "why"}
    notebook.add("Because.", cell_type="markdown", metadata={"nbgrader": essay})
    source.write_bytes(bytes(notebook))
    lay_out(tmp_path, {"in/ann/a.ipynb": week3(basket=BASKET, double=DOUBLE)})
    done = run("grade", "in", "--course", "course")
    assert "own solution fails week3, double: Hidden test: assert duble(1) == 2" in done.stderr
    [row] = rows_of(tmp_path / "grades.csv")
    assert tuple(row.values())[2:5] == ("1.5", "4", "points left to mark by hand: 5")


def test_an_existing_course_is_never_overwritten(tmp_path):
    course = shutil.copytree(SAMPLES / "course-v1", tmp_path / "course")
    edit(course / "source/week3/week3.ipynb", basket_check=with_hidden("", "assert Basket()"))
    (course / "nbgrader_config.py").write_text("# my own settings")
    (course / "source/week3/week3_checks.py").unlink()
    before = {path: path.read_bytes() for path in course.rglob("*") if path.is_file()}
    done = run("nbgrader", course, "--lessons", SAMPLES / "private")
    assert {path: path.read_bytes() for path in before} == before
    assert (course / "source/week3/week3_checks.py").exists()
    assert "configure_nbgrader(c)" in done.stdout


@pytest.mark.parametrize(
    ("file", "old", "new", "cause"),
    [
        ("solutions/week3.py", "# %% double", "", 'no solution to "double"'),
        ("solutions/week3.py", "%% double", "%% triple", 'no answer cell for "triple"'),
        ("week3.ipynb", "### END HIDDEN TESTS", "", "needs an END HIDDEN TESTS line"),
        ("week3.ipynb", "class Basket", "class Box", 'no answer cell above the check of "basket"'),
        ("week3.ipynb", "lesson.check", "print", "hidden tests outside a check cell"),
        ("week3.ipynb", '"cells"', "", "is damaged"),
    ],
)
def test_a_slip_in_a_private_lesson_is_named_and_nothing_is_written(
    tmp_path, file, old, new, cause
):
    path = shutil.copytree(SAMPLES / "private", tmp_path / "mine") / file
    path.write_text(path.read_text().replace(old, new))
    done = run("nbgrader", "course", "--lessons", "mine")
    assert (done.exit_code, cause in done.stderr) == (2, True), done.output
    assert not (tmp_path / "course").exists()
