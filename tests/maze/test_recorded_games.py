import pytest

from tests.maze.recorded_games import GAMES, recordings


@pytest.mark.parametrize("name", GAMES)
def test_a_recorded_game_replays_unchanged(name):
    told, recorded = GAMES[name](), recordings()[name]
    for number, (now, then) in enumerate(zip(told, recorded, strict=False)):
        assert now == then, f"Line {number} differs, after {recorded[:number][-3:]}"
    assert len(told) == len(recorded)
