from itertools import product

import pytest

from oop_games.monopoly import (
    Bid,
    BotMove,
    Buy,
    Decline,
    DropOut,
    GreedyBot,
    Mortgage,
    PlannerBot,
    Roll,
    View,
    advice,
)
from oop_games.monopoly.addons.auctions import Bidding
from oop_games.monopoly.bots.planner.prospects import Prospects
from tests.monopoly.table import own, play, table

KENTUCKY, INDIANA, ILLINOIS, ELECTRIC = 21, 23, 24, 12


def landing_on(position, bot=GreedyBot, **rules):
    """The planner, A, has landed on an unsold deed."""
    game, *players = table(1, 2, players="ABCD", **rules)
    players[0].position = position - 3
    game.play(Roll())
    players[0].bot = PlannerBot()
    for player in players[1:]:
        player.bot = bot and bot()
    return game, *players


def sold(game, position):
    while game.board[position].owner is None:
        game.play(BotMove() if game.state.player.bot else DropOut())
    return game.board[position].owner


@pytest.mark.parametrize("seat", [1, 2, 3])
def test_the_rival_who_shares_a_colour_is_made_to_pay_for_its_last_street(seat):
    game, *players = landing_on(ILLINOIS)
    own(game, players[0], KENTUCKY)
    own(game, players[seat], INDIANA)
    assert sold(game, ILLINOIS) is players[seat]
    assert (players[0].cash, players[seat].cash) == (1500, 1500 - 240)


@pytest.mark.parametrize("seat", [1, 2, 3])
def test_a_utility_goes_to_the_rival_who_can_least_spare_its_price(seat):
    game, *players = landing_on(ELECTRIC)
    players[seat].cash = 400
    assert sold(game, ELECTRIC) is players[seat]
    assert players[seat].cash == 250


@pytest.mark.parametrize(
    ("mine", "theirs"),
    [([], []), ([KENTUCKY, INDIANA], []), ([], [KENTUCKY, INDIANA]), ([], [KENTUCKY])],
    ids=["untouched", "completes mine", "would complete theirs", "splits theirs"],
)
def test_a_street_that_matters_is_bought(mine, theirs):
    game, a, b, _, _ = landing_on(ILLINOIS)
    own(game, a, *mine)
    own(game, b, *theirs)
    assert advice(PlannerBot(), game)[0] == Buy()


@pytest.mark.parametrize("rule", [{"auctions": False}, {"trading": False}, {"houses": 0}])
def test_nothing_is_passed_up_under_rules_in_which_no_swap_could_bring_it_back(rule):
    game, a, b, _, _ = landing_on(ILLINOIS, **rule)
    own(game, a, KENTUCKY)
    own(game, b, INDIANA)
    assert advice(PlannerBot(), game)[0] == Buy()


def test_if_nobody_takes_the_bait_the_planner_pays_less_than_the_price():
    game, a, b, _, _ = landing_on(ILLINOIS, bot=None)
    own(game, a, KENTUCKY)
    own(game, b, INDIANA)
    assert advice(PlannerBot(), game)[0] == Decline()
    assert sold(game, ILLINOIS) is a
    assert a.cash > 1500 - 240


def test_if_the_wrong_rival_takes_the_bait_the_planner_outbids_them():
    game, a, b, c, _ = landing_on(ILLINOIS, bot=None)
    own(game, a, KENTUCKY)
    own(game, b, INDIANA)
    while game.state.player is not c:
        game.play(BotMove() if game.state.player is a else DropOut())
    assert isinstance(game.state, Bidding)
    game.play(Bid(240))
    assert sold(game, ILLINOIS) is a


def test_the_prospects_of_a_swap_are_those_of_dealing_out_the_unsold_streets():
    game, *players = table(players="ABCD")
    unsold = [game.board[position] for position in (1, 3, 9, 14, 18, 19)]
    for deed in game.board.deeds:
        deed.owner = None if deed in unsold else players[2]
    a, b = players[:2]
    own(game, a, 6, 8, 11)
    own(game, b, 13, 16)
    outlook = Prospects(View(game)).between(frozenset(a.deeds), frozenset(b.deeds))
    counts = []
    for owners in product(players, repeat=len(unsold)):
        dealt = {deed: deed.owner for deed in game.board.deeds} | dict(
            zip(unsold, owners, strict=True)
        )
        groups = game.board.groups.values()
        counts.append(sum({dealt[deed] for deed in group.deeds} == {a, b} for group in groups))
    assert outlook.splits == pytest.approx(sum(counts) / len(counts))
    assert outlook.swap == pytest.approx(sum(count > 1 for count in counts) / len(counts))


def test_the_street_that_completes_its_set_is_never_used_as_bait():
    game, a, b, _, _ = landing_on(ILLINOIS)
    own(game, a, KENTUCKY, INDIANA, 1)
    own(game, b, 3)
    assert sold(game, ILLINOIS) is a


def test_one_who_has_refused_a_swap_is_not_handed_a_shared_colour():
    game, a, b, _, _ = landing_on(ILLINOIS)
    own(game, a, KENTUCKY)
    own(game, b, INDIANA)
    a.bot.proposed = ((0, f"asked {b} for Indiana Avenue"),)
    assert sold(game, ILLINOIS) is a


@pytest.mark.parametrize("method", ["bid", "bid_limit"])
def test_a_subclass_with_its_own_bidding_does_not_send_deeds_to_auction(method):
    game, a, b, _, _ = landing_on(ILLINOIS)
    own(game, a, KENTUCKY)
    own(game, b, INDIANA)
    own_way = type("OwnWay", (PlannerBot,), {method: lambda *_: 0})
    assert advice(own_way(), game)[0] == Buy()


def test_a_planner_with_no_cash_borrows_rather_than_let_a_shared_colour_go_for_a_song():
    game, b, a = table(1, 2)
    b.position = ILLINOIS - 3
    own(game, b, INDIANA)
    own(game, a, KENTUCKY, 5, 15)
    a.cash = 5
    play(game, Roll(), Decline(), Bid(10))
    assert isinstance(advice(PlannerBot(), game)[0], Mortgage)
