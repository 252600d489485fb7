"""Auctions, trades, level 1 of houses, and railroad travel."""

import pytest

from oop_games.monopoly import (
    AcceptTrade,
    Bid,
    Build,
    Bundle,
    CounterOffer,
    Decline,
    DropOut,
    EndingTurn,
    KeepMortgage,
    OfferTrade,
    PayDebt,
    ReadyToRoll,
    RefuseTrade,
    Roll,
    Tax,
    Travel,
)
from tests.monopoly.table import BOARDWALK, READING, own, play, table


def test_an_auction_goes_round_until_one_bidder_is_left():
    game, a, b, c = table(players="ABC")
    play(game, Roll(), Decline(), Bid(10), Bid(20), DropOut(), Bid(30), Bid(45), DropOut())
    assert (game.board[3].owner, a.cash, b.cash, c.cash) == (b, 1500, 1455, 1500)


@pytest.mark.parametrize("amount", [10, 0, -5, 1501, 10.5, "20", True, None])
def test_a_bid_must_be_higher_whole_and_affordable(amount):
    game, _, _ = table()
    play(game, Roll(), Decline(), Bid(10))
    assert game.why_not(Bid(amount)) is not None


def test_a_counter_offer_swaps_the_sides():
    game, a, b = table()
    mine, theirs = own(game, a, 1, 3), own(game, b, BOARDWALK)
    game.play(OfferTrade(b, Bundle(deeds=mine), Bundle(deeds=[theirs])))
    play(game, CounterOffer(Bundle(deeds=[theirs]), Bundle(deeds=mine, cash=300)), AcceptTrade())
    assert (a.deeds, b.deeds, a.cash, type(game.state)) == ([theirs], mine, 1200, ReadyToRoll)


def test_haggling_ends():
    game, a, b = table()
    deed = Bundle(deeds=[own(game, a, 1)])
    play(game, OfferTrade(b, deed), *[CounterOffer(take=deed), CounterOffer(give=deed)] * 5)
    assert "enough haggling" in game.why_not(CounterOffer(take=deed))
    game.play(RefuseTrade())
    assert b.deeds == []


def test_a_debtor_may_trade_to_pay_but_not_to_cheat_the_creditor():
    game, a, b = table(squares=[Tax(3, "Toll", 1800)])
    deed = Bundle(deeds=[own(game, a, READING)])
    game.play(Roll())
    assert "lets them pay" in game.why_not(OfferTrade(b, deed, Bundle(cash=1)))
    play(game, OfferTrade(b, deed, Bundle(cash=300)), AcceptTrade(), PayDebt())
    assert (a.cash, a.is_bankrupt) == (0, False)


def test_level_1_builds_up_to_four_houses_without_a_set():
    game, a, _ = table(houses=1)
    boardwalk = own(game, a, BOARDWALK)
    play(game, *[Build(boardwalk)] * 4)
    assert (boardwalk.rent(7), game.why_not(Build(boardwalk))) == (
        1700,
        "Boardwalk is fully built.",
    )


def test_a_train_pays_rent_but_no_salary_and_replaces_the_roll():
    game, a, b = table(travel=True)
    a.position = 35
    game.play(Travel(own(game, b, READING)))
    assert (a.position, a.cash, type(game.state)) == (READING, 1475, EndingTurn)


def test_trains_run_only_to_owned_railroads_and_only_as_a_turn_starts():
    game, a, _ = table(5, 5, travel=True)
    reading, _ = own(game, a, READING, 25)
    a.position = 15
    assert "until somebody owns" in game.why_not(Travel(game.board[35]))
    game.play(Roll())
    assert "turn starts on a railroad" in game.why_not(Travel(reading))


@pytest.mark.parametrize("is_counter", [False, True])
def test_a_debtors_trade_must_also_cover_the_interest_on_mortgaged_deeds(is_counter):
    game, a, b = table(1, 3)
    a.pay(game.bank, a.cash)
    deed = own(game, b, BOARDWALK, mortgaged=True)
    game.play(Roll())
    short, enough = (Bundle(deeds=[deed], cash=cash) for cash in (219, 220))
    if is_counter:
        game.play(OfferTrade(b, take=enough))
    refused = CounterOffer(give=short) if is_counter else OfferTrade(b, take=short)
    assert game.why_not(refused) == "A may only make a trade that lets them pay their $200."
    game.play(CounterOffer(give=enough) if is_counter else OfferTrade(b, take=enough))
    play(game, AcceptTrade(), KeepMortgage(), PayDebt())
    assert a.cash == 0
