import json
import subprocess
import sys
from pathlib import Path

import pytest

SAMPLES = Path(__file__).parent / "samples"
CASES = Path(__file__).parent / "against"
CODE, DESIGN = SAMPLES / "match.py", SAMPLES / "match.mmd"


def uml(*arguments):
    command = [sys.executable, "-m", "oop_games", "uml", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True)


@pytest.fixture
def wrong(tmp_path):
    path = tmp_path / "plan.md"
    design = DESIGN.read_text().replace("Match --> Referee", "Referee <|-- Match")
    path.write_text(f"# Plan\n\n```mermaid\n{design}```\n")
    return path


def test_a_match_exits_with_0():
    done = uml(CODE, "--against", DESIGN)
    assert done.returncode == 0
    assert done.stdout.startswith("The design and the code match.\nRemarks, which do not count")


@pytest.mark.parametrize("case", ["box_separator", "member_count", "subclasses_held"])
def test_a_design_that_says_it_all_gets_no_remark(case):
    done = uml(CASES / case / "src", "--against", CASES / case / "design.mmd")
    assert (done.returncode, done.stdout) == (0, "The design and the code match.\n")


@pytest.mark.parametrize(
    ("case", "line"),
    [("multiline_name", "Tall Tower"), ("note_quotes", "Note on Gate: shut at night")],
)
def test_a_form_that_mermaid_allows_is_read(case, line):
    assert line in uml(CASES / case / "design.mmd").stdout.splitlines()


def test_the_advice_names_the_attribute_that_could_hold_the_objects():
    case = CASES / "wrong_attribute"
    advice = uml(case / "src", "--against", case / "design.mmd").stdout.splitlines()[1]
    assert "Album has no attribute for that. If it is pages, put " in advice


def test_test_classes_count_only_if_they_are_drawn_or_asked_for(tmp_path):
    (tmp_path / "dice.py").write_text("class Dice: ...")
    (tmp_path / "test_dice.py").write_text(
        "class TestDice:\n def test_it(self): ...\nclass Fake: ..."
    )
    design = tmp_path / "plan.mmd"
    design.write_text("classDiagram\nclass Dice\nclass Fake")
    assert uml(tmp_path, "--against", design).returncode == 0
    assert "has a class TestDice" in uml(tmp_path, "--against", design, "--tests").stdout


def test_a_difference_exits_with_1_and_is_told_and_drawn(wrong, tmp_path):
    done = uml(CODE, "--against", wrong, "-o", tmp_path / "both.svg")
    assert done.returncode == 1
    assert "You drew Match as a kind of Referee; in the code Match has a Referee" in done.stdout
    assert "(1) in the code" in (tmp_path / "both.svg").read_text(encoding="utf-8")


def test_json_is_alone_on_standard_output(wrong):
    done = uml(CODE, "--against", wrong, "--format", "json")
    assert (done.returncode, json.loads(done.stdout)["matches"]) == (1, False)


def test_a_design_that_cannot_be_read_exits_with_2(wrong):
    wrong.write_text("classDiagram\nMatch -> Referee\n")
    done = uml(CODE, "--against", wrong)
    assert (done.returncode, done.stdout) == (2, "")
    assert "Line 2 of" in done.stderr
    assert "Traceback" not in done.stderr


def test_a_skeleton_from_the_command_line_matches_its_design(wrong, tmp_path):
    assert uml(wrong, "--skeleton", "-o", tmp_path / "game.py").returncode == 0
    assert uml(tmp_path / "game.py", "--against", wrong).returncode == 0
