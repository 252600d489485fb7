import os
import subprocess
import sys

import pytest

from oop_games.cli import main
from oop_games.cli.expansion import expanded


def run(*arguments, **environment):
    command = [sys.executable, "-m", "oop_games", *map(str, arguments)]
    return subprocess.run(command, env=os.environ | environment, capture_output=True, text=True)


@pytest.mark.parametrize("command", [["simulate", "snakes"], ["scores"]])
def test_a_damaged_library_points_to_the_doctor(tmp_path, command):
    for library in ("numpy", "sqlite3"):
        (tmp_path / f"{library}.py").write_text("raise ImportError('It is damaged')")
    done = run(*command, PYTHONPATH=str(tmp_path))
    assert done.returncode == 2
    assert done.stderr.startswith("Error: It is damaged.")
    assert "oop-games doctor" in done.stderr


def test_a_letter_that_the_output_cannot_take_is_escaped(tmp_path):
    done = run("lab", tmp_path / "Łucja", "--no-start", PYTHONIOENCODING="cp1252")
    assert done.returncode == 0, done.stderr
    assert "\\u0141ucja" in done.stdout


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        (
            "uml *.py --exclude test* --focus *",
            "uml game.py test_game.py --exclude test* --focus *",
        ),
        ("uml --domain g*.py --against *.mmd", "uml --domain game.py --against plan.mmd"),
        ("uml no*.py --exclude=test*", "uml no*.py --exclude=test*"),
        ("grade . --lesson * --course pl*", "grade . --lesson * --course plan.mmd"),
        ("play snakes --load pl* --name *", "play snakes --load plan.mmd --name *"),
    ],
)
def test_on_windows_only_paths_are_expanded(typed, meant, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("game.py", "test_game.py", "plan.mmd"):
        (tmp_path / name).touch()
    assert list(expanded(main, typed.split())) == meant.split()


def test_on_windows_a_pattern_reaches_the_command(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "game.py").write_text("class Game: ...\nclass Gadget: ...")
    (tmp_path / "Gadfly.txt").touch()
    monkeypatch.setattr(sys, "argv", ["oop-games", "uml", "*.py", "--exclude", "Gad*"])
    monkeypatch.setattr("gc.disable", lambda: None)  # this process lives on
    monkeypatch.setattr("oop_games.cli.IS_WINDOWS", True)
    main(standalone_mode=False)
    assert capsys.readouterr().out == "Class diagram of 1 class\nGame\n"
