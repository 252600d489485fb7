from itertools import count

import pytest

from oop_games import simulate, tournament
from oop_games.core import BrokenRule
from oop_games.monopoly import Bot, BotMove, Buy, Mortgage, Unmortgage
from oop_games.simulation import exact_snakes, experiment
from oop_games.snakes import Floor


class Clumsy(Bot):
    def wants_to_buy(self, view, deed):
        return 100 / (3 - len(view.me.deeds)) > 1


class Pushy(Bot):
    def manage(self, view):
        return Buy()


class Ditherer(Bot):
    def manage(self, view):
        view.me.cash = 5000
        for deed in view.me.deeds:
            return Unmortgage(deed) if deed.is_mortgaged else Mortgage(deed)
        return None


class Dreamer(Bot):
    def manage(self, view):
        while True:
            pass


class Chatty(Bot):
    def manage(self, view):
        input("What now?")


def match(bot, games=2, **options):
    return simulate("monopoly", bots=["greedy", bot], games=games, seed=3, **options)


@pytest.mark.parametrize(
    ("bot", "error", "message"),
    [
        (Clumsy, ZeroDivisionError, "division by zero"),
        (Pushy, BrokenRule, "chose Buy"),
        (Ditherer, BrokenRule, "never ends the turn"),
    ],
)
def test_a_fault_names_the_bot_seed_and_move_and_its_game_opens_just_before_it(bot, error, message):
    results = match(bot)
    fault = results.faults[0]
    for part in (f"{bot.__name__} failed", "seed 3000000000", f"move {fault.move} ", message):
        assert part in str(results)
    game = fault.replay()
    assert (str(game.state), game.round) == (fault.decision, fault.round)
    with pytest.raises(error, match=message):
        game.play(BotMove())
    assert str(game.state) == fault.decision


def test_a_fault_shows_the_students_own_line():
    assert "100 / (3 - len(view.me.deeds))" in str(match(Clumsy).faults[0])


def test_a_fault_in_another_process_shows_the_line_and_leaves_the_students_class_alone():
    class FromACell(Bot):
        def manage(self, view):
            return view.me.deeds[40]

    method = FromACell.manage
    assert "view.me.deeds[40]" in str(match(FromACell, jobs=2))
    assert FromACell.manage is method


def test_a_faulty_bot_loses_its_games_but_does_not_stop_a_tournament():
    results = tournament([Pushy, "greedy", "walker"], seats=2, games=9, max_rounds=200, seed=1)
    assert (results.games, results.wins) == (9, [0, 3, 0])
    assert (results.as_dict()["faults"], len(results.faults)) == (6, 3)


def test_an_endless_loop_stops_the_run(monkeypatch):
    monkeypatch.setattr(experiment, "SECONDS_ALLOWED", 0.5)
    results = match(Dreamer, games=1000)
    assert results.games == 1
    assert "Dreamer failed" in str(results)
    assert "a loop that never ends" in str(results)


def test_a_floor_or_a_bot_that_exits_outside_a_game_is_an_ordinary_error():
    class Quitter(Bot):
        def __init__(self):
            exit()

    class Trapdoor(Floor):
        def points(self):
            exit()

    for run in (lambda: match(Quitter), lambda: exact_snakes(floors=[Trapdoor(3)])):
        with pytest.raises(BrokenRule, match="cannot be used here"):
            run()


def test_a_bot_cannot_wait_for_input():
    assert "Nobody can answer input()" in str(match(Chatty))


def test_slow_bots_get_the_time_limit_anew_in_each_round_and_play_the_same_game(monkeypatch):
    class Mine(Bot):
        pass

    def run():
        return simulate("monopoly", bots=[Mine, "greedy"], games=1, max_rounds=30, seed=1).as_dict()

    limits, clock = [], "oop_games.simulation.monopoly.experiment.monotonic"
    monkeypatch.setattr(experiment, "supervise", lambda work, limit: limits.append(limit) or work())
    monkeypatch.setattr(clock, lambda: 0)
    quick = run()
    assert len(limits) < 30
    limits.clear()
    monkeypatch.setattr(clock, count(step=2).__next__)
    assert run() == quick
    assert len(limits) >= 30
