import json
import sys
from collections import Counter, defaultdict, deque
from enum import Enum
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from oop_games import load_game, save_game
from oop_games.core import Game
from oop_games.monopoly import Monopoly
from oop_games.snakes import Dice, FixedDice, Floor, Snake, SnakesAndLadders
from oop_games.storage import StorageError, saves

SAMPLE = Path(__file__).parent / "samples" / "save-v1.json"


class Cupboard(Floor):
    def __init__(self, number, content):
        super().__init__(number)
        self.content = content


class Temper(Enum):
    CROSS = 1


class SlottedDie:
    __slots__ = ("throws",)

    def __init__(self):
        self.throws = 0

    def roll(self):
        self.throws += 1
        return 1


class GuardedPlayer:
    def __init__(self):
        self.name, self.points, self._position = "Bo", 0, None

    @property
    def position(self):
        return self._position

    def move_to(self, number):
        self._position = number

    def add_points(self, points):
        self.points += points


class Nim(Game):
    saveable = True

    def __init__(self):
        super().__init__()
        self.piles = [3, 4]

    def actions(self):
        return []

    def is_over(self):
        return False


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.json"


def reloaded(game, path):
    save_game(game, path)
    return load_game(path)


def finish(game):
    while not game.is_over():
        game.take_turn()
    return list(map(str, game.events))


@given(seed=st.integers(), turns=st.integers(0, 4))
def test_a_loaded_game_goes_on_exactly_as_the_saved_one(tmp_path_factory, seed, turns):
    game = SnakesAndLadders("Zoë", seed=seed, floors=[Snake(7, tail=4)])
    for _ in range(turns):
        game.take_turn()
    loaded = reloaded(game, tmp_path_factory.mktemp("saves") / "game.json")
    assert finish(loaded) == finish(game)


@pytest.mark.parametrize(
    "encode",
    [
        str.encode,
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    ],
)
def test_a_save_of_version_1_opens_whole(path, encode):
    path.write_bytes(encode(SAMPLE.read_text()))
    game = load_game(path)
    assert game.status() == {"Player": "Zoë", "Floor": 3, "Points": 3}
    assert str(game.events[0]) == "Dice gave 1"
    assert game.tower.floor(6).content == {"keys": [1, (2, 3)], "mood": Temper.CROSS}
    assert [game.dice.roll() for _ in range(8)] == [1, 2, 2, 2, 2, 1, 1, 2]


@pytest.mark.parametrize(
    "content",
    [
        {1: "a", (2, 3): {4}, None: frozenset([5])},
        [float("inf"), 1.5, True, range(3), "\ud800"],
        deque([1], maxlen=2),
        Counter("aab"),
        defaultdict(list, a=[1]),
        Temper.CROSS,
    ],
)
def test_your_subclass_keeps_its_own_attributes(path, content):
    floor = reloaded(SnakesAndLadders("Ada", floors=[Cupboard(6, content)]), path).tower.floor(6)
    assert type(floor) is Cupboard
    assert (type(floor.content), floor.content) == (type(content), content)


def test_what_was_shared_is_still_shared(path):
    die, circle = Dice(2), []
    circle += [circle, die]
    floors = [Cupboard(6, circle), Cupboard(7, circle)]
    game = reloaded(SnakesAndLadders("Ada", dice=die, floors=floors), path)
    content = game.tower.floor(6).content
    assert content is game.tower.floor(7).content is content[0]
    assert content[1] is game.dice


def test_a_die_and_a_player_that_inherit_nothing_are_saved_too(path):
    game = SnakesAndLadders(GuardedPlayer(), dice=SlottedDie())
    game.take_turn()
    loaded = reloaded(game, path)
    assert (loaded.player.position, loaded.dice.throws) == (0, 1)


def test_a_new_game_after_loading_goes_back_to_the_real_start(path):
    game = SnakesAndLadders(GuardedPlayer(), dice=SlottedDie())
    game.take_turn()
    loaded = reloaded(game, path)
    player = loaded.player
    loaded.restart()
    assert (loaded.player, player.position, loaded.events) == (player, None, [])


def test_saving_does_not_disturb_the_game(path):
    games = [SnakesAndLadders("Ada", dice=Dice(2, seed=3)) for _ in range(2)]
    for game in games:
        game.take_turn()
    save_game(games[0], path)
    assert finish(games[0]) == finish(games[1])


def test_loading_into_a_game_can_be_undone():
    game = SnakesAndLadders("Ada", dice=FixedDice([1]))
    game.take_turn()
    player = game.player
    assert load_game(SAMPLE, into=game) is game
    assert game.player.name == "Zoë"
    game.undo()
    assert game.player is player
    assert len(game.events) == 4


def test_your_own_game_saves_if_it_opts_in(path, monkeypatch):
    assert reloaded(Nim(), path).piles == [3, 4]
    with pytest.raises(StorageError, match="holds a game of Nim"):
        load_game(path, into=SnakesAndLadders("Ada"))
    monkeypatch.setattr(Nim, "saveable", False)
    with pytest.raises(StorageError, match="saveable = True"):
        save_game(Nim(), path)


@pytest.mark.parametrize("name", ["Wardrobe", "Popen", "this"])
def test_a_class_that_you_have_not_defined_is_named_and_never_imported(path, name):
    path.write_text(SAMPLE.read_text().replace("Cupboard", name))
    with pytest.raises(StorageError, match=f"Define {name} first"):
        load_game(path)
    assert "this" not in sys.modules


def test_what_cannot_be_saved_is_named_and_the_old_save_is_kept(path):
    save_game(SnakesAndLadders("Ada"), path)
    with pytest.raises(StorageError, match=r"Cupboard.content holds a value of type function"):
        save_game(SnakesAndLadders("Bo", floors=[Cupboard(6, [lambda: 1])]), path)
    assert load_game(path).player.name == "Ada"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (SAMPLE.read_text()[:500], "damaged"),
        ('{"cells": []}', "not a saved game"),
        ("[" * 100_000, "damaged"),
        (SAMPLE.read_text().replace('"version": 1', '"version": 99'), "format 99.*Upgrade"),
    ],
    ids=["cut short", "a notebook", "nested", "newer"],
)
def test_a_damaged_newer_or_foreign_file_is_refused_by_name_and_never_overwritten(
    path, text, cause
):
    path.write_text(text)
    with pytest.raises(StorageError, match=f"game.json.*{cause}"):
        load_game(path)
    with pytest.raises(StorageError, match="name is taken"):
        save_game(SnakesAndLadders("Ada"), path)
    assert path.read_text() == text


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"position": 3', '"position": 99', "no floor 99"),
        ('"points": 3', '"points": "many"', "points"),
        ('"faces": 2', '"faces": 0', "faces"),
        ('"number": 7', '"number": 9', "cannot both be floor 9"),
        ('"snakes.ladder"', '"snakes.rope"', "snakes.rope"),
    ],
)
def test_a_save_that_makes_no_sense_is_refused_and_the_game_is_kept(path, old, new, cause):
    path.write_text(SAMPLE.read_text().replace(old, new))
    game = SnakesAndLadders("Ada")
    with pytest.raises(StorageError, match=cause):
        load_game(path, into=game)
    assert game.player.name == "Ada"


@given(st.data())
def test_any_one_changed_value_either_loads_or_is_refused(tmp_path_factory, data):
    node = save = json.loads(SAMPLE.read_text())
    while True:
        key = data.draw(st.sampled_from(list(node if isinstance(node, dict) else range(len(node)))))
        if not isinstance(node[key], dict | list) or not node[key] or data.draw(st.booleans()):
            break
        node = node[key]
    node[key] = data.draw(st.sampled_from([None, -1, "x", [], {}, {"ref": "0"}]))
    path = tmp_path_factory.mktemp("saves") / "game.json"
    path.write_text(json.dumps(save))
    try:
        game = load_game(path)
    except StorageError as error:
        assert "game.json" in str(error)
    else:
        assert game.take_turn()


def test_a_missing_or_huge_file_is_refused(path, monkeypatch):
    with pytest.raises(StorageError, match="no such file"):
        load_game(path)
    monkeypatch.setattr(saves, "MAX_MEGABYTES", 0)
    with pytest.raises(StorageError, match="too large"):
        load_game(SAMPLE)


def test_a_subclass_of_a_librarys_class_is_refused_with_the_reason(tmp_path):
    class Bag(Exception):
        def roll(self):
            return 1

    with pytest.raises(
        StorageError, match=r"Bag \(a subclass of Exception\), which cannot be saved"
    ):
        save_game(SnakesAndLadders("A", dice=Bag()), tmp_path / "game.json")


def test_an_entry_whose_type_differs_from_its_opening_is_refused_by_number(path):
    game = SnakesAndLadders("A", dice=FixedDice([1]))
    game.take_turn()
    save_game(game, path)
    save = json.loads(path.read_text())
    number = next(iter(save["opening"]))
    save["entries"][number]["type"] = "wardrobe"
    path.write_text(json.dumps(save))
    with pytest.raises(StorageError, match=f"entry {number} cannot have the type 'wardrobe'"):
        load_game(path)


def test_a_name_that_starts_with_a_tilde_is_just_a_name(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert reloaded(SnakesAndLadders("Ada"), "~draft").player.name == "Ada"
    assert (tmp_path / "~draft").exists()


def test_two_classes_of_one_name_are_told_apart_by_their_modules(path):
    twins = [type("Twin", (Floor,), {"__module__": module}) for module in ("north", "south")]
    game = reloaded(SnakesAndLadders("Ada", floors=[twins[0](6), twins[1](7)]), path)
    assert [type(game.tower.floor(number)) for number in (6, 7)] == twins


@pytest.mark.parametrize("moves", [0, 3, 40])
def test_loading_into_monopoly_keeps_each_player_and_square_and_spares_other_games(moves, tmp_path):
    saved = Monopoly(["Ada", "Ben"], seed=1, rules="everything")
    game, other = Monopoly(["Ben", "Ada"], seed=2), Monopoly(["Cy", "Di"])
    for _ in range(moves):
        saved.play(saved.legal_actions()[0])
    save_game(saved, tmp_path / "saved.json")
    (ben, ada), squares = game.players, list(game.board)
    load_game(tmp_path / "saved.json", into=game)
    assert (list(game.players), list(game.board)) == ([ada, ben], squares)
    assert (ada.name, game.rules, other.rules.battle) == ("Ada", saved.rules, 0)
    for _ in range(20):
        told = [[str(e) for e in each.play(each.legal_actions()[0])] for each in (game, saved)]
        assert told[0] == told[1]
