"""A student's folder that follows an edition."""

import io
import json
import shutil
import zipfile
from contextlib import chdir
from dataclasses import replace
from pathlib import Path

import pytest

from oop_games.course import show_progress
from oop_games.course.editions.course_folder import CourseFolder
from oop_games.course.editions.edition import Edition
from oop_games.course.folder import START_NOTEBOOK
from oop_games.course.progress import record_pass
from tests.course.editions.people import BASKET, CONTENTS, Student, replace_in, run
from tests.course.grading.handing_in import Notebook

SAMPLES = Path(__file__).parent / "samples"


@pytest.fixture
def student(instructor, tmp_path):
    return Student(tmp_path / "mine", instructor.releases())


def lessons_of(student):
    return sorted(
        p.stem
        for p in student.folder.glob("*.ipynb")
        if p.stem[-1].isdigit() or p.stem[0].isdigit()
    )


def test_dropped_lessons_never_arrive_and_never_come_back(student):
    student.opens_lab()
    assert lessons_of(student) == [
        "00_start_here",
        "01_classes_and_objects",
        "04_inheritance",
        "week3",
    ]
    assert not [name for name, data in student.files().items() if b"(05_polymorphism" in data]


def test_the_start_page_and_the_links_follow_the_order(student):
    rows = [line for line in student.reads(START_NOTEBOOK).splitlines() if ".ipynb) |" in line]
    assert rows[:3] == [
        "| [04 Inheritance](04_inheritance.ipynb) | 8 | Sun 31 Jan 2027, 23:59 |",
        "| [Baskets](week3.ipynb) | 2.5 | Sun 07 Feb 2027, 17:00 |",
        "| [01 Classes and objects](01_classes_and_objects.ipynb) | 4 |  |",
    ]
    assert "Next: [Baskets](week3.ipynb)" in student.reads("04_inheritance.ipynb")
    assert "the last lesson so far" in student.reads("01_classes_and_objects.ipynb")


def test_a_title_stays_text(instructor, tmp_path):
    instructor.lists(CONTENTS, title="<b>*A*</b> | [b](c)")
    page = Student(tmp_path / "mine", instructor.releases()).reads(START_NOTEBOOK)
    assert "&#60;b&#62;&#42;A&#42;&#60;&#47;b&#62; &#124; &#91;b&#93;(c)" in page


def test_progress_shows_the_edition(student):
    record_pass("week3", "basket")
    with chdir(student.folder / "pictures"):
        lines = str(show_progress()).splitlines()
    assert [line.partition(":")[0] for line in lines if line[0] != " "] == [
        "04 Inheritance",
        "Baskets",
        "01 Classes and objects",
    ]
    assert "Baskets: 1 of 1\n  Due Sun 07 Feb 2027, 17:00\n  ✓ A basket" in "\n".join(lines)


def test_fresh_knows_a_private_lesson_and_no_dropped_one(student):
    student.writes("week3.ipynb", basket=BASKET)
    student.opens_lab("--fresh", "week3")
    assert "Write your methods here" in student.reads("week3_fresh.ipynb")
    assert BASKET in student.reads("week3.ipynb")
    assert "There is no lesson '5'" in student.opens_lab("--fresh", "5", exit_code=2)


def test_a_fix_and_a_new_week_arrive_and_no_work_is_overwritten(instructor, website, tmp_path):
    instructor.releases()
    busy, idle = (Student(tmp_path / n, f"{website.address}/oop.course") for n in ("busy", "idle"))
    busy.writes("week3.ipynb", basket=BASKET)
    busy.writes("01_classes_and_objects.ipynb", token="class Token: ...")
    start = busy.folder / START_NOTEBOOK
    start.write_bytes(bytes(Notebook(start).add("my_note = 1")))

    replace_in(instructor.notebook, "Each object keeps", "Every object keeps")
    replace_in(instructor.notebook.with_name("week3_checks.py"), "A basket", "A fruit basket")
    run("course", "add", instructor.folder, "week4")
    instructor.releases()

    assert "Refreshed week3.ipynb" in idle.opens_lab()
    assert "Every object keeps" in idle.reads("week3.ipynb")
    news = busy.opens_lab()
    assert [line for line in news.splitlines() if "Kept" in line] == [
        "Kept your edited week3.ipynb, whose original has changed. "
        "For a fresh copy beside it, add: --fresh week3"
    ]
    assert BASKET in busy.reads("week3.ipynb")
    assert b"A fruit basket" in busy.files()["week3_checks.py"]
    for name, work in [(START_NOTEBOOK, "my_note"), ("01_classes_and_objects.ipynb", "Token: ...")]:
        assert work in busy.reads(name)
        assert "(week4.ipynb)" in busy.reads(name)


def test_words_written_in_a_navigation_cell_are_work_too(instructor, student):
    replace_in(student.folder / "01_classes_and_objects.ipynb", "the last lesson", "MY NOTE")
    run("course", "add", instructor.folder, "week4")
    instructor.releases()
    student.opens_lab()
    assert "MY NOTE" in student.reads("01_classes_and_objects.ipynb")


def test_joining_late_removes_only_untouched_lessons(instructor, tmp_path):
    student = Student(tmp_path / "mine")
    student.writes("05_polymorphism.ipynb", trampoline="class Trampoline: ...")
    news = student.opens_lab("--course", instructor.releases())
    assert "Kept your 05_polymorphism.ipynb, which is no longer part" in news
    assert [name[:2] for name in lessons_of(student)] == ["00", "01", "04", "05", "we"]


def test_dropped_work_keeps_the_files_that_it_needs(instructor, tmp_path):
    run("course", "add", instructor.folder, "tickets", "--project")
    busy, idle = (Student(tmp_path / name, instructor.releases()) for name in ("busy", "idle"))
    busy.writes("week3.ipynb", basket=BASKET)
    (busy.folder / "tickets-project/main.py").write_text("import tickets")
    needed = {name for name in busy.files() if name.startswith(("week3", "tickets"))}
    instructor.lists("04 = {}\n01 = {}")
    instructor.releases()

    assert busy.opens_lab().count("no longer part") == 2
    assert "no longer part" not in busy.opens_lab()
    assert needed <= busy.files().keys()
    assert "files in tickets-project" in idle.opens_lab()
    assert not [*idle.folder.glob("week3*"), *idle.folder.glob("tickets*")]

    instructor.lists(CONTENTS)
    replace_in(instructor.notebook.with_name("week3_checks.py"), "A basket", "A fruit basket")
    instructor.releases()
    assert "Refreshed week3_checks.py" in busy.opens_lab()


def test_a_file_in_the_way_of_a_new_folder_is_kept_and_named(instructor, student):
    (student.folder / "data").write_text("mine")
    (instructor.folder / "week3/data").mkdir()
    (instructor.folder / "week3/data/prices.csv").touch()
    instructor.releases()
    assert "To get data/prices.csv, rename" in student.opens_lab()
    assert student.files()["data"] == b"mine"


def test_a_server_that_never_answers_does_not_hold_up_the_lab(
    instructor, website, tmp_path, monkeypatch
):
    instructor.releases()
    student = Student(tmp_path / "mine", f"{website.address}/oop.course")
    website.shutdown()  # its socket still takes calls
    monkeypatch.setattr("oop_games.course.editions.subscription.SECONDS_TO_RENEW", 0.05)
    assert "is slow to arrive" in student.opens_lab()


def test_offline_the_student_carries_on_and_a_deleted_lesson_comes_back(
    instructor, website, tmp_path
):
    instructor.releases()
    student = Student(tmp_path / "mine", f"{website.address}/oop.course")
    before = student.files()
    website.shutdown()
    website.server_close()
    (student.folder / "week3.ipynb").unlink()
    assert "cannot be fetched: Connection refused. Carrying on" in student.opens_lab()
    assert student.files() == before


def packed(**changes):
    contents = {"format": "oop-games edition", "version": 1, "title": "T", "units": []} | changes
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        archive.writestr("edition.json", json.dumps(contents))
    return data.getvalue()


BAD_FILES = {
    "is a web page": b"\n<!doctype html><title>Sign in</title>",
    "is damaged": packed()[:-30],
    "is not from": packed(units=[{"name": 3}]),
    "is from a newer": packed(version=2),
    "holds '../x.py'": Edition("T", (), {"../x.py": b""}).to_bytes(),
    "holds '/x.py'": Edition("T", (), {"/x.py": b""}).to_bytes(),
    "holds '.oop-games.json'": Edition("T", (), {".oop-games.json": b""}).to_bytes(),
    "needs a newer": packed(units=[{"name": "99_new", "key": "99", "title": "", "exercises": {}}]),
}


@pytest.mark.parametrize("says", BAD_FILES)
def test_a_bad_release_is_named_and_changes_nothing(instructor, student, says):
    before = student.files()
    instructor.file.write_bytes(BAD_FILES[says])
    assert says in student.opens_lab()
    assert says in student.opens_lab("--course", instructor.file, exit_code=2)
    assert student.files() == before


def test_a_wrong_address_makes_no_folder(website, tmp_path):
    address = f"{website.address}/mon été.course"
    said = run("lab", tmp_path / "mine", "--no-start", "--course", address, exit_code=2)
    assert "cannot be fetched: File not found" in said
    assert not (tmp_path / "mine").exists()


def test_the_first_version_of_each_format_opens(tmp_path):
    shutil.copytree(SAMPLES / "follower-v1", tmp_path / "mine")
    student = Student(tmp_path / "mine")
    assert lessons_of(student) == [
        "00_start_here",
        "01_classes_and_objects",
        "04_inheritance",
        "week3",
    ]
    assert "week3.course cannot be fetched" in student.opens_lab()
    released = Edition.from_bytes((student.folder / ".oop-games-edition").read_bytes())
    today = CourseFolder(SAMPLES / "course-v1").edition()
    assert [replace(unit, exercises={}) for unit in today.units] == [
        replace(unit, exercises={}) for unit in released.units
    ]
