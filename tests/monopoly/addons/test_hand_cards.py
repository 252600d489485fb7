import pytest

from oop_games.core import IllegalAction
from oop_games.monopoly import (
    Buy,
    Decline,
    DropOut,
    HandCard,
    Monopoly,
    PayRent,
    PlayCard,
    ReadyToRoll,
    RentDoubler,
    RentShield,
    Roll,
    Rules,
    SecondWind,
    TaxiRide,
)
from tests.monopoly.table import BOARDWALK, own, play, table


def holding(card, *dice, **changes):
    game, a, b = table(*dice, chance=[card], **changes)
    game.chance.deal(a, game)
    return game, a, b


@pytest.mark.parametrize(("level", "size"), [(0, 0), (1, 16), (2, 19)])
def test_the_level_decides_the_size_of_the_decks(level, size):
    game = Monopoly(["A", "B"], rules=Rules(cards=level))
    assert (len(game.chance.cards), len(game.chest.cards)) == (size, size)


def test_a_second_wind_gives_another_roll_even_after_the_last():
    game, _, _ = holding(wind := SecondWind(), 4, 6)
    play(game, Roll(), PlayCard(wind))
    assert (type(game.state), game.chance.cards) == (ReadyToRoll, [wind])


class Hop(HandCard):
    def apply(self, player, game):
        print("Hop!")
        game.charge(player, 30)
        game.advance(player, game.roll_die())


class Gust(SecondWind):
    def apply(self, player, game):
        game.board.jail.lock_up(player, game)


class Bonus(HandCard):
    def apply(self, player, game):
        game.transfer(game.bank, player, 70)


class Dud(HandCard):
    def apply(self, player, game):
        raise ZeroDivisionError


@pytest.mark.parametrize("kind", [TaxiRide, Hop, Gust])
@pytest.mark.parametrize("pending", ["Buying", "Bidding", "Duel", "FacingRent", "InDebt"])
def test_a_card_that_moves_a_token_waits_for_the_pending_decision(kind, pending, capsys):
    battle = {"Duel": 1, "FacingRent": 2}.get(pending, 0)
    game, a, b = holding(card := kind(), battle=battle, starting_cash=3)
    if pending == "Duel":
        b.position = own(game, a, 3).position
    elif pending in ("FacingRent", "InDebt"):
        own(game, b, 3)
    play(game, Roll(), *[Decline()] * (pending == "Bidding"))
    state, told = game.state, list(game.events)
    assert type(state).__name__ == pending
    with pytest.raises(IllegalAction, match="must wait until this is settled"):
        game.play(PlayCard(card))
    assert (game.state, game.events, a.position, a.cash, a.hand) == (state, told, 3, 3, [card])
    assert (game.roll_die(), capsys.readouterr().out) == (1, "")


def test_a_taxi_ride_may_come_before_the_roll_or_after_the_move():
    for before, goal in [([], 1), ([Roll(), Buy()], 5)]:
        game, a, _ = holding(taxi := TaxiRide())
        play(game, *before, PlayCard(taxi))
        assert a.position == goal


def test_a_card_that_moves_nobody_may_interrupt_and_acts_once():
    game, a, _ = holding(bonus := Bonus())
    play(game, Roll(), PlayCard(bonus), Buy())
    assert a.cash == 1500 + 70 - 60


def test_an_error_in_a_card_shows_only_when_it_is_played():
    game, _, _ = holding(dud := Dud())
    game.play(Roll())
    assert game.why_not(PlayCard(dud)) is None
    with pytest.raises(ZeroDivisionError):
        game.play(PlayCard(dud))


def test_a_shield_saves_one_rent():
    game, a, b = holding(shield := RentShield(), battle=2)
    own(game, b, 3)
    play(game, Roll(), PlayCard(shield), PayRent())
    assert (a.cash, a.active_cards, game.chance.cards) == (1500, [], [shield])


def test_a_doubler_doubles_one_rent():
    game, a, b = holding(doubler := RentDoubler())
    own(game, a, BOARDWALK)
    game.play(PlayCard(doubler))
    game.jump_to(b, BOARDWALK)
    game.jump_to(b, BOARDWALK)
    assert a.cash == 1500 + 100 + 50


def test_a_card_is_only_played_in_its_holders_turn():
    game, _, b = table(chance=[wind := SecondWind()])
    game.chance.deal(b, game)
    play(game, Roll(), Decline(), DropOut())
    assert game.why_not(PlayCard(wind)) == "You can only play a card in your own turn."
