import pytest

from oop_games.core import BrokenRule
from oop_games.snakes import Dice, FixedDice, Floor, Ladder, Player, Snake, SnakesAndLadders


class ForgotSuper(Floor):
    def __init__(self, number):
        self.bounces = 0


class PointsAsValue(Floor):
    points = 3


class NotAFloor:
    number = 4


def floor_with(**methods):
    return type("Odd", (Floor,), methods)(0)


@pytest.mark.parametrize(
    ("parts", "message"),
    [
        ({"floors": [Floor(14)]}, "Floor is on floor 14, but the floors are 0 to 13"),
        ({"floors": [Floor(-1)]}, "Floor is on floor -1"),
        ({"floors": [Floor("6")]}, "must be a whole number, not '6'"),
        ({"floors": [Floor(4), Snake(4, 1)]}, "Floor and Snake cannot both be floor 4"),
        ({"floors": [Floor]}, "Floor is a class"),
        ({"floors": Floor(3)}, "must be a list"),
        ({"floors": [6]}, "holds 6, which is not a floor"),
        ({"floors": [NotAFloor()]}, r"class NotAFloor\(Floor\)"),
        ({"floors": [ForgotSuper(3)]}, r"call super\(\).__init__"),
        ({"floors": [PointsAsValue(3)]}, "points is a value"),
        ({"dice": Dice}, "Dice is a class"),
        ({"dice": [1, 2]}, r"no roll\(\) method"),
        ({"player": "  "}, "needs a name"),
        ({"player": 7}, "cannot be a player"),
    ],
)
def test_a_part_that_cannot_work_is_refused_with_the_cause(parts, message):
    with pytest.raises(BrokenRule, match=message):
        SnakesAndLadders(**{"player": "Ada"} | parts)


@pytest.mark.parametrize(
    ("floors", "message"),
    [
        ([Ladder(0, top=14)], "Ladder on floor 0 sends the player to floor 14, which is off"),
        ([Snake(0, tail=-1)], "Snake on floor 0 sends the player to floor -1, which is off"),
        ([Ladder(0, 5), Ladder(1, 5)], "never end: from Ladder on 1 to Snake on 5, and round"),
        ([floor_with(destination=lambda self: None)], "Odd on floor 0.*`return` missing"),
        ([floor_with(destination=lambda self: 2.5)], "whole number, not 2.5"),
        ([floor_with(points=lambda self: None)], "points.*`return` missing"),
        ([floor_with(points=lambda self: self.destination)], "brackets"),
    ],
)
def test_a_turn_that_cannot_work_names_the_cause_and_changes_nothing(floors, message):
    game = SnakesAndLadders("Ada", floors=floors, dice=FixedDice([1]))
    with pytest.raises(BrokenRule, match=message):
        game.take_turn()
    assert (game.player.position, game.player.points) == (None, 0)
    assert (game.events, game.dice.thrown) == ([], 0)


def test_a_die_that_returns_nothing_is_named():
    class Mute:
        def roll(self):
            pass

    with pytest.raises(BrokenRule, match=r"Mute.roll\(\) returns.*`return` missing"):
        SnakesAndLadders("Ada", dice=Mute()).take_turn()


@pytest.mark.parametrize(
    "make",
    [
        lambda: Snake(3, tail=7),
        lambda: Ladder(7, top=7),
        lambda: Dice(0),
        lambda: Dice(2.0),
        lambda: FixedDice([]),
        lambda: FixedDice("12"),
    ],
)
def test_an_impossible_snake_ladder_or_die_cannot_be_made(make):
    with pytest.raises(BrokenRule):
        make()


def test_a_floor_that_changes_its_own_number_is_told_so():
    class Drifter(Floor):
        def destination(self):
            self.number += 3
            return self.number

    game = SnakesAndLadders("A", floors=[Drifter(0)], dice=FixedDice([1]))
    with pytest.raises(BrokenRule, match="Drifter on floor 0 changed its own number to 3"):
        game.take_turn()
    assert game.tower.floor(0).number == 0


def test_a_player_who_does_not_move_is_told_so():
    class Lazy(Player):
        def move_to(self, number):
            self.floor = number

    with pytest.raises(BrokenRule, match="the position of this Lazy is still None"):
        SnakesAndLadders(Lazy("A"), dice=FixedDice([1])).take_turn()


def test_a_player_whose_position_is_text_is_refused():
    player = Player("A")
    player.position = "outside"
    with pytest.raises(BrokenRule, match="must be a whole number, not 'outside'"):
        SnakesAndLadders(player)
