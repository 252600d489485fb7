"""Saves that the first release wrote. They must always load: add samples, and never change one."""

import json
from pathlib import Path
from random import Random
from zipfile import ZipFile

import pytest

from oop_games import load_game, save_game
from oop_games.maze import Explorer, MazeGame
from oop_games.storage import StorageError
from oop_games.storage.records import KINDS, record_of
from oop_games.ui.maze_menu import MazeMenu
from tests.storage import students_parts

SAMPLES = Path(__file__).parent / "samples"
EXPECTED = json.loads((SAMPLES / "saves-v1.expected.json").read_text(encoding="utf-8"))
with ZipFile(SAMPLES / "saves-v1.zip") as archive:
    SAVES = {name: archive.read(name) for name in archive.namelist()}
each_save = pytest.mark.parametrize("name", EXPECTED)


def opened(name, folder):
    (folder / name).write_bytes(SAVES[name])
    return load_game(folder / name)


def require_kept(old, new):
    """Every value of the old entries is in the new ones, whatever numbers those have now."""
    numbers, waiting = {}, [({"ref": "0"}, {"ref": "0"}, "game")]
    for was, now, place in waiting:
        if isinstance(was, dict) and "ref" in was:
            if was["ref"] not in numbers:
                waiting.append((old[was["ref"]], new[now["ref"]], place))
            assert numbers.setdefault(was["ref"], now["ref"]) == now["ref"], place
        elif isinstance(was, dict):
            assert was.keys() <= now.keys(), place
            waiting += [(was[key], now[key], f"{place}.{key}") for key in was]
        elif isinstance(was, list):
            waiting += [(a, b, place) for a, b in zip(was, now, strict=True)]
        else:
            assert was == now, place


@each_save
def test_a_save_opens_as_it_was_left_and_loses_nothing(name, tmp_path):
    game, expected = opened(name, tmp_path), EXPECTED[name]
    assert ", ".join(f"{k}: {v}" for k, v in game.status().items()) == expected["status"]
    assert set(expected["offers"]) <= set(map(str, game.legal_actions()))
    assert str(getattr(game, "state", "")) == expected.get("decision", "")
    save_game(game, tmp_path / "again.json")
    old, new = json.loads(SAVES[name]), json.loads((tmp_path / "again.json").read_bytes())
    assert (new["log"], new["undo_allowed"]) == (old["log"], old["undo_allowed"])
    require_kept(old["entries"], new["entries"])


@each_save
def test_a_save_can_be_played_on_and_started_again(name, tmp_path):
    game, random = opened(name, tmp_path), Random(1)
    at_first = game.status()
    game.history.enabled = False
    explorer = Explorer()
    for _ in range(150):
        if not game.is_over():
            is_maze = isinstance(game, MazeGame)
            game.play(explorer.choose(game) if is_maze else random.choice(game.legal_actions()))
    assert game.status() != at_first or name == "monopoly-game-over.json"
    game.restart()
    assert (game.events, game.is_over()) == ([], False)
    assert game.play(game.legal_actions()[0])


def test_a_students_values_come_back_as_they_were(tmp_path):
    junk = opened("snakes.json", tmp_path).tower.floor(6).junk
    assert repr(junk) == repr(students_parts.Attic(6).junk)
    assert junk["shared"][0] is junk["shared"][1]


def test_a_game_kept_for_continue_is_found_under_its_players_name(data_home):
    (data_home / "continue").mkdir()
    (data_home / "continue/maze-fdee430d40bd57de.json").write_bytes(SAVES["maze-dungeon.json"])
    assert MazeMenu("ADA").continue_game().level.number == 5


def test_every_field_of_every_kind_is_in_some_sample():
    entries = [entry for save in SAVES.values() for entry in json.loads(save)["entries"].values()]
    objects = [entry for entry in entries if entry["type"] == "object"]
    assert set(KINDS) - {entry["kind"] for entry in objects} == set()
    seen = {(record_of(entry["kind"]), field) for entry in objects for field in entry["fields"]}
    needed = {
        (record, field)
        for _, record in KINDS.values()
        for field, about in record.model_fields.items()
        if about.is_required()
    }
    assert needed - seen == set()
    assert [entry for entry in objects if "extra" in entry and "yours" not in entry] == []


@pytest.mark.parametrize("name", ["snakes.json", "monopoly-duel.json", "maze-dungeon.json"])
def test_a_newer_save_is_refused_by_name(name, tmp_path):
    (tmp_path / name).write_text(json.dumps(json.loads(SAVES[name]) | {"version": 99}))
    with pytest.raises(StorageError, match=f"{name}.*format 99.*Upgrade"):
        load_game(tmp_path / name)
