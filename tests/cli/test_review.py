import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from oop_games.cli import main

CASES = Path(__file__).parents[1] / "review/cases"
FAULTY, CLEAN = CASES / "shared_state/src", CASES / "clean_3/src"


def run(*arguments):
    return CliRunner().invoke(main, ["review", *map(str, arguments)])


def test_a_finding_exits_with_1_and_a_clean_program_with_0():
    faulty, clean = run(FAULTY), run(CLEAN)
    assert (faulty.exit_code, clean.exit_code) == (1, 0)
    assert "1. shared-state: shop.py, line 16" in faulty.stdout
    assert "nothing to change" in clean.stdout


def test_json_is_all_that_is_printed():
    content = json.loads(run(FAULTY, "--format", "json").stdout)
    assert list(content) == ["version", "findings", "concepts", "problems"]
    assert list(content["findings"][0]) == ["rule", "class", "file", "line", "message"]


@pytest.mark.parametrize(
    ("name", "start"), [("r.html", "<!doctype"), ("r.json", "{"), ("r", "What")]
)
def test_the_extension_of_the_output_is_the_format(name, start, tmp_path):
    result = run(CLEAN, "-o", tmp_path / name)
    assert (result.exit_code, result.stdout) == (0, "")
    assert (tmp_path / name).read_text(encoding="utf-8").startswith(start)


def test_bad_input_exits_with_2_and_names_the_cause(tmp_path):
    (tmp_path / "game.py").write_text("class Game\n")
    refusals = {
        "There is no file or folder": run(tmp_path / "missing"),
        "game.py, line 1": run(tmp_path),
        "would overwrite": run(CLEAN, "-o", tmp_path / "game.py"),
        "in .html, .json or .txt": run(CLEAN, "-o", tmp_path / "review.pdf"),
    }
    for words, result in refusals.items():
        assert (result.exit_code, result.stdout) == (2, "")
        assert words in result.stderr
    assert (tmp_path / "game.py").read_text() == "class Game\n"
