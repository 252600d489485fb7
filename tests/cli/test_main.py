import os
import subprocess
import sys

import pytest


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
