import pytest

from oop_games.core import IllegalAction
from oop_games.maze import Explorer, Go, MazeGame
from oop_games.storage.saves import load_game, save_game
from oop_games.ui.maze_menu import MazeMenu
from tests.maze.small_mazes import corridor, tell


def at_the_exit(menu):
    game, explorer = menu.new_game(), Explorer()
    game.history.enabled = False
    while (action := explorer.choose(game)) != Go("down"):
        game.play(action)
    game.history.enabled = True
    return game


def test_finishing_a_level_records_the_score_and_unlocks_the_next():
    menu = MazeMenu("Ada", seed=1)
    with pytest.raises(IllegalAction, match="not unlocked level 2"):
        menu.new_game(level=2)
    game = at_the_exit(menu)
    game.do("down")
    assert [(row.total, row.outcome) for row in menu.high_scores()] == [
        (game.score.total, "playing")
    ]
    returning = MazeMenu("ADA")
    assert returning.new_game(level=2).level.number == 2
    assert returning.continue_game().status() == game.status()
    returning.choose_location("space-station")
    assert returning.unlocked_levels() == [1]


def test_neither_undo_nor_a_reload_enters_a_run_twice(tmp_path):
    menu = MazeMenu("Ada", seed=1)
    game = at_the_exit(menu)
    save_game(game, tmp_path / "save.json")
    game.do("down")
    game.undo()
    game.do("down")
    menu.quit(game)
    MazeMenu("Ada").follow(load_game(tmp_path / "save.json")).do("down")
    menu.quit(menu.continue_game())
    assert len(menu.high_scores()) == 1
    menu.quit(at_the_exit(menu))
    assert len(menu.high_scores()) == 2


def test_a_game_made_in_code_is_entered_once_however_often_it_is_loaded(tmp_path):
    save_game(MazeGame("Ada", seed=1), tmp_path / "save.json")
    menu = MazeMenu("Ada")
    for _ in range(2):
        game = menu.follow(load_game(tmp_path / "save.json"))
        Explorer().play(game, last_level=1)
    assert [row.total for row in menu.high_scores()] == [game.score.total]


def test_neither_a_custom_maze_nor_a_game_without_points_enters_the_table():
    menu = MazeMenu("Ada", seed=1)
    assert "You have won" in tell(menu.new_game(plan=corridor()), "e", "e", "down")
    game = menu.new_game()
    game.do("wait")
    assert menu.quit(game)
    assert menu.high_scores() == []


def test_trying_a_custom_maze_does_not_displace_the_game_to_continue():
    menu = MazeMenu("Ada", seed=1)
    game = menu.new_game()
    game.do("wait")
    assert menu.quit(game)
    trial = menu.new_game(plan=corridor())
    trial.do("e")
    assert not menu.quit(trial)
    tell(trial, "e", "down")
    assert not menu.continue_game().is_custom


def test_with_a_database_that_cannot_be_opened_the_player_is_told_once_and_plays_on(data_home):
    (data_home / "scores.sqlite").write_text("ruined " * 50)
    menu = MazeMenu("Ada", seed=1)
    game = at_the_exit(menu)
    (notice,) = menu.take_notices()
    assert "scores.sqlite" in notice
    game.do("down")
    assert (game.level.number, menu.take_notices()) == (2, [])
    assert (data_home / "scores.sqlite").read_text() == "ruined " * 50
