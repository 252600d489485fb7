import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from oop_games.cli import main
from oop_games.maze import Explorer, MazeGame

MAZE = Path(__file__).parents[1] / "storage" / "samples" / "maze-v1.toml"
SOLUTION = "get torch;e;attack;attack;take all;s;open chest;get red;n;unlock;e;down"


def play(typed, *options):
    lines = typed.replace(";", "\n") + "\n" * bool(typed)
    return CliRunner().invoke(main, ["play", "maze", *map(str, options)], input=lines)


def scores(*options):
    return CliRunner().invoke(main, ["scores", *options])


@pytest.mark.parametrize(
    ("theme", "room"), [("dungeon", "Cellar Steps"), ("space-station", "Arrival Lock")]
)
def test_with_a_theme_the_name_leads_straight_into_the_first_room(theme, room):
    lines = play("Ada", "--theme", theme).stdout.splitlines()
    assert (lines[0], lines[2]) == ("Enter the player name and hit enter", f"== {room} ==")


@pytest.mark.parametrize(
    "typed", ["", "Ada", "Ada;1", "Ada;1;1;3;Ben", "Ada;1;1;1;1;1", "Ada;5", "Ada;what;quit"]
)
def test_the_game_ends_cleanly_when_the_input_does(typed):
    result = play(typed)
    assert (result.exit_code, result.stderr) == (0, "")


def test_a_maze_file_is_played_to_its_final_score_which_stays_out_of_the_table():
    output = play(f"Ada;{SOLUTION}", "--maze", MAZE, "--seed", 1).stdout
    assert "You have won!" in output
    assert "Final score: " in output
    assert json.loads(scores("--json").stdout) == []


def play_for_the_first_points():
    game = MazeGame("Ada", seed=1)
    explorer, lines = Explorer(), []
    while not game.score.total:
        lines.append(str(action := explorer.choose(game)))
        game.play(action)
    return game.score.total, play(";".join(["Ada", *lines]), "--theme", "dungeon", "--seed", 1)


def test_a_game_with_points_enters_the_table():
    total, result = play_for_the_first_points()
    (row,) = json.loads(scores("--json").stdout)
    assert f"Final score: {total} " in result.stdout
    assert (row["name"], row["total"]) == ("Ada", total)
    assert scores().stdout.splitlines()[1].split()[-2:] == [str(row["total"]), "quit"]


def test_the_menu_sets_up_a_game_and_continues_it():
    first = play("Ada;location;space;new game;healer;;yes;no;join Ben;wait;attack Ada;quit")
    assert "Ben hits Ada" in first.stdout
    assert "Arrival Lock" in first.stdout
    assert "Time: 2," in play("ada;continue").stdout
    assert "Cy has no game to continue." in play("Cy;2").stdout


def test_customize_writes_a_maze_to_edit_and_then_plays_it(tmp_path):
    path = tmp_path / "mine.toml"
    assert "Level 1: My maze" in play(f"Ada;customize;{path};customize;{path}").stdout


def test_a_saved_game_goes_on_where_it_stopped(tmp_path):
    path = tmp_path / "My Game.json"
    whole = play(f"Ada;{SOLUTION}", "--maze", MAZE, "--seed", 1).stdout
    play(f"Ada;get torch;e;save {path}", "--maze", MAZE, "--seed", 1)
    rest = play(SOLUTION.removeprefix("get torch;e;"), "--load", path).stdout
    assert whole.endswith(rest.partition("commands.\n")[2])
    assert "You have won!" in rest


def test_what_is_not_understood_or_not_allowed_costs_no_turn():
    output = play("Ada;xyzzy;;north;take moon;undo", "--maze", MAZE).stdout
    assert output.count("Time: 0,") == 6


def test_a_data_folder_that_cannot_be_used_does_not_stop_the_game(data_home, monkeypatch):
    (data_home / "file").write_text("in the way")
    monkeypatch.setenv("OOP_GAMES_HOME", str(data_home / "file"))
    total, result = play_for_the_first_points()
    assert (result.exit_code, f"Final score: {total} " in result.stdout) == (0, True)
    assert "scores will not be kept" in result.stdout


def test_scores_says_so_when_there_are_none_and_exits_2_on_a_damaged_database(data_home):
    assert scores().stdout == "There are no scores yet.\n"
    (data_home / "scores.sqlite").write_text("ruined " * 50)
    assert (scores().exit_code, "scores.sqlite" in scores().stderr) == (2, True)


def test_a_maze_that_cannot_be_finished_is_refused_before_the_name_is_asked(tmp_path):
    path = tmp_path / "stuck.toml"
    path.write_text(MAZE.read_text("utf-8").replace('"light"', '"bowl"'), "utf-8")
    result = play("Ada", "--maze", path)
    assert (result.exit_code, result.stdout) == (2, "")
    assert "stuck.toml" in result.stderr
    assert "lies in the dark" in result.stderr


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--theme", "moon"], "space-station"),
        (["--maze", "nowhere.toml"], "nowhere.toml"),
        (["--load", MAZE], "not a saved game"),
        (["--theme", "dungeon", "--level", 3], "not unlocked level 3"),
    ],
)
def test_bad_input_exits_2_with_the_cause(options, cause):
    result = play("Ada", *options)
    assert (result.exit_code, cause in result.stderr) == (2, True)


def test_players_named_in_the_menu_start_equipped_and_are_told_their_turns():
    output = play("Ada;new;;two;ADA;;Ben;rogue;;;wait;i").stdout
    assert output.count("Each player needs a name of their own.") == 2
    assert "Ben, your turn." in output
    assert "Ben (34/34 life) has 10 coins and strength 5.\n  rusty dagger" in output


def test_after_a_defeat_continue_goes_on_from_the_last_save(tmp_path):
    doom = "provoke" + ";wait" * 40
    typed = f"Ada;wait;wait;save {tmp_path / 'save.json'};{doom}"
    assert "Game over." in play(typed, "--theme", "dungeon", "--seed", 1).stdout
    assert "Time: 2," in play("Ada;continue").stdout


def test_a_new_game_warns_that_it_will_replace_the_one_under_continue():
    warning = "takes the place of the one under Continue"
    assert warning not in play("Ada;new;;;;;wait").stdout
    assert warning in play("Ada;new").stdout


def test_customize_adds_the_ending_to_a_name_and_takes_cancel_for_no_name(tmp_path, monkeypatch):
    (tmp_path / "here").mkdir()
    monkeypatch.chdir(tmp_path / "here")
    assert "Level 1: My maze" in play("Ada;5;cancel;5;cave;5;cave").stdout
    assert [path.name for path in Path().iterdir()] == ["cave.toml"]
