import pytest

from oop_games import load_game, save_game
from oop_games.monopoly import (
    AcceptTrade,
    Bid,
    BotMove,
    Build,
    Bundle,
    Buy,
    Decline,
    EndTurn,
    Fighter,
    GreedyBot,
    JumpToLateGame,
    Lunge,
    Monopoly,
    Mortgage,
    OfferTrade,
    PayFine,
    PlannerBot,
    PlayCard,
    Property,
    RentShield,
    Roll,
    Street,
    Strike,
    Travel,
    View,
    WalkerBot,
    advice,
)
from oop_games.monopoly.bots.planner.money import spare_deeds
from oop_games.monopoly.bots.planner.odds import LANDING_ODDS
from oop_games.monopoly.events import Explained
from oop_games.simulation import exact_landings
from tests.monopoly.table import BOARDWALK, BROWNS, DARK_BLUES, ORANGES, READING, own, play, table

REDS, GREENS = (21, 23, 24), (31, 32, 34)


def move_of(kind, game):
    return advice(kind(), game)[0]


def split_sets():
    """A lacks Baltic and B lacks Boardwalk, which the other holds. A has rolled."""
    game, a, b = table(4, 6)
    own(game, a, 1, BOARDWALK, READING)
    own(game, b, 3, 37, 15)
    game.play(Roll())
    return game, a, b


def bundle(game, *positions, cash=0):
    return Bundle(deeds=[game.board[position] for position in positions], cash=cash)


def test_a_walker_neither_buys_nor_bids_and_pays_to_leave_jail():
    game = Monopoly(["bot:walker", "bot:walker"], seed=1)
    game.history.enabled = False
    game.play_bots(rounds=40)
    assert not any(player.deeds for player in game.players)
    game.board.jail.lock_up(game.turn.player, game)
    game.turn.player.hand.clear()
    game.state = game.turn.player.state
    assert move_of(WalkerBot, game) == PayFine()


def test_greedy_buys_with_its_last_dollar():
    game, a, _ = table(1, 2)
    a.cash = 60
    game.play(Roll())
    assert move_of(GreedyBot, game) == Buy()


def test_greedy_bids_up_to_the_price_and_no_further():
    game, _, _ = table(1, 2)
    play(game, Roll(), Decline(), Bid(59))
    assert move_of(GreedyBot, game) == Bid(60)
    game.play(Bid(60))
    assert str(move_of(GreedyBot, game)) == "Drop out"


def test_greedy_builds_before_it_lifts_other_mortgages():
    game, a, _ = table(4, 6)
    own(game, a, *ORANGES)
    own(game, a, 1, mortgaged=True)
    a.cash = 100
    game.play(Roll())
    assert isinstance(move_of(GreedyBot, game), Build)


def test_greedy_offers_a_swap_that_completes_a_set_for_both():
    game, _, b = split_sets()
    swaps = [([BOARDWALK], [3]), ([1], [37])]
    offers = [OfferTrade(b, bundle(game, *give), bundle(game, *take)) for give, take in swaps]
    assert move_of(GreedyBot, game) in offers


@pytest.mark.parametrize(
    ("give", "paid", "take", "asked", "is_accepted"),
    [
        ([1], 0, [37], 0, True),
        ([BOARDWALK], 0, [3], 340, True),
        ([BOARDWALK], 0, [3], 341, False),
        ([1], 0, [37, 15], 0, False),
        ([1], 490, [37, 15], 0, True),
        ([READING], 900, [37], 0, False),
    ],
)
def test_greedy_takes_a_set_for_a_set_but_is_not_fleeced(give, paid, take, asked, is_accepted):
    game, _, b = split_sets()
    game.play(OfferTrade(b, bundle(game, *give, cash=paid), bundle(game, *take, cash=asked)))
    assert (move_of(GreedyBot, game) == AcceptTrade()) is is_accepted


def test_the_planners_odds_are_those_of_the_exact_solve():
    assert exact_landings() == pytest.approx(LANDING_ODDS, abs=0.00006)


@pytest.mark.parametrize(("held", "cash"), [(ORANGES, 1400), ((19,), 250)])
def test_the_planner_neither_sells_a_set_nor_completes_yours_for_a_trifle(held, cash):
    game, a, b = table()
    own(game, a, *ORANGES)
    own(game, b, *held)
    game.play(OfferTrade(b, Bundle(cash=cash), bundle(game, 19)))
    assert move_of(PlannerBot, game) != AcceptTrade()


def test_the_planner_keeps_its_houses_from_a_rival_in_a_shortage():
    game, a, b = table(4, 6, trading=False)
    own(game, a, *ORANGES, built=[4, 4, 4])
    game.play(Roll())
    assert isinstance(move_of(PlannerBot, game), Build)
    own(game, b, *REDS)
    assert isinstance(move_of(PlannerBot, game), Build)
    own(game, b, *GREENS, built=[4, 4, 4])
    assert move_of(PlannerBot, game) == EndTurn()


def test_the_planner_mortgages_spare_deeds_to_build():
    game, a, _ = table(4, 6)
    own(game, a, *ORANGES, 12)
    a.cash = 60
    own(game, a, *GREENS[:2])
    game.play(Roll())
    assert move_of(PlannerBot, game) in [Mortgage(game.board[place]) for place in GREENS]


def test_the_planner_keeps_its_cash_when_hotels_lie_ahead():
    game, a, b = table(4, 6, trading=False)
    own(game, a, *BROWNS)
    a.cash = 300
    game.play(Roll())
    assert isinstance(move_of(PlannerBot, game), Build)
    own(game, b, *ORANGES, built=[5, 5, 5])
    assert move_of(PlannerBot, game) == EndTurn()


def test_the_planner_leaves_jail_early_in_the_game_and_stays_late():
    game, a, b = table()
    game.board.jail.lock_up(a, game)
    game.state = a.state
    assert move_of(PlannerBot, game) == PayFine()
    own(game, b, *ORANGES, *REDS, *GREENS, built=[5] * 9)
    assert move_of(PlannerBot, game) == Roll()


def test_the_planner_takes_a_train_only_to_get_past_danger():
    game, a, b = table(travel=True)
    own(game, a, READING, 15)
    a.position = 15
    assert move_of(PlannerBot, game) == Roll()
    own(game, b, *REDS, built=[5] * 3)
    assert move_of(PlannerBot, game) == Travel(game.board[READING])


@pytest.mark.parametrize(("houses", "is_played"), [(0, False), (4, True)])
def test_the_planner_saves_its_shield_for_a_high_rent(houses, is_played):
    game, a, b = table(1, 2, rules="everything")
    own(game, b, *BROWNS, built=[houses] * 2)
    a.hand.append(RentShield())
    game.play(Roll())
    assert isinstance(move_of(PlannerBot, game), PlayCard) is is_played


def test_the_planner_puts_turrets_where_the_rent_is():
    game, a, _ = table(rules="everything", players="ABCD")[:3]
    cheap = own(game, a, *BROWNS)
    dear = own(game, a, *DARK_BLUES, built=[5, 5])
    assert PlannerBot().deed_to_fortify(View(game), cheap) is None
    assert PlannerBot().deed_to_fortify(View(game), cheap + dear) is game.board[BOARDWALK]


@pytest.mark.parametrize(("health", "tactic"), [(2, Strike()), (9, Lunge())])
def test_the_planner_picks_the_blow_most_likely_to_end_a_fight(health, tactic):
    game, a, b = table()
    foe = Fighter(b)
    foe.health = health
    assert PlannerBot().tactic(View(game), Fighter(a), foe) == tactic


class Airport(Property):
    def rent(self, roll):
        return 60 * len(self.owner.deeds)


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("rules", ["basic", "classic", "everything"])
def test_the_planner_gives_a_reason_for_every_move_and_all_are_legal(rules, seed):
    bots = ["bot:planner", "bot:planner", "bot:greedy", "bot:random"]
    game = Monopoly(bots, rules=rules, seed=seed, squares=[Airport(20, "Airport", 250)])
    game.history.enabled = False
    if game.rules.cheats and seed % 2:
        game.play(JumpToLateGame())
    while game.round < 40 and not game.is_over():
        is_planner = isinstance(game.state.player.bot, PlannerBot)
        events = game.play(BotMove())
        assert not is_planner or (isinstance(events[0], Explained) and events[0].reason[-1] == ".")


def test_a_saved_planner_remembers_its_offers(tmp_path):
    game, a, _ = split_sets()
    game.board[1].is_mortgaged = True
    a.bot = PlannerBot()
    game.play(BotMove())
    save_game(game, tmp_path / "game.json")
    assert load_game(tmp_path / "game.json").players[0].bot.proposed == a.bot.proposed != ()


def test_the_planner_borrows_on_no_square_whose_group_has_buildings():
    game, a, _ = table(4, 6, squares=[Street(20, "Park", 100, "orange", 0, (5,) * 6)])
    own(game, a, 20)
    own(game, a, *ORANGES, built=[1, 1, 1])
    assert spare_deeds(View(game)) == []
