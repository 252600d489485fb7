"""`oop-games grade`, from the download to the files that it writes."""

import _thread
import shutil
import signal
import subprocess
import sys
import threading
import time
from pathlib import Path

import psutil
import pytest
from click.testing import CliRunner

from oop_games.cli import main
from oop_games.course.grading import whole_class
from oop_games.course.grading.results import Mark, Result
from tests.course.grading.handing_in import Notebook, is_alive, lay_out, rows_of, typed, zipped

ONE, TWO = "01_classes_and_objects", "02_references_and_identity"
UNTOUCHED = bytes(Notebook("01"))


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def grade(*arguments):
    return CliRunner().invoke(main, ["grade", *arguments], catch_exceptions=False)


def table(tmp_path, name="grades.csv"):
    return [tuple(row.values())[:5] for row in rows_of(tmp_path / name)]


def contents(folder):
    return {p: (p.read_bytes(), p.stat().st_mtime_ns) for p in folder.rglob("*") if p.is_file()}


def test_a_class_gets_grades_feedback_and_its_commonest_mistakes(tmp_path):
    def slipped(value):
        return Notebook("01").solved().write(total_of=f"def total_of(die, times):\n    {value}")

    shouting = "class Token:\n    def __init__(self, c):\n        raise OSError('<script>\\x1b[2J')"
    download = {
        "leeann_1_910_final.ipynb": slipped("return die.roll() * times"),
        "leeann_1_911_01_classes_and_objects_fresh.ipynb": UNTOUCHED,
        "leeann_1_912_b.ipynb": Notebook("02"),
        "libo_LATE_2_913_a-1.ipynb": slipped("return times * die.roll()").write(token=shouting),
        "libo_3_914_a.ipynb": UNTOUCHED[:4000],
        "wucy_4_915_Untitled.ipynb": typed("print('hello')"),
        "oydi_5_916_screenshot.png": b"\x89PNG",
    }
    before = contents(lay_out(tmp_path / "in", download))
    done = grade("in", "-o", "out/week.csv")

    assert done.exit_code == 0
    assert list(rows_of(tmp_path / "out/week.csv")[0]) == [
        "student",
        "lesson",
        "score",
        "max_score",
        "note",
        "id",
    ]
    namesake = "another student has the same name"
    damaged = "a.ipynb is damaged: it is cut short, or is not a notebook"
    assert table(tmp_path, "out/week.csv") == [
        ("leeann", ONE, "3", "4", "2 copies, of which the best counts: final.ipynb"),
        ("leeann", TWO, "0", "5", "not started"),
        ("libo (2)", ONE, "2", "4", f"late; {namesake}"),
        ("libo (2)", TWO, "0", "5", f"not handed in; {namesake}"),
        ("libo (3)", ONE, "", "4", f"{damaged}; {namesake}"),
        ("libo (3)", TWO, "0", "5", f"not handed in; {namesake}"),
        ("oydi", ONE, "0", "4", "not handed in; screenshot.png is not a notebook"),
        ("oydi", TWO, "0", "5", "not handed in; screenshot.png is not a notebook"),
        ("wucy", ONE, "0", "4", "not handed in; Untitled.ipynb is not a lesson of this course"),
        ("wucy", TWO, "0", "5", "not handed in; Untitled.ipynb is not a lesson of this course"),
    ]
    first, second = rows_of(tmp_path / "out/week-mistakes.csv")
    assert (first["exercise"], first["count"], first["students"]) == (
        "total_of",
        "2",
        "leeann; libo (2)",
    )
    assert "rolled it once" in first["mistake"]
    assert (second["exercise"], second["count"]) == ("token", "1")
    assert f"2  {ONE}, total_of" in done.stdout
    assert "4/4" in done.stderr
    assert "?[2J" in done.stdout

    pages = {p.stem: p.read_text("utf-8") for p in tmp_path.glob("out/week-feedback/*.html")}
    assert sorted(pages) == ["leeann", "libo (2)", "libo (3)", "oydi", "wucy"]
    page = pages["libo (2)"]
    assert all(words in page for words in ["2 of 4", "rolled it once", "&lt;script&gt;"])
    assert not any(words in page for words in ["<script>", "leeann", "total += die.roll()"])
    assert contents(tmp_path / "in") == before


def test_a_name_stays_text_in_a_spreadsheet_a_page_and_a_filename(tmp_path):
    names = ["=cmd()", "+1", " -2", "@x", "a;=1", 'b,"c"', "<b>", "CON", "Zoë", "zoë", "é" * 200]
    lay_out(tmp_path, {"in.zip": zipped({f"{name}/a.ipynb": UNTOUCHED for name in names})})
    assert grade("in.zip").exit_code == 0
    written = {row[0] for row in table(tmp_path)}
    assert written == {"'=cmd()", "'+1", "' -2", "'@x", "a;'=1", *names[5:]}
    assert (tmp_path / "grades.csv").read_bytes().startswith(b"\xef\xbb\xbf")
    pages = {page.name.lower(): page for page in tmp_path.glob("grades-feedback/*.html")}
    assert len(pages) == len(names)
    assert "_con.html" in pages
    assert "<h1>Feedback for &lt;b&gt;</h1>" in pages["_b_.html"].read_text("utf-8")


def test_a_second_run_inside_the_class_folder_replaces_only_its_own_files(tmp_path):
    lay_out(tmp_path, {"ann/a.ipynb": UNTOUCHED, "bo/a.ipynb": UNTOUCHED})
    shutil.copytree(Path(__file__).parent / "samples/feedback-v1", tmp_path / "grades-feedback")
    lay_out(tmp_path, {"grades-feedback/mine.html": b"", "grades-feedback/Old Name.html": b""})
    grade(".")
    (tmp_path / "bo").rename(tmp_path / "cy")
    grade(".")
    assert [row[0] for row in table(tmp_path)] == ["ann", "cy"]
    assert sorted(p.stem for p in tmp_path.glob("*/*.html")) == ["ann", "cy", "mine"]


def test_one_lesson_can_be_picked_out_of_whole_folders(tmp_path):
    lay_out(tmp_path / "in", {"ann/a.ipynb": UNTOUCHED, "ann/b.ipynb": Notebook("02")})
    grade("in", "--lesson", "2")
    assert table(tmp_path) == [("ann", TWO, "0", "5", "not started")]


def test_a_student_has_a_row_even_if_nobody_handed_in_a_lesson(tmp_path):
    done = grade(str(lay_out(tmp_path / "in", {"ann/a.ipynb": b""})))
    assert table(tmp_path) == [("ann", "", "", "0", "a.ipynb is empty")]
    assert "--course" in done.stderr


def test_every_core_is_used(tmp_path, monkeypatch):
    together = threading.Barrier(3, timeout=120)

    def meet(assignment, hand_in, limits):
        together.wait()
        return Result(assignment)

    monkeypatch.setattr("joblib.cpu_count", lambda: 3)
    monkeypatch.setattr(whole_class, "mark", meet)
    lay_out(tmp_path / "in", {f"{name}/a.ipynb": UNTOUCHED for name in "abc"})
    assert grade("in").exit_code == 0


def test_a_fault_of_the_machine_leaves_a_score_blank_and_the_run_goes_on(tmp_path, monkeypatch):
    lay_out(tmp_path / "in", {"ann/a.ipynb": Notebook("01").solved(), "bo/a.ipynb": UNTOUCHED})
    monkeypatch.setattr(sys, "executable", str(tmp_path / "no-python"))
    assert grade("in").exit_code == 1
    ann, bo = table(tmp_path)
    assert (ann[2], bo[2]) == ("", "0")
    assert ann[4].startswith("not graded: ")


def test_ctrl_c_keeps_the_marks_that_were_finished(tmp_path):
    flag = tmp_path / "reached"
    stuck = Notebook("01").add(f"import time\nopen({str(flag)!r}, 'w')\ntime.sleep(999)")
    lay_out(tmp_path / "in", {"a/a.ipynb": UNTOUCHED, "b/a.ipynb": stuck, "c/a.ipynb": stuck})

    def press_ctrl_c():
        while not flag.exists():
            time.sleep(0.05)
        _thread.interrupt_main()

    threading.Thread(target=press_ctrl_c, daemon=True).start()
    assert grade("in", "--jobs", "1", "--timeout", "120").exit_code == 130
    stopped = ("", "4", "not graded: the run was stopped")
    assert [row[2:] for row in table(tmp_path)] == [("0", "4", "not started"), stopped, stopped]


def test_a_stopped_run_leaves_earlier_grades_alone(tmp_path, monkeypatch):
    def stop(assignment, hand_in, limits):
        limits.cancelled.set()
        return Result(assignment)

    monkeypatch.setattr(whole_class, "mark", stop)
    lay_out(tmp_path, {"in/a.ipynb": UNTOUCHED, "in/b.ipynb": UNTOUCHED, "grades.csv": b"whole"})
    assert "grades-unfinished.csv" in grade("in", "--jobs", "1").stdout
    assert (tmp_path / "grades.csv").read_text() == "whole"
    assert [row[2] for row in table(tmp_path, "grades-unfinished.csv")] == ["0", ""]


def test_grades_that_can_no_longer_be_written_are_kept_elsewhere(tmp_path, monkeypatch):
    def block(assignment, hand_in, limits):
        (tmp_path / "grades.csv").mkdir()
        return Result(assignment)

    monkeypatch.setattr(whole_class, "mark", block)
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    done = grade(str(lay_out(tmp_path / "in", {"ann.ipynb": UNTOUCHED})))
    [kept] = tmp_path.glob("oop-games-*/grades.csv")
    assert str(kept) in done.stdout
    assert rows_of(kept)[0]["student"] == "ann"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("nowhere", "no folder or zip called nowhere"),
        ("empty", "holds no notebooks"),
        ("in/ann/a.ipynb", "not a folder or a zip"),
        ("cut.zip", "cut.zip is a damaged zip"),
        ("in -o cut.zip/grades.csv", "cannot be written"),
        ("in -o folder.csv", "cannot be written"),
        ("in -o in/ann/a.ipynb", "must end in .csv"),
        ("in -o in/ann/data.csv", "among the students' files"),
        ("in -o mine.csv", "mine-feedback holds other files"),
        ("in --course empty", "no notebook with checks"),
        ("in --lesson 99", "no lesson '99'"),
        ("in --late-penalty nan", "from 0 to 100"),
        ("in --due 31/01/2027", "write it as 2027-01-31"),
        ("in --project snakes", "holds no .py files"),
        ("in --jobs 0", "1 or more"),
    ],
)
def test_bad_input_is_refused_before_anything_runs(tmp_path, monkeypatch, arguments, cause):
    files = {"in/ann/a.ipynb": UNTOUCHED, "cut.zip": b"PK", "mine-feedback/ann.html": b"mine"}
    before = contents(lay_out(tmp_path, files | {"empty/": b"", "folder.csv/": b""}))
    monkeypatch.delattr(whole_class, "grade_class")
    done = grade(*arguments.split())
    assert (done.exit_code, cause in done.stderr) == (2, True), done.output
    assert contents(tmp_path) == before


def test_without_the_extra_grading_works_and_nbgrader_says_what_to_install(tmp_path):
    lay_out(tmp_path, {"in/ann.ipynb": UNTOUCHED})
    script = """
import sys
sys.modules.update(nbgrader=None)
from click.testing import CliRunner
from oop_games.cli import main
for command in ("grade in", "nbgrader --help"):
    assert CliRunner().invoke(main, command).exit_code == 0
done = CliRunner().invoke(main, "nbgrader anywhere")
assert done.exit_code == 2 and 'pip install ".[instructor]"' in done.stderr, done.output
"""
    subprocess.run([sys.executable, "-c", script], check=True)


@pytest.mark.skipif(sys.platform == "win32", reason="needs signals")
@pytest.mark.parametrize("how", ["SIGHUP", "SIGKILL"])
def test_a_closed_terminal_keeps_the_finished_marks_and_no_kernel_outlives_a_run(tmp_path, how):
    flag = tmp_path / "pid"
    stuck = f"import os\nprint(os.getpid(), file=open({str(flag)!r}, 'w'))\n10 ** 10 ** 10"
    lay_out(tmp_path / "in", {"a.ipynb": UNTOUCHED, "b.ipynb": Notebook("01").add(stuck)})
    command = [sys.executable, "-m", "oop_games", "grade", "in", "--timeout", "120"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as run:
        while run.poll() is None and not (flag.exists() and flag.read_text()):
            time.sleep(0.05)
        started = psutil.Process(run.pid).children(recursive=True)
        run.send_signal(getattr(signal, how))
    assert int(flag.read_text()) in [process.pid for process in started]
    for _ in range(600):
        if not any(is_alive(process.pid) for process in started):
            break
        time.sleep(0.05)
    assert not any(is_alive(process.pid) for process in started)
    if how == "SIGHUP":
        assert [row[2] for row in table(tmp_path)] == ["0", ""]


def test_one_students_wrong_lesson_does_not_count_against_the_class(tmp_path, monkeypatch):
    def full_marks(assignment, hand_in, limits):
        return Result(assignment, [Mark(n, p, "passed", p) for n, p in assignment.points.items()])

    monkeypatch.setattr(whole_class, "mark", full_marks)
    other = typed('lesson = open_lesson("week9")', 'lesson.check("x", X)')
    files = {"a/a.ipynb": UNTOUCHED, "a/b.ipynb": other, "b/a.ipynb": UNTOUCHED}
    lay_out(tmp_path / "in", files | {"c/a.ipynb": Notebook("02")})
    export = "Student,ID,Section,Lab (1)\nPoints Possible,,,10\na,1,A,{0}\nb,2,A,{0}\nc,3,A,\n"
    (tmp_path / "export.csv").write_text(export.format(""))
    done = grade("in", "--gradebook", "export.csv")
    assert (tmp_path / "grades-gradebook.csv").read_text() == export.format(10)
    assert f"Few did {TWO}" in done.stdout
    assert "Not handed in" not in (tmp_path / "grades-feedback/b.html").read_text("utf-8")
    assert "a's b.ipynb is not a lesson of this course" in done.stderr
    assert table(tmp_path)[0][4] == "b.ipynb is not a lesson of this course"
