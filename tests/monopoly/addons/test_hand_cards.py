import pytest

from oop_games.monopoly import (
    Buy,
    Decline,
    DropOut,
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


def test_a_taxi_ride_in_the_middle_of_a_purchase_comes_back_to_it():
    game, a, _ = holding(taxi := TaxiRide())
    play(game, Roll(), PlayCard(taxi), Buy(), Buy())
    assert ([deed.position for deed in a.deeds], a.position) == ([3, 5], 5)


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
