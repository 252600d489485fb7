"""What lessons 06 to 10 say about Monopoly is what the game really does."""

import io
import itertools
import re
from contextlib import redirect_stdout, suppress

import pytest

from oop_games.course import open_lesson
from oop_games.monopoly import (
    Bot,
    Buy,
    Buying,
    EndTurn,
    FixedDice,
    Monopoly,
    PayFine,
    PlayCard,
    ReadyToRoll,
    Roll,
)
from oop_games.monopoly.bots import BotTurn
from oop_games.monopoly.events import Explained
from tests.course.lesson_files import graded_cells, notebook, solutions


def solve(cells, key):
    for name, cell in graded_cells(notebook(key)).items():
        if not cell.metadata.nbgrader.grade:
            cells.run(solutions(key).get(name, cell.source))


def game_to_play(cells, key, before=""):
    """The game that a lesson offers once its exercises are solved."""
    solve(cells, key)
    cells.run(f"play = lambda game: None\n{before}")
    [source] = [c.source for c in notebook(key).cells if c.source.endswith("\nplay(game)")]
    cells.run(source)
    return cells.game


def play(game, *moves):
    for move in moves:
        game.play(move)
    return [player.cash for player in game.players]


def test_the_third_player_wins_the_jackpot(cells):
    game = game_to_play(cells, "06")
    assert play(game, Roll(), EndTurn(), Roll(), EndTurn(), Roll()) == [1450, 1450, 1600]


def test_the_second_player_pays_rent_at_the_airport(cells):
    game = game_to_play(cells, "07")
    assert play(game, Roll(), Buy(), EndTurn(), Roll()) == [1280, 1470]


def test_the_first_cards_drawn_are_the_scooter_and_the_combo(cells):
    game = game_to_play(cells, "08")
    assert play(game, Roll(), EndTurn(), Roll(), EndTurn()) == [1500, 1545]
    assert play(game, PlayCard(game.players[0].hand[0])) == [1470, 1545]


def test_paying_the_fine_leads_to_a_short_move_on_parole(cells):
    game = game_to_play(cells, "09", "my_jail = StrictJail()")
    play(game, Roll(), EndTurn(), Roll(), EndTurn(), PayFine(), Roll())
    assert game.players[0].position == 10 + min(game.last_throw)


def test_the_students_bot_decides_on_a_deed_in_its_first_turn(cells):
    talker = "MyBot.wants_to_buy = lambda self, view, deed: self.because('Mine!', True)"
    game = game_to_play(cells, "10", f"entrant = MyBot\n{talker}")
    play(game, Roll(), Buy(), EndTurn(), BotTurn())
    assert Explained("My Bot", "Mine!") in game.events


@pytest.mark.parametrize("key", ["06", "07", "08", "09", "10"])
def test_no_price_in_the_text_can_start_a_formula(key):
    prose = [cell.source for cell in notebook(key).cells if cell.cell_type == "markdown"]
    assert [text for text in prose if re.search(r"(?<!\\\\)\$", text)] == []


def test_no_price_in_a_verdict_can_start_a_formula():
    assert "mathjax_ignore" in open_lesson("06").check("jackpot", None)._repr_html_()


def accepted_orders(key, name):
    puzzle = open_lesson(key)._questions[name]
    return [o for o in itertools.permutations(puzzle.lines) if not puzzle.first_mistake(o)]


@pytest.fixture
def watch(monkeypatch):
    """Notes each call of the named methods in `watch.calls`, as it starts."""

    def start(cls, *names):
        for name in names:

            def method(*arguments, name=name, real=getattr(cls, name), **options):  # noqa: B008
                start.calls.append(name)
                return real(*arguments, **options)

            monkeypatch.setattr(cls, name, method)

    start.calls = []
    return start


def methods_in_order(key, name):
    [order] = accepted_orders(key, name)
    return [line.split(".")[1].split("(")[0] for line in order]


def test_a_shop_opens_in_exactly_the_accepted_orders(cells):
    solve(cells, "06")
    accepted = accepted_orders("06", "open_a_shop")
    for order in itertools.permutations(accepted[0]):
        with redirect_stdout(io.StringIO()) as output, suppress(NameError):
            exec("\n".join(order), dict(vars(cells)))
            output.write("done")
        assert (output.getvalue() == "1\ndone") == (order in accepted), order


def test_rent_is_paid_in_the_accepted_order(watch):
    game = Monopoly(["Ada", "Bob"])
    railroad = game.board[5]
    railroad.owner = game.players[1]
    watch(type(railroad), "land", "charges", "rent_due", "rent", "demand")
    railroad.land(game.players[0], game)
    assert watch.calls == methods_in_order("07", "paying_rent")


def test_a_card_is_drawn_in_the_accepted_order(cells, watch):
    solve(cells, "08")
    game = Monopoly(["Ada", "Bob"], cards=[cells.Gift()])
    watch(cells.Gift, "drawn_by", "apply")
    watch(type(game.board[7]), "land")
    watch(type(game.chance), "deal")
    watch(Monopoly, "transfer")
    game.board[7].land(game.players[0], game)
    assert watch.calls == methods_in_order("08", "drawing_a_card")


def test_a_prisoner_leaves_in_the_accepted_order(watch):
    game = Monopoly(["Ada", "Bob"], dice=FixedDice([5, 5]))
    ada, jail = game.players[0], game.board.jail
    jail.lock_up(ada, game)
    watch(type(ada.state), "roll")
    watch(type(jail), "release")
    watch(ReadyToRoll, "__init__")
    watch(Monopoly, "throw", "advance")
    ada.state.roll(game)
    words = {"roll": "calls roll", "throw": "thrown", "release": "releases"}
    words |= {"__init__": "new ReadyToRoll", "advance": "token moves"}
    [order] = accepted_orders("09", "out_of_jail")
    assert all(words[call] in line for call, line in zip(watch.calls, order, strict=True))


def test_a_bot_decides_in_the_accepted_order(watch):
    game = Monopoly([Bot(), "Bob"], dice=FixedDice([1, 2]))
    game.play(Roll())
    watch(Bot, "choose", "wants_to_buy")
    watch(Buying, "ask")
    watch(Buy, "apply")
    game.play(game.actions()[0])
    assert watch.calls == methods_in_order("10", "a_bot_decides")
