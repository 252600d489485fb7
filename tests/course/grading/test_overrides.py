"""What an instructor types into the results, which a rerun keeps."""

import csv
import shutil
from pathlib import Path

import pytest

from tests.course.grading.handing_in import lay_out, passing, rows_of

CLASS = {"ann_1_901_a.ipynb": passing("basket"), "bo_LATE_2_902_a.ipynb": passing("double")}


@pytest.fixture(autouse=True)
def a_class(tmp_path):
    lay_out(tmp_path / "in", CLASS)


def type_in(name, where, **cells):
    """Edit a file as Excel would in much of Europe."""
    rows = rows_of(Path(name))
    [row] = [row for row in rows if where.items() <= row.items()]
    row.update(cells)
    with Path(name).open("w", encoding="cp1252", errors="replace", newline="") as file:
        writer = csv.DictWriter(file, list(row), delimiter=";")
        writer.writeheader()
        writer.writerows(rows)


def grades():
    return {row["student"]: (row["score"], row["note"]) for row in rows_of(Path("grades.csv"))}


def test_the_sheet_has_a_row_for_each_exercise(grade_week3):
    grade_week3("--late-penalty", "25")
    rows = [tuple(row.values())[2:5] for row in rows_of(Path("grades-marks.csv"))]
    assert rows[:3] == [("basket", "1", "1"), ("double", "0", "1"), ("(total)", "1", "2")]
    assert rows[5:] == [("(days late)", "1", ""), ("(total)", "0.5", "2")]


@pytest.mark.parametrize("column", ["your_score", "score"])
def test_a_mark_and_a_comment_outlast_any_number_of_runs(grade_week3, column):
    grade_week3()
    cells = {column: "0,5", "comment": "Très <b>near</b>", "note": "Saw her on Monday"}
    type_in("grades-marks.csv", {"student": "ann", "part": "double"}, **cells)
    grade_week3()
    grade_week3()
    assert grades()["ann"] == ("1.5", "set by the instructor: double")
    page = Path("grades-feedback/ann.html").read_text("utf-8")
    assert ("Très &lt;b&gt;near" in page, "Monday" in page) == (True, False)
    type_in("grades-marks.csv", {"student": "ann", "part": "double"}, your_score="")
    grade_week3()
    assert grades()["ann"] == ("1", "")


def test_lateness_can_be_excused(grade_week3):
    grade_week3("--late-penalty", "25")
    type_in("grades-marks.csv", {"part": "(days late)"}, your_score="0")
    grade_week3("--late-penalty", "25")
    assert grades()["bo"] == ("1", "late, and excused")


def test_an_edit_to_the_grades_is_kept_while_new_work_is_marked_anew(tmp_path, grade_week3):
    grade_week3()
    type_in("grades.csv", {"student": "bo"}, score="2", note="late; ill", room="12")
    edited = Path("grades.csv").read_bytes()
    lay_out(tmp_path / "in", {"ann_1_903_a.ipynb": passing("basket", "double")})
    assert "kept as grades-edited.csv" in grade_week3().stderr
    lay_out(tmp_path / "in", {"bo_3_904_a.ipynb": passing()})
    assert "kept as" not in grade_week3().stderr
    assert Path("grades-edited.csv").read_bytes() == edited
    scores = {name: score for name, (score, _) in grades().items()}
    assert scores == {"ann": "2", "bo (2)": "2", "bo (3)": "0"}
    assert grades()["bo (2)"][1].endswith(
        "the instructor: total; another student has the same name; ill"
    )


def test_an_override_waits_while_its_student_is_not_in_the_download(tmp_path, grade_week3):
    grade_week3()
    type_in("grades-marks.csv", {"student": "ann", "part": "(total)"}, your_score="3")
    (tmp_path / "in/ann_1_901_a.ipynb").unlink()
    said = grade_week3().stderr
    assert ("gives 3 out of only 2" in said, "aside: ann week3 (total)" in said) == (True, True)
    lay_out(tmp_path / "in", CLASS)
    grade_week3()
    assert grades()["ann"][0] == "3"


def test_grades_of_unknown_origin_are_set_aside(grade_week3):
    Path("grades.csv").write_text("student,lesson,score,max_score,note\nann,week3,2,2,\n")
    grade_week3()
    assert (grades()["ann"][0], rows_of(Path("grades-edited.csv"))[0]["score"]) == ("1", "2")


def test_a_mark_that_is_no_number_stops_the_run_and_nothing_is_lost(grade_week3):
    grade_week3()
    type_in("grades-marks.csv", {"student": "ann", "part": "double"}, your_score="1/2")
    before = Path("grades-marks.csv").read_bytes()
    done = grade_week3()
    assert (done.exit_code, "row 3, has '1/2' under your_score" in done.stderr) == (2, True)
    assert Path("grades-marks.csv").read_bytes() == before


def test_the_stored_sheet_and_its_record_are_read(tmp_path, grade_week3):
    shutil.copytree(Path(__file__).parent / "samples/marks-v1", tmp_path, dirs_exist_ok=True)
    grade_week3()
    assert {name: score for name, (score, _) in grades().items()} == {"ann": "1.5", "bo": "2"}
    Path(".grades-written.json").write_text('{"version": 2}')
    assert "from a newer oop-games" in grade_week3().stderr


@pytest.mark.parametrize("file", ["grades-marks.csv", "grades.csv"])
def test_the_instructor_is_told_when_work_changes_under_their_mark(tmp_path, grade_week3, file):
    grade_week3()
    where = {"student": "ann", "score": "1", "max_score": "2"}
    type_in(file, where, score="1,5")
    lay_out(tmp_path / "in", {"ann_1_903_a.ipynb": passing("basket", "double")})
    assert "ann week3 (total) went from 1 to 2, and keeps 1.5" in grade_week3().stderr
    assert "has changed" not in grade_week3().stderr


def test_a_mark_for_one_exercise_is_no_score_for_work_that_was_not_marked(tmp_path, grade_week3):
    grade_week3()
    type_in("grades-marks.csv", {"student": "ann", "part": "double"}, your_score="0,5")
    lay_out(tmp_path / "in", {"ann_1_901_a.ipynb": passing()[:50]})
    grade_week3()
    assert grades()["ann"][0] == ""
    type_in("grades-marks.csv", {"student": "ann", "part": "basket"}, your_score="1")
    grade_week3()
    assert grades()["ann"][0] == "1.5"


def test_a_mark_stays_with_its_student_when_excel_spoils_their_name(tmp_path, grade_week3):
    lay_out(tmp_path / "in", {"李明_3_903_a.ipynb": passing(), "王芳_4_904_a.ipynb": passing()})
    grade_week3()
    sheet = Path("grades-marks.csv")
    sheet.write_bytes(sheet.read_bytes().replace(b",0,2,,,,3", b",0,2,1,,,3"))
    type_in("grades-marks.csv", {"id": "4", "part": "(total)"}, your_score="2")
    grade_week3()
    assert (grades()["李明"][0], grades()["王芳"][0]) == ("1", "2")
