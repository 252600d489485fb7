import json

import pytest
from click.testing import CliRunner

from oop_games.cli import main


def run(line):
    return CliRunner().invoke(main, ["simulate", *line.split()])


def figures(line):
    result = run(f"{line} --seed 1 --json")
    assert (result.exit_code, result.stderr) == (0, "")
    return json.loads(result.stdout)


def test_snakes_gives_its_means():
    data = figures("snakes --games 500")
    assert data["games"] == 500
    assert (data["mean_rolls"], data["mean_points"]) == pytest.approx((11.2, 9.8), abs=0.6)


def test_monopoly_gives_wins_in_the_order_of_the_bots():
    data = figures("monopoly --games 2 --bots walker,greedy")
    assert (data["games"], data["finished"], data["wins"]) == (2, 2, [0, 2])
    assert len(data["landings"]) == 40


def test_monopoly_takes_rules_and_a_round_limit():
    data = figures("monopoly --games 2 --bots walker,walker --rules basic --max-rounds 7")
    assert data["turns"] == sum(data["landings"]) == 2 * 2 * 7


def test_the_maze_counts_the_games_solved():
    assert figures("maze --games 1 --theme space-station")["solved"] == 1


def test_without_json_the_exact_answer_stands_beside_the_simulated_one():
    assert "11.20" in run("snakes --games 10").stdout


@pytest.mark.parametrize(
    "line",
    [
        "chess",
        "snakes --games 0",
        "snakes --jobs 0",
        "snakes --bots greedy,greedy",
        "monopoly --bots greedy",
        "monopoly --bots greedy,clever",
        "monopoly --max-rounds 0",
        "maze --theme moon",
    ],
)
def test_bad_input_exits_2_with_a_message_on_standard_error(line):
    result = run(f"{line} --json")
    assert (result.exit_code, result.stdout) == (2, "")
    assert "Error" in result.stderr
