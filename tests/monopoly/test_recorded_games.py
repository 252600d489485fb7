from pathlib import Path

import pytest

from tests.monopoly.recorded_games import log_of, read

GAMES = read(Path(__file__).with_name("samples") / "logs-v1.json.xz")


@pytest.mark.parametrize("game", GAMES, ids=lambda game: "{}, {}, seed {}".format(*game))
def test_a_seeded_game_goes_as_it_always_has(game):
    *set_up, recorded = game
    assert log_of(*set_up) == recorded
