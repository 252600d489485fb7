import json
import subprocess
import sys
from pathlib import Path

import pytest

from oop_games import maze
from oop_games.maze import Explorer, MazeGame
from oop_games.maze.building.locations import builder_for
from oop_games.storage.saves import load_game, save_game
from tests.maze.small_mazes import corridor, names, start, tell

SAMPLE = Path(__file__).parent / "samples" / "maze-save-v1.json"


def rest_of(game):
    game.history.enabled = False
    told = len(game.events)
    Explorer().play(game)
    return [str(event) for event in game.events[told:]], game.status()


@pytest.mark.parametrize(("seed", "location"), [(1, "dungeon"), (2, "space station")])
def test_a_save_taken_in_a_fight_resumes_exactly(seed, location, tmp_path):
    game = MazeGame(["Ada", "Ben"], builder=builder_for(location), seed=seed, level=4)
    game.history.enabled = False
    explorer = Explorer()
    while not (game.enemies and game.party.heroes[0].is_blocking and game.hero.name == "Ben"):
        game.play(explorer.choose(game))
    save_game(game, tmp_path / "save.json")
    assert rest_of(load_game(tmp_path / "save.json")) == rest_of(game)
    entries = json.loads((tmp_path / "save.json").read_text())["entries"].values()
    assert [entry["extra"] for entry in entries if "extra" in entry] == []


def test_a_save_of_version_1_opens_in_the_middle_of_its_fight():
    game = load_game(SAMPLE)
    assert (names(game.enemies), names(game.party.players)) == (["giant snail"], ["Ada", "Ben"])
    assert (game.hero.name, game.turns, game.party.heroes[0].is_blocking) == ("Ben", 3, True)
    assert "You have won!" in rest_of(game)[0][-1]


def test_the_score_keeper_listens_once_after_loading_into_a_game(tmp_path):
    game = start(corridor(hall=[maze.ItemPlan("key")]))
    save_game(game, tmp_path / "save.json")
    for loaded in (load_game(tmp_path / "save.json"), load_game(tmp_path / "save.json", into=game)):
        tell(loaded, "take key")
        assert loaded.score.total == 10


def test_a_process_killed_while_saving_leaves_the_last_save_whole(tmp_path):
    path = tmp_path / "save.json"
    save_game(start(corridor()), path)
    writer = """
import os, sys
from oop_games.maze import MazeGame
from oop_games.storage.saves import save_game
os.fsync = lambda file: (print("writing", flush=True), sys.stdin.read())
save_game(MazeGame("Ben"), sys.argv[1])
"""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", writer, path], **pipes) as process:
        assert process.stdout.readline().strip() == b"writing"
        process.kill()
    assert load_game(path).hero.name == "Ada"
