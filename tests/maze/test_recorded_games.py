import pytest

from oop_games.maze import MazeGame
from oop_games.maze.verbs import all_verbs
from tests.maze.recorded_games import GAMES, recordings


@pytest.mark.parametrize("name", GAMES)
def test_a_recorded_game_replays_unchanged(name, monkeypatch):
    # A verb that another test has defined would join these games too.
    ours = [verb for verb in all_verbs() if verb.__module__.startswith("oop_games.")]
    monkeypatch.setattr(MazeGame, "known_verbs", lambda _game: list(ours))
    told, recorded = GAMES[name](), recordings()[name]
    for number, (now, then) in enumerate(zip(told, recorded, strict=False)):
        assert now == then, f"Line {number} differs, after {recorded[:number][-3:]}"
    assert len(told) == len(recorded)
