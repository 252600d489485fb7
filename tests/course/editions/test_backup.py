"""Downloading a student's work as one zip: marking it, and restoring it on a laptop."""

import io
import json
import os
import unicodedata
import zipfile
from pathlib import Path

import pytest

from oop_games.course.editions import backup
from oop_games.course.editions.backup import CONTENTS, DATA, pack_backup
from oop_games.course.grading.effort import Effort, read_effort
from oop_games.course.progress import count_effort, effort_on, passed_on, record_pass
from oop_games.storage.autosaves import Autosaves
from oop_games.storage.saves import load_game
from oop_games.storage.scores import ScoreRow, ScoreTable
from tests.course.editions.people import BASKET, Student, replace_in, run
from tests.course.grading.handing_in import Notebook, lay_out, zipped
from tests.course.lesson_files import LESSONS

SAMPLE = Path(__file__).parent / "samples/work-v1.zip"
LESSON = "01_classes_and_objects.ipynb"


def unpacked(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


FILES = unpacked(SAMPLE.read_bytes())


@pytest.fixture
def laptop(tmp_path):
    return Student(tmp_path / "laptop")


def restores(student, data, exit_code=0):
    (path := student.folder.with_name("work.zip")).write_bytes(data)
    return student.opens_lab("--restore", path, exit_code=exit_code)


def assert_has_the_sample(student):
    assert (student.folder / "café.txt").read_text("utf-8") == "crème\n"
    assert "# mine" in student.reads(LESSON)
    assert load_game(student.folder / "game.json").player.name == "Ada"
    assert passed_on("01", "first")
    assert effort_on("01", "second") == {"attempts": 2, "hints": 1}
    assert [row.points for row in ScoreTable().best()] == [70]
    assert ScoreTable().unlocked("Ada", "cave") == 2
    [autosave] = Autosaves("a board").here()
    assert autosave.stat().st_mtime == 1_700_000_000


def test_a_download_of_version_1_opens_whole_and_a_second_restore_changes_nothing(laptop):
    assert f"Restored {LESSON}, café.txt, game.json." in restores(laptop, SAMPLE.read_bytes())
    assert_has_the_sample(laptop)
    before = laptop.files()
    assert "no notebook or file that you do not have" in restores(laptop, SAMPLE.read_bytes())
    assert laptop.files() == before
    assert_has_the_sample(laptop)
    assert unpacked(pack_backup(laptop.folder)).keys() == FILES.keys()


AS_A_MAC = {unicodedata.normalize("NFD", f"work/{n}"): data for n, data in FILES.items()} | {
    "__MACOSX/work/._game.json": b"",
    "work/.DS_Store": b"",
}
AS_WINDOWS = {f"work (1)/{n}".replace("/", "\\"): data for n, data in FILES.items()}


@pytest.mark.parametrize("files", [AS_A_MAC, AS_WINDOWS], ids=["mac", "windows"])
def test_a_download_that_was_zipped_again_is_the_same(laptop, files):
    before = laptop.files()
    assert "lost" not in restores(laptop, zipped(files))
    assert_has_the_sample(laptop)
    assert laptop.files().keys() - before.keys() == {"café.txt", "game.json"}


def test_a_download_that_safari_unzipped_is_the_same(laptop, tmp_path):
    laptop.opens_lab("--restore", lay_out(tmp_path / "unzipped", FILES))
    assert_has_the_sample(laptop)


def test_a_download_that_has_lost_its_hidden_files_says_so(laptop):
    said = restores(laptop, zipped({n: d for n, d in FILES.items() if not n.startswith(".")}))
    assert "The download has lost 4 of its files" in said
    assert "# mine" in laptop.reads(LESSON)


def test_work_that_is_there_already_stays_and_the_downloads_goes_beside_it(laptop):
    (laptop.folder / LESSON).write_bytes(bytes(Notebook(laptop.folder / LESSON).add("# here")))
    (laptop.folder / "café.txt").mkdir()
    for _ in range(2):
        said = restores(laptop, SAMPLE.read_bytes())
    assert "is in 01_classes_and_objects_restored.ipynb" in said
    assert "# here" in laptop.reads(LESSON)
    assert "# mine" in laptop.reads("01_classes_and_objects_restored.ipynb")
    assert len(list(laptop.folder.glob("*_restored*"))) == 2


def test_progress_scores_and_games_are_merged(laptop, data_home):
    record_pass("02", "other")
    for _ in range(5):
        count_effort("01", "second", "attempts")
    table = ScoreTable()
    table.record(ScoreRow("here", "Ada", "cave", 3, 10, 0, 5, "won"), unlock_for=("Ada",))
    table.record(ScoreRow("run-1", "Ada", "cave", 2, 70, 0, 12, "won"))
    [game] = [name.removeprefix(DATA) for name in FILES if "autosaves" in name]
    lay_out(data_home, {game: b"played on"})
    for _ in range(2):
        restores(laptop, SAMPLE.read_bytes())
    assert passed_on("01", "first")
    assert passed_on("02", "other")
    assert effort_on("01", "second") == {"attempts": 5, "hints": 1}
    assert [(r.run, r.outcome) for r in table.best()] == [("run-1", "won"), ("here", "won")]
    assert table.unlocked("Ada", "cave") == 3
    games = [path.read_bytes() for path in Autosaves("a board").here()]
    assert games == [b"played on", FILES[DATA + game]]


def test_damaged_scores_are_named_and_the_rest_is_restored(laptop):
    said = restores(laptop, zipped(FILES | {f"{DATA}scores.sqlite": b"not a database" * 99}))
    assert "scores.sqlite was not restored" in said
    assert passed_on("01", "first")


def with_contents(**changes):
    return zipped(FILES | {CONTENTS: json.dumps(json.loads(FILES[CONTENTS]) | changes).encode()})


REFUSED = {
    "is not a zip": b'{"cells": []}',
    "is damaged or cut short": SAMPLE.read_bytes()[:-300],
    "is damaged or cut": SAMPLE.read_bytes()[:2000] + b"1234" + SAMPLE.read_bytes()[2004:],
    "is not a file that": zipped({LESSON: FILES[LESSON]}),
    "is from a newer oop-games": with_contents(version=2),
    "has a damaged": with_contents(times=None),
    "holds '../out.txt'": zipped(FILES | {"../out.txt": b""}),
    "holds '/out.txt'": zipped(FILES | {"/out.txt": b""}),
    "holds several downloads": zipped({f"{n}/{CONTENTS}": FILES[CONTENTS] for n in "ab"}),
    "holds more than": zipped(FILES | {"large": bytes(2_000_000)}),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_wrong_file_is_refused_by_name_before_anything_is_written(
    cause, tmp_path, data_home, monkeypatch
):
    monkeypatch.setattr(backup, "MAX_MEGABYTES", 1)
    (path := tmp_path / "work.zip").write_bytes(REFUSED[cause])
    said = run("lab", tmp_path / "new", "--no-start", "--restore", path, exit_code=2)
    assert f"{path} {cause}" in said
    assert [*tmp_path.iterdir(), *data_home.iterdir()] == [path]


@pytest.mark.skipif(os.name == "nt", reason="Links need privileges.")
def test_a_download_writes_through_no_link_and_over_no_record(laptop, tmp_path, data_home):
    (tmp_path / "elsewhere").mkdir()
    (laptop.folder / "link").symlink_to(tmp_path / "elsewhere")
    before = laptop.files()
    names = ["link/a.py", ".oop-games-source.json", ".oop-games.json", ".git/config", f"{DATA}a.py"]
    names += [".", ".OOP-GAMES-SOURCE.json"]
    said = restores(laptop, zipped({CONTENTS: FILES[CONTENTS]} | dict.fromkeys(names, b"x")))
    assert "link/a.py was not restored" in said
    assert laptop.files() == before
    assert not list(tmp_path.glob("*_restored"))
    assert [*(tmp_path / "elsewhere").iterdir(), *data_home.iterdir()] == []


def test_a_download_of_an_edition_is_marked_and_brings_its_course_to_a_laptop(instructor, tmp_path):
    browser = Student(tmp_path / "browser", instructor.releases())
    browser.writes("week3.ipynb", basket=BASKET)
    count_effort("week3", "basket", "attempts")
    data = pack_backup(browser.folder)
    assert read_effort(unpacked(data)["hand-in.json"]) == {("week3", "basket"): Effort(1, 0)}
    assert {n for n in unpacked(data) if n[0] != "."} == {CONTENTS, "hand-in.json", "week3.ipynb"}
    lay_out(tmp_path / "class", {"leeann_101_9001_oop-games-work-2027-01-31-1.zip": data})
    run("grade", "class", "--course", instructor.folder, "--lesson", "week3", "-o", "grades.csv")
    assert "leeann,week3,2.5,2.5," in Path("grades.csv").read_text("utf-8")
    laptop = Student(tmp_path / "laptop")
    restores(laptop, data)
    assert laptop.files().keys() == browser.files().keys() - {".oop-games-source.json"}
    assert laptop.reads("week3.ipynb") == browser.reads("week3.ipynb")


@pytest.mark.parametrize("module", ["main.py", "die.py"])
def test_grade_marks_a_download_as_it_is_and_a_project_is_restored_over_its_starter(
    tmp_path, module
):
    browser = Student(tmp_path / "browser")
    (browser.folder / LESSON).write_bytes(bytes(Notebook(browser.folder / LESSON).solved()))
    for name in ("snakes", "maze"):
        run("project", name, browser.folder / f"{name}-project")
    solution = {p.name: p.read_bytes() for p in LESSONS.glob("projects/snakes/solution/*.py")}
    lay_out(browser.folder / "snakes-project", solution)
    lay_out(browser.folder, {module: b"print('from a lesson')", "hand-in.zip": zipped(FILES)})
    data = pack_backup(browser.folder)
    tops = {name.partition("/")[0] for name in unpacked(data)}
    assert tops == {CONTENTS, "hand-in.json", LESSON, module, "snakes-project"}

    lay_out(tmp_path / "class", {"ada/oop-games-work-2027-01-31.zip": data})
    for options, mark in ([], f"{LESSON[:-6]},4,4,,"), (["--project", "snakes"], "snakes,20,20,"):
        run("grade", tmp_path / "class", "-o", grades := tmp_path / f"{len(options)}.csv", *options)
        _, row = grades.read_text("utf-8").splitlines()
        assert row.startswith(f"ada,{mark}")

    laptop = Student(tmp_path / "laptop")
    run("project", "snakes", laptop.folder / "snakes-project")
    replace_in(laptop.folder / "snakes-project/brief.md", "# ", "# My ")
    assert "Kept" not in restores(laptop, data)
    assert (laptop.folder / "snakes-project/main.py").read_bytes() == solution["main.py"]
    assert "# My " in (laptop.folder / "snakes-project/brief.md").read_text("utf-8")
