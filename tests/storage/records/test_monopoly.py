import inspect
import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from oop_games.introspection.lookup import subclasses
from oop_games.introspection.origin import is_ours
from oop_games.monopoly import (
    Account,
    Bidding,
    Bot,
    BotMove,
    Buying,
    Capturing,
    Card,
    Considering,
    DropOut,
    Duel,
    FacingRent,
    InDebt,
    InJail,
    Monopoly,
    Rules,
    Siege,
    Square,
    TakingOverMortgage,
)
from oop_games.monopoly.state import Step
from oop_games.storage import StorageError
from oop_games.storage.records import KINDS
from oop_games.storage.saves import load_game, save_game

SAMPLE = Path(__file__).parents[1] / "samples" / "monopoly-v1.json"
PENDING = [
    Bidding,
    InDebt,
    Considering,
    Duel,
    Siege,
    Buying,
    FacingRent,
    Capturing,
    TakingOverMortgage,
    InJail,
]


def game_in(state):
    for seed in range(30):
        rules = Rules.named("everything").but(starting_cash=300)
        game = Monopoly(["bot:random"] * 4, rules=rules, seed=seed)
        game.history.enabled = False
        while not game.is_over() and game.round < 20:
            game.play(BotMove())
            if type(game.state) is state and game.round > 2:
                return game
    raise AssertionError(f"No game reached {state.__name__}.")


@pytest.mark.parametrize("state", PENDING, ids=lambda state: state.__name__)
def test_a_game_saved_in_the_middle_of_a_decision_goes_on_exactly(state, tmp_path):
    game = game_in(state)
    save_game(game, tmp_path / "game.json")
    loaded = load_game(tmp_path / "game.json")
    loaded.history.enabled = False
    assert (type(loaded.state), str(loaded.state)) == (state, str(game.state))
    assert loaded.play_bots(rounds=8) == game.play_bots(rounds=8) != []
    entries = json.loads((tmp_path / "game.json").read_text())["entries"].values()
    assert [entry for entry in entries if "extra" in entry] == [], "every attribute has a field"


def test_every_class_of_ours_that_a_game_can_hold_has_a_kind():
    held = [cls for base in (Step, Square, Card, Bot, Account) for cls in subclasses(base)]
    saved = {cls for cls, _ in KINDS.values()}
    unsaved = [
        cls for cls in held if is_ours(cls) and not inspect.isabstract(cls) and cls not in saved
    ]
    assert [cls.__name__ for cls in unsaved] == [
        "BetweenMoves",
        "RentCard",
        "Negotiator",
    ]  # it is only ever a parent


def test_the_first_format_still_loads():
    game = load_game(SAMPLE)
    assert str(game.state) == "Bob may bid for Baltic Avenue (price $60). Ada has bid $20."
    game.play(DropOut())
    game.play_bots()
    game.restart()
    assert (str(game.state), game.rules) == ("Ada is ready to roll.", Rules.named("everything"))


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('"cash": 1500', '"cash": -1'),
        ('"houses": 2,', '"houses": 7,'),
        ('"position": 39', '"position": 40'),
    ],
)
def test_a_value_out_of_range_is_refused(old, new, tmp_path):
    (path := tmp_path / "bad.json").write_text(SAMPLE.read_text().replace(old, new))
    with pytest.raises(StorageError, match="Something in it is wrong"):
        load_game(path)


@given(data=st.data())
def test_a_damaged_field_is_refused_or_harmless(data, tmp_path_factory):
    save = json.loads(SAMPLE.read_text())
    objects = [entry["fields"] for entry in save["entries"].values() if entry.get("fields")]
    fields = data.draw(st.sampled_from(objects))
    fields[data.draw(st.sampled_from(list(fields)))] = data.draw(
        st.sampled_from([None, -1, "x", 99, {"ref": "0"}])
    )
    (path := tmp_path_factory.mktemp("saves") / "bad.json").write_text(json.dumps(save))
    try:
        game = load_game(path)
    except StorageError as refusal:
        assert "bad.json" in str(refusal)
    else:
        assert game.play(game.legal_actions()[0])
