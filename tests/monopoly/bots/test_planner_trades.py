from pathlib import Path

import pytest

from oop_games import load_game, save_game
from oop_games.monopoly import (
    AcceptTrade,
    BotMove,
    Bundle,
    CounterOffer,
    EndTurn,
    GreedyBot,
    OfferTrade,
    PlannerBot,
    RefuseTrade,
    Roll,
    advice,
)
from oop_games.monopoly.addons.trading import Considering, Offered
from oop_games.monopoly.bots.planner.negotiator import LAST_ASKING, PATIENCE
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


def test_a_spare_deed_is_sold_in_a_swap_for_the_cash_to_build_with():
    game, a, b, _ = seated([16, 18, 26, 12], [19, 27, 29])
    a.cash, b.cash = 300, 400
    offer = until_offer(game)
    assert game.board[12] in offer.give.deeds
    game.play(BotMove())
    assert owners(game, ORANGES) == {a}
    assert b.cash < 400


def test_of_two_split_sets_the_better_is_asked_for():
    game, *_ = seated([1, 39], [3, 37])
    assert until_offer(game).take.deeds == (game.board[37],)


def test_a_refused_offer_costs_the_planner_nothing_and_ends_its_offers_for_the_turn():
    game, a, _, _ = seated([16, 31, 21, 26], [18, 19, 32, 34], [23, 24, 27, 29], bot=None)
    assert len(finish_turn(game)) == 1
    assert a.cash == 1500
    assert not any(deed.is_mortgaged for deed in a.deeds)


def test_one_who_has_refused_is_asked_again_only_now_and_then():
    game, a, _, _ = seated([16, 26], [18, 19, 27, 29], bot=None)
    finish_turn(game)
    offers = [offer for _ in range(2 * PATIENCE) for offer in another_turn(game, a)]
    assert [offer.partner for offer in offers].count("B") == 2


@pytest.mark.parametrize(("first_round", "count"), [(1, 2), (LAST_ASKING, 0)])
def test_cash_offers_stop_in_a_game_that_drags_on(first_round, count):
    game, a, _, _ = seated([6, 8], [9], bot=None)
    game.round = first_round
    assert sum(len(another_turn(game, a)) for _ in range(2 * PATIENCE)) == count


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


def test_a_low_bid_for_a_deed_is_countered_with_a_price_that_suits_both():
    game, a, b, _ = seated([6, 8], [9], bot=None)
    a.bot = None
    game.play(OfferTrade(b, Bundle(cash=200), bundle(game, 9)))
    counter, _ = advice(PlannerBot(), game)
    assert isinstance(counter, CounterOffer)
    assert 400 < counter.take.cash <= a.cash
    game.play(counter)
    assert advice(PlannerBot(), game)[0] == AcceptTrade()


def test_a_planner_saved_in_the_middle_of_a_plan_plays_on(tmp_path):
    game = load_game(Path(__file__).parents[2] / "storage/samples/monopoly-planner-v1.json")
    save_game(game, tmp_path / "again.json")
    assert load_game(tmp_path / "again.json").players[0].bot.plan == game.players[0].bot.plan != ()
    game.history.enabled = False
    game.play_bots(rounds=1)
    assert any(deed.buildings for deed in game.players[0].deeds)


def test_a_subclass_that_offers_no_trades_is_not_overruled():
    class Aloof(PlannerBot):
        def trade_to_offer(self, view):
            return None

    game, *_ = seated([16, 27, 29], [18, 19, 26])
    assert isinstance(advice(PlannerBot(), game)[0], OfferTrade)
    assert advice(Aloof(), game)[0] == EndTurn()
