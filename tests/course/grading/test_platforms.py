"""The downloads of learning platforms."""

import io
import json
import zipfile
from datetime import UTC, date, datetime
from importlib import import_module

import pytest

from oop_games.core import OopGamesError
from oop_games.course.grading.assignment import load_assignments
from oop_games.course.grading.hand_ins import read_class
from oop_games.course.grading.terms import Terms, read_time
from tests.course.grading.handing_in import COURSE, lay_out, passing, rows_of, zipped

LESSONS = load_assignments(COURSE)
WORK = passing("basket", "double")
AT = "attempt_2026-09-24-21-20-03"
GRADESCOPE = b"""---
submission_101:
  :submitters:
  - :name: Ann Lee
    :sid: '0012'
    :email: ann@example.edu
  - :name: Bo Li
    :sid:
    :email: bo@example.edu
  :created_at: 2026-09-24 21:20:03.123456000 Z
  :results: !ruby/hash:ActiveSupport::HashWithIndifferentAccess
    score: 0.0
"""

# Each student is given with their id, and how many notebooks they handed in.
DOWNLOADS = {
    "Canvas groups, and a name that is all digits": (
        ["lab2_11_901_a.ipynb", "lab2_11_902_b.py", "2024123_LATE_12_903_a.ipynb"],
        {"lab2": ("11", 1), "2024123": ("12", 1)},
    ),
    "Canvas, with punctuation and numbers in names": (
        ["team_2_1234_67890_a.ipynb", "team_3_LATE_1235_67891_a.ipynb", "o'dé-li_7_901_2026_a.py"],
        {"team_2": ("1234", 1), "team_3": ("1235", 1), "o'dé-li": ("7", 0)},
    ),
    "Canvas groups in a folder": (
        ["x/lab1_11_901_a.ipynb", "x/lab1_11_902_b.py", "x/lab2_12_903_a.ipynb"],
        {"lab1": ("11", 1), "lab2": ("12", 1)},
    ),
    "Canvas, anonymous": (
        ["anon_aB3xZ_901_a.ipynb", "anon_aB3xZ_902_b.py", "LATE_anon_12345_903_2026_a.ipynb"],
        {"anon_aB3xZ": ("aB3xZ", 1), "anon_12345": ("12345", 1)},
    ),
    "Canvas, a quiz": (
        [
            "lee_ann11_question_555_901_a.ipynb",
            "lee_ann11_question_556_902_b.py",
            "_12_question_555_903_lab_1_2026_a.ipynb",
        ],
        {"lee_ann": ("11", 1), "_": ("12", 1)},
    ),
    "a file of Canvas's, handed in again": (
        ["Ann Lee_7_assignsubmission_file_leeann_1_901_a.ipynb", "libo_2_902_x_3_903_a.ipynb"],
        {"Ann Lee": ("7", 1), "libo": ("2", 1)},
    ),
    "Blackboard": (
        [
            f"Lab_1_ann_lee_{AT}_a.ipynb",
            f"Lab_1_ann_lee_{AT}.txt",
            "Lab_1_ann_lee_attempt_2026-09-25-08-00-00_a.ipynb",
            f"Lab_1_bo_lee_{AT}_lab_1_2026_a.ipynb",
            f"Lab_1_cy_{AT}.txt",
        ],
        {"ann_lee": ("ann_lee", 2), "bo_lee": ("bo_lee", 1), "cy": ("cy", 0)},
    ),
    "Blackboard, with one receipt to go by": (
        {f"Lab_1_a_lee_{AT}_a.ipynb": WORK, f"Lab_1_a_lee_{AT}.txt": b"Name: Ann (A) Lee (a_lee)"},
        {"a_lee": ("a_lee", 1)},
    ),
    "Brightspace": (
        [
            "39706-25573 - Ann Lee-Smith - Sep 24, 2026 926 PM/a.ipynb",
            "39706-25573 - Ann Lee-Smith - Sep 25, 2026 1002 AM/a.ipynb",
            "39707-25573 - Bo Li - 24 September 2026 2126 - my - work.ipynb",
            "39708-25573 - Bo Li - Sep 24, 2026 9_26 PM/a.ipynb",
            "index.html",
        ],
        {
            "Ann Lee-Smith": ("39706", 2),
            "Bo Li (39707)": ("39707", 1),
            "Bo Li (39708)": ("39708", 1),
        },
    ),
    "Gradescope, with a team": (
        {
            "assignment_77_export/submission_101/a.ipynb": WORK,
            "assignment_77_export/submission_metadata.yml": GRADESCOPE,
        },
        {"Ann Lee": ("0012", 1), "Bo Li": ("bo@example.edu", 1)},
    ),
}


def download(names):
    if isinstance(names, dict):
        return names
    return {name: WORK if name.endswith(".ipynb") else b"" for name in names}


def students_in(tmp_path, files, **options):
    source = lay_out(tmp_path, {"in.zip": zipped(download(files))}) / "in.zip"
    return read_class(source, LESSONS, pytest.fail, **options)


@pytest.mark.parametrize("platform", DOWNLOADS)
def test_each_student_is_found_once_with_their_id(tmp_path, platform):
    files, expected = DOWNLOADS[platform]
    students = students_in(tmp_path, files)
    assert {s.name: (s.id, len(s.copies_of("week3"))) for s in students} == expected


def test_a_layout_says_which_folders_are_students(tmp_path):
    files = ["ng/x/lab1/a.ipynb", "ng/y/lab1/a.ipynb", "ng/y/bo.ipynb", "wu/x/lab1/deep/a.ipynb"]
    students = students_in(tmp_path, files, layout="Section/week/student")
    found = {student.name: len(student.copies_of("week3")) for student in students}
    assert found == {"bo": 1, "lab1 (ng)": 2, "lab1 (wu)": 1}
    with pytest.raises(OopGamesError, match="must end in the word student"):
        students_in(tmp_path, files, layout="student/week")


@pytest.mark.parametrize(
    "files",
    [
        {"a_1_901_w.ipynb": WORK, "a_1_902_pieces-1.py": b"new", "a_1_903_data-2.csv": b"1"},
        {
            "1-2 - A - Sep 24, 2026 926 PM/pieces.py": b"old",
            "1-2 - A - Sep 24, 2026 1026 PM/w.ipynb": WORK,
            "1-2 - A - Sep 24, 2026 1026 PM/pieces (1).py": b"new",
            "1-2 - A - Sep 25, 2026 926 AM/data.csv": b"1",
        },
        {"a_1_901_w.zip": zipped({"x/w.ipynb": WORK, "x/pieces.py": b"new", "x/data.csv": b"1"})},
    ],
)
def test_a_notebook_has_its_files_under_the_names_that_the_student_gave_them(tmp_path, files):
    [student] = students_in(tmp_path, files)
    [copy] = student.copies_of("week3")
    assert (copy.modules["pieces.py"], copy.modules["data.csv"]) == (b"new", b"1")


def test_data_whose_name_ends_in_a_number_is_not_taken_for_another_file(tmp_path):
    files = {"a_1_901_w.ipynb": WORK, "a_1_902_map.txt": b"1", "a_1_903_map-2-1.txt": b"2"}
    [copy] = students_in(tmp_path, files)[0].copies_of("week3")
    assert (copy.modules["map.txt"], copy.modules["map-2.txt"]) == (b"1", b"2")


@pytest.mark.parametrize(
    ("text", "time"),
    [
        ("2026-09-04-21-26-00", datetime(2026, 9, 4, 21, 26)),
        ("Sep 4, 2026 926 PM", datetime(2026, 9, 4, 21, 26)),
        ("4 September 2026 1226 AM", datetime(2026, 9, 4, 0, 26)),
        ("Friday, 4 September 2026, 9:26 PM", datetime(2026, 9, 4, 21, 26)),
        ("2026-09-04 21:26:00.000000000 Z", datetime(2026, 9, 4, 21, 26, tzinfo=UTC)),
        ("04/09/2026 21:26", None),
        ("Sep 4, 2026", None),
        ("-", None),
    ],
)
def test_a_time_is_read_only_if_it_is_certain(text, time):
    assert read_time(text) == time


def test_each_day_begun_after_the_due_minute_is_a_day_late():
    times = [(24, 23, 59, 59), (25, 0, 0, 0), (25, 23, 59, 0), (26, 0, 0, 0)]
    terms = Terms(due=date(2026, 9, 24))
    assert [terms.days_late(datetime(2026, 9, *time)) for time in times] == [0, 1, 1, 2]


def test_lateness_costs_its_share_and_an_earlier_attempt_may_be_the_best(tmp_path, grade_week3):
    files = {
        "T_ann_attempt_2026-09-24-17-00-30_a.ipynb": passing("basket"),
        "T_ann_attempt_2026-09-27-09-00-00_a.ipynb": WORK,
        "T_bo_attempt_2026-09-26-09-00-00_a.ipynb": WORK,
    }
    lay_out(tmp_path / "in", files)
    assert "Add --due" in grade_week3("--late-penalty", "20").stderr
    grade_week3("--due", "2026-09-24 17:00", "--late-penalty", "20")
    ann, bo = rows_of(tmp_path / "grades.csv")
    assert (ann["score"], "late" in ann["note"], ann["id"]) == ("1", False, "ann")
    assert (bo["score"], bo["note"]) == ("1.2", "2 days late, which costs 40% of full marks")


def test_feedback_goes_back_under_names_that_canvas_and_moodle_read(tmp_path, grade_week3):
    files = {
        "leeann_LATE_1_900_pieces.py": b"",
        "leeann_LATE_1_901_link_2_a.ipynb": passing("basket"),
        "2024123_2_902_hand-in.zip": zipped({"a.ipynb": WORK}),
        "Bo_Li_3_assignsubmission_file/a.ipynb": WORK,
    }
    lay_out(tmp_path / "in", files)
    assert "To upload: grades-feedback.zip" in grade_week3().stdout
    with zipfile.ZipFile(tmp_path / "grades-feedback.zip") as archive:
        back = {name: archive.read(name) for name in archive.namelist()}
    notebook, inner = "leeann_1_901_feedback.ipynb", "student2024123_2_902_feedback.zip"
    assert set(back) == {notebook, inner, "BoLi_3_assignsubmission_file_feedback.html"}
    [output] = json.loads(back[notebook])["cells"][0]["outputs"]
    assert "No &lt;double&gt;." in output["data"]["text/html"]
    assert b"2 of 2" in zipfile.ZipFile(io.BytesIO(back[inner])).read("feedback.html")


def test_the_class_page_shows_who_is_stuck_and_what_it_took_them(tmp_path, grade_week3):
    effort = {"version": 1, "effort": {"week3": {"double": {"attempts": 14, "hints": 1}}}}
    packed = {"week3.ipynb": passing("basket"), "hand-in.json": json.dumps(effort).encode()}
    files = {
        "in/ann_1_901_a.ipynb": WORK,
        "in/bo_2_902_hand-in.zip": zipped(packed),
        "in/cy_3_903_hand-in.zip": zipped(packed | {"hand-in.json": b'{"version": 2}'}),
        "export.csv": b"Student,ID,Section,Lab (1)\nAnn,1,A,\nBo,2,A,\nCy,3,A,\n<Di>,4,A,\n",
    }
    lay_out(tmp_path, files)
    assert "cy's hand-in.json is from a newer" in grade_week3("--gradebook", "export.csv").stderr
    page = (tmp_path / "grades-class.html").read_text("utf-8")
    mistakes, _, bo, cy, ann, di = page.split("<tr>")
    assert all(words in mistakes for words in ["2 students: double", "passes = (&#x27;basket"])
    assert all(words in bo for words in ["14 attempts, 1 hint<", "No &lt;double&gt;.", "bo.html"])
    assert ("attempt" in cy, "2 of 2" in ann) == (False, True)
    assert ">Ann</a>" in ann
    assert all(words in di for words in ["&lt;Di&gt;", "Not handed in"])
    own = (tmp_path / "grades-feedback/bo.html").read_text("utf-8")
    assert all(words in own for words in ["14 attempts", "only in what you handed in"])


def test_work_with_no_date_costs_nothing_for_coming_with_late_work(
    tmp_path, grade_week3, monkeypatch
):
    terms = {"week3": Terms(late_penalty=10), "other": Terms(None, date(2026, 9, 24), 10)}
    monkeypatch.setattr(
        import_module("oop_games.cli.grade"), "_course", lambda *_: (LESSONS, [], terms)
    )
    lay_out(tmp_path / "in", {"ann_LATE_1_901_a.ipynb": WORK})
    grade_week3()
    assert rows_of(tmp_path / "grades.csv")[0]["score"] == "2"
