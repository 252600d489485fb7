"""Telling students from the folders that hold students."""

import pytest

from oop_games.course.grading.assignment import load_assignments
from oop_games.course.grading.hand_ins import read_class
from tests.course.grading.handing_in import lay_out, typed, zipped

ASSIGNMENTS = load_assignments()
LESSON = {number: typed(f'lesson = open_lesson("0{number}")') for number in "14"}

# After the colon is the lesson in a file. Each student is given with the lessons they handed in.
LAYOUTS = {
    "sections": ("section1/ann/a:1 section2/ben/a:1 Section-C/", "ann:1 ben:1"),
    "sections of numbers": (
        "sec1/20241234/a:1 sec2/s123/a:1 sec2/s124/",
        "20241234:1 s123:1 s124:",
    ),
    "sections of files": (
        "Monday/ann:1 Monday/bo:1 Friday/cy:1 Friday/di:1",
        "ann:1 bo:1 cy:1 di:1",
    ),
    "sections by tutor": (
        "cs1/smith/ann/a:1 cs1/smith/bo/a:1 cs1/ng/ann/a:1 cs1/ng/di/a:1 cs1/wu/ed/a:1",
        "ann_(ng):1 ann_(smith):1 bo:1 di:1 ed:1",
    ),
    "wrapped sections": ("cs1/section1/ann/a:1 cs1/section2/bo/a:4", "ann:1 bo:4"),
    "weeks in sections": (
        "sec1/week1/ann/a:1 sec1/week2/ann/a:4 sec2/week1/bo/my-lessons/a:1",
        "ann:14 bo:1",
    ),
    "weeks of students": ("week1/ann/a:1 week1/bo/a:1 week2/ann/a:1 week2/ann/b:4", "ann:114 bo:1"),
    "topics of students": ("dice/ann/a:1 dice/bo/a:1 cobra/ann/a:4 cobra/bo/a:4", "ann:14 bo:14"),
    "wrapped weeks": ("cs1/lab1/ann:1 cs1/lab1/bo:1 cs1/lab2/ann:4 cs1/lab2/bo:4", "ann:14 bo:14"),
    "latecomers": ("ann/a:1 late/bo/a:1", "ann:1 bo:1"),
    "students with weeks": ("ann/week1/x/a:1 ann/week2/y/a:4 bo/week1/z/a:1", "ann:14 bo:1"),
    "students with the same folders": (
        "ann/uno/a:1 ann/dos/a:1 bo/uno/a:1 bo/dos/a:1",
        "ann:11 bo:11",
    ),
    "one untidy student of two": ("ann/uno/a:1 ann/redo/a:1 bo/stuff/a:1", "ann:11 bo:1"),
    "one student with weeks": ("ann/week1/a:1 ann/week1/b:4 ann/week2/a:1", "ann:114"),
    "one student with a backup": ("ann/my-lessons/a:1 ann/backup/a:1", "ann:11"),
    "one student for nbgrader": ("ann/01_classes_and_objects/a:1 ann/04_inheritance/a:4", "ann:14"),
    "one student, wrapped": ("submissions/ann/a:1", "ann:1"),
    "many wrappings": (f"{'x/' * 35}ann/a:1 {'x/' * 35}bo/a:4", "ann:1 bo:4"),
    "a wrapping": ("x/y/ann/a:1 x/y/bo/a:4", "ann:1 bo:4"),
    "a wrapping of files": ("submissions/ann:1 submissions/bo:4", "ann:1 bo:4"),
    "a wrapping and a stray": ("x/ann/a:1 x/bo/a:1 key:1", "ann:1 bo:1 key:1"),
    "a student's own folder": (
        "01_classes_and_objects:1 04_inheritance_fresh:4 pictures/",
        "in:14",
    ),
    "students named like lessons": (
        "04_inheritance/a:4 lab1/my-lessons/a:1 01/a:1",
        "01:1 04_inheritance:4 lab1:1",
    ),
    "an nbgrader course": ("source/x/a:1 submitted/ann/x/a:1 nbgrader_config.py", "ann:1"),
    "files with a lesson's name": ("cy_04_inheritance:4 01_classes_and_objects-cy:1", "cy:14"),
    "numbered files": ("group_1_2_ann:1 group_1_2_bo:1", "group_1_2_ann:1 group_1_2_bo:1"),
    "files with a year": ("lab_1_2026_ann:1 lab_1_2026_bo:1", "lab_1_2026_ann:1 lab_1_2026_bo:1"),
    "files with an id": ("hw_3_1001_ann:1 hw_3_1002_bo:1", "hw_3_1001_ann:1 hw_3_1002_bo:1"),
    "hand-ins": ("ann/hand-in-01.zip/a:1 ann/hand-in-04.zip/a:4", "ann:14"),
    "dated files": ("ann/lesson_1_2_x:1 ann/work_2025_1012_x:4 bo/a:1", "ann:14 bo:1"),
    "two weeks of Moodle": (
        "w1/Al_1_assignsubmission_file/a:1 w1/Bo_2_assignsubmission_file/a:1 "
        "w2/Al_3_assignsubmission_file/a:4",
        "Al:14 Bo:1",
    ),
    "two sections of Moodle": (
        "x/Al_1_assignsubmission_file/a:1 x/Bo_2_assignsubmission_file/a:1 "
        "y/Al_3_assignsubmission_file/a:1",
        "Al_(x):1 Al_(y):1 Bo:1",
    ),
    "two weeks of Canvas": ("w1/al_1_901_a:1 w1/bo_2_902_a:1 w2/al_1_903_a:4", "al:14 bo:1"),
    "a student's file from Canvas": ("ann/leeann_1_901_a:1 bo/a:1", "ann:1 bo:1"),
}


def files_of(paths):
    parts = (path.partition(":") for path in paths.split())
    return {f"{name}.ipynb" if n else name: LESSON.get(n, b"") for name, _, n in parts}


def summary(source):
    return " ".join(
        f"{student.name.replace(' ', '_')}:"
        + "".join(sorted(hand_in.lesson[1:2] for hand_in in student.hand_ins))
        for student in read_class(source, ASSIGNMENTS)
    )


@pytest.mark.parametrize("layout", LAYOUTS)
def test_no_students_are_merged_and_none_is_split(tmp_path, layout):
    paths, expected = LAYOUTS[layout]
    lay_out(tmp_path, {"in.zip": zipped(files_of(paths))})
    assert summary(lay_out(tmp_path / "in", files_of(paths))) == expected
    assert summary(tmp_path / "in.zip") == expected


def test_whatever_may_be_another_student_is_pointed_out(tmp_path):
    files = files_of("smith/ann/a:1 smith/bo/a:1 cy/a:1 cy/a-Copy1:1 di.pdf grades.csv")
    warnings = []
    read_class(lay_out(tmp_path, files), ASSIGNMENTS, warnings.append)
    skipped, merged = warnings
    assert skipped.endswith("were skipped: di.pdf.")
    assert merged.startswith("smith is taken for one student, but has the same lesson in ann, bo.")


def test_a_module_goes_with_the_notebook_of_the_same_student_only(tmp_path):
    files = files_of("al_1_901_a:1 al_1_902_pieces.py bo_2_903_a:1")
    students = read_class(lay_out(tmp_path, files), ASSIGNMENTS)
    assert [list(student.hand_ins[0].modules) for student in students] == [["pieces.py"], []]


def test_folders_without_end_cost_only_their_owner(tmp_path):
    files = files_of(f"ann/{'week1/' * 2000}a:1 bo/a:1")
    assert summary(lay_out(tmp_path, {"in.zip": zipped(files)}) / "in.zip") == "ann: bo:1"
