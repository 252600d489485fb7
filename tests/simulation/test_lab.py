import gc
import subprocess
import sys
import tracemalloc

import joblib
import pytest

from oop_games import simulate, tournament
from oop_games.core import BrokenRule
from oop_games.monopoly import Bot, GreedyBot, Rules
from oop_games.simulation.monopoly.experiment import MonopolyExperiment, Tournament
from oop_games.snakes import SnakesAndLadders

CELL = """
import random

class Moody(Bot):
    def wants_to_buy(self, view, deed):
        return random.random() < 0.8
"""


def short_match(source=CELL, **options):
    """With a bot that no other process could import, like one from a notebook."""
    cell = {"Bot": Bot, "__name__": "__main__"}
    exec(source, cell)
    bots = [cell["Moody"], "planner"]
    return simulate("monopoly", bots=bots, games=18, max_rounds=20, seed=5, **options).as_dict()


def test_a_seed_gives_the_same_results_for_any_number_of_jobs():
    assert short_match(jobs=2) == short_match(jobs=1)


def test_the_same_call_runs_on_a_dask_cluster():
    distributed = pytest.importorskip("distributed")
    source = CELL.replace("random.random()", "view.random.random()")  # Dask uses the module too
    local = {"host": "127.0.0.1", "dashboard_address": None, "threads_per_worker": 1}
    local["scheduler_kwargs"] = {"dashboard": False, "dashboard_address": "127.0.0.1:0"}
    with (
        distributed.LocalCluster(n_workers=2, **local) as cluster,
        distributed.Client(cluster) as client,
        joblib.parallel_config(backend="dask"),
    ):
        on_cluster = short_match(source, jobs=-1)
        done = client.run(lambda dask_worker: dask_worker.state.executed_count)
    assert sum(done.values()) >= 3
    assert on_cluster == short_match(source)


def test_neighbouring_seeds_share_no_game():
    first, second = MonopolyExperiment(1), MonopolyExperiment(2)
    assert not {*map(first.seed_of, range(1000))} & {*map(second.seed_of, range(1000))}


def test_a_run_without_a_seed_reports_one_that_repeats_it():
    results = simulate("snakes", games=30)
    assert simulate("snakes", games=30, seed=results.seed).scores == results.scores


def test_seats_rotate_and_wins_stay_in_the_order_of_the_bots():
    experiment = MonopolyExperiment(0, bots=["walker", "greedy"])
    assert experiment.lineup(1) == experiment.lineup(0)[::-1]
    assert simulate("monopoly", bots=["walker", "greedy"], games=4, seed=1).wins == [0, 4]


def test_an_unfinished_game_has_no_winner_and_a_turn_includes_its_doubles():
    results = simulate("monopoly", games=3, max_rounds=5, seed=1)
    assert (results.finished, results.wins, results.turns) == (0, [0] * 4, 3 * 5 * 4)
    assert sum(results.landings) > results.turns
    assert "Stopped after 5 rounds, with no winner: 100.0%" in str(results)


def test_rules_with_a_round_limit_of_their_own_give_a_winner():
    results = simulate("monopoly", rules=Rules(max_rounds=9), games=2, seed=1)
    assert results.finished == sum(results.wins) == 2
    assert "Finished, with one player left: 0.0%" in str(results)
    assert "Stopped after 9 rounds, and decided on net worth: 100.0%" in str(results)
    assert "finished game" not in str(results)


def test_a_bot_object_starts_every_game_afresh():
    class Counting(Bot):
        moves = 0

        def choose(self, view):
            assert self.moves < 20
            self.moves += 1
            return super().choose(view)

    bot = Counting()
    assert simulate("monopoly", bots=[bot, "walker"], games=20, max_rounds=1, seed=1).faults == []
    assert bot.moves == 0


def test_interrupting_keeps_the_games_played_so_far():
    started = []

    class Impatient(Bot):
        def choose(self, view):
            if not hasattr(self, "has_started"):
                self.has_started = True
                started.append(self)
            if len(started) == 20:
                raise KeyboardInterrupt
            return super().choose(view)

    match = {"max_rounds": 3, "seed": 1}
    results = simulate("monopoly", bots=[Impatient, "greedy"], games=10**9, **match)
    whole = simulate("monopoly", bots=[Bot, "greedy"], games=results.games, **match)
    assert 10 < results.games < 20
    assert results.landings == whole.landings
    assert "stopped early" in str(results)


def test_memory_does_not_grow_with_the_number_of_games():
    def kept_after(games):
        tracemalloc.start()
        results = simulate("snakes", games=games, seed=1)
        gc.collect()
        size = tracemalloc.get_traced_memory()[0]
        tracemalloc.stop()
        return size if results.is_complete else None

    simulate("snakes", games=1)
    assert kept_after(500) < kept_after(50) + 8 * 450  # less than one number for each game


def test_a_tournament_gives_every_bot_every_seat_equally():
    experiment = Tournament(1, bots=["greedy"] * 7)
    lineups = [experiment.lineup(number) for number in range(14)]
    for seat in zip(*lineups, strict=True):
        assert sorted(seat) == sorted([*experiment.bots] * 2)


def test_a_tournament_shows_the_best_bot_first():
    results = tournament(["walker", "walker", GreedyBot], seats=2, games=6, max_rounds=200, seed=1)
    assert (results.wins, results.played) == ([0, 0, 4], [4, 4, 4])
    assert str(results).splitlines()[2].startswith("Greedy Bot")


@pytest.mark.parametrize("theme", ["dungeon", "space-station"])
def test_the_explorer_solves_every_maze(theme):
    results = simulate("maze", theme=theme, games=2, seed=1)
    assert results.solved == results.games == 2
    assert results.survived == results.as_dict()["survived_by_level"][-1]


@pytest.mark.parametrize(
    ("game", "options", "message"),
    [
        ("chess", {}, "one of the names"),
        (SnakesAndLadders("Ada"), {}, "got a SnakesAndLadders"),
        ("snakes", {"games": 0}, "from 1 to"),
        ("snakes", {"games": 2.5}, "whole number"),
        ("snakes", {"seed": "x"}, "The seed"),
        ("snakes", {"jobs": 0}, "jobs goes from"),
        ("snakes", {"bots": []}, "no option `bots`.*floors"),
        ("snakes", {"floors": 3}, "list of floors"),
        ("monopoly", {"bots": "greedy"}, "as a list"),
        ("monopoly", {"bots": []}, "2 to 6 players"),
        ("monopoly", {"bots": ["greedy", "clever"]}, "no bot called 'clever'"),
        ("monopoly", {"bots": ["greedy", 3]}, "cannot be a bot"),
        ("monopoly", {"rules": "house"}, "no 'house' rules"),
        ("monopoly", {"max_rounds": 0}, "max_rounds goes from"),
        ("maze", {"theme": "moon"}, "no location"),
    ],
)
def test_a_wrong_set_up_is_refused_with_its_cause(game, options, message):
    with pytest.raises(BrokenRule, match=message):
        simulate(game, **options)


@pytest.mark.parametrize(("bots", "seats"), [(0, None), (1, None), (3, 4), (9, 7)])
def test_a_tournament_needs_a_table_that_can_be_filled(bots, seats):
    with pytest.raises(BrokenRule, match=r"seats|players"):
        tournament(["greedy"] * bots, seats=seats)


def test_heavy_libraries_load_on_first_use():
    heavy = {"joblib", "numpy", "matplotlib"}
    check = f"import sys, oop_games.simulation; print({heavy} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", check], text=True).strip() == "set()"
