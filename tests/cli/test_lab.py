import json
import os
import shutil
from pathlib import Path

import nbformat
import pytest
from click.testing import CliRunner
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output

from oop_games.cli import main
from oop_games.core import OopGamesError
from oop_games.course.folder import START_NOTEBOOK, bundled_lessons, find_lesson
from oop_games.course.folder.originals import originals

SAMPLE = Path(__file__).parent / "samples" / "lessons-v1"
LESSON = "01_dice.ipynb"
RECORD = ".oop-games.json"


def lab(*arguments):
    return CliRunner().invoke(main, ["lab", *map(str, arguments), "--no-start"])


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def edit(path, change):
    notebook = nbformat.read(path, as_version=4)
    change(notebook)
    nbformat.write(notebook, path)


def answer(notebook):
    notebook.cells[1].source = "class Die:\n    faces = 6"


class Course:
    """A small course that stands in for the package's, so that a test can upgrade it."""

    def __init__(self, path):
        self.path = path
        (path / "pictures").mkdir(parents=True)
        nbformat.write(new_notebook(cells=[new_markdown_cell("Start")]), path / START_NOTEBOOK)
        self.release("first")

    def release(self, edition):
        exercise = new_code_cell("class Die:\n    pass", metadata={"nbgrader": {"grade_id": "die"}})
        cells = [new_markdown_cell(f"# Dés, {edition} edition"), exercise]
        nbformat.write(new_notebook(cells=cells), self.path / LESSON)
        (self.path / "glossary.md").write_bytes(f"# Words\n{edition} edition\n".encode())
        (self.path / "pictures/die.svg").write_bytes(f"<svg>{edition} edition</svg>\n".encode())


@pytest.fixture
def course(tmp_path, monkeypatch):
    course = Course(tmp_path / "package")
    monkeypatch.setattr("oop_games.course.folder.originals.bundled_lessons", lambda: course.path)
    return course


@pytest.fixture
def folder(course, tmp_path):
    """A student's folder, handed out from the first edition."""
    assert lab(tmp_path / "mes leçons").exit_code == 0
    return tmp_path / "mes leçons"


def test_lessons_arrive_without_outputs_solutions_or_the_instructors_notebook(tmp_path):
    assert lab(tmp_path).exit_code == 0
    notebooks = sorted(tmp_path.glob("*.ipynb"))
    assert [n.name for n in notebooks] == sorted(n.name for n in bundled_lessons().glob("*.ipynb"))
    cells = [cell for n in notebooks for cell in json.loads(n.read_bytes())["cells"]]
    assert not any(cell.get("outputs") or cell.get("execution_count") for cell in cells)
    assert [path.name for path in tmp_path.iterdir() if path.is_dir()] == ["pictures"]


def test_a_file_or_the_original_folder_is_refused(tmp_path):
    (tmp_path / "file").touch()
    for folder, cause in [(tmp_path / "file", "is a file"), (bundled_lessons(), "original")]:
        result = lab(folder)
        assert result.exit_code == 2
        assert cause in result.stderr


def test_without_an_upgrade_nothing_changes_and_there_is_no_news(folder):
    edit(folder / LESSON, answer)
    before = contents(folder)
    assert lab(folder).stdout == f"Your lessons are in {folder.resolve()} (nothing new).\n"
    assert contents(folder) == before


@pytest.mark.parametrize("name", [LESSON, "glossary.md", "pictures/die.svg"])
def test_an_untouched_file_follows_an_upgrade_and_a_downgrade(course, folder, name):
    for edition in ["second", "first"]:
        course.release(edition)
        assert f"Refreshed {name}" in lab(folder).stdout
        assert f"{edition} edition".encode() in (folder / name).read_bytes()
    assert "Refreshed" not in lab(folder).stdout


def test_a_lesson_that_was_only_run_and_saved_on_windows_is_untouched(course, folder):
    def run(notebook):
        notebook.metadata.update(language_info={"name": "python", "version": "3.13"}, widgets={})
        cell = notebook.cells[1]
        cell.update(id="new", execution_count=3, outputs=[new_output("stream", text="6")])
        cell.metadata.update(scrolled=True, jupyter={"source_hidden": True}, tags=[])
        cell.source = cell.source.replace("\n", "\r\n") + "\r\n"
        notebook.cells.append(new_code_cell(""))

    edit(folder / LESSON, run)
    for path in (folder / LESSON, folder / "glossary.md"):
        path.write_text(path.read_text("utf-8"), encoding="utf-8-sig", newline="\r\n")
    course.release("second")
    assert lab(folder).stdout.count("Refreshed") == 3


@pytest.mark.parametrize(
    "change",
    [
        answer,
        lambda n: n.cells.append(new_markdown_cell("my notes")),
        lambda n: n.cells.append(new_code_cell("# to do")),
        lambda n: n.cells.pop(0),
        lambda n: n.cells.reverse(),
        lambda n: n.cells[0].update(cell_type="raw"),
        lambda n: n.cells[1].update(source="class Die:\n  pass"),
        lambda n: n.cells[1].metadata.update(tags=["ask in class"]),
        lambda n: n.cells[0].update(attachments={"sketch.png": {"image/png": "AAAA"}}),
    ],
)
def test_an_edited_lesson_is_kept_through_every_upgrade(course, folder, change):
    edit(folder / LESSON, change)
    mine = (folder / LESSON).read_bytes()
    for edition in ["second", "third"]:
        course.release(edition)
        said = lab(folder).stdout
        assert f"Kept your edited {LESSON}" in said
        assert "--fresh 01_dice" in said
        assert (folder / LESSON).read_bytes() == mine


def test_an_edited_glossary_is_kept(course, folder):
    (folder / "glossary.md").write_text("my words")
    course.release("second")
    assert "Kept your edited glossary.md" in lab(folder).stdout
    assert (folder / "glossary.md").read_text() == "my words"


def test_a_lesson_is_untouched_again_once_its_edit_is_undone(course, folder):
    given = (folder / LESSON).read_bytes()
    edit(folder / LESSON, answer)
    course.release("second")
    lab(folder)
    (folder / LESSON).write_bytes(given)
    assert f"Refreshed {LESSON}" in lab(folder).stdout


def test_a_renamed_lesson_is_left_alone_and_the_original_comes_back(course, folder):
    mine = (folder / LESSON).rename(folder / "mine.ipynb")
    course.release("second")
    assert f"Added {LESSON}" in lab(folder).stdout
    assert b"first edition" in mine.read_bytes()
    assert b"second edition" in (folder / LESSON).read_bytes()


def test_a_lesson_that_left_the_course_stays(course, folder):
    (course.path / LESSON).rename(course.path / "02_dice.ipynb")
    said = lab(folder).stdout
    assert f"Kept your {LESSON}, which is no longer part of the course" in said
    assert (folder / LESSON).exists()
    assert LESSON not in lab(folder).stdout


def test_a_new_lesson_does_not_replace_a_students_file_of_that_name(course, folder):
    (folder / "notes.md").write_text("mine")
    (course.path / "notes.md").write_text("ours")
    assert "Kept your notes.md" in lab(folder).stdout
    (course.path / "notes.md").write_text("ours, again")
    lab(folder)
    assert (folder / "notes.md").read_text() == "mine"


@pytest.mark.parametrize(
    "damage",
    [b"", b'{"cells": [{"sou', b"\xff\x00\xfe", b"[]", b'{"cells": [1]}', b"[" * 10**5],
    ids=["empty", "cut short", "binary", "a list", "odd cell", "deep"],
)
def test_a_damaged_notebook_is_kept_and_named(course, folder, damage):
    (folder / LESSON).write_bytes(damage)
    course.release("second")
    assert f"Kept your {LESSON}, but it is damaged" in lab(folder).stdout
    assert (folder / LESSON).read_bytes() == damage


def test_a_folder_where_a_lesson_should_be_costs_only_that_lesson(course, folder):
    (folder / LESSON).unlink()
    (folder / LESSON).mkdir()
    course.release("second")
    said = lab(folder).stdout
    assert f"{LESSON} is left as it is" in said
    assert "Refreshed glossary.md" in said


@pytest.mark.skipif(os.name == "nt", reason="making a link needs a privilege on Windows")
def test_a_link_is_never_written_through(course, folder, tmp_path):
    elsewhere = (folder / LESSON).rename(tmp_path / "elsewhere.ipynb")
    (folder / LESSON).symlink_to(elsewhere)
    course.release("second")
    lab(folder)
    assert b"first edition" in elsewhere.read_bytes()


@pytest.mark.parametrize(
    "record", [None, "", "[]", '{"format": "oop-games lessons", "version": 1, "files": 7}']
)
def test_without_a_usable_record_nothing_is_lost_and_a_new_one_begins(course, folder, record):
    edit(folder / LESSON, answer)
    mine = (folder / LESSON).read_bytes()
    (folder / RECORD).unlink()
    if record is not None:
        (folder / RECORD).write_text(record)
    said = lab(folder).stdout
    assert ("was damaged" in said) == (record is not None)
    assert f"Kept your {LESSON}, which differs" in said
    course.release("second")
    assert "Refreshed glossary.md" in lab(folder).stdout
    assert (folder / LESSON).read_bytes() == mine


def test_a_newer_record_is_left_as_it_is_and_nothing_is_replaced(course, folder):
    (folder / RECORD).write_text('{"format": "oop-games lessons", "version": 2}')
    before = contents(folder)
    course.release("second")
    result = lab(folder, "--fresh", "1")
    assert result.exit_code == 0
    assert "from a newer oop-games" in result.stdout
    after = contents(folder)
    assert b"second edition" in after.pop("01_dice_fresh.ipynb")
    assert after == before


def test_a_folder_from_the_first_release_is_refreshed(course, tmp_path):
    folder = shutil.copytree(SAMPLE, tmp_path / "old")
    course.release("second")
    said = lab(folder).stdout
    assert f"Refreshed {LESSON}" in said
    assert "Refreshed glossary.md" in said
    assert "Kept" not in said


def test_the_record_is_written_as_in_the_sample(folder):
    assert (folder / RECORD).read_bytes() == (SAMPLE / RECORD).read_bytes()


def test_a_fresh_copy_goes_beside_the_students_own(course, folder):
    edit(folder / LESSON, answer)
    mine = (folder / LESSON).read_bytes()
    course.release("second")
    assert "Your fresh copy is 01_dice_fresh.ipynb" in lab(folder, "--fresh", "1").stdout
    assert (folder / LESSON).read_bytes() == mine
    assert b"second edition" in (folder / "01_dice_fresh.ipynb").read_bytes()
    assert "Kept" not in lab(folder).stdout


def test_a_fresh_copy_that_was_worked_in_is_kept_too(folder):
    edit(folder / LESSON, answer)
    lab(folder, "--fresh", "dice")
    assert "copy is 01_dice_fresh.ipynb" in lab(folder, "--fresh", "dice").stdout
    edit(folder / "01_dice_fresh.ipynb", answer)
    assert "copy is 01_dice_fresh2.ipynb" in lab(folder, "--fresh", "dice").stdout
    assert b"faces = 6" in (folder / "01_dice_fresh.ipynb").read_bytes()


def test_a_fresh_copy_starts_with_no_answers_and_the_students_own_keeps_them(folder, data_home):
    own, fresh = data_home / "answers/01/a.json", data_home / "answers/01/fresh/a.json"
    fresh.parent.mkdir(parents=True)
    own.touch()
    fresh.touch()
    edit(folder / LESSON, answer)
    lab(folder, "--fresh", "1")
    assert (own.exists(), fresh.exists()) == (True, False)
    (folder / LESSON).unlink()
    lab(folder, "--fresh", "1")
    assert not own.exists()


def test_an_unopened_lesson_needs_no_second_copy(folder):
    before = contents(folder)
    assert f"{LESSON} is a fresh copy" in lab(folder, "--fresh", "1").stdout
    assert contents(folder) == before


@pytest.mark.parametrize(
    "typed",
    [
        *["4", "04", " 4. ", "lesson4", "Lesson 04: Inheritance", "inheritance", "04_inheritance"],
        *["04_Inheritance.ipynb", "my-lessons/04_inheritance.ipynb", r"C:\me\04_inheritance.ipynb"],
        "04_inheritance_fresh.ipynb",
    ],
)
def test_a_lesson_is_found_by_number_or_name(typed):
    assert find_lesson(typed, originals()) == "04_inheritance.ipynb"


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("0", START_NOTEBOOK),
        ("1", "01_classes_and_objects.ipynb"),
        ("5", "05_polymorphism.ipynb"),
        ("5b", "05b_objects_that_feel_like_python.ipynb"),
        ("Lesson 05 B", "05b_objects_that_feel_like_python.ipynb"),
        ("10", "10_strategy.ipynb"),
        ("poly", "05_polymorphism.ipynb"),
        ("composition", "06_composition.ipynb"),
        ("play maze", "maze_play.ipynb"),
        ("glossary", "glossary.md"),
    ],
)
def test_the_best_match_wins(typed, name):
    assert find_lesson(typed, originals()) == name


def test_a_name_that_fits_two_lessons_lists_both():
    with pytest.raises(OopGamesError, match=r"several.*\n  maze_design\n  maze_play$"):
        find_lesson("maze", originals())


@pytest.mark.parametrize("typed", ["99", "", "chess", "solutions"])
def test_an_unknown_lesson_is_refused_before_anything_is_written(tmp_path, typed):
    result = lab(tmp_path / "new", "--fresh", typed)
    assert result.exit_code == 2
    assert "There is no lesson" in result.stderr
    assert "04_inheritance" in result.stderr
    assert not (tmp_path / "new").exists()


def test_typed_inside_the_lessons_it_makes_no_second_folder(folder, monkeypatch):
    monkeypatch.chdir(folder)
    assert "nothing new" in lab().stdout
    assert not (folder / "my-lessons").exists()


@pytest.fixture
def servers(monkeypatch):
    """The options of each JupyterLab that was started. None really is."""
    started = []
    monkeypatch.setattr("jupyterlab.labapp.LabApp.launch_instance", started.append)
    monkeypatch.setattr(os, "environ", {"PATH": os.environ["PATH"]})
    monkeypatch.chdir(Path.cwd())
    return started


def test_widgets_that_will_not_show_are_named_and_jupyterlab_starts(folder, servers, monkeypatch):
    assert CliRunner().invoke(main, ["lab", str(folder)]).stderr == ""
    del os.environ["_OOP_GAMES_OPEN_FOLDER"]
    monkeypatch.setattr("jupyterlab_server.config.get_federated_extensions", lambda _: {})
    said = CliRunner().invoke(main, ["lab", str(folder)]).stderr
    assert "Games will not show: the extension anywidget is missing.\nFix: " in said
    assert len(servers) == 2


def test_jupyterlab_opens_on_the_fresh_copy(folder, servers):
    edit(folder / LESSON, answer)
    CliRunner().invoke(main, ["lab", str(folder), "--fresh", "1"])
    assert "--LabApp.default_url=/lab/tree/01_dice_fresh.ipynb" in servers[0]


@pytest.mark.parametrize(("options", "is_hidden"), [([], True), (["--nbgrader"], False)])
def test_nbgrader_is_hidden_unless_it_is_asked_for(folder, servers, tmp_path, options, is_hidden):
    from jupyter_core.paths import jupyter_config_path
    from jupyterlab_server.config import get_static_page_config

    os.environ["JUPYTER_CONFIG_DIR"] = str(tmp_path / "settings")
    os.environ["JUPYTER_CONFIG_PATH"] = str(tmp_path / "school")
    CliRunner().invoke(main, ["lab", str(folder), *options])
    disabled = get_static_page_config().get("disabledExtensions", {})
    assert ("@jupyter/nbgrader" in disabled) == is_hidden
    assert jupyter_config_path()[0] == str(tmp_path / "school")
    assert not (tmp_path / "settings").exists()


@pytest.mark.parametrize(
    ("files", "opened"),
    [
        (["work/.oop-games-project.json", "work/guide.ipynb"], "guide.ipynb"),
        (["work/.oop-games-project.json", "work/brief.md"], "brief.md"),
        (["work/course.toml"], "course.toml"),
        (["course.toml", "work/work.ipynb"], "work.ipynb"),
    ],
)
def test_a_project_or_a_course_is_opened_and_gets_no_lessons(tmp_path, servers, files, opened):
    work = tmp_path / "work"
    work.mkdir()
    for name in files:
        (tmp_path / name).touch()
    before = set(work.iterdir())
    CliRunner().invoke(main, ["lab", str(work)])
    assert f"--LabApp.default_url=/lab/tree/{opened}" in servers[0]
    assert CliRunner().invoke(main, ["lab", str(work), "--fresh", "1"]).exit_code == 2
    assert set(work.iterdir()) == before


def test_typed_in_its_own_jupyterlab_it_starts_no_second_server(folder, servers):
    CliRunner().invoke(main, ["lab", str(folder)])
    os.chdir(folder / "pictures")
    assert "running already" in CliRunner().invoke(main, ["lab"]).stdout
    assert len(servers) == 1
    assert not (folder / "pictures/my-lessons").exists()


def test_a_cell_of_any_jupyter_starts_no_server(course, tmp_path, servers):
    os.environ["JPY_PARENT_PID"] = "1"
    os.chdir(tmp_path)
    assert "running already" in CliRunner().invoke(main, ["lab", "--fresh", LESSON]).stdout
    assert "running already" in CliRunner().invoke(main, ["lab"]).stdout
    assert servers == []


def test_on_a_hub_it_hands_out_the_lessons_and_starts_no_server(course, tmp_path, servers):
    os.environ["JUPYTERHUB_SERVICE_PREFIX"] = "/user/student/"
    os.chdir(tmp_path)
    assert "running already" in CliRunner().invoke(main, ["lab"]).stdout
    assert (tmp_path / "my-lessons" / LESSON).exists()
    assert servers == []
