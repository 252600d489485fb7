"""`oop-games grade --project`."""

import pytest
from click.testing import CliRunner

from oop_games.cli import main
from oop_games.course.grading.assignment import load_assignments
from oop_games.course.grading.hand_ins import read_class
from oop_games.course.grading.programs import ProjectTask
from oop_games.course.grading.results import Mark, Override, Result
from oop_games.course.grading.terms import Terms
from oop_games.course.projects import open_project
from tests.course.grading.handing_in import COURSE, lay_out, passing, rows_of, zipped

PROJECT = {
    "brief.md": b"Greet.",
    "starter/main.py": b"",
    "starter/greeter.py": b"",
    "starter/stories.py": b"",
    "transcripts/ada.txt": b"Name? <<Ada>>\nHello, Ada\n",
    "hidden/transcripts/secret.txt": b"Name? <<Zeno>>\nGo away, Zeno\n",
    "project.toml": b"""
version = 1
title = "Greetings"
entry = "main.py"
parts.sample = { points = 4, transcripts = ["*.txt"] }
parts.concepts = { points = 2, requires = ["classes"] }
parts.more = { points = 0, transcripts = ["*.txt"], hidden = true }
rubric.style = { title = "It reads well", points = 4, description = "Plain names." }
""",
}
MAIN = b"from greeter import Greeter\nprint(Greeter(input('Name? ')).greeting())\n"
GREETER = b"""
class Greeter:
    def __init__(self, name):
        self.name = name

    def greeting(self):
        return "Hello, " + self.name
"""
WHOLE = {"main.py": MAIN, "greeter.py": GREETER}


@pytest.fixture
def task(tmp_path):
    return ProjectTask(open_project(lay_out(tmp_path / "greet", PROJECT)))


def within(folder, files):
    return {f"{folder}{name}": data for name, data in files.items()}


def grade(*arguments):
    return CliRunner().invoke(main, ["grade", "in", *arguments], catch_exceptions=False)


def test_a_class_is_marked_and_a_rerun_adds_the_rubric(tmp_path, task, monkeypatch):
    monkeypatch.chdir(tmp_path)
    files = {
        "in/ann_1_901_main-1.py": MAIN,
        "in/ann_1_902_greeter-2.py": GREETER,
        "in/bo_2_903_work.zip": zipped({"my/project/greeter.py": GREETER}),
        "in/cy_3_904_report.pdf": b"%PDF",
    }
    lay_out(tmp_path, files)
    assert "rubric marks for you to fill in: 2" in grade("--project", "greet").stdout
    left = "points left to mark by hand: 4"
    assert [tuple(row.values()) for row in rows_of(tmp_path / "grades.csv")] == [
        ("ann", "greet", "6", "6", left, "1"),
        ("bo", "greet", "2", "6", f"there is no main.py; {left}", "2"),
        ("cy", "greet", "0", "6", "not handed in; report.pdf is not a .py file", "3"),
    ]
    sheet = tmp_path / "grades-marks.csv"
    sheet.write_bytes(sheet.read_bytes().replace(b"style,,4,,,,1", b"style,,4,3,Tidy.,,1"))
    (tmp_path / "in/bo_2_903_work.zip").unlink()
    assert grade("--project", "greet").exit_code == 0
    assert tuple(rows_of(tmp_path / "grades.csv")[0].values())[2:5] == ("9", "10", "")
    page = (tmp_path / "grades-feedback/ann.html").read_text("utf-8")
    assert all(w in page for w in ["It reads well (3 of 4)", "Tidy.", "<img", "greeter.py"])
    assert "Domain model" in page.partition("<iframe")[2]
    assert ("hidden tests" in page, "Zeno" in page) == (True, False)
    assert "Go away, Zeno" in (tmp_path / "grades-class.html").read_text("utf-8")


@pytest.mark.parametrize("files", [within("ann/", WHOLE) | within("bo/src/", WHOLE), WHOLE])
def test_programs_without_a_notebook_are_refused_as_lessons(tmp_path, monkeypatch, files):
    monkeypatch.chdir(tmp_path)
    lay_out(tmp_path / "in", files)
    done = grade("--course", str(COURSE))
    assert (done.exit_code, "add --project" in done.stderr) == (2, True)
    assert not (tmp_path / "grades.csv").exists()


BOTH = ["greeter.py", "main.py"]
LAYOUTS = {
    "one student's folder": (WHOLE, {"in": [BOTH]}),
    "a file each": ({"ann.py": MAIN, "bo.py": MAIN}, {"ann": [["main.py"]], "bo": [["main.py"]]}),
    "sections, zips and an environment": (
        within("section1/ann/greet/", WHOLE | {"env/pyvenv.cfg": b"", "env/bin/main.py": b""})
        | {"section2/bo.zip": zipped(within("x/y/", WHOLE))},
        {"ann": [BOTH], "bo": [BOTH]},
    ),
    "a backup": (within("ann/", WHOLE) | within("ann/old/", WHOLE), {"ann": [BOTH, BOTH]}),
    "a package with a main of its own": (
        {"ann/main.py": b"from game.main import run", "ann/game/main.py": b""},
        {"ann": [["game/main.py", "main.py"]]},
    ),
    "a file that came later": (
        {
            "T_ann_attempt_2026-09-24-10-00-00_greeter.py": GREETER,
            "T_ann_attempt_2026-09-24-10-05-00_main.py": MAIN,
        },
        {"ann": [["greeter.py"], ["greeter.py", "main.py"]]},
    ),
    "a hand-in with a lesson too": (
        {
            "ann.zip": zipped({"a.ipynb": passing(), "pieces.py": b""} | within("greet/", WHOLE)),
            "bo.zip": zipped({"a.ipynb": passing(), "pieces.py": b""}),
        },
        {"ann": [BOTH], "bo": []},
    ),
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_program_is_found_wherever_it_lies(tmp_path, task, layout):
    files, expected = LAYOUTS[layout]
    students = read_class(lay_out(tmp_path / "in", files), [*load_assignments(COURSE), task])
    assert {s.name: [sorted(c.modules) for c in s.copies_of("greet")] for s in students} == expected


def test_scores_are_scaled_to_what_the_course_says_that_the_work_is_worth(task):
    marks, terms = [Mark("sample", 4, "passed", 4)], Terms(points=50)
    before = Result(task, marks, terms=terms)
    after = Result(task, marks, terms=terms, overrides={"rubric: style": Override(3)})
    assert [(each.score, each.max_score) for each in (before, after)] == [(20, 30), (35, 50)]
    missing = Result(task, terms=terms)
    assert [each.out_of for each in (before, after, missing)] == [30, 50, 50]


def test_an_entry_point_is_known_in_any_case(tmp_path, task):
    files = {"ann/Main.py": b"import game", "ann/game/main.py": b"", "ann/old/MAIN.py": b""}
    [ann] = read_class(lay_out(tmp_path / "in", files), [task], layout="student")
    copies = [(copy.file, copy.note) for copy in ann.copies_of("greet")]
    assert copies == [("the outermost folder", ""), ("old", "")]
