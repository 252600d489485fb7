import csv
import random
from pathlib import Path

import pytest

from oop_games import simulate
from oop_games.core import BrokenRule
from oop_games.monopoly import Card, Square
from oop_games.simulation import ExactSnakes, exact_landings, exact_snakes
from oop_games.snakes import EmptyFloor, Floor, Ladder, Snake

with (Path(__file__).parent / "samples" / "landing.csv").open(encoding="utf-8") as file:
    KNOWN = [float(row["percent_of_rolls"]) / 100 for row in csv.DictReader(file)]


def test_the_usual_tower_takes_11_point_2_rolls_and_scores_9_point_8():
    assert exact_snakes() == ExactSnakes(rolls=11.2, points=9.8)


def test_a_plain_tower_and_a_one_faced_die_visit_every_floor():
    floors = [EmptyFloor(number) for number in range(14)]
    assert exact_snakes(floors=floors, faces=1) == ExactSnakes(rolls=14, points=14)


def test_the_solve_follows_a_students_tower():
    class Trampoline(Floor):
        def land(self, player):
            player.add_points(7)
            player.move_to(9)

    results = simulate("snakes", floors=[Trampoline(1), Snake(7, tail=6)], games=600, seed=1)
    assert results.exact.rolls in results.rolls
    assert results.exact.points in results.points
    assert 11.2 not in results.rolls


def test_a_tower_with_no_way_up_is_refused():
    floors = [Snake(3, tail=0), Snake(4, tail=0), EmptyFloor(2)]
    with pytest.raises(BrokenRule, match="may never end"):
        exact_snakes(floors=floors)
    with pytest.raises(BrokenRule, match="Can the top be reached"):
        simulate("snakes", floors=floors)


def test_a_trap_that_cannot_be_reached_does_no_harm():
    assert exact_snakes(floors=[Ladder(0, top=12), Snake(4, tail=3)], faces=1).rolls == 2


def test_a_floor_that_uses_chance_has_no_exact_answer_but_a_seed_still_fixes_it():
    class Lottery(Floor):
        def points(self):
            return random.randint(1, 100)

    with pytest.raises(BrokenRule, match="does not always do the same"):
        exact_snakes(floors=[Lottery(0)])
    first, again = (simulate("snakes", floors=[Lottery(0)], games=20, seed=1) for _ in "12")
    assert first.exact is None
    assert first.scores == again.scores


def test_the_solved_landings_match_the_known_table_to_a_thousandth_of_a_point():
    assert exact_landings() == pytest.approx(KNOWN, abs=0.00001)


def test_walkers_on_the_real_engine_match_the_known_table_to_0_point_15():
    # Short games would favour the squares after Go, and one long game has only one shuffle.
    landings = simulate("monopoly", bots=["walker"] * 2, games=100, seed=1).landings
    assert [count / sum(landings) for count in landings] == pytest.approx(KNOWN, abs=0.0015)


def test_without_cards_nobody_is_sent_on_from_chance():
    assert exact_landings(rules="basic")[7] > 2 * KNOWN[7]


def test_the_solve_follows_a_students_squares_and_cards():
    class Slide(Square):
        def land(self, player, game):
            game.jump_to(player, 21)

    class ToBaltic(Card):
        def apply(self, player, game):
            game.advance_to(player, 3)

    shares = exact_landings(squares=[Slide(20)], cards=[ToBaltic()])
    assert shares[20] == pytest.approx(0)
    assert shares[21] > 1.9 * KNOWN[21]
    assert shares[3] > 1.1 * KNOWN[3]
