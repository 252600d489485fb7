"""Finding out who handed in which lesson."""

import json
import os
import stat
import sys
import zipfile

import pytest

from oop_games.core import OopGamesError
from oop_games.course.catalogue import KEYS
from oop_games.course.grading import files
from oop_games.course.grading.assignment import load_assignments
from oop_games.course.grading.hand_ins import read_class
from tests.course.grading.handing_in import Notebook, lay_out, typed, zipped
from tests.course.lesson_files import LESSONS, key_of, solutions

ASSIGNMENTS = load_assignments()
ONE, TWO = bytes(Notebook("01")), bytes(Notebook("02"))
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs links and pipes")


def lessons_by_student(source):
    return {
        student.name: sorted(
            key_of(h.lesson) for h in student.hand_ins if h.lesson and not h.problem
        )
        for student in read_class(source, ASSIGNMENTS)
    }


def problems(source):
    students = read_class(source, ASSIGNMENTS)
    return {
        student.name: [h.problem for h in student.hand_ins if h.problem] for student in students
    }


def only_hand_in(tmp_path, data, name="work.ipynb"):
    [student] = read_class(lay_out(tmp_path, {f"ann/{name}": data}), ASSIGNMENTS)
    [hand_in] = student.hand_ins
    return hand_in


LAYOUTS = {
    "a folder each": (
        {"ann/a.ipynb": ONE, "ann/week 2/deep/b.ipynb": TWO, "bo/x.ipynb": ONE, "cy/": b""},
        {"ann": ["01", "02"], "bo": ["01"], "cy": []},
    ),
    "clutter": (
        {
            "ann/a.ipynb": ONE,
            "ann/.ipynb_checkpoints/a-checkpoint.ipynb": TWO,
            "ann/venv/lib/site-packages/oop_games/lessons/b.ipynb": TWO,
            "__MACOSX/ann/._a.ipynb": b"\0\5",
            ".DS_Store": b"",
            "marks.csv": b"",
            "notes.py": b"",
        },
        {"ann": ["01"]},
    ),
    "a file or a zip each": (
        {"ann.ipynb": ONE, "bo.zip": zipped({"my-lessons/b.ipynb": TWO})},
        {"ann": ["01"], "bo": ["02"]},
    ),
    "canvas": (
        {
            "leeann_12345_67890_01_classes_and_objects-1.ipynb": ONE,
            "leeann_12345_67891_two.ipynb": TWO,
            "de_la_cruzbo_LATE_222_333_my-lessons.zip": zipped({"my-lessons/b.ipynb": TWO}),
            "wucy_444_555_photo.png": b"\x89PNG",
            "oydi_666_link.html": b"<a>",
        },
        {"leeann": ["01", "02"], "de_la_cruzbo": ["02"], "wucy": [], "oydi": []},
    ),
    "moodle": (
        {
            "José Núñez_123_assignsubmission_file_/a.ipynb": ONE,
            "José Núñez_123_assignsubmission_onlinetext_/onlinetext.html": b"Here it is",
            "Bo Li_124_assignsubmission_file/work.zip": zipped({"b.ipynb": TWO}),
        },
        {"José Núñez": ["01"], "Bo Li": ["02"]},
    ),
    "flat moodle": (
        {
            "Ann Lee_123_assignsubmission_file_01_a.ipynb": ONE,
            "Ann Lee_125_assignsubmission_file_b.ipynb": TWO,
        },
        {"Ann Lee (123)": ["01"], "Ann Lee (125)": ["02"]},
    ),
    "a folder around the class": (
        {"week 1/ann/a.ipynb": ONE, "week 1/bo/a.ipynb": ONE, "week 1/list.txt": b""},
        {"ann": ["01"], "bo": ["01"]},
    ),
    "a folder around a download": ({"a/b/leeann_1_902_a.ipynb": ONE}, {"leeann": ["01"]}),
    "a download that is still zipped": (
        {"submissions.zip": zipped({"leeann_1_902_a.ipynb": ONE, "libo_3_904_b.ipynb": TWO})},
        {"leeann": ["01"], "libo": ["02"]},
    ),
    "two downloads side by side": (
        {
            "week 1/leeann_1_910_a.ipynb": ONE,
            "week 1/libo_2_911_a.ipynb": ONE,
            "week 1/index.html": b"",
            "week 2.zip": zipped({"leeann_1_912_b.ipynb": TWO, "wucy_3_913_b.ipynb": TWO}),
        },
        {"leeann": ["01", "02"], "libo": ["01"], "wucy": ["02"]},
    ),
    "one student": ({"ann/my-lessons/a.ipynb": ONE}, {"ann": ["01"]}),
    "one student with three copies": (
        {f"ann/{name}.ipynb": ONE for name in ("a", "a-Copy1", "a-Copy2")},
        {"ann": ["01", "01", "01"]},
    ),
    "one student with numbers in a name": ({"ann/lesson_01_2_final.ipynb": ONE}, {"ann": ["01"]}),
    "folders with numbers in their names": (
        {"group_1_2_ann/a.ipynb": ONE, "group_1_2_bo/a.ipynb": ONE},
        {"group_1_2_ann": ["01"], "group_1_2_bo": ["01"]},
    ),
    "a zipped folder of feedback": (
        {"ann/a.ipynb": ONE, "out/": b"", "out/.oop-games-feedback": b"", "out/ann.html": b""},
        {"ann": ["01"]},
    ),
    "nbgrader's submitted folder": (
        {"ann/01_x/01_x.ipynb": ONE, "ann/01_x/timestamp.txt": b"", "bo/02_x/02_x.ipynb": TWO},
        {"ann": ["01"], "bo": ["02"]},
    ),
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_class_reads_the_same_from_a_folder_and_from_a_zip(tmp_path, layout):
    handed_in, expected = LAYOUTS[layout]
    lay_out(tmp_path, {"class.zip": zipped(handed_in)})
    assert lessons_by_student(lay_out(tmp_path / "class", handed_in)) == expected
    assert lessons_by_student(tmp_path / "class.zip") == expected


def test_zipping_a_class_folder_does_not_make_the_folder_a_student(tmp_path):
    lay_out(tmp_path, {"class.zip": zipped({"class/ann/a.ipynb": ONE, "class/bo/b.ipynb": TWO})})
    assert lessons_by_student(tmp_path / "class.zip") == {"ann": ["01"], "bo": ["02"]}


def test_a_whole_lessons_folder_holds_each_lesson_once_and_no_game_counts_as_one(tmp_path):
    folder = {f"ann/my-lessons/{path.name}": path.read_bytes() for path in LESSONS.glob("*.ipynb")}
    assert lessons_by_student(lay_out(tmp_path, folder)) == {"ann": list(KEYS)}


@pytest.mark.parametrize("key", KEYS)
def test_a_lesson_is_known_by_its_content(tmp_path, key):
    forms = {
        "02_references_and_identity.ipynb": Notebook(key).solved(),
        "stripped.txt": Notebook(key).solved().delete("setup").stripped(),
        "Untitled.ipynb": typed(*solutions(key).values()),
    }
    lay_out(tmp_path / "ann", forms)
    assert lessons_by_student(tmp_path) == {"ann": [key] * 3}


def test_a_lessons_name_does_not_make_a_notebook_that_lesson(tmp_path):
    data = typed("class Token:\n    pass")
    assert only_hand_in(tmp_path, data, "01_classes_and_objects.ipynb").lesson == ""


ACCENTED = bytes(Notebook("01").write(token="# café"))


@pytest.mark.parametrize(
    "data",
    [
        b"\xef\xbb\xbf" + ACCENTED,
        ACCENTED.decode().encode("utf-16"),
        ACCENTED.decode().encode("cp1252", "replace"),
        ACCENTED.replace(b"\n", b"\r\n"),
        json.dumps(json.loads(ACCENTED) | {"metadata": None, "nbformat": "?"}).encode(),
    ],
    ids=["BOM", "UTF-16", "Windows-1252", "CRLF", "odd metadata"],
)
def test_a_notebook_is_read_however_it_was_saved(tmp_path, data):
    cells = only_hand_in(tmp_path, data).cells
    assert [cell.source for cell in cells if cell.grade_id == "token"] == ["# café"]


@pytest.mark.parametrize(
    ("data", "problem"),
    [
        (b"", "is empty"),
        (ONE[:4000], "cut short"),
        (b"<html>", "not a notebook"),
        (b"[" * 100_000, "damaged"),
        (b'{"cells": 3}', "has no cells"),
        (typed(*["x"] * 2001), "more than 2,000 cells"),
    ],
    ids=range(6),
)
def test_a_damaged_file_says_what_is_wrong_with_it(tmp_path, data, problem):
    assert problem in only_hand_in(tmp_path, data).problem


def test_a_damaged_file_still_tells_which_lesson_it_was(tmp_path):
    assert only_hand_in(tmp_path, TWO[:4000]).lesson.startswith("02")


@pytest.mark.parametrize("name", [b"Jos\xc3\xa9", b"Jose\xcc\x81", b"Jos\x82", b"Jos\xe9"])
def test_accents_survive_in_a_zip_that_does_not_say_how_it_spells_them(tmp_path, name):
    stand_in = "Q" * len(name)
    data = zipped({f"{stand_in}/a.ipynb": ONE}).replace(f"{stand_in}/".encode(), name + b"/")
    assert lessons_by_student(lay_out(tmp_path, {"a.zip": data}) / "a.zip") == {"José": ["01"]}


def test_a_zip_cannot_write_outside_its_folder_or_pose_as_another_student(tmp_path, monkeypatch):
    escapes = {"../../bo/a.ipynb": TWO, "..\\..\\b.ipynb": TWO, f"{tmp_path}/out.py": b""}
    folder = lay_out(tmp_path / "in", {"ann/a.zip": zipped(escapes), "bo/a.ipynb": ONE})
    monkeypatch.chdir(folder / "ann")
    before = sorted(tmp_path.rglob("*"))
    assert problems(folder) == {"ann": ["has a path that leads out of its folder"] * 2, "bo": []}
    assert lessons_by_student(folder) == {"ann": [], "bo": ["01"]}
    assert sorted(tmp_path.rglob("*")) == before


@posix_only
def test_links_are_not_followed_and_a_pipe_is_not_opened(tmp_path):
    folder = lay_out(tmp_path, {"ann/a.ipynb": ONE, "bo/": b"", "cy/": b""})
    (folder / "bo/a.ipynb").symlink_to(folder / "ann/a.ipynb")
    os.mkfifo(folder / "bo/pipe.ipynb")
    link = zipfile.ZipInfo("a.ipynb")
    link.external_attr = (stat.S_IFLNK | 0o777) << 16
    with zipfile.ZipFile(folder / "cy/a.zip", "w") as archive:
        archive.writestr(link, "../ann/a.ipynb")
    refusal = ["is a link, and links are not followed"]
    assert problems(folder) == {"ann": [], "bo": refusal, "cy": refusal}


def test_a_zip_bomb_or_a_broken_zip_costs_only_its_owner(tmp_path, monkeypatch):
    monkeypatch.setattr(files, "MAX_FILE", files.MB)
    monkeypatch.setattr(files, "MAX_NOTEBOOK", files.MB)
    monkeypatch.setattr(files, "MAX_INNER_ZIP", 2 * files.MB)
    deep = zipped({"a.ipynb": ONE})
    for _ in range(3):
        deep = zipped({"again.zip": deep})
    download = {
        "ann/big.ipynb": bytes(files.MB + 1),
        "bo/many.zip": zipped({f"{n}.ipynb": bytes(files.MB) for n in range(3)}),
        "cy/deep.zip": deep,
        "di/cut.zip": deep[:50],
        "ed/a.ipynb": ONE,
    }
    assert problems(lay_out(tmp_path, {"a.zip": zipped(download)}) / "a.zip") == {
        "ann": ["is larger than 1 MB"],
        "bo": ["unpacks to more than 2 MB"],
        "cy": ["is inside 3 other zips"],
        "di": ["is a damaged zip"],
        "ed": [],
    }


def test_a_download_past_the_limit_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(files, "MAX_DOWNLOAD", files.MB)
    lay_out(tmp_path, {"a.zip": zipped({"ann/a.ipynb": bytes(files.MB + 1)})})
    with pytest.raises(OopGamesError, match="unpacks to more than 1 MB"):
        read_class(tmp_path / "a.zip", ASSIGNMENTS)


def test_outputs_do_not_count_toward_the_limit_on_a_file(tmp_path, monkeypatch):
    monkeypatch.setattr(files, "MAX_FILE", files.MB)
    notebook = Notebook("01")
    notebook.cell("token")["outputs"] = [{"output_type": "stream", "text": "again\n" * files.MB}]
    lay_out(tmp_path, {"ann.zip": zipped({"a.ipynb": notebook}), "bo.ipynb": notebook})
    assert lessons_by_student(tmp_path) == {"ann": ["01"], "bo": ["01"]}
