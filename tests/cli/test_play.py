import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from oop_games.cli import main

SAMPLE = (Path(__file__).parent / "samples" / "snakes-output.txt").read_text()


def play(typed, *options):
    return CliRunner().invoke(main, ["play", "snakes", *map(str, options)], input=typed)


@pytest.mark.parametrize(
    "typed",
    ["Player One" + "\n" * 7, "\ufeff Player One " + "\r\n" * 7],
    ids=["clean", "from Windows"],
)
def test_the_sample_game_prints_exactly_the_sample(typed):
    command = [sys.executable, "-X", "utf8", "-m", "oop_games", "play", "snakes"]
    done = subprocess.run(
        [*command, "--dice", "2,1,2,2,2,1"], input=typed, capture_output=True, encoding="utf-8"
    )
    assert (done.returncode, done.stdout, done.stderr) == (0, SAMPLE, "")


@pytest.mark.parametrize("typed", ["", "Ada\n", "Ada\n\n", "Ada\nQUIT\n\n\n"])
def test_the_game_ends_cleanly_when_the_input_does(typed):
    result = play(typed, "--dice", "2")
    assert (result.exit_code, result.stderr) == (0, "")
    assert result.stdout.count("Dice gave") == (typed == "Ada\n\n")


def test_a_blank_name_is_asked_for_again():
    assert play("\n \nAda\n").stdout.count("Enter the player name") == 3


def test_one_seed_gives_one_game():
    first, again, other = (play("Ada" + "\n" * 200, "--seed", s).stdout for s in (1, 1, 2))
    assert first == again != other
    assert "Game over" in first


def test_a_saved_game_goes_on_where_it_stopped(tmp_path):
    path = tmp_path / "my game.json"
    play(f"Player One\n\n\n\nsave {path}\n", "--dice", "2,1,2,2,2,1")
    lines = play("\n\n\n", "--load", path).stdout.splitlines()
    assert lines[0] == "Player: Player One, Floor: 10, Points: 6"
    assert lines[1:] == SAMPLE.splitlines()[18:]


def test_undo_and_a_refused_save_cost_nothing(tmp_path):
    output = play(f"Ada\nundo\n\nundo\nsave {tmp_path}\n\n", "--dice", "1,2").stdout
    assert "There is nothing to undo." in output
    assert "Cannot save" in output
    assert output.count("Dice gave 1") == 2


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--dice", "1,3"], "not '3'"),
        (["--dice", ""], "1 or 2"),
        (["--seed", "x"], "--seed"),
        (["--load", "nowhere.json"], "nowhere.json"),
    ],
)
def test_bad_input_exits_2_with_the_cause(options, cause):
    result = play("Ada\n", *options)
    assert (result.exit_code, result.stdout) == (2, "")
    assert cause in result.stderr
