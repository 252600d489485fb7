import weakref
from enum import Enum

from oop_games import sequence_diagram
from oop_games.snakes import Dice, EmptyFloor, FixedDice, Player, SnakesAndLadders


def lifelines(calls):
    return str(calls).splitlines()[0].split(", ")[1:]


def test_a_variable_beats_a_path():
    lucky = FixedDice([2])
    game = SnakesAndLadders("Ann", dice=lucky)
    with sequence_diagram() as calls:
        game.take_turn()
    assert lifelines(calls) == ["game : SnakesAndLadders", "action : Roll", "lucky : FixedDice"]


def test_a_path_is_kept_long_enough_to_tell_objects_apart():
    one, two = SnakesAndLadders("Ann"), SnakesAndLadders("Bob")
    with sequence_diagram() as calls:
        one.dice.roll()
        two.dice.roll()
    assert lifelines(calls) == ["one.dice : Dice", "two.dice : Dice"]


def test_a_path_is_not_cut_to_the_name_of_some_other_variable():
    player, game = Player("Bob"), SnakesAndLadders("Ann")
    with sequence_diagram() as calls:
        game.player.move_to(player.points)
    assert lifelines(calls) == ["game.player : Player"]


def test_objects_that_reuse_one_address_are_still_told_apart():
    with sequence_diagram() as calls:
        for number in range(3):
            EmptyFloor(number).points()
    assert lifelines(calls) == ["#1 : EmptyFloor", "#2 : EmptyFloor", "#3 : EmptyFloor"]


def test_objects_that_are_equal_or_have_slots_are_still_told_apart():
    class Coin:
        __slots__ = ()

        def __eq__(self, other):
            return True

        def flip(self):
            pass

    with sequence_diagram() as calls:
        Coin().flip()
        Coin().flip()
    assert lifelines(calls) == ["#1 : Coin (yours)", "#2 : Coin (yours)"]


def test_an_object_that_lived_only_in_a_function_takes_its_local_name():
    def throw():
        spare = Dice()
        spare.roll()

    with sequence_diagram() as calls:
        throw()
    assert lifelines(calls)[1] == "spare : Dice"


def test_an_enum_member_goes_by_its_own_name():
    class Suit(Enum):
        HEARTS = 1

        def is_red(self):
            return True

    with sequence_diagram() as calls:
        Suit.HEARTS.is_red()
    assert lifelines(calls) == ["HEARTS : Suit (yours)"]


def test_recording_does_not_keep_an_object_alive():
    with sequence_diagram():
        survivor = weakref.ref(Dice())()
    assert survivor is None
