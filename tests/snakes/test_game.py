import inspect
from typing import Protocol

import pytest
from hypothesis import given
from hypothesis import strategies as st

from oop_games import snakes
from oop_games.core import Action, Event, IllegalAction
from oop_games.snakes import FixedDice, Floor, Ladder, Player, Roll, SnakesAndLadders


def game_at(position, *rolls, floors=()):
    game = SnakesAndLadders("Ada", dice=FixedDice(list(rolls)), floors=floors)
    game.player.position = position
    return game


def told(events):
    return [str(event) for event in events]


def test_play_starts_on_floor_0_with_the_first_1():
    game = game_at(None, 2, 1)
    assert told(game.take_turn()) == ["Dice gave 2", "Game cannot start until you get 1"]
    game.take_turn()
    assert (game.player.position, game.player.points) == (0, 1)


@pytest.mark.parametrize(
    ("floor", "name", "points", "end"),
    [
        (2, "an Elevator", 4, 10),
        (5, "a Normal Snake", -2, 1),
        (8, "a Ladder", 2, 12),
        (11, "a King Cobra", -4, 3),
    ],
)
def test_a_jump_scores_and_then_the_floor_that_it_reaches_acts(floor, name, points, end):
    assert told(game_at(floor - 1, 1).take_turn()) == [
        "Dice gave 1",
        f"Player position Floor-{floor}",
        f"Ada has reached {name} Floor",
        f"Total points {points}",
        f"Player position Floor-{end}",
        "Ada has reached an Empty Floor",
        f"Total points {points + 1}",
    ]


def test_a_roll_past_the_top_neither_moves_nor_scores():
    game = game_at(12, 2)
    assert told(game.take_turn()) == ["Dice gave 2", "Player cannot move"]
    assert (game.player.position, game.player.points) == (12, 0)


def test_a_finished_game_refuses_another_turn():
    game = game_at(12, 1)
    game.take_turn()
    assert game.legal_actions() == []
    assert game.why_not(Roll()) == "The game is over."
    with pytest.raises(IllegalAction, match="over"):
        game.take_turn()


def test_jumps_chain():
    game = game_at(0, 1, floors=[Ladder(1, top=8)])
    game.take_turn()
    assert (game.player.position, game.player.points) == (12, 2 + 2 + 1)


def test_a_ladder_to_the_top_ends_the_game():
    game = game_at(0, 1, floors=[Ladder(1, top=13)])
    assert told(game.take_turn())[-2:] == ["Game over", "Ada accumulated 3 points"]


@pytest.mark.parametrize(
    ("class_name", "phrase"),
    [
        ("Trampoline", "a Trampoline Floor"),
        ("IceFloor", "an Ice Floor"),
        ("Unicorn", "a Unicorn Floor"),
        ("Floor", "a Floor"),
    ],
)
def test_your_floor_is_announced_by_the_name_of_its_class(class_name, phrase):
    game = game_at(0, 1, floors=[type(class_name, (Floor,), {})(1)])
    assert f"Ada has reached {phrase}" in told(game.take_turn())


def test_your_kind_of_snake_is_not_called_normal():
    class Adder(snakes.Snake):
        pass

    assert str(Adder(4, tail=1)) == "Adder"


def test_any_object_with_roll_is_a_die():
    class AlwaysOne:
        def roll(self):
            return 1

    game = SnakesAndLadders("Ada", dice=AlwaysOne())
    game.take_turn()
    assert game.player.position == 0


def test_your_player_is_the_one_who_plays():
    class Optimist(Player):
        def add_points(self, points):
            super().add_points(abs(points))

    player = Optimist("Ada")
    player.position = 4
    SnakesAndLadders(player, dice=FixedDice([1])).take_turn()
    assert (player.position, player.points) == (1, 3)


def test_a_floor_may_be_visited_twice_in_a_turn_if_the_chain_ends():
    class Trapdoor(Floor):
        is_open = True

        def destination(self):
            was_open, self.is_open = self.is_open, False
            return 8 if was_open else self.number

    game = game_at(11, 1, floors=[Trapdoor(12)])
    game.take_turn()
    assert (game.player.position, game.player.points) == (12, 2)


@given(st.integers())
def test_one_seed_gives_one_game_and_it_ends_on_the_top_floor(seed):
    games = [SnakesAndLadders("Ada", seed=seed) for _ in range(2)]
    for game in games:
        while not game.is_over():
            game.take_turn()
    assert games[0].events == games[1].events
    assert games[0].player.position == 13


def test_the_kinds_of_floor_form_the_intended_family():
    family = ["EmptyFloor", "Snake", "Ladder", "KingCobra", "Elevator"]
    parents = [getattr(snakes, name).__base__.__name__ for name in family]
    assert parents == ["Floor", "Floor", "Floor", "Snake", "Ladder"]


def test_the_game_uses_no_interface():
    classes = [Action, Event, *filter(inspect.isclass, vars(snakes).values())]
    for cls in {parent for child in classes for parent in child.__mro__}:
        assert Protocol not in cls.__bases__
        if cls.__module__.startswith("oop_games"):
            methods = filter(inspect.isfunction, vars(cls).values())
            assert not all(getattr(m, "__isabstractmethod__", False) for m in methods), cls
