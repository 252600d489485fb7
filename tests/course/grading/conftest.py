import pytest
from click.testing import CliRunner

from oop_games.cli import main
from oop_games.course.grading import whole_class
from oop_games.course.grading.results import Mark, Result
from tests.course.grading.handing_in import COURSE


@pytest.fixture
def grade_week3(tmp_path, monkeypatch):
    """Grade the folder `in` with no kernel: an exercise passes if the notebook says so."""

    def mark(assignment, hand_in, limits):
        code = hand_in.cells[-1].source
        marks = [
            Mark(name, 1, "passed", 1)
            if name in code or hand_in.cells == assignment.solved
            else Mark(name, 1, "not yet", message=f"No <{name}>.", answer=code)
            for name in assignment.points
        ]
        return Result(assignment, marks)

    def grade(*arguments):
        command = ["grade", "in", "--course", str(COURSE), *arguments]
        return CliRunner().invoke(main, command, catch_exceptions=False)

    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(whole_class, "mark", mark)
    return grade
