import pytest

from oop_games.monopoly import Rules
from oop_games.monopoly.bots import BOTS
from oop_games.ui.boards import LOBBIES
from oop_games.ui.frame.entrance import Entrance
from tests.ui.boards.monopoly.seat import Hands
from tests.ui.test_frame import control


@pytest.fixture
def entrance():
    return Entrance(LOBBIES["monopoly"], xray=False)


@pytest.fixture
def form(entrance):
    return Hands(entrance.lobby.widget)


def test_the_form_seats_people_and_every_kind_of_bot(entrance, form):
    form.fill("Name 1", " Zoë ")
    for seat, kind in enumerate(list(BOTS)[:4], 3):
        form.fill(f"Seat {seat}", f"Bot: {kind}")
    form.click("Start")
    players = entrance.frame.game.players
    assert (players[0].name, players[0].bot) == ("Zoë", None)
    assert [type(player.bot) for player in players[2:]] == list(BOTS.values())[:4]


def test_a_preset_sets_every_add_on_and_each_can_then_be_changed(entrance, form):
    form.fill("Houses", "Off")
    form.click("Everything")
    form.fill("Battle", "1: duels")
    form.fill("rule trading", "")
    form.fill("Round limit", 20)
    form.click("Start")
    expected = Rules.named("everything").but(battle=1, trading=False, max_rounds=20)
    assert entrance.frame.game.rules == expected


@pytest.mark.parametrize(
    ("field", "value", "reason"),
    [
        ("Seat 2", "Nobody", "2 to 6 players"),
        ("Name 2", "ada", "Two players are called"),
        ("Name 2", " ", "needs a name"),
        ("Round limit", -1, "Round limit goes from 1"),
        ("Starting cash", 2.5, "Starting cash needs a whole number."),
        ("Starting cash", "", "Starting cash needs a whole number."),
        ("Round limit", "?", "Round limit needs a whole number."),
    ],
)
def test_a_bad_set_up_cannot_start_and_says_why(entrance, form, field, value, reason):
    form.fill(field, value)
    form.click("Start")
    assert entrance.frame is None
    assert reason in form.words


def test_an_empty_duel_prize_is_not_taken_for_nothing(form):
    form.click("Everything")
    form.fill("Duel prize, %", "")
    assert "Duel prize, % needs a whole number." in form.words


def test_a_game_that_was_left_stands_still_and_can_be_continued(entrance, form):
    form.click("Start")
    frame = entrance.frame
    frame.go_to_menu()
    assert frame.board.controls.pacer.is_away
    control(entrance, "Continue").click()
    assert entrance.widget.children == (frame.widget,)
    assert not frame.board.controls.pacer.is_away
