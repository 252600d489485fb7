"""Whatever changes a rent, everything that quotes it agrees with the charge."""

from itertools import product

import pytest

from oop_games import load_game, save_game
from oop_games.monopoly import (
    AddOn,
    Attack,
    Bot,
    Deck,
    FacingRent,
    FixedDice,
    HandCard,
    Lunge,
    Monopoly,
    PayRent,
    PlayCard,
    RentDoubler,
    RentShield,
    Roll,
    Rules,
    Strike,
    advice,
)
from oop_games.monopoly.addons.instant_cards import NextRailroad, NextUtility
from oop_games.ui.terminal.monopoly_menu import menu
from oop_games.ui.terminal.monopoly_reports import prompt
from tests.monopoly.house_rules import Surcharge
from tests.monopoly.table import own, play
from tests.ui.boards.monopoly.seat import Frame, Seat


class Coupon(HandCard):
    def apply(self, player, game):
        player.active_cards.append(self)

    def rent_to_pay(self, rent):
        return rent // 2


class Quoter(Bot):
    def wants_to_attack(self, view, deed, rent):
        return self.because(f"${rent}", False)


# How the visitor arrives: the dice, the card on Chance, and the rent before anything changes it.
VISITS = {
    "street": ([4, 5], None, 8),
    "utility": ([6, 6], None, 48),
    "railroad by card": ([3, 4], NextRailroad, 50),
    "utility by card": ([3, 4, 2, 3], NextUtility, 50),
}
# The visitor's cards in play, the owner's, and what they do to a rent.
CARDS = {
    "no card": ([], [], lambda rent: rent),
    "shield": ([RentShield], [], lambda rent: 0),
    "doubler": ([], [RentDoubler], lambda rent: 2 * rent),
    "two doublers": ([], [RentDoubler] * 2, lambda rent: 4 * rent),
    "shield and doubler": ([RentShield], [RentDoubler], lambda rent: 0),
    "coupon and doubler": ([Coupon], [RentDoubler], lambda rent: rent // 2 * 2),
}
each_case = pytest.mark.parametrize(
    ("visit", "cards", "surcharge"), list(product(VISITS, CARDS, [0, 7]))
)


def arrive(visit, cards, surcharge=0, *, battle=2, later=()):
    dice, card, rent = VISITS[visit]
    visitors, owners, changed = CARDS[cards]
    game = Monopoly(
        ["A", "B"],
        rules=Rules(battle=battle),
        dice=FixedDice([*dice, *later]),
        chance=Deck("Chance", [card()] if card else []),
        add_ons=[Surcharge()] if surcharge else [],
    )
    a, b = game.players
    own(game, b, 9, 12, 15)
    a.active_cards += [kind() for kind in visitors]
    b.active_cards += [kind() for kind in owners]
    game.play(Roll())
    return game, a, b, changed(rent + surcharge)


@each_case
def test_the_prompt_the_button_the_advice_and_the_terminal_quote_the_charge(
    visit, cards, surcharge
):
    game, a, b, due = arrive(visit, cards, surcharge)
    in_play = [*a.active_cards, *b.active_cards]
    assert game.state.rent == due
    assert f"must pay B ${due}," in prompt(game, menu(game))
    assert advice(Quoter(), game) == (PayRent(), f"${due}")
    seat = Seat(Frame(game))
    assert [*a.active_cards, *b.active_cards] == in_play, "asking uses up no card"
    seat.click(f"Pay ${due}")
    assert (a.cash, b.cash) == (1500 - due, 1500 + due)


@each_case
def test_the_same_rent_is_taken_at_once_in_a_game_without_sieges(visit, cards, surcharge):
    _, a, _, due = arrive(visit, cards, surcharge, battle=0)
    assert a.cash == 1500 - due


@pytest.mark.parametrize("cards", CARDS)
def test_a_lost_siege_costs_what_was_quoted(cards):
    game, a, _, due = arrive("street", cards, 7, later=[1, 6, 1, 6])
    play(game, Attack(), Lunge(), Strike(), Lunge(), Strike())
    assert a.cash == 1500 - due


@pytest.mark.parametrize("cards", CARDS)
def test_being_driven_off_by_a_turret_costs_what_was_quoted(cards):
    game, a, _, due = arrive("street", cards, 7, battle=3, later=[6])
    game.board[9].turrets = 1
    game.play(Attack())
    assert a.cash == 1500 - due


def test_only_a_card_that_changed_the_rent_is_used_up():
    game, a, b, _ = arrive("street", "shield and doubler")
    game.play(PayRent())
    assert (len(a.active_cards), len(b.active_cards)) == (0, 1)


def test_a_card_played_at_the_prompt_changes_it_and_undo_changes_it_back():
    game, a, _, _ = arrive("street", "doubler")
    a.hand.append(shield := RentShield())
    game.play(PlayCard(shield))
    assert str(game.state) == "A must pay B $0, or attack Connecticut Avenue."
    game.undo()
    assert game.state.rent == 16


def test_a_save_at_the_prompt_doubles_the_rent_only_once(tmp_path):
    game, _, _, due = arrive("street", "doubler", 7)
    save_game(game, tmp_path / "rent.json")
    loaded = load_game(tmp_path / "rent.json")
    assert loaded.state.rent == due == 30
    loaded.play(PayRent())
    assert loaded.players[0].cash == 1470


def test_a_house_rules_own_decision_about_rent_counts_the_cards_too():
    class Receipt(FacingRent):
        choices = (PayRent,)

    class Receipts(AddOn):
        def rent_decision(self, rent, deed, visitor, game):
            return Receipt(visitor, deed, rent)

    game = Monopoly(["A", "B"], dice=FixedDice([4, 5]), add_ons=[Receipts()])
    a, b = game.players
    own(game, b, 9)
    b.active_cards.append(RentDoubler())
    game.play(Roll())
    assert (game.actions(), game.state.rent) == ([PayRent()], 16)
    game.play(PayRent())
    assert a.cash == 1484
