"""Filling in a platform's export. In each of these, a ? is where a mark belongs."""

import pytest

from tests.course.grading.handing_in import lay_out, passing, rows_of, typed

FULL, HALF = passing("basket", "double"), passing("basket")
CANVAS = """\
Student,ID,SIS User ID,SIS Login ID,Section,Lab 10 (4410),Lab 1 (4411),Current Score
,,,,,Manual Posting,Manual Posting,
    Points Possible,,,,,5.00,15.00,(read only)
"Lee, Ann",11,0012,alee,"A, ""late""
class",4.00,?,80.00
"Núñez, José",12,0013,jn,A,,?,
"Wu, Cy",13,0014,cwu,A,,3.00,
"Student, Test",99,,,A,,,
"""
MOODLE = """\
Identifier,"Full name",Status,Grade,"Maximum grade","Last modified (submission)","Last modified (grade)"
"Participant 11","Ann Lee","Submitted for grading",?,15.00,"Thursday, 24 September 2026, 9:26 PM",-
"Participant 12","José Núñez","Submitted for grading - 1 day 3 hours late",?,15.00,-,-
"Participant 13","Cy Wu","No submission",,15.00,-,-
"""  # noqa: E501
BRIGHTSPACE = """\
OrgDefinedId,Last Name,First Name,Lab 1 Points Grade <Numeric MaxPoints:15 Weight:5>,End-of-Line Indicator
#0012,Lee,Ann,?,#
#0013,Núñez,José,?,#
#39706,Wu,Cy,,#
"""  # noqa: E501
BLACKBOARD = """\
"Last Name"\t"First Name"\t"Username"\t"Lab 1 [Total Pts: 15 Score] |664617"
"Lee"\t"Ann"\t"alee"\t"?"
"Núñez"\t"José"\t"jn"\t"?"
"Wu"\t"Cy"\t"cwu"\t""
"""
FROM_CANVAS = ("leeann_11_901_a.ipynb", "nunez_12_902_a.ipynb")
AT = "attempt_2026-09-24-21-20-03_a.ipynb"
CASES = {
    "Canvas": (CANVAS, "utf-8", FROM_CANVAS),
    "Canvas, from Excel": (CANVAS.replace("\n", "\r\n"), "cp1252", FROM_CANVAS),
    "Canvas, under a title": (f"sep=,\nAutumn\n\n{CANVAS}", "utf-8-sig", FROM_CANVAS),
    "Canvas, retyped": (CANVAS.replace(" (4411)", "\xa0\uff084411\uff09"), "utf-8", FROM_CANVAS),
    "a quiz": (
        CANVAS,
        "utf-8",
        [f"{n}_question_5_901_a.ipynb" for n in ("lee_ann11", "nez_jos12")],
    ),
    "folders": (CANVAS, "utf-8", ["ALee/a.ipynb", "Jose Nunez/a.ipynb"]),
    "Moodle": (MOODLE, "utf-8-sig", [f"X_{n}_assignsubmission_file/a.ipynb" for n in (11, 12)]),
    "Brightspace": (
        BRIGHTSPACE,
        "utf-8",
        [f"{n} - Sep 24, 2026 926 PM/a.ipynb" for n in ("39706-1 - Ann Lee", "5-1 - José Núñez")],
    ),
    "Blackboard": (BLACKBOARD, "utf-16", [f"Lab 1_alee_{AT}", f"Lab 1_jn_{AT}"]),
}


@pytest.fixture
def fill(tmp_path, grade_week3):
    def fill(export, files, *options, encoding="utf-8"):
        lay_out(tmp_path, {"export.csv": export.replace("?", "").encode(encoding), "in/": b""})
        lay_out(tmp_path / "in", files)
        return grade_week3("--gradebook", "export.csv", *options)

    return fill


def with_marks(export, *marks):
    return export.replace("?", "{}").format(*marks)


@pytest.mark.parametrize("case", CASES)
def test_scaled_marks_go_in_and_every_other_byte_stays(tmp_path, fill, case):
    export, encoding, (ann, jose) = CASES[case]
    done = fill(export, {ann: FULL, jose: HALF}, "--column", "lab 1", encoding=encoding)
    expected = with_marks(export, "15", "7.5").encode(encoding)
    assert (tmp_path / "grades-gradebook.csv").read_bytes() == expected
    [absent] = [line for line in done.stdout.splitlines() if "nothing handed in" in line]
    assert absent.partition(": ")[2] in ("Wu, Cy.", "Cy Wu.")


def test_a_decimal_comma_is_answered_with_one(tmp_path, fill):
    export = "Student;ID;Section;Lab (1)\nPoints Possible;;;1.001,00\nAnn;11;A;?\n"
    fill(export, {FROM_CANVAS[0]: HALF})
    assert (tmp_path / "grades-gradebook.csv").read_text() == with_marks(export, "500,5")


def test_moodles_worksheet_says_how_late_the_work_is(tmp_path, fill):
    ann, jose = CASES["Moodle"][2]
    fill(MOODLE, {ann: FULL, jose: FULL}, "--late-penalty", "10", "--due", "2026-09-24 21:00")
    assert (tmp_path / "grades-gradebook.csv").read_text("utf-8") == with_marks(MOODLE, 13.5, 12)


def test_no_mark_is_written_that_is_not_certain(tmp_path, fill):
    export = "Student,ID,Section,Lab (1)\nPoints Possible,,,10\n"
    export += "Ann Lee,1,A,\nAnn Lee,2,A,\nBo,3,A,EX\nCy,4,A,7\nDi,5,A,\nEd,6,A,\n"
    files = {"Ann Lee/a.ipynb": FULL, "bo_3_901_a.ipynb": FULL, "cy_4_902_a.ipynb": FULL[:50]}
    files |= {"di_77_903_a.ipynb": FULL, "ed_6_904_a.ipynb": typed("1")}
    said = fill(export, files).stdout
    assert (tmp_path / "grades-gradebook.csv").read_text() == export
    assert "matches nobody in the gradebook, or several: Ann Lee; di." in said
    assert "with nothing handed in: Ann Lee (1); Ann Lee (2); Di." in said
    assert "nothing that could be marked: cy; ed." in said
    assert "Excused, and left so: bo." in said


def test_an_absent_student_gets_the_mark_that_the_instructor_gives(tmp_path, fill, grade_week3):
    fill(CANVAS, {FROM_CANVAS[0]: FULL}, "--column", "Lab 1 (4411)")
    assert [row["student"] for row in rows_of(tmp_path / "grades.csv")] == ["leeann"]
    sheet = tmp_path / "grades-marks.csv"
    sheet.write_bytes(sheet.read_bytes().replace(b",0,2,,,,12", b",0,2,1,,,12"))
    grade_week3("--gradebook", "export.csv", "--column", "Lab 1")
    filled = (tmp_path / "grades-gradebook.csv").read_text("utf-8")
    assert filled == with_marks(CANVAS, 15, 7.5)


@pytest.mark.parametrize(
    ("export", "options", "cause"),
    [
        (CANVAS, [], 'several assignments. Give --column one of "Lab 10", "Lab 1".'),
        (CANVAS, ["--column", "Current Score"], "no column called 'Current Score'"),
        (
            CANVAS.replace("Lab 10", "Lab 1"),
            ["--column", "Lab 1"],
            '"Lab 1 (4410)", "Lab 1 (4411)"',
        ),
        (CANVAS.replace("15.00", "0.00"), ["--column", "Lab 1"], "is out of '0.00'"),
        ("Student,ID,Section,Lab (1)\n", [], "has no student"),
        ("name,mark\nAnn,1\n", [], "is no gradebook that we know"),
        ("PK\3\4", [], "Save or export it as CSV"),
        (CANVAS, ["--column", "Lab 1", "-o", "export.csv"], "would be overwritten"),
    ],
    ids=range(8),
)
def test_an_export_that_cannot_be_filled_is_refused_at_once(tmp_path, fill, export, options, cause):
    done = fill(export, {FROM_CANVAS[0]: FULL}, *options)
    assert (done.exit_code, cause in done.stderr) == (2, True), done.output
    assert sorted(path.name for path in tmp_path.glob("*.csv")) == ["export.csv"]
