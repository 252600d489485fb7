import json
import os
import sys

import pytest

from oop_games import class_diagram
from oop_games.uml import DiagramError
from oop_games.uml.classes.read import files


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "good.py").write_text("class Good: ...\n")
    return tmp_path


def test_the_source_is_never_run(folder):
    (folder / "trap.py").write_text(f"open({str(folder / 'ran')!r}, 'w')\nclass Trap: ...\n")
    assert set(class_diagram(folder).model.classes) == {"Good", "Trap"}
    assert not (folder / "ran").exists()


@pytest.mark.parametrize(
    ("name", "contents", "problem"),
    [
        ("bad.py", b"x = 1\ndef f(:\n", "bad.py, line 2: invalid syntax"),
        ("bad.py", b"x = 1\n\ny = '\xe9'\n", "bad.py, line 3: this is not utf-8 text"),
        ("bad.py", b"# coding: klingon\n", "bad.py, line 1: unknown encoding"),
        ("bad.py", "x = 1".encode("utf-16"), "saved as UTF-16"),
        ("bad.py", b"x = 1\0", "null bytes"),
        ("bad.py", b"x = " + b"(" * 500 + b")" * 500, "too many nested parentheses"),
        ("bad.py", b"x = " + b"-" * 20_000 + b"1", "nested too deeply"),
        ("bad.py", b"#" * (files.MAX_FILE_BYTES + 1), "over the limit of 5 MB"),
        ("bad.ipynb", b'{"cells": [', "bad.ipynb: this file is damaged: it is cut short"),
        ("bad.ipynb", b"[1, 2]", "not a notebook"),
        ("bad.ipynb", b"", "this file is empty"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_unreadable_file_is_named_and_the_rest_is_drawn(folder, name, contents, problem):
    (folder / name).write_bytes(contents)
    diagram = class_diagram(folder)
    assert list(diagram.model.classes) == ["Good"]
    assert [problem in each for each in diagram.problems] == [True]
    assert problem in repr(diagram)


def test_a_broken_cell_is_named_with_its_line(folder):
    cells = [
        {"cell_type": "markdown", "source": "# Title"},
        {"cell_type": "code", "source": "%time 1\r\nclass Broken(:"},
        {"cell_type": "code", "source": "  class Indented: ..."},
    ]
    (folder / "lesson.ipynb").write_text(json.dumps({"cells": cells}), encoding="utf-8-sig")
    diagram = class_diagram(folder / "lesson.ipynb")
    assert list(diagram.model.classes) == ["Indented"]
    assert diagram.problems == [f"{folder / 'lesson.ipynb'}, cell 2, line 2: invalid syntax"]


def test_no_classes_is_a_message_that_gives_the_likely_cause(tmp_path):
    (tmp_path / "game.py").write_text("class Game\n")
    with pytest.raises(DiagramError, match=r"No classes were found in .*\n.*game.py, line 1"):
        class_diagram(tmp_path)


@pytest.mark.parametrize(("name", "message"), [("nowhere", "no file"), ("a.txt", "not a Python")])
def test_a_wrong_path_is_refused(tmp_path, name, message):
    (tmp_path / "a.txt").touch()
    with pytest.raises(DiagramError, match=message):
        class_diagram(tmp_path / name)


@pytest.mark.skipif(sys.platform == "win32", reason="links need privileges there")
def test_link_loops_dead_links_and_pipes_are_skipped(folder):
    (folder / "inner").mkdir()
    (folder / "inner" / "up").symlink_to(folder)
    (folder / "itself").symlink_to(folder / "itself")
    (folder / "dead.py").symlink_to(folder / "gone.py")
    (folder / "again.py").symlink_to(folder / "good.py")
    os.mkfifo(folder / "pipe.py")
    diagram = class_diagram(folder)
    assert [(box.module, key) for key, box in diagram.model.classes.items()] == [("good", "Good")]


def test_folders_nested_past_the_limit_are_reported(folder):
    folder.joinpath(*"d" * (files.MAX_FOLDER_DEPTH + 1)).mkdir(parents=True)
    assert "more than 50 folders deep" in class_diagram(folder).problems[0]


def test_a_file_given_twice_is_read_once(folder):
    assert list(class_diagram(folder, folder / "good.py").model.classes) == ["Good"]


def test_modules_of_one_name_in_several_paths_are_told_apart(tmp_path):
    for student in ("one", "two"):
        (tmp_path / student).mkdir()
        (tmp_path / student / "game.py").write_text("class Game: ...")
    diagram = class_diagram(tmp_path / "one", tmp_path / "two")
    assert list(diagram.model.classes) == ["one.game.Game", "two.game.Game"]


def test_a_package_that_was_not_asked_for_still_passes_on_names(tmp_path, arrows):
    package = tmp_path / "shop"
    package.mkdir()
    (package / "__init__.py").write_text("from .till import Till\nclass Unasked: ...")
    (package / "till.py").write_text("class Till: ...")
    (package / "fast.py").write_text("from shop import Till\nclass Fast(Till): ...")
    diagram = class_diagram(package / "till.py", package / "fast.py")
    assert list(diagram.model.classes) == ["Till", "Fast"]
    assert arrows(diagram) == {"Fast inheritance Till"}


def test_a_cell_pasted_from_a_python_prompt_is_read(tmp_path):
    cells = [{"cell_type": "code", "source": ">>> class Die:\n...     faces = 6\n..."}]
    (tmp_path / "lesson.ipynb").write_text(json.dumps({"cells": cells}))
    assert "faces" in str(class_diagram(tmp_path))


def test_the_name_of_an_installed_package_gets_its_path_as_a_hint(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(DiagramError, match=r"give its path: .*json$"):
        class_diagram("json")
