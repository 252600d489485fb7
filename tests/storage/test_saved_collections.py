import json
from collections import OrderedDict, defaultdict, namedtuple
from pathlib import Path

import pytest

from oop_games import load_game, save_game
from oop_games.snakes import SnakesAndLadders
from oop_games.storage import StorageError
from tests.introspection.test_snapshot import KINDS, suspicious
from tests.storage.students_collections import Luck, Point, Stack, one_of_each

SAMPLE = Path(__file__).parent / "samples" / "save-v2.json"


def saved(held, folder):
    game = SnakesAndLadders("Ada", seed=1)
    game.player.held = held
    save_game(game, folder / "game.json")
    return folder / "game.json"


@pytest.mark.parametrize("is_frozen", [True, False])
def test_each_kind_of_collection_comes_back_as_it_was(is_frozen, tmp_path):
    *loaded, luck = load_game(SAMPLE if is_frozen else saved(one_of_each(), tmp_path)).player.held
    assert [(type(each), repr(each)) for each in loaded] == [
        (type(each), repr(each)) for each in one_of_each()[:-1]
    ]
    stack, purse, _, prize, *_ = loaded
    assert (stack, stack.owner) == ([1, 2, 3], "Ada")
    assert purse.owner is prize.winners is stack
    assert (type(luck), luck.random()) == (Luck, Luck(5).random())


@pytest.mark.parametrize("kind", KINDS)
def test_saving_and_loading_call_no_method_of_a_students_collection(kind, tmp_path):
    collection, calls = suspicious(kind)
    path = saved(collection, tmp_path)
    assert set(calls) <= {"__getattribute__"}  # which `isinstance` calls
    calls.clear()
    loaded = load_game(path).player.held
    assert calls == []
    assert (type(loaded), repr(loaded)) == (type(collection), repr(collection))


@pytest.mark.parametrize(
    ("held", "version"), [([(1, 2)], 1), (Point(1, 2), 2), (OrderedDict(), 2), (Stack("Ada"), 2)]
)
def test_a_save_has_the_oldest_version_that_can_hold_it(held, version, tmp_path):
    assert json.loads(saved(held, tmp_path).read_text())["version"] == version


def test_a_namedtuple_whose_fields_have_changed_is_refused(tmp_path):
    path = saved(namedtuple("Size", "width height")(1, 2), tmp_path)
    _newer = namedtuple("Size", "height width")
    with pytest.raises(StorageError, match=r"Size must have the fields .*: width, height"):
        load_game(path)


def test_a_missing_class_is_named(tmp_path):
    path = saved(Stack("Ada"), tmp_path)
    path.write_text(path.read_text().replace("Stack", "Heap"))
    with pytest.raises(StorageError, match=r"your class Heap \(a kind of list\)"):
        load_game(path)


def test_a_defaultdict_with_a_function_of_the_students_is_refused(tmp_path):
    with pytest.raises(StorageError, match=r"Player.held holds a defaultdict.*int, float"):
        saved(defaultdict(lambda: 5), tmp_path)
