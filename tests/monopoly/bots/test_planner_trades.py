import pytest

from oop_games import load_game, save_game
from oop_games.monopoly import (
    AcceptTrade,
    BotMove,
    Bundle,
    CounterOffer,
    EndTurn,
    GreedyBot,
    Mortgage,
    OfferTrade,
    PlannerBot,
    RefuseTrade,
    Roll,
    View,
    advice,
)
from oop_games.monopoly.addons.trading import Considering, Offered
from oop_games.monopoly.bots.planner.appraisal import Appraiser
from oop_games.monopoly.bots.planner.deals import Dealer, Record
from oop_games.monopoly.bots.planner.haggling import PATIENCE, TIRED
from oop_games.monopoly.bots.planner.position import Deal
from tests.monopoly.table import BROWNS, ORANGES, own, table


def seated(mine, *theirs, bot=GreedyBot):
    """The planner has rolled. The other deeds are sold, and spread so that no swap uses them."""
    game, a, *others = table(4, 6, players="ABCDEF")
    for player, positions in zip([a, *others], [mine, *theirs], strict=False):
        own(game, player, *positions)
    for group in game.board.groups.values():
        unsold = [deed for deed in group.deeds if deed.owner is None]
        for deed, player in zip(unsold, [*others[2:], others[2]], strict=False):
            deed.owner = player
    for player in others:
        player.bot = bot and bot()
    game.play(Roll())
    a.bot = PlannerBot()
    return game, a, *others[:2]


def finish_turn(game):
    """Play on, with people refusing everything, and list the offers that were made."""
    turn, events = game.turn, []
    while game.turn is turn:
        events += game.play(BotMove() if game.state.player.bot else RefuseTrade())
    return [event for event in events if isinstance(event, Offered)]


def another_turn(game, planner):
    """The planner has rolled again, a round later."""
    while game.turn.player is not planner:
        game.next_turn()
    game.turn.rolls_left = 0
    game.proceed()
    return finish_turn(game)


def until_offer(game):
    while not isinstance(game.state, Considering):
        assert game.turn.player is game.players[0]
        game.play(BotMove())
    return game.state.offer


def owners(game, positions):
    return {game.board[position].owner for position in positions}


def bundle(game, *positions, cash=0):
    return Bundle(deeds=[game.board[position] for position in positions], cash=cash)


def test_a_weak_set_is_swapped_for_a_strong_one():
    game, a, b, _ = seated([*BROWNS, 16], [18, 19])
    finish_turn(game)
    assert (owners(game, ORANGES), owners(game, BROWNS)) == ({a}, {b})
    assert game.board[16].buildings >= 3


def test_a_strong_set_is_not_swapped_for_a_weak_one():
    game, a, _, _ = seated([*ORANGES, 1], [3])
    finish_turn(game)
    assert owners(game, ORANGES) == {a}


def test_one_swap_is_made_for_the_sake_of_the_next():
    game, a, _, c = seated([1, 31, 16], [3, 32, 34], [18, 19])
    a.cash = 700
    offers = finish_turn(game)
    assert [offer.partner for offer in offers] == ["B", "C"]
    assert owners(game, ORANGES) == {a}
    assert c in (game.board[1].group.owner, game.board[31].group.owner)


def test_spare_deeds_are_sold_in_a_swap_for_the_cash_that_the_partner_would_build_with():
    game, a, b, _ = seated([16, 18, 26, 5, 12], [19, 27, 29])
    a.cash, b.cash = 600, 250
    offer = until_offer(game)
    assert offer.take.cash > 200
    game.play(BotMove())
    assert owners(game, ORANGES) == {a}
    assert b.cash < 50


@pytest.mark.parametrize("was_refused", [False, True])
def test_no_buildings_are_sold_for_a_swap_once_an_offer_has_been_refused(was_refused):
    game, a, b, c = seated([16], [39], [18, 19])
    own(game, a, *BROWNS, built=[1, 1])
    if was_refused:
        a.bot.proposed = ((0, f"asked {b} for Boardwalk"),)
    finish_turn(game)
    assert owners(game, BROWNS) == {a if was_refused else c}


def test_of_two_split_sets_the_better_is_taken_and_the_other_is_borrowed_on_first():
    game, a, b, _ = seated([1, 39], [3, 37])
    a.cash = b.cash = 600
    offer = until_offer(game)
    assert game.board[37] in offer.take.deeds
    assert game.board[1] in offer.give.deeds
    assert game.board[1].is_mortgaged


def test_a_refusal_ends_the_offers_for_that_turn():
    game, *_ = seated([16, 31, 21, 26], [18, 19, 32, 34], [23, 24, 27, 29], bot=None)
    assert len(finish_turn(game)) == 1


def test_one_who_has_refused_is_seldom_asked_and_nothing_is_borrowed_first():
    game, a, _, _ = seated([16, 26], [18, 19, 27, 29], bot=None)
    assert "(mortgaged)" in finish_turn(game)[0].give
    offers = [offer for _ in range(2 * PATIENCE) for offer in another_turn(game, a)]
    swaps = [offer for offer in offers if offer.partner == "B"]
    assert len(swaps) == 2
    assert not any("(mortgaged)" in offer.give for offer in swaps)


def test_cash_offers_become_rare_in_a_game_that_drags_on():
    counts = []
    for first_round in (1, TIRED):
        game, a, _, _ = seated([6, 8], [9], bot=None)
        game.round = first_round
        counts.append(sum(len(another_turn(game, a)) for _ in range(10 * PATIENCE)))
    assert counts == [10, 1]


def test_two_planners_come_to_terms():
    game, a, b, _ = seated([16, 26], [18, 19, 27, 29], bot=PlannerBot)
    game.play_bots(rounds=2 * PATIENCE)
    assert {game.board[16].group.owner, game.board[26].group.owner} == {a, b}


@pytest.mark.parametrize(
    ("cash", "answer"), [(0, RefuseTrade), (1400, AcceptTrade)], ids=["plain", "generous"]
)
def test_a_swap_is_put_off_to_its_own_turn_unless_the_terms_are_better(cash, answer):
    game, a, b, _ = seated([18, 19, 27, 29], [16, 26], bot=None)
    a.bot = None
    game.play(OfferTrade(b, bundle(game, 27, 29, cash=cash), bundle(game, 16)))
    assert isinstance(advice(PlannerBot(), game)[0], answer)
    game.play(RefuseTrade())
    game.play(OfferTrade(b, bundle(game, 18, 19, cash=cash), bundle(game, 26)))
    assert isinstance(advice(PlannerBot(), game)[0], answer)


def test_a_low_bid_for_a_deed_is_countered_with_a_price_that_suits_both():
    game, a, b, _ = seated([6, 8], [9], bot=None)
    a.bot = None
    game.play(OfferTrade(b, Bundle(cash=200), bundle(game, 9)))
    counter, _ = advice(PlannerBot(), game)
    assert isinstance(counter, CounterOffer)
    assert 400 < counter.take.cash <= a.cash
    game.play(counter)
    assert advice(PlannerBot(), game)[0] == AcceptTrade()


def test_a_game_saved_while_a_deal_is_prepared_goes_on_to_the_same_offer(tmp_path):
    game, a, _, _ = seated([16, 27, 29], [18, 19, 26])
    assert isinstance(advice(PlannerBot(), game)[0], Mortgage)
    game.play(BotMove())
    assert a.bot.plan
    save_game(game, tmp_path / "game.json")
    assert finish_turn(load_game(tmp_path / "game.json")) == finish_turn(game) != []


def test_a_subclass_that_offers_no_trades_prepares_none():
    class Aloof(PlannerBot):
        def trade_to_offer(self, view):
            return None

    game, *_ = seated([16, 27, 29], [18, 19, 26])
    assert advice(Aloof(), game)[0] == EndTurn()


def test_a_built_set_is_not_given_up_in_the_hope_of_a_later_swap():
    game, a, _, _ = seated([1, 16], [3], [18, 19])
    greens = own(game, a, 31, 32, 34, built=[3, 3, 3])
    dealer = Dealer(Appraiser(View(game)), [], Record.ACCEPTED)
    for_browns = Deal(game.players[1], frozenset(greens), frozenset([game.board[3]]), -860)
    assert not dealer._is_sound(for_browns)
