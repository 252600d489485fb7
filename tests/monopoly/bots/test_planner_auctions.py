import pytest

from oop_games.monopoly import Bid, Buy, Decline, DropOut, Mortgage, PlannerBot, Roll, View, advice
from tests.monopoly.table import own, play, table

KENTUCKY, INDIANA, ILLINOIS = 21, 23, 24


def landing_on_illinois(**rules):
    game, a, b = table(1, 2, **rules)
    a.position = ILLINOIS - 3
    game.play(Roll())
    return game, a, b


def move_of(game, kind=PlannerBot):
    return advice(kind(), game)[0]


@pytest.mark.parametrize("rules", ["basic", "classic", "everything"])
def test_a_street_is_bought_at_its_price(rules):
    game, _, _ = landing_on_illinois(rules=rules)
    assert move_of(game) == Buy()


@pytest.mark.parametrize(("auctions", "move"), [(True, Decline()), (False, Buy())])
def test_a_street_goes_to_auction_when_no_rival_has_its_price(auctions, move):
    game, _, b = landing_on_illinois(auctions=auctions)
    b.cash = 100
    assert move_of(game) == move


def test_no_bid_is_higher_than_all_that_a_rival_has():
    game, a, _ = landing_on_illinois()
    a.cash = 53
    play(game, Decline(), Bid(50))
    assert move_of(game) == Bid(53)


@pytest.mark.parametrize("holder", [0, 1], ids=["mine", "theirs"])
def test_the_street_that_completes_anybodys_set_is_worth_far_more(holder):
    game, *players = landing_on_illinois()
    alone = PlannerBot().bid_limit(View(game), game.board[ILLINOIS])
    own(game, players[holder], KENTUCKY, INDIANA)
    assert 240 < alone < 500 < PlannerBot().bid_limit(View(game), game.board[ILLINOIS])


def test_a_planner_with_no_cash_borrows_to_stay_in_the_bidding():
    game, _, b = landing_on_illinois()
    own(game, b, 5, 15)
    b.cash = 5
    play(game, Decline(), Bid(10))
    assert isinstance(move_of(game), Mortgage)


def test_a_subclass_with_its_own_limit_bids_no_higher():
    class Careful(PlannerBot):
        def bid_limit(self, view, deed):
            return 100

    game, _, _ = landing_on_illinois()
    play(game, Decline(), Bid(100))
    assert move_of(game, Careful) == DropOut()
    assert move_of(game) == Bid(110)
