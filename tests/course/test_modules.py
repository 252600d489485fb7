"""Checking the files that `%%writefile` cells write."""

import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from oop_games.course import modules, open_lesson
from tests.course.lesson_files import solutions

SOLVED = solutions("05d")


def verdict_on(name, file):
    return open_lesson("05d").check(name, Path(file))


def test_a_file_is_read_afresh_for_each_check_and_is_never_left_imported(cells):
    cells.run(SOLVED["die_module"].replace("import random", ""))
    assert not verdict_on("die_module", "die.py")
    cells.run(SOLVED["die_module"])
    assert verdict_on("die_module", "die.py")
    assert "die" not in sys.modules


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_that_a_windows_editor_saved_passes(cells, encoding):
    cells.run(SOLVED["die_module"] + "\n# café")
    file = Path("die.py")
    file.write_text(file.read_text(encoding="utf-8"), encoding=encoding, newline="\r\n")
    assert verdict_on("die_module", "die.py")


def test_work_that_is_only_in_the_file_does_not_pass_because_it_is_not_handed_in(
    cells, monkeypatch
):
    history = SimpleNamespace(input_hist_raw=[SOLVED["die_module"].replace("import random", "")])
    monkeypatch.setattr(modules, "running_shell", lambda: SimpleNamespace(history_manager=history))
    cells.run(SOLVED["die_module"])
    assert "changed since its cell wrote it" in verdict_on("die_module", "die.py").message
    history.input_hist_raw.append(SOLVED["die_module"])
    assert verdict_on("die_module", "die.py")


def test_an_interface_is_not_blamed_for_rules_that_are_missing(cells):
    cells.run(SOLVED["main_module"])
    assert verdict_on("rules_module", "climb.py").status == "not started"
    assert verdict_on("main_module", "play_climb.py").status == "passed"
    cells.run(SOLVED["robot_module"])
    cells.run(SOLVED["rules_module"].replace("self.floor = self.camp", "self.floor = 0"))
    assert verdict_on("robot_module", "robot.py").status == "passed"
