"""Rules that are easy to get wrong. Everybody starts on $1500."""

import pytest

from oop_games.core import IllegalAction
from oop_games.monopoly import (
    AcceptTrade,
    Bid,
    BreakUpHotels,
    Build,
    Bundle,
    Buy,
    Buying,
    Decline,
    DropOut,
    EndingTurn,
    EndTurn,
    GiveCard,
    GoBankrupt,
    InJail,
    JailCard,
    KeepMortgage,
    LiftMortgage,
    Monopoly,
    Mortgage,
    OfferTrade,
    OldIncomeTax,
    PayDebt,
    PayFine,
    PayFixedTax,
    PayOneTenth,
    PlayCard,
    ReadyToRoll,
    Roll,
    Rules,
    SellBuilding,
    SellSet,
    Tax,
    Unmortgage,
)
from oop_games.monopoly.addons import instant_cards as cards
from oop_games.monopoly.events import WentBankrupt
from tests.monopoly.table import (
    BOARDWALK,
    BROWNS,
    DARK_BLUES,
    ORANGES,
    RAILROADS,
    READING,
    built,
    card,
    own,
    play,
    table,
)


def cost_of_landing(game, player, position):
    before = player.cash
    game.jump_to(player, position)
    return before - player.cash


def roll_from(game, position):
    game.turn.player.position = position
    game.play(Roll())


def jailed(*dice, tries=0, **options):
    game, a, b = table(*dice, **options)
    a.position, a.state = 10, InJail(a)
    a.state.tries = tries
    game.resume()
    return game, a, b


def test_a_set_doubles_even_with_a_mortgaged_street_which_itself_charges_nothing():
    game, a, b = table()
    own(game, b, 37, mortgaged=True)
    own(game, b, BOARDWALK)
    assert (cost_of_landing(game, a, BOARDWALK), cost_of_landing(game, a, 37)) == (100, 0)


def test_only_the_bare_streets_of_a_set_double():
    game, a, b = table()
    own(game, b, *BROWNS, built=[1, 0])
    assert [cost_of_landing(game, a, position) for position in BROWNS] == [10, 8]


def test_a_mortgaged_railroad_counts_towards_the_others():
    game, a, b = table()
    own(game, b, *RAILROADS)[0].is_mortgaged = True
    assert [cost_of_landing(game, a, position) for position in RAILROADS] == [0, 200, 200, 200]


@pytest.mark.parametrize(("owned", "rent"), [((12,), 28), ((12, 28), 70)])
def test_a_utility_uses_the_roll_that_reached_it(owned, rent):
    game, a, b = table(3, 4, 6, 6)
    own(game, b, *owned)
    roll_from(game, 5)
    assert a.cash == 1500 - rent


def test_an_owner_in_jail_collects_builds_and_trades():
    game, a, b = jailed()
    streets = own(game, a, *ORANGES, built=[3, 3, 3])
    assert cost_of_landing(game, b, 19) == 600
    play(game, Build(streets[0]), OfferTrade(b, Bundle(deeds=[own(game, a, READING)])))
    game.play(AcceptTrade())
    assert (built(streets), b.deeds, a.in_jail) == ([4, 3, 3], [game.board[READING]], True)


@pytest.mark.parametrize(("chance", "reached", "salary"), [(7, 15, 0), (22, 25, 0), (36, 5, 200)])
def test_the_next_railroad_card_doubles_that_one_rent(chance, reached, salary):
    game, a, b = table(chance=[cards.NextRailroad()])
    own(game, b, reached, 35)
    roll_from(game, chance - 3)
    assert (a.position, a.cash) == (reached, 1400 + salary)
    assert cost_of_landing(game, a, reached) == 50


@pytest.mark.parametrize(("chance", "reached", "salary"), [(7, 12, 0), (22, 28, 0), (36, 12, 200)])
def test_the_next_utility_card_throws_again_for_the_rent_alone(chance, reached, salary):
    game, a, b = table(1, 2, 4, 4, chance=[cards.NextUtility()])
    own(game, b, reached)
    roll_from(game, chance - 3)
    assert (a.position, a.cash, type(game.state)) == (reached, 1420 + salary, EndingTurn)


@pytest.mark.parametrize(
    ("chance", "cash", "state"), [(36, 1525, EndingTurn), (7, 1300, EndingTurn), (22, 1500, Buying)]
)
def test_going_back_three_takes_effect_without_a_salary(chance, cash, state):
    game, a, _ = table(chance=[card(cards.MoveBy)], chest=[card(cards.Collect, "chest", amount=25)])
    roll_from(game, chance - 3)
    assert (a.position, a.cash, type(game.state)) == (chance - 3, cash, state)


@pytest.mark.parametrize(("start", "gain"), [(38, 400), (36, 200)])
def test_each_arrival_at_go_pays_once(start, gain):
    game, a, _ = table(1, 3, chest=[card(cards.AdvanceTo, "chest")])
    roll_from(game, start)
    assert (a.position, a.cash) == (0, 1500 + gain)


@pytest.mark.parametrize(("target", "pays_from"), [(24, [36]), (11, [22, 36]), (39, [])])
@pytest.mark.parametrize("chance", [7, 22, 36])
def test_an_advance_card_pays_only_if_it_passes_go(target, pays_from, chance):
    game, a, _ = table(chance=[card(cards.AdvanceTo, position=target)])
    roll_from(game, chance - 3)
    assert (a.position, a.cash) == (target, 1700 if chance in pays_from else 1500)


def test_a_traded_pardon_goes_back_under_its_own_deck():
    game = Monopoly(["A", "B"], rules=Rules(cards=1, trading=True, cheats=True), seed=1)
    a, b = game.players
    game.play(GiveCard(b, "Pardon"))
    (pardon,) = b.hand
    assert (len(game.chance.cards), len(game.chest.cards)) == (15, 16)
    play(game, OfferTrade(b, Bundle(cash=30), Bundle(cards=[pardon])), AcceptTrade())
    a.position, a.state = 10, InJail(a)
    game.resume()
    game.play(PlayCard(pardon))
    assert (game.chance.cards[15], len(game.chest.cards), a.in_jail) == (pardon, 16, False)


@pytest.mark.parametrize(("deck", "bill"), [("chance", 175), ("chest", 235)])
def test_repairs_do_not_count_a_hotel_as_houses(deck, bill):
    game, a, _ = table(chance=[card(cards.Repairs, deck)])
    own(game, a, 1, BOARDWALK, built=[3, 5])
    assert cost_of_landing(game, a, 7) == bill


def test_the_taxes_are_200_and_100():
    game, a, _ = table()
    assert (cost_of_landing(game, a, 4), cost_of_landing(game, a, 38)) == (200, 100)


@pytest.mark.parametrize(("choice", "tax"), [(PayOneTenth(), 140), (PayFixedTax(), 200)])
def test_the_old_income_tax_counts_a_mortgaged_deed_in_full(choice, tax):
    game, a, _ = table(1, 3, squares=[OldIncomeTax()], starting_cash=1000)
    own(game, a, BOARDWALK, mortgaged=True)
    play(game, Roll(), choice)
    assert a.cash == 1000 - tax


def test_the_third_double_goes_to_jail_without_moving():
    game, a, _ = table(2, 2, 3, 3, 4, 4)
    play(game, Roll(), Roll(), Roll())
    assert (a.in_jail, a.position, a.cash, type(game.state)) == (True, 10, 1300, EndingTurn)
    assert game.landings[18] == 0


def test_doubles_onto_go_to_jail_end_the_turn():
    game, a, _ = table(2, 2)
    roll_from(game, 26)
    assert (a.in_jail, a.cash, type(game.state), game.turn.doubles) == (True, 1500, EndingTurn, 0)


def test_doubles_out_of_jail_give_no_extra_roll():
    game, a, _ = jailed(3, 3)
    play(game, Roll(), Buy())
    assert (a.position, a.in_jail, type(game.state)) == (16, False, EndingTurn)


def test_paying_the_fine_first_makes_an_ordinary_turn():
    game, a, _ = jailed(3, 3)
    play(game, PayFine(), Roll(), Buy())
    assert (a.position, a.cash, type(game.state)) == (16, 1270, ReadyToRoll)


def test_the_third_failed_try_pays_and_moves_on_that_roll():
    game, a, _ = jailed(2, 3, 4, 6, 2, 3, 4, 6, 2, 3)
    for _ in range(2):
        play(game, Roll(), EndTurn(), Roll(), EndTurn())
    assert (a.position, a.cash) == (10, 1500)
    assert "last try" in game.why_not(PayFine())
    game.play(Roll())
    assert (a.position, a.cash, a.in_jail) == (15, 1450, False)


def test_a_prisoner_who_cannot_pay_the_fine_is_bankrupt_and_does_not_move():
    game, a, b = jailed(2, 3, tries=2, starting_cash=30)
    play(game, Roll(), GoBankrupt())
    assert (a.position, a.is_bankrupt, b.cash, game.winner) == (10, True, 30, b)


def test_a_prisoner_who_raises_the_fine_then_moves():
    game, a, _ = jailed(2, 3, tries=2, starting_cash=30)
    play(game, Roll(), Mortgage(own(game, a, READING)), PayDebt())
    assert (a.position, a.cash, type(game.state)) == (15, 80, Buying)


def test_visiting_jail_and_free_parking_do_nothing():
    game, a, _ = table()
    assert [cost_of_landing(game, a, position) for position in (4, 38, 10, 20)] == [200, 100, 0, 0]
    assert not a.in_jail


def test_whoever_declined_may_win_the_auction_for_a_dollar():
    game, a, _ = table()
    roll_from(game, 36)
    play(game, Decline(), Bid(1), DropOut())
    assert (game.board[BOARDWALK].owner, a.cash) == (a, 1499)


def test_without_a_bid_the_bank_keeps_the_deed():
    game, _, _ = table()
    play(game, Roll(), Decline(), DropOut(), DropOut())
    assert (game.board[3].owner, type(game.state)) == (None, EndingTurn)


def test_a_player_may_mortgage_in_order_to_buy():
    game, a, _ = table(starting_cash=350)
    reading = own(game, a, READING)
    roll_from(game, 36)
    assert "takes $400" in game.why_not(Buy())
    play(game, Mortgage(reading), Buy())
    assert (game.board[BOARDWALK].owner, a.cash) == (a, 50)


def test_building_and_selling_are_even():
    game, a, _ = table()
    first, second, third = streets = own(game, a, *ORANGES, built=[1, 1, 0])
    assert "evenly" in game.why_not(Build(first))
    play(game, Build(third), Build(first), Build(second))
    assert "evenly" in game.why_not(SellBuilding(third))
    game.play(SellBuilding(first))
    assert (built(streets), a.cash) == ([1, 2, 1], 1250)


def test_no_building_beside_a_mortgage_or_on_anything_but_a_street():
    game, a, _ = table()
    streets = own(game, a, *ORANGES)
    streets[2].is_mortgaged = True
    assert "mortgage on New York" in game.why_not(Build(streets[0]))
    for deed in own(game, a, *RAILROADS, 12, 28):
        assert "Nothing can be built" in game.why_not(Build(deed))


def test_a_hotel_needs_four_houses_everywhere_and_gives_four_back():
    game, a, _ = table()
    first, _, third = own(game, a, *ORANGES, built=[4, 4, 3])
    assert "evenly" in game.why_not(Build(first))
    play(game, Build(third), Build(first))
    assert (first.hotels, a.cash, game.bank.houses, game.bank.hotels) == (1, 1300, 24, 11)
    assert "fully built" in game.why_not(Build(first))


@pytest.mark.parametrize(("each", "refusal"), [(3, "The bank has no houses left."), (4, None)])
def test_with_no_houses_left_only_four_can_become_a_hotel(each, refusal):
    game, a, _ = table()
    assert (game.bank.houses, game.bank.hotels) == (32, 12)
    streets = own(game, a, *ORANGES, built=[each] * 3)
    game.bank.houses = 0
    assert game.why_not(Build(streets[0])) == refusal


def test_nobody_builds_out_of_turn_so_the_last_house_is_never_auctioned():
    game, _, b = table()
    brown, _ = own(game, b, *BROWNS)
    assert game.why_not(Build(brown)) == "A does not own Mediterranean Avenue."
    play(game, Roll(), EndTurn())
    assert game.why_not(Build(brown)) is None


def test_a_hotel_steps_down_to_four_houses():
    game, a, _ = table()
    _, boardwalk = own(game, a, *DARK_BLUES, built=[5, 5])
    game.play(SellBuilding(boardwalk))
    assert (boardwalk.houses, a.cash, game.bank.houses) == (4, 1600, 28)


def test_a_set_can_be_cleared_at_once():
    game, a, _ = table()
    game.play(SellSet(own(game, a, *DARK_BLUES, built=[5, 5])[0]))
    assert (a.cash, game.bank.houses, game.bank.hotels) == (2500, 32, 12)


@pytest.mark.parametrize(
    ("move", "left", "refund", "stock"),
    [(BreakUpHotels, [1, 1, 0], 650, 0), (SellSet, [0] * 3, 750, 2)],
)
def test_in_a_shortage_hotels_come_down_together(move, left, refund, stock):
    game, a, _ = table()
    streets = own(game, a, *ORANGES, built=[5, 5, 5])
    game.bank.houses = 2
    assert "lacks four houses" in game.why_not(SellBuilding(streets[0]))
    assert move(streets[0]) in game.legal_actions()
    game.play(move(streets[0]))
    assert (built(streets), a.cash, game.bank.houses) == (left, 1500 + refund, stock)


def test_a_house_anywhere_in_a_set_bars_mortgages_and_trades():
    game, a, b = table()
    _, tennessee, _ = own(game, a, *ORANGES, built=[1, 0, 0])
    for move in (Mortgage(tennessee), OfferTrade(b, Bundle(deeds=[tennessee]))):
        assert game.why_not(move) == "Sell the buildings on St. James Place first."


@pytest.mark.parametrize(
    ("position", "loan", "lift"), [(39, 200, 220), (37, 175, 193), (12, 75, 83)]
)
def test_interest_is_a_tenth_rounded_up(position, loan, lift):
    game, a, _ = table()
    deed = own(game, a, position)
    game.play(Mortgage(deed))
    assert a.cash == 1500 + loan
    game.play(Unmortgage(deed))
    assert a.cash == 1500 + loan - lift


@pytest.mark.parametrize(("lifts_now", "total"), [(True, 220), (False, 240)])
def test_keeping_a_received_mortgage_costs_the_interest_twice(lifts_now, total):
    game, a, b = table()
    boardwalk = own(game, b, BOARDWALK, mortgaged=True)
    play(game, OfferTrade(b, take=Bundle(deeds=[boardwalk])), AcceptTrade())
    play(game, *([LiftMortgage()] if lifts_now else [KeepMortgage(), Unmortgage(boardwalk)]))
    assert (a.cash, boardwalk.is_mortgaged) == (1500 - total, False)


@pytest.mark.parametrize(
    ("positions", "cash", "reason"),
    [
        ([5, 39], 0, "does not own Boardwalk"),
        ([5], -1, "zero or more"),
        ([5], 600, r"takes \$600"),
        ([5, 5], 0, "twice"),
        ([], 100, "may not lend"),
    ],
)
def test_one_bad_item_refuses_the_whole_trade(positions, cash, reason):
    game, a, b = table(starting_cash=500)
    reading = own(game, a, READING)
    with pytest.raises(IllegalAction, match=reason):
        game.play(OfferTrade(b, Bundle(deeds=[game.board[p] for p in positions], cash=cash)))
    assert (a.cash, b.cash, reading.owner, game.state.player) == (500, 500, a, a)


def test_a_debt_that_can_be_raised_is_not_bankruptcy():
    game, a, _ = table(starting_cash=100, squares=[Tax(3, "Toll", 150)])
    reading = own(game, a, READING)
    game.play(Roll())
    assert "can raise $150" in game.why_not(GoBankrupt())
    play(game, Mortgage(reading), PayDebt())
    assert a.cash == 50


def test_a_creditor_gets_what_there_is_and_pays_the_interest():
    game, a, b, _ = table(players="ABC", starting_cash=100)
    own(game, a, *BROWNS, built=[1, 1])
    own(game, a, READING, mortgaged=True)
    own(game, b, *DARK_BLUES, built=[5, 5])
    roll_from(game, 36)
    game.play(GoBankrupt())
    assert (b.cash, len(b.deeds), game.bank.houses) == (250, 5, 32)
    game.play(KeepMortgage())
    assert (b.cash, game.turn.player) == (240, b)


def test_the_bank_auctions_a_bankrupts_deeds_clean_and_takes_back_the_cards():
    pardon = JailCard()
    game, a, b, c = table(players="ABC", squares=[Tax(3, "Ruin", 9999)], chance=[pardon])
    game.chance.deal(a, game)
    park_place, boardwalk = own(game, a, *DARK_BLUES, built=[1, 1])
    reading = own(game, a, READING, mortgaged=True)
    play(game, Roll(), GoBankrupt(), Bid(5), DropOut(), DropOut(), Bid(7), DropOut(), DropOut())
    assert (reading.owner, park_place.owner, boardwalk.owner) == (b, c, None)
    assert (reading.is_mortgaged, game.bank.houses, game.chance.cards) == (False, 32, [pardon])


def test_bankruptcy_out_of_turn_keeps_the_turn_order():
    game, a, b, c, _ = table(players="ABCD", chest=[card(cards.CollectFromEach, "chest")])
    b.cash = 4
    roll_from(game, 14)
    assert (game.state.player, game.turn.player) == (b, a)
    play(game, GoBankrupt(), EndTurn())
    assert (a.cash, game.turn.player) == (1524, c)
    assert [e for e in game.events if isinstance(e, WentBankrupt)] == [WentBankrupt("B", "A")]


def test_paying_each_player_goes_in_seat_order_until_the_money_runs_out():
    game, a, *others = table(players="ABCD", chance=[card(cards.PayEach)])
    a.cash = 120
    roll_from(game, 4)
    game.play(GoBankrupt())
    assert [player.cash for player in others] == [1550, 1550, 1520]


def test_a_player_bankrupted_on_doubles_does_not_roll_again():
    game, _, b, _ = table(2, 2, players="ABC", starting_cash=10)
    play(game, Roll(), GoBankrupt())
    assert (game.state.player, type(game.state)) == (b, ReadyToRoll)


def test_the_last_player_wins_before_any_interest_is_due():
    game, a, b = table(starting_cash=0)
    own(game, a, BOARDWALK, mortgaged=True)
    own(game, b, 3)
    play(game, Roll(), GoBankrupt())
    assert (game.is_over(), game.winner, game.legal_actions()) == (True, b, [])
