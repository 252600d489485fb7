import random
import re
from dataclasses import dataclass

import pytest

from oop_games.core import Message
from oop_games.monopoly import (
    JumpToLateGame,
    Monopoly,
    Move,
    Rules,
    Square,
    TurnState,
)
from oop_games.monopoly.addons.cheats import CHEATS
from oop_games.ui.frame.frame import Frame
from oop_games.ui.terminal.monopoly_reports import prompt
from tests.ui.boards.maze.screen import live_widgets
from tests.ui.boards.monopoly.seat import Seat, own, sit


def test_a_button_that_is_off_changes_nothing_and_says_why():
    seat = sit()
    own(seat, 0, 39)
    seat.click("Deeds")
    assert "aria-disabled" in seat.button("Build on Boardwalk ($200)")
    seat.click("Build on Boardwalk ($200)")
    assert "You need all the dark blue streets first." in seat.words
    assert not seat.game.events


def test_deeds_are_built_on_sold_and_mortgaged():
    seat = sit()
    own(seat, 0, 5, 37, 39)
    seat.click("Deeds", "Build on Boardwalk ($200)", "Build on Park Place ($200)")
    seat.click("Sell a building on Boardwalk (+$100)", "Mortgage Reading Railroad (+$100)")
    assert seat.game.players[0].cash == 1300
    assert "Reading Railroad mortgaged" in seat.words
    assert "Park Place 1 house" in seat.words


@pytest.mark.parametrize("typed", ["", "0", "-3", "2.5", "1501", "1e9"])
def test_a_bad_bid_is_refused_with_a_reason(typed):
    seat = sit()
    seat.click("Roll", "Decline")
    seat.fill("Your bid", typed)
    assert seat.button("Place bid")["title"] in seat.words
    seat.click("Place bid")
    assert seat.game.state.leader is None


def test_a_late_click_does_not_answer_for_the_next_bidder():
    seat = sit(players=["Ada", "Ben", "Cleo"])
    seat.click("Roll", "Decline")
    name = seat.button("Drop out")["data-press"]
    seat.sheet.hear("press", name)
    seat.sheet.hear("press", name)
    assert list(map(str, seat.game.state.bidders)) == ["Ben", "Cleo"]


def test_an_auction_goes_on_after_saving_and_loading(tmp_path):
    before, after = sit(), sit(players=["Cleo", "Dev", "Eve"])
    before.click("Roll", "Decline", "Bid $10")
    before.frame.save(str(tmp_path / "auction.json"))
    after.frame._load(tmp_path / "auction.json", "auction.json")
    after.click("Drop out")
    assert "Baltic Avenue: owned by Ada" in after.picture


def test_a_counter_offer_starts_from_the_terms_on_the_table():
    seat = sit()
    own(seat, 0, 1)
    own(seat, 1, 39)
    seat.click("Trade")
    for field, value in {"trade Ada deed 1": "on", "trade Ben deed 39": "on"}.items():
        seat.fill(field, value)
    seat.fill("Ada gives $", 100)
    seat.click("Send offer")
    assert "You get Mediterranean $100 You give Boardwalk" in seat.words
    seat.click("Counter")
    seat.fill("Ada gives $", 400)
    seat.click("Send counter-offer", "Accept trade")
    ada, ben = seat.game.players
    assert ([str(deed) for deed in ada.deeds], ada.cash) == (["Boardwalk"], 1100)
    assert [str(deed) for deed in ben.deeds] == ["Mediterranean Avenue"]


def test_going_bankrupt_needs_confirming_and_no_key_confirms_it():
    seat = sit(1, 3, starting_cash=0)
    seat.click("Roll", "Go bankrupt", "No, go back")
    for key in ("g", "g", "enter"):
        seat.frame.controls.press(key)
    assert not seat.game.is_over()
    seat.click("Yes, go bankrupt")
    assert "Ben wins!" in seat.picture


def test_advice_changes_nothing_until_it_is_taken():
    seat = sit()
    own(seat, 0, 1)
    seat.click("Roll", "Ask a bot for advice")
    assert "Planner Bot would choose: Buy." in seat.words
    assert seat.game.board[3].owner is None
    seat.click("Do that")
    assert seat.game.board[3].owner is seat.game.players[0]
    assert "would choose" not in seat.words


def test_a_card_in_hand_is_offered_when_rent_is_due():
    seat = sit(cards=2, cheats=True, battle=2)
    own(seat, 1, 3)
    seat.click("Cheats")
    seat.fill("Cheat", "Give card")
    seat.fill("Card", "Rent Shield")
    seat.click("Use cheat", "Cheats", "Roll", "Play Rent Shield", "Pay $0")
    assert seat.game.players[0].cash == 1500


@pytest.mark.parametrize(("turrets", "chance"), [(0, None), (1, "33%"), (2, "11%"), (3, "4%")])
def test_an_attack_is_offered_with_both_strengths_and_the_turret_odds(turrets, chance):
    seat = sit(battle=3)
    seat.game.board[3].turrets = turrets
    own(seat, 1, 3, 5, 6, 8)
    seat.click("Roll")
    for words in (seat.words, prompt(seat.game, [])):
        assert "Ada (health 12, power 1) would fight Ben (health 16, power 2)." in words
        assert re.findall(r"past the turrets first is (\d+%)", words) == [chance] * bool(turrets)


def test_many_deeds_are_shown_one_set_at_a_time():
    seat = sit()
    own(seat, 0, 1, 3, 5, 37, 39)
    seat.click("Deeds")
    assert "Baltic" in seat.words
    seat.fill("Set", "dark blue (2 of 2)")
    seat.click("Build on Boardwalk ($200)")
    assert "Baltic" not in seat.words
    assert "Boardwalk 1 house" in seat.words


def test_a_trade_lists_only_the_deeds_that_can_go():
    seat = sit()
    seat.game.board[1].buildings = 1
    own(seat, 0, 1, 3, 5)
    seat.click("Trade")
    assert "Built-up deeds are left out. Reading RR Ben gives" in seat.words


def test_an_empty_amount_is_no_cheat():
    seat = sit(cheats=True)
    seat.click("Cheats")
    seat.fill("Cheat", "Give money")
    seat.fill("Amount", "")
    assert "Type a whole number of dollars." in seat.words


def test_a_form_makes_way_for_a_roll_or_a_deed_card():
    seat = sit(cheats=True)
    seat.click("Cheats", "Use cheat")
    assert "Use cheat" in seat.words
    seat.click("Roll")
    assert "Use cheat" not in seat.words
    seat.click("Cheats")
    seat.frame.board.clicked("39")
    assert "Use cheat" not in seat.words


def test_a_train_can_be_taken_to_an_owned_railroad_only():
    seat = sit(travel=True)
    seat.game.players[0].position = 5
    own(seat, 0, 25)
    assert "aria-disabled" in seat.button("Travel to Short Line")
    seat.click("Travel to B&O Railroad")
    assert seat.game.players[0].position == 25


def test_every_cheat_has_a_form_that_plays_it():
    seat = sit(cheats=True, cards=2)
    own(seat, 0, 3)
    seat.click("Cheats")
    for name in seat.page.fields[0]["options"]:
        seat.fill("Cheat", name)
        seat.click("Use cheat")
    assert sum(str(event).startswith("Cheat:") for event in seat.game.events) == len(CHEATS)


class Wish(Move):
    def apply(self, game):
        game.announce(Message("Wished"))
        game.proceed()


@dataclass(frozen=True)
class Donate(Move):
    amount: int = 7
    needs_filling_in = True

    def apply(self, game):
        game.transfer(game.state.player, game.bank, self.amount)
        game.proceed()


class Wishing(TurnState):
    choices = (Wish, Donate)


class Well(Square):
    def land(self, player, game):
        game.schedule(Wishing(player))


def test_a_students_state_and_moves_get_controls():
    seat = sit(squares=[Well(3)])
    seat.click("Roll")
    assert "Ada must decide: wishing." in seat.words
    seat.click("Wish")
    assert str(seat.game.events[-1]) == "Wished"
    seat.frame.undo()
    (form,) = seat.frame.controls._action_row.children
    form.children[-1].click()
    assert seat.game.players[0].cash == 1493


def click_at_random(seat, chance):
    page = seat.page
    if page.fields and chance.random() < 0.25:
        field = chance.choice(page.fields)
        values = field["options"] or ["on", "", "1", "40", "-5", "0.5"]
        seat.sheet.hear("fill", field["name"], chance.choice(values))
    elif chance.random() < 0.03:
        seat.frame.board.clicked(str(chance.randrange(40)))
    elif chance.random() < 0.02:
        seat.frame.controls.press(chance.choice(["u", "enter", "arrowleft", "escape"]))
    else:
        main = [button for button in page.buttons if "og-m-main" in button["class"]]
        button = chance.choice(main if main and chance.random() < 0.6 else page.buttons)
        seat.sheet.hear("press", button["data-press"])


@pytest.mark.parametrize(
    ("rules", "players"),
    [
        ("basic", ["Ada", "Ben"]),
        ("classic", ["Ada", "Ben", "bot:greedy"]),
        ("everything", ["Ada", "bot:random"]),
    ],
)
def test_random_clicks_finish_a_game_with_no_error_and_no_new_widgets(rules, players):
    game = Monopoly(players, rules=Rules.named(rules).but(max_rounds=2, starting_cash=300), seed=2)
    if game.rules.cheats:
        game.play(JumpToLateGame())
    seat, chance = Seat(Frame(game)), random.Random(2)
    alive = live_widgets()
    for _ in range(2000):
        if game.is_over():
            break
        click_at_random(seat, chance)
        assert not seat.errors
    assert game.is_over()
    assert live_widgets() == alive


def test_a_button_that_sells_a_building_cannot_be_taken_for_one_that_sells_the_deed():
    seat = sit()
    seat.game.board[37].buildings, seat.game.board[39].buildings = 4, 5
    own(seat, 0, 37, 39)
    seat.click("Deeds")
    assert seat.words.index("Sell house +$100") < seat.words.index("Sell hotel +$100")


def test_a_bankruptcy_stays_in_the_headlines_while_the_deeds_change_hands():
    seat = sit(1, 2, players=("Ada", "Ben", "Cleo"), starting_cash=0)
    own(seat, 1, 3)
    own(seat, 0, 6, 8, 9, 11)
    for deed in seat.game.players[0].deeds:
        deed.is_mortgaged = True
    seat.click("Roll", "Go bankrupt", "Yes, go bankrupt")
    assert "Ada went bankrupt to Ben" in seat.picture
