from oop_games.monopoly import AddOn
from oop_games.ui.terminal.monopoly_menu import menu
from oop_games.ui.terminal.monopoly_reports import players
from tests.monopoly.house_rules import Casino, ParkingJackpot, SnakeEyes
from tests.ui.boards.monopoly.seat import in_words, sit


def test_the_board_and_the_terminal_show_how_a_house_rule_stands():
    seat = sit(1, 3, add_ons=[ParkingJackpot()])
    seat.click("Roll")
    assert "Jackpot: $200" in in_words(seat.picture)
    assert players(seat.game)[-1] == "House rule: Jackpot: $200"


def test_a_house_rules_words_stay_text():
    class Loud(Casino):
        def __str__(self):
            return '<b onclick="x">'

    assert "<b onclick" not in sit(add_ons=[Loud()]).picture


def test_a_house_rules_decision_and_its_extra_move_get_buttons_and_menu_entries():
    seat = sit(1, 1, 6, add_ons=[SnakeEyes(), Casino()], doubles=False, cards=0)
    seat.click("Roll", "Take bonus")
    assert "gamble" in [entry.word for entry in menu(seat.game)]
    seat.click("Gamble")
    assert (seat.game.players[0].cash, seat.errors) == (1500 + 25 - 10 + 50, "")


def test_an_error_in_a_hook_is_shown_and_the_move_is_taken_back():
    class Broken(AddOn):
        def after_landing(self, player, square, game):
            self.visits += 1

    seat = sit(add_ons=[Broken()])
    seat.click("Roll")
    assert "self.visits += 1" in seat.errors
    assert seat.game.players[0].position == 0


def test_the_x_ray_shows_a_house_rule_and_no_hook_that_does_nothing():
    seat = sit(1, 3, add_ons=[ParkingJackpot()], xray=True)
    seat.click("Roll")
    calls, classes, objects = (
        str(seat.frame._xray.diagram(tab)) for tab in ("Calls", "Classes", "Objects")
    )
    assert "ParkingJackpot.after_payment" in calls
    assert "AddOn." not in calls
    assert "ParkingJackpot" in classes
    assert "the jackpot" in objects
