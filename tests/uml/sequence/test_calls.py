"""What a recording shows for each kind of Python call."""

import asyncio
import functools
import re
from concurrent.futures import Future
from dataclasses import dataclass
from typing import NamedTuple

import pytest

from oop_games import sequence_diagram
from oop_games.core import IllegalAction
from oop_games.snakes import (
    Dice,
    EmptyFloor,
    FixedDice,
    Floor,
    Roll,
    SnakesAndLadders,
)


def messages(calls):
    return str(calls).splitlines()[1:]


class Trampoline(Floor):
    def points(self):
        return 3

    def land(self, player):
        super().land(player)


def test_a_turn_shows_the_games_own_objects_and_whose_method_ran():
    game = SnakesAndLadders("Ann", floors=[Trampoline(0)], dice=FixedDice([1]))
    with sequence_diagram(names={"game": game}, actor="Ann") as calls:
        game.play(Roll())
    assert str(calls).splitlines() == [
        "Sequence diagram of Ann, game : SnakesAndLadders, action : Roll, dice : FixedDice, "
        "player : Player, tower : Tower, floors[0] : Trampoline (yours)",
        "Ann -> game: Game.play(action)",
        "  game -> game: is_over() returns False",
        "  game -> action: apply(game)",
        "    action -> game: roll_and_move()",
        "      game -> dice: FixedDice.roll() returns 1",
        "      game -> game: _arrive_at(0)",
        "        game -> player: move_to(0)",
        "        game -> tower: floor(0) returns floors[0]",
        "        game -> floors[0]: Trampoline.land(player)",
        "          floors[0] -> floors[0]: «super» Floor.land(player)",
        "            floors[0] -> floors[0]: Trampoline.points() returns 3",
        "            floors[0] -> player: add_points(3)",
        "            floors[0] -> floors[0]: Floor.destination() returns 0",
        "  returns [4 events]",
    ]
    names = " ".join(cls.__name__ for cls in calls.classes)
    assert names == "SnakesAndLadders Game Roll FixedDice Player Tower Trampoline Floor"


class Diary:
    def hear(self, event):
        pass


def test_an_observer_is_called_by_its_subject_and_plumbing_that_leads_nowhere_is_left_out():
    game, diary = SnakesAndLadders("Ann", dice=FixedDice([1])), Diary()
    game.audience.add(diary.hear)
    with sequence_diagram() as calls:
        game.play(Roll())
    assert "  game -> audience: tell(" in str(calls)
    assert re.findall(r"(\w+) -> diary", str(calls)) == ["audience"]
    assert "History" not in str(calls) and str(calls).count("you ->") == 1


def test_a_library_call_that_calls_back_is_drawn_between_you_and_your_method():
    diary, future = Diary(), Future()
    future.add_done_callback(diary.hear)
    with sequence_diagram() as calls:
        future.set_result(1)
    assert messages(calls) == ["you -> future: set_result(1)", "  future -> diary: hear(future)"]


def test_the_plumbing_has_a_with_blocks_own_method_but_not_contextlibs():
    game = SnakesAndLadders("Ann")
    with sequence_diagram(plumbing=True) as calls:
        game.play(Roll())
    assert "game -> history: step()" in str(calls)
    assert not re.search("ContextManager|__enter__|helper", str(calls))


def test_an_object_made_in_the_block_is_created_by_its_init():
    with sequence_diagram() as calls:
        floor = EmptyFloor(4)
        floor.points()
    assert messages(calls) == [
        "you -> floor: «create» Floor.__init__(4)",
        "you -> floor: EmptyFloor.points() returns 1",
    ]


def test_a_dataclass_is_created_but_its_generated_dunders_are_hidden():
    @dataclass
    class Card:
        rank: int

        def __str__(self):
            return "card"

    with sequence_diagram() as calls:
        card = Card(7)
        assert card == card and repr(card) and str(card)
    assert messages(calls) == [
        "you -> card: «create» __init__(7)",
        "you -> card: __str__() returns 'card'",
    ]


def test_making_a_named_tuple_is_not_a_call():
    class Point(NamedTuple):
        x: int

        def moved(self):
            return Point(self.x + 1)

    point = Point(1)
    with sequence_diagram() as calls:
        point.moved()
    assert messages(calls) == ["you -> point: moved() returns Point(2)"]


def test_properties_are_read_set_and_deleted():
    class Purse:
        @property
        def coins(self):
            return 5

        @coins.setter
        def coins(self, value):
            pass

        @coins.deleter
        def coins(self):
            pass

        @functools.cached_property
        def colour(self):
            return "red"

    purse = Purse()
    with sequence_diagram() as calls:
        purse.coins += 1
        del purse.coins
        assert purse.colour == purse.colour
    assert messages(calls) == [
        "you -> purse: «get» coins returns 5",
        "you -> purse: «set» coins = 6",
        "you -> purse: «del» coins",
        "you -> purse: «get» colour returns 'red'",
    ]


def test_class_and_static_methods_run_on_the_class():
    class Mint:
        @classmethod
        def strike(cls, value):
            return cls.tax(value)

        @staticmethod
        def tax(value):
            return value * 2

    class Royal(Mint):
        pass

    with sequence_diagram() as calls:
        Royal.strike(2)
    assert str(calls).splitlines() == [
        "Sequence diagram of you, «class» Royal (yours), «class» Mint (yours)",
        "you -> Royal: Mint.strike(2)",
        "  Royal -> Mint: tax(2) returns 4",
        "  returns 4",
    ]


def test_a_function_that_takes_an_object_is_not_that_objects_method():
    def roll(die, *more, twice=False, **extra):
        return die.roll()

    die = FixedDice([4])
    with sequence_diagram(depth=1) as calls:
        roll(die, 1, twice=True, why="luck")
    assert messages(calls) == ["you -> roll: roll(die, 1, twice=True, why='luck') returns 4"]


def test_recursion_is_nested_self_calls():
    def factorial(n):
        return n * factorial(n - 1) if n > 1 else 1

    with sequence_diagram() as calls:
        factorial(2)
    assert messages(calls) == [
        "you -> factorial: factorial(2)",
        "  factorial -> factorial: factorial(1) returns 1",
        "  returns 2",
    ]


def test_comprehensions_lambdas_and_class_bodies_are_seen_through():
    die = FixedDice([1])
    with sequence_diagram(fold=False) as calls:
        [die.roll() for _ in "a"]
        sum(die.roll() for _ in "a")
        (lambda: die.roll())()

        class Made:
            number = die.roll()

    assert messages(calls) == ["you -> die: FixedDice.roll() returns 1"] * 4


def with_wraps(method):
    @functools.wraps(method)
    def wrapper(*args, **kwargs):
        return method(*args, **kwargs)

    return wrapper


def without_wraps(method):
    def wrapper(self, steps):
        return method(self, steps)

    return wrapper


def stacked(method):
    return with_wraps(without_wraps(without_wraps(method)))


@pytest.mark.parametrize("decorator", [with_wraps, without_wraps, stacked, functools.cache])
def test_a_decorated_method_is_one_call_under_its_own_name(decorator):
    class Walker:
        @decorator
        def walk(self, steps):
            return steps

    walker = Walker()
    with sequence_diagram() as calls:
        walker.walk(2)
    assert messages(calls) == ["you -> walker: walk(2) returns 2"]


def test_a_method_is_found_whatever_self_is_called_and_however_it_was_attached():
    class Cat:
        def __purr(this):  # noqa: N805
            return [this for _ in "a"] and None

        def stroke(self):
            self.__purr()

    def jump(cat):
        cat.stroke()

    Cat.leap = jump
    cat = Cat()
    with sequence_diagram() as calls:
        cat.leap()
    assert messages(calls) == [
        "you -> cat: leap()",
        "  cat -> cat: stroke()",
        "    cat -> cat: __purr()",
    ]


class Deck:
    def deal(self, count):
        yield from range(count)

    async def shuffle(self):
        await asyncio.sleep(0)
        return "done"


def test_a_generator_yields_and_is_resumed():
    deck = Deck()
    with sequence_diagram() as calls:
        list(deck.deal(2))
    assert messages(calls) == [
        "you -> deck: deal(2) yields 0",
        "you -> deck: «resume» deal() yields 1",
        "you -> deck: «resume» deal()",
    ]


def test_a_generator_may_catch_what_is_thrown_into_it():
    def brave():
        try:
            yield 1
        except KeyError:
            yield 2

    with pytest.raises(OSError), sequence_diagram() as calls:
        generator = brave()
        next(generator)
        generator.throw(KeyError())
        generator.throw(OSError())
    assert messages(calls)[1:] == [
        "you -> brave: «resume» brave() yields 2",
        "you -> brave: «resume» brave() raises OSError",
    ]


def test_a_generator_that_is_abandoned_raises_nothing():
    deck = Deck()
    with sequence_diagram() as calls:
        cards = deck.deal(5)
        next(cards)
        cards.close()
    assert messages(calls) == ["you -> deck: deal(5) yields 0"]


def test_a_coroutine_pauses_and_is_resumed():
    deck = Deck()
    with sequence_diagram() as calls:
        shuffling = deck.shuffle()
        shuffling.send(None)
        next(shuffling.__await__(), None)
    assert messages(calls) == [
        "you -> deck: shuffle() pauses",
        "you -> deck: «resume» shuffle() returns 'done'",
    ]


def test_values_are_shown_as_they_were_at_the_time():
    def grow(items):
        items.append(2)
        return items

    numbers = [1]
    with sequence_diagram() as calls:
        grow(numbers)
        numbers.clear()
    assert messages(calls) == ["you -> grow: grow([1]) returns [1, 2]"]


class Safe:
    def open(self):
        self.turn()

    def turn(self):
        raise ValueError("stuck")

    def try_it(self):
        try:
            self.turn()
        except ValueError:
            return

    def translate(self):
        try:
            self.turn()
        except ValueError as error:
            raise KeyError("no key") from error

    def tidy_up(self):
        try:
            self.turn()
        finally:
            try:
                int("x")
            except ValueError:
                self.tidied = True


@pytest.mark.parametrize(
    ("method", "ending"),
    [
        ("open", "  passes on ValueError"),
        ("tidy_up", "  passes on ValueError"),
        ("translate", "  raises KeyError: no key"),
    ],
)
def test_an_exception_is_shown_where_it_was_raised_and_on_its_way_out(method, ending):
    safe = Safe()
    with pytest.raises((ValueError, KeyError)), sequence_diagram() as calls:
        getattr(safe, method)()
    assert messages(calls)[1:] == ["  safe -> safe: turn() raises ValueError: stuck", ending]


def test_an_exception_goes_no_further_than_the_call_that_catches_it():
    safe = Safe()
    with sequence_diagram() as calls:
        safe.try_it()
    assert messages(calls) == [
        "you -> safe: try_it()",
        "  safe -> safe: turn() raises ValueError: stuck",
    ]


def test_an_exception_from_hidden_code_is_told_in_a_note():
    game = SnakesAndLadders("Ann")
    with pytest.raises(IllegalAction), sequence_diagram() as calls:
        game.undo()
    assert messages(calls) == ["The block ended with IllegalAction: There is nothing to undo."]


def test_the_events_of_a_turn_are_counted_rather_than_spelt_out():
    game = SnakesAndLadders("Ann", dice=FixedDice([2]))
    with sequence_diagram(depth=1) as calls:
        game.take_turn()
    assert messages(calls) == ["you -> game: take_turn() returns [2 events]"]


def test_plumbing_shows_what_is_otherwise_hidden():
    game = SnakesAndLadders("Ann", dice=Dice(seed=1))
    with sequence_diagram(plumbing=True, limit=100) as calls:
        game.take_turn()
    assert "game -> game: Game.play(" in str(calls)
    assert "Random" in [cls.__name__ for cls in calls.classes]
    assert "Snapshot" in str(calls)
    assert "Recording stopped" not in str(calls)
    assert "SequenceDiagram" not in str(calls)
