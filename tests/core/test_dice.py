from random import Random

import numpy as np
import pytest

from oop_games.core import BrokenRule, Dice
from oop_games.monopoly import Monopoly


@pytest.mark.parametrize("faces", [1, 2, 6, 20])
def test_a_seed_gives_the_rolls_of_randint(faces):
    die, random = Dice(faces, seed=7), Random(7)
    assert [die.roll() for _ in range(50)] == [random.randint(1, faces) for _ in range(50)]


@pytest.mark.parametrize("seed", ["1", 1.5, True, [1]])
def test_a_seed_must_be_a_whole_number(seed):
    with pytest.raises(BrokenRule, match="The seed must be a whole number"):
        Dice(seed=seed)
    with pytest.raises(BrokenRule, match="The seed must be a whole number"):
        Monopoly(["A", "B"], seed=seed)


def test_a_numpy_seed_is_as_good_as_any():
    assert Dice(1000, seed=np.int64(3)).roll() == Dice(1000, seed=3).roll()
