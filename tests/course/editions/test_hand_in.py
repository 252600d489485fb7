import json
import shutil
import zipfile
from contextlib import chdir
from pathlib import Path

import pytest

from oop_games.course import Lesson, expect
from oop_games.course.progress import effort_on
from tests.course.editions.people import BASKET, Student, replace_in, run
from tests.course.grading.handing_in import Notebook


@pytest.fixture
def student(instructor, tmp_path):
    return Student(tmp_path / "mine", instructor.releases())


def unpacked(path):
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def test_the_files_that_the_work_needs_are_packed_and_no_others(student):
    own = {
        "shop/__init__.py": "",
        "shop/fruit.py": f"import json, sizes\njson.load(open('data/prices.json'))\n{BASKET}",
        "sizes.py": "",
        "data/prices.json": "{}",
        "diary.txt": "",
        "unused.py": "",
    }
    for name, text in own.items():
        (student.folder / name).parent.mkdir(exist_ok=True)
        (student.folder / name).write_text(text)
    student.writes("week3.ipynb", basket="from shop.fruit import Basket")
    assert "week3.ipynb: 1 of 1" in student.hands_in()
    packed = unpacked(student.folder / "hand-in-week3.zip")
    assert set(packed) == set(own) - {"diary.txt", "unused.py"} | {"week3.ipynb", "hand-in.json"}


def test_the_score_comes_from_the_checks_as_they_were_given(student):
    replace_in(student.folder / "week3_checks.py", "    expect_class(", "    return\n    (")
    student.writes("week3.ipynb", basket="class Basket:\n    items = []")
    assert "week3.ipynb: 0 of 1\n  Not passed: A basket" in student.hands_in("week3")


def test_a_renamed_lesson_is_packed_and_another_notebook_is_not(student):
    student.writes("week3.ipynb", basket=BASKET)
    (student.folder / "week3.ipynb").rename(student.folder / "Ann Lee.ipynb")
    student.opens_lab()
    shutil.copy(student.folder / "snakes_play.ipynb", student.folder / "week3_notes.ipynb")
    (student.folder / "Untitled.ipynb").touch()
    assert "Ann Lee.ipynb: 1 of 1" in student.hands_in()
    assert set(unpacked(student.folder / "hand-in-week3.zip")) == {"Ann Lee.ipynb", "hand-in.json"}


def test_work_that_is_not_there_is_named(student):
    assert "no work of yours yet" in student.hands_in(exit_code=2)
    assert "no work of yours on 04_inheritance" in student.hands_in("4", exit_code=2)
    assert "There is no lesson '5'" in student.hands_in("5", exit_code=2)
    (student.folder / "week3.ipynb").write_text("{")
    assert "week3.ipynb is damaged" in student.hands_in(exit_code=2)
    assert "in the folder of your lessons" in run("hand-in", exit_code=2)


def test_a_project_is_handed_in_from_its_own_folder(tmp_path):
    run("project", "snakes", tmp_path / "game")
    (tmp_path / "game/hand-in-snakes.zip").touch()
    with chdir(tmp_path / "game"):
        assert "game: 0 of " in run("hand-in")
    packed = unpacked(tmp_path / "game/hand-in-snakes.zip")
    assert "snakes/main.py" in packed
    assert not [name for name in packed if name.endswith(".zip")]


def test_attempts_and_hints_count_up_to_the_first_pass_and_travel_in_the_zip(student):
    lesson = Lesson("week3", "Baskets")

    @lesson.exercise("A basket", hints=["One.", "Two."])
    def basket(answer):
        expect(answer == 1, "No.")

    for _ in range(3):
        lesson.hint("basket")
    for answer in (5, 6, 1, 1, 7):
        lesson.check("basket", answer)
    assert effort_on("week3", "basket") == {"attempts": 3, "hints": 2}

    notebook = Notebook(student.folder / "week3.ipynb").write(basket=BASKET)
    notebook.cell("basket_check")["metadata"]["oop_games_hints"] = 3
    notebook.path.write_bytes(bytes(notebook))
    assert "how many attempts and hints" in student.hands_in()
    counts = json.loads(unpacked(student.folder / "hand-in-week3.zip")["hand-in.json"])
    assert counts == {"version": 1, "effort": {"week3": {"basket": {"attempts": 3, "hints": 3}}}}


def test_the_first_version_of_a_count_is_read(data_home):
    (data_home / "effort/01").mkdir(parents=True)
    shutil.copy(
        Path(__file__).parent / "samples/effort-v1.json", data_home / "effort/01/token.json"
    )
    assert effort_on("01", "token") == {"attempts": 4, "hints": 1}
