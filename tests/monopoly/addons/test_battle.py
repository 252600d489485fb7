import pytest

from oop_games.monopoly import (
    Attack,
    BuildTurret,
    Bundle,
    Buy,
    Capture,
    Capturing,
    Dice,
    Duel,
    EndingTurn,
    FacingRent,
    Fighter,
    Guard,
    Lunge,
    Mortgage,
    OfferTrade,
    Roll,
    SellTurret,
    Siege,
    Strike,
    WalkAway,
)
from tests.monopoly.table import BOARDWALK, DARK_BLUES, ORANGES, built, own, play, table


def duel(*dice, **changes):
    game, a, b = table(4, 6, *dice, battle=1, **changes)
    b.position = 10
    game.play(Roll())
    return game, a, b


def won_siege(**changes):
    """A has beaten B on New York Avenue, where B had a house and a turret."""
    game, a, b = table(4, 5, 1, *[6, 1] * 9, battle=3, **changes)
    streets = own(game, b, *ORANGES, built=[1, 1, 1])
    streets[2].turrets, a.position = 1, 10
    play(game, Roll(), Attack())
    while isinstance(game.state, Siege):
        game.play(Strike() if game.state.player is a else Lunge())
    return game, a, b, streets


@pytest.mark.parametrize(("share", "prize"), [(10, 150), (25, 375)])
def test_the_winner_of_a_duel_takes_a_share_of_the_losers_cash(share, prize):
    game, a, b = duel(6, 1, 6, battle_share=share)
    play(game, Strike(), Strike(), Strike())
    assert (a.cash, b.cash, type(game.state)) == (1500 + prize, 1500 - prize, EndingTurn)


def test_a_guard_halves_the_next_blow_and_strengthens_the_answer():
    game, _, _ = duel(5, 5)
    play(game, Guard(), Strike(), Strike())
    assert (game.state.attacker.health, game.state.defender.health) == (12 - 3, 12 - 9)


def test_a_lunge_misses_on_three_and_hits_hard_on_four():
    game, _, _ = duel(3, 4)
    play(game, Lunge(), Lunge())
    assert (game.state.attacker.health, game.state.defender.health) == (12 - 9, 12)


def test_a_stand_off_goes_to_the_defender():
    game, a, b = duel()
    play(game, *[Guard()] * 20)
    assert (a.cash, b.cash) == (1350, 1650)


def test_deeds_and_buildings_make_a_fighter():
    game, a, _ = table()
    own(game, a, *ORANGES, built=[2, 2, 1])
    assert (Fighter(a).health, Fighter(a).power) == (20, 3)


def test_nobody_fights_a_prisoner():
    game, _, b = table(4, 6, battle=1)
    game.board.jail.lock_up(b, game)
    game.play(Roll())
    assert type(game.state) is EndingTurn


def test_the_square_is_dealt_with_before_the_duel():
    game, _, b = table(battle=1)
    b.position = 3
    play(game, Roll(), Buy())
    assert type(game.state) is Duel


def test_a_capture_costs_double_and_clears_the_set_and_the_turrets():
    game, a, b, streets = won_siege()
    game.play(Capture())
    assert (streets[2].owner, streets[2].turrets, built(streets)) == (a, 0, [0, 0, 0])
    assert (a.cash, b.cash, game.bank.houses) == (1100, 1500 + 400 + 150, 32)


def test_loose_houses_stay_on_a_captured_street():
    game, _, b, streets = won_siege(houses=1)
    game.play(Capture())
    assert (built(streets), b.cash) == ([1, 1, 1], 1900)


def test_a_winner_who_walks_away_pays_nothing():
    game, a, b, streets = won_siege()
    game.play(WalkAway())
    assert (a.cash, streets[2].owner, streets[2].turrets) == (1500, b, 1)


def test_an_attacker_who_loses_pays_the_rent():
    game, a, b = table(1, 2, 1, 6, 1, 6, battle=2)
    own(game, b, 3)
    play(game, Roll(), Attack(), Strike(), Strike(), Strike(), Strike())
    assert (a.cash, b.cash) == (1496, 1504)


def test_turrets_cost_100_up_to_three_and_are_sold_before_a_mortgage_or_trade():
    game, a, b = table(battle=3)
    deed = own(game, a, BOARDWALK)
    play(game, *[BuildTurret(deed)] * 3)
    assert "only 3" in game.why_not(BuildTurret(deed))
    for move in (Mortgage(deed), OfferTrade(b, Bundle(deeds=[deed]))):
        assert "Sell the turrets" in game.why_not(move)
    play(game, *[SellTurret(deed)] * 3, Mortgage(deed))
    assert a.cash == 1500 - 300 + 150 + 200


def attacks_won(turrets, attacker_has, tries=600):
    game, a, b = table(battle=3, starting_cash=1_000_000)
    game.dice = Dice(seed=7)
    own(game, b, *DARK_BLUES)[1].turrets = turrets
    own(game, a, *attacker_has, built=[4] * 3 if attacker_has == ORANGES else [])
    wins = 0
    for _ in range(tries):
        game.state = FacingRent(a, game.board[BOARDWALK], 100)
        game.play(Attack())
        while isinstance(game.state, Siege):
            game.play(Strike())
        wins += isinstance(game.state, Capturing)
    return wins


@pytest.mark.parametrize("attacker_has", [(), (1, 3), ORANGES], ids=["weak", "equal", "strong"])
def test_one_turret_at_least_halves_an_attackers_chance(attacker_has):
    assert 0 < attacks_won(1, attacker_has) <= attacks_won(0, attacker_has) / 2


def test_a_stronger_attacker_wins_more_often():
    assert attacks_won(0, ()) < attacks_won(0, (1, 3)) < attacks_won(0, ORANGES)
