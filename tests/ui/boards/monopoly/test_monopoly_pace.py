import asyncio

from oop_games.monopoly import Bot
from tests.ui.boards.monopoly.seat import sit


class Chatty(Bot):
    def wants_to_buy(self, view, deed):
        return self.because("I like it here.", True)


class Broken(Bot):
    def wants_to_buy(self, view, deed):
        return 1 // 0


def watch(seat, times=10, meanwhile=lambda: None):
    """Tell the sheet that it has been shown, as the browser does if it is asked to."""

    async def page():
        for _ in range(times):
            seat.frame.board.controls.pacer.seconds = 0
            if seat.sheet.wants_receipt:
                seat.sheet.hear("shown")
            meanwhile()
            await asyncio.gather(
                *asyncio.all_tasks() - {asyncio.current_task()}, return_exceptions=True
            )

    asyncio.run(page())


def test_bots_play_until_a_person_must_decide_and_give_their_reasons():
    seat = sit(players=[Chatty(), "Ada"])
    watch(seat)
    assert str(seat.game.state) == "Ada is ready to roll."
    assert "I like it here." in seat.picture


def test_a_bot_makes_one_move_each_time_that_the_page_has_caught_up():
    seat = sit(players=[Chatty(), "Ada"])
    watch(seat, 1, meanwhile=lambda: seat.sheet.hear("shown"))
    assert str(seat.game.state) == "Chatty may buy Baltic Avenue for $60."


def test_paused_bots_move_only_by_steps():
    seat = sit(players=[Chatty(), "Ada"])
    watch(seat, 1, meanwhile=lambda: seat.click("Pause"))
    watch(seat)
    assert not seat.game.events
    seat.click("Step")
    watch(seat)
    assert "may buy" in seat.words
    seat.click("Resume")
    watch(seat)
    assert seat.game.state.player.name == "Ada"


def test_an_error_in_a_bot_is_shown_and_pauses_it():
    seat = sit(players=[Broken(), "Ada"])
    watch(seat)
    assert "return 1 // 0" in seat.errors
    assert seat.button("Resume")


def test_bots_stop_when_the_frame_is_closed():
    seat = sit(players=[Chatty(), Chatty()])
    watch(seat, 1, meanwhile=seat.frame.close)
    watch(seat)
    assert not seat.game.events


def test_undo_goes_back_to_a_persons_last_decision():
    seat = sit(4, 6, 1, 2, players=["Ada", Chatty()])
    seat.click("Roll", "End turn")
    watch(seat)
    seat.frame.undo()
    assert str(seat.game.state) == "Ada has moved, and may end the turn."
    assert seat.button("Pause")


def test_with_only_bots_undo_takes_back_one_move_and_pauses():
    seat = sit(players=[Chatty(), Chatty()])
    watch(seat, 2)
    seat.frame.undo()
    watch(seat)
    assert str(seat.game.state) == "Chatty may buy Baltic Avenue for $60."
