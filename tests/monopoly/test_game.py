import runpy
from pathlib import Path

import pytest

from oop_games.core import BrokenRule
from oop_games.monopoly import (
    Bot,
    Build,
    BuildTurret,
    Bundle,
    Buy,
    Decline,
    EndingTurn,
    EndTurn,
    FixedDice,
    JailCard,
    Monopoly,
    OfferTrade,
    Player,
    RandomBot,
    Roll,
    Rules,
    Square,
)
from tests.monopoly.table import BROWNS, own, play, table

INVARIANTS = Path(__file__).parents[2] / "benchmarks" / "monopoly_invariants.py"


@pytest.mark.parametrize("seed", range(25))
def test_the_books_balance_after_every_action_of_a_random_game(seed):
    assert runpy.run_path(INVARIANTS)["play_checked"](seed)["Roll"] > 0


@pytest.mark.parametrize("seed", range(25, 35))
def test_the_books_balance_in_a_longer_random_game(seed):
    play_checked = runpy.run_path(INVARIANTS)["play_checked"]
    assert play_checked(seed, max_rounds=25, menu_share=0.02)["Roll"] > 0


def test_the_base_game_has_no_add_on():
    game, a, b = table(3, 3, rules="basic")
    brown, _ = own(game, a, *BROWNS)
    for move in (Build(brown), BuildTurret(brown), OfferTrade(b, Bundle(deeds=[brown]))):
        assert game.why_not(move) == "That is not part of this game's rules."
    play(game, Roll(), Decline())
    assert type(game.state) is EndingTurn


def test_a_move_at_the_wrong_moment_says_what_is_pending():
    game, _, _ = table()
    game.play(Roll())
    assert game.why_not(Roll()) == "You cannot do that now. A may buy Baltic Avenue for $60."


@pytest.mark.parametrize("is_draw", [False, True])
def test_a_round_limit_ends_the_game_on_net_worth(is_draw):
    game, _, b = table(4, 6, max_rounds=2)
    if not is_draw:
        own(game, b, 1, mortgaged=True)
    play(game, *[Roll(), EndTurn()] * 4)
    assert (game.is_over(), game.turns_played, game.round) == (True, 4, 2)
    assert game.winner is (None if is_draw else b)


def test_doubles_are_one_turn_and_each_roll_is_counted_where_it_ended():
    game, a, _ = table(5, 5, 4, 6)
    a.position = 10
    play(game, Roll(), Roll(), EndTurn())
    assert (game.turns_played, game.landings[20], game.landings[10], game.landings[30]) == (
        1,
        1,
        1,
        0,
    )


def test_undo_restores_the_same_objects():
    game = Monopoly(["A", "B"], dice=FixedDice([1, 2]))
    a, baltic = game.players[0], game.board[3]
    play(game, Roll(), Buy())
    game.undo()
    assert (game.players[0], a.cash, a.deeds, baltic.owner) == (a, 1500, [], None)
    assert game.state.deed is baltic


def test_a_new_game_shuffles_the_decks_anew():
    game = Monopoly(["A", "B"], seed=1, dice=FixedDice([3, 4]))
    game.play(Roll())
    first = list(game.chance.cards)
    game.restart()
    game.play(Roll())
    assert game.chance.cards != first


def test_bots_are_named_apart():
    game = Monopoly(["Random Bot", "bot:random", RandomBot(), Player("Robo", bot=Bot())])
    assert [p.name for p in game.players] == ["Random Bot", "Random Bot 2", "Random Bot 3", "Robo"]


@pytest.mark.parametrize(
    ("make", "reason"),
    [
        (lambda: Monopoly(["A"]), "2 to 6"),
        (lambda: Monopoly(list("ABCDEFG")), "2 to 6"),
        (lambda: Monopoly("Ada"), "as a list"),
        (lambda: Monopoly(["Ada", "ada"]), "Two players are called"),
        (lambda: Monopoly(["A", " "]), "needs a name"),
        (lambda: Monopoly(["A", "bot:genius"]), "no bot called 'genius'"),
        (lambda: Monopoly(["A", RandomBot]), "is a class"),
        (lambda: Monopoly(Monopoly(["A", "B"]).players), "played already"),
        (lambda: Monopoly(["A", "B"], rules="fancy"), "basic, classic, everything"),
        (lambda: Monopoly(["A", "B"], squares=[Square(40)]), "no square 40"),
        (lambda: Monopoly(["A", "B"], squares=[Square(10)]), "jail"),
        (lambda: Monopoly(["A", "B"], squares=[Square(2), Square(2)]), "Two of your squares"),
        (lambda: Monopoly(["A", "B"], squares=Square(2)), "as a list"),
        (lambda: Monopoly(["A", "B"], cards=JailCard()), "as a list"),
        (lambda: Monopoly(["A", "B"], cards=[JailCard]), "is a class"),
        (lambda: Monopoly(["A", "B"], chance=[JailCard()]), "Deck"),
        (lambda: Rules(houses=3), "0 to 2"),
        (lambda: Rules(trading="yes"), "True or False"),
        (lambda: Rules(max_rounds=0), "max_rounds"),
    ],
)
def test_a_bad_set_up_names_its_cause(make, reason):
    with pytest.raises(BrokenRule, match=reason):
        make()


def test_rules_and_rounds_of_the_wrong_kind_are_refused_by_name():
    with pytest.raises(BrokenRule, match="Choose from basic, classic, everything"):
        Monopoly(["A", "B"], rules={"doubles": True})
    with pytest.raises(BrokenRule, match="rounds must be a whole number"):
        Monopoly(["A", "B"]).play_bots(rounds="5")
