import zipfile
from datetime import datetime

import pytest

from oop_games.course.editions.contents import bundled_units
from oop_games.course.editions.course_folder import CourseFolder
from oop_games.course.editions.handout import broken_links, handout
from tests.course.editions.people import BASKET, CONTENTS, replace_in, run
from tests.course.grading.handing_in import Notebook


def release(instructor, exit_code):
    said = run("course", "release", instructor.folder, exit_code=exit_code)
    assert instructor.file.exists() == (exit_code == 0)
    return said


def test_a_new_course_is_the_bundled_one_and_all_its_links_resolve(tmp_path):
    run("course", "new", tmp_path)
    course = CourseFolder(tmp_path)
    assert course.units == bundled_units()
    assert [unit.name for unit in course.units if unit.is_project] == ["snakes", "monopoly", "maze"]
    assert list(broken_links(handout(course.edition()))) == []


def test_nothing_that_exists_is_overwritten(instructor):
    replace_in(instructor.notebook, "Baskets", "Mine")
    assert "holds a course already" in run("course", "new", instructor.folder, exit_code=2)
    assert "exists already" in run("course", "add", instructor.folder, "week3", exit_code=2)
    assert "Mine" in instructor.notebook.read_text()
    assert (instructor.folder / "course.toml").read_text().endswith(CONTENTS)


@pytest.mark.parametrize("name", ["Week 3", "3rd", "../up", "week-3", ""])
def test_a_name_that_cannot_be_imported_is_refused(instructor, name):
    assert "cannot be a name" in run("course", "add", instructor.folder, name, exit_code=2)


def test_what_is_added_is_released_as_it_stands_without_its_secrets(instructor):
    run("course", "add", instructor.folder, "tickets", "--project")
    assert "hands out:\n  week3.ipynb\n  week3_checks.py\n" in release(instructor, 0)
    with zipfile.ZipFile(instructor.file) as archive:
        files = {name: archive.read(name).decode() for name in archive.namelist()}
    assert "files/tickets-project/main.py" in files
    assert "Write your methods here" in files["files/week3.ipynb"]
    assert not [name for name in files if "solution" in name]
    assert not [name for name, text in files.items() if "plum" in text or ".append(item)" in text]


def test_a_bundled_lesson_is_copied_to_be_changed_and_keeps_its_place(instructor):
    run("course", "add", instructor.folder, "4")
    replace_in(instructor.folder / "04_inheritance/04_inheritance.ipynb", "# 04 Inh", "# Our Inh")
    course = CourseFolder(instructor.folder)
    assert [(unit.key, unit.points) for unit in course.units][:2] == [("04", 8), ("week3", 2.5)]
    given = handout(course.edition())["04_inheritance.ipynb"]
    assert b"# Our Inheritance" in given
    assert b"SOLUTION" not in given


def test_an_exercise_cut_from_a_bundled_lesson_leaves_the_progress_too(instructor):
    run("course", "add", instructor.folder, "4")
    path = instructor.folder / "04_inheritance/04_inheritance.ipynb"
    lesson = Notebook(path)
    lesson.cells[:] = [cell for cell in lesson.cells if 'check("mamba"' not in cell["source"]]
    path.write_bytes(bytes(lesson))
    exercises = CourseFolder(instructor.folder).units[0].exercises
    assert (len(exercises), "mamba" in exercises) == (3, False)


def test_a_course_past_its_limits_is_not_released(instructor, monkeypatch):
    monkeypatch.setattr("oop_games.course.editions.edition.MAX_FILES", 2)
    assert "The course holds more than 100 MB or 2 files." in release(instructor, 1)


def test_a_date_alone_is_due_at_the_end_of_the_day(instructor):
    assert [unit.due for unit in CourseFolder(instructor.folder).units] == [
        datetime(2027, 1, 31, 23, 59, 59),
        datetime(2027, 2, 7, 17),
        None,
    ]


def test_every_problem_is_listed_and_nothing_is_released(instructor):
    lesson = Notebook(instructor.notebook).write()
    lesson.cells[2]["source"] += (
        "\n[Notes](notes.md) ![](pic.png) `[a](b)` [web](https://a.example) <img src='b.png'>"
    )
    lesson.cells[3]["source"] = BASKET
    instructor.notebook.write_bytes(bytes(lesson))
    solution = instructor.notebook.parent / "solutions/week3.py"
    replace_in(solution, "self.items.append", "item in self.items or self.items.append")
    with instructor.notebook.with_name("week3_checks.py").open("a") as checks:
        checks.write("@lesson.exercise('A till')\ndef till(answer): ...")
    assert release(instructor, 1).splitlines() == [
        'week3: The notebook has no graded cell with `lesson.check("till", ...)`.',
        'week3: The solution fails basket. Hidden test: assert twice.items == ["plum", "plum"]',
        "week3: The starter already passes basket.",
        "week3.ipynb links to notes.md, which students are not given.",
        "week3.ipynb links to pic.png, which students are not given.",
        "week3.ipynb links to b.png, which students are not given.",
        "oop.course was not written.",
    ]


def test_a_project_whose_starter_is_its_solution_is_not_released(instructor):
    instructor.lists("")
    run("course", "add", instructor.folder, "tickets", "--project")
    project = instructor.folder / "tickets"
    (project / "starter").rename(project / "swap")
    (project / "solution").rename(project / "starter")
    (project / "swap").rename(project / "solution")
    said = release(instructor, 1)
    assert "tickets: The solution fails sessions." in said
    assert "tickets: The starter already earns marks for sessions." in said


@pytest.mark.parametrize(
    ("file", "old", "new", "says"),
    [
        (
            "week3.ipynb",
            "HIDDEN TESTS",
            "hidden tests",
            "week3.ipynb with `### BEGIN hidden tests`",
        ),
        ("week3_checks.py", "lesson = ", "lessen = ", "fails. NameError"),
        ("week3_checks.py", 'Lesson("week3"', 'Lesson("04"', 'both have the key "04"'),
        ("solutions/week3.py", "# %% basket", "", 'no solution to "basket"'),
    ],
)
def test_a_slip_in_a_lesson_is_named(instructor, file, old, new, says):
    replace_in(instructor.notebook.parent / file, old, new)
    assert says in release(instructor, 2)


@pytest.mark.parametrize(
    ("secret", "copy", "says"),
    [
        ("week3/solutions/week3.py", "week3/answers.py", "answers.py with your solution to basket"),
        ("week3/week3.ipynb", "week3/week3.bak", 'week3.bak with `"### END HIDDEN TESTS"` in it'),
        ("tickets/solution/tickets.py", "tickets/old.py", "old.py with your solution to tickets"),
        ("week3/week3.ipynb", "tickets/tests.txt", "a project's go in its folder `hidden`"),
    ],
)
def test_a_stray_copy_of_a_secret_is_not_released(instructor, secret, copy, says):
    run("course", "add", instructor.folder, "tickets", "--project")
    (instructor.folder / copy).write_bytes((instructor.folder / secret).read_bytes())
    assert says in release(instructor, 2)


def test_a_solution_tried_out_in_a_spare_cell_is_not_released(instructor):
    solution = (instructor.folder / "week3/solutions/week3.py").read_text()
    instructor.notebook.write_bytes(bytes(Notebook(instructor.notebook).add(solution)))
    assert "week3.ipynb with your solution to basket" in release(instructor, 2)


def test_a_release_replaces_no_other_kind_of_file(instructor):
    said = run("course", "release", instructor.folder, "-o", instructor.notebook, exit_code=2)
    assert "is left as it is" in said


def test_two_lessons_may_not_hand_out_different_files_of_one_name(instructor):
    run("course", "add", instructor.folder, "week4")
    for week in ("week3", "week4"):
        (instructor.folder / week / "data.csv").write_text(week)
    assert "week4 hands out data.csv, and so does another" in release(instructor, 2)


@pytest.mark.parametrize(
    ("contents", "says"),
    [
        ("04_inheritence = {}", "Did you mean 04_inheritance?"),
        ("04 = {}\n04_inheritance = {}", "List a lesson once"),
        ("04 = {}\nlate_penalty = 5", "Move the line late_penalty = ... above [contents]"),
        ("04 = { points = 5 due = 2027-01-31 }", "Put a comma between"),
        ("04 = 5", "Write 04 = { points = 10"),
        ("04 = { point = 5 }", "04 has `point`, but takes only points, due"),
        ("04 = { points = -1 }", "Give a number from 0"),
        ("04 = { points = nan }", "Give a number from 0"),
        ("04 = { due = '1 May' }", "Write it as 2027-01-31"),
        ("04 = { due = 01/05/2027 }", "Line 4, `04 = { due = 01/05/2027 }`"),
    ],
)
def test_a_slip_in_the_contents_is_named(instructor, contents, says):
    instructor.lists(contents)
    assert says in release(instructor, 2)


def test_a_newer_course_is_refused(instructor):
    replace_in(instructor.folder / "course.toml", "version = 1", "version = 2")
    assert "newer oop-games" in release(instructor, 2)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_the_contents_may_be_saved_on_windows(instructor, encoding):
    text = "Version = 1\r\nTitle = 'Été'\r\n[Contents]\r\nWeek3 = { Points = 2 }"
    (instructor.folder / "course.toml").write_bytes(text.encode(encoding))
    run("course", "add", instructor.folder, "week4")
    course = CourseFolder(instructor.folder)
    assert course.edition().title == "Été"
    assert [(unit.name, unit.points) for unit in course.units] == [("week3", 2), ("week4", 1)]
