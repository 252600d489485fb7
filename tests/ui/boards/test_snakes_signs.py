"""Drawing the board asks each floor about itself, and that must not change the game."""

import itertools

import pytest

from oop_games.snakes import FixedDice, Floor, Snake, SnakesAndLadders
from oop_games.ui.boards.snakes.signs import read_signs


class Prize(Floor):
    def __init__(self, number, prizes):
        super().__init__(number)
        self.prizes = prizes

    def points(self):
        return next(self.prizes)


class Called(Prize):
    def points(self):
        return self.prizes()


class Wrapped(Prize):
    def points(self):
        return self.prizes.draw()


class Drum:
    def __init__(self):
        self.numbers = itertools.count(1)

    def draw(self):
        return next(self.numbers)


class Bank:
    paid = 0


class Banked(Floor):
    def points(self):
        Bank.paid += 1
        return Bank.paid


class Defaulted(Floor):
    def points(self, visits=[]):  # noqa: B006
        visits.append(self)
        return len(visits)


def counter():
    count = 0

    def step():
        nonlocal count
        count += 1
        return count

    return step


@pytest.mark.parametrize(
    "make",
    [
        lambda: Prize(0, itertools.cycle([1, 2, 3, 4, 5])),
        lambda: Prize(0, (prize for prize in [1, 2])),
        lambda: Prize(0, iter([1, 2])),
        lambda: Called(0, counter()),
        lambda: Wrapped(0, Drum()),
        lambda: Banked(0),
        lambda: Defaulted(0),
    ],
)
def test_reading_the_signs_uses_up_none_of_a_floors_prizes(make):
    game = SnakesAndLadders("A", floors=[make()], dice=FixedDice([1]))
    assert read_signs(game)[0].points is None
    game.take_turn()
    assert game.player.points == 1


def test_a_floor_is_still_asked_the_question_that_is_safe():
    class Moody(Snake):
        bites = itertools.cycle([-1, -5])

        def points(self):
            return next(self.bites)

    class Shop(Floor):
        def __init__(self, number):
            super().__init__(number)
            self.prices = {"hat": [3]}

        def points(self):
            return super().points() - self.prices["hat"][0]

    signs = read_signs(SnakesAndLadders("A", floors=[Moody(9, tail=4), Shop(3)]))
    assert (signs[9].points, signs[9].destination, signs[3].points) == (None, 4, -3)
