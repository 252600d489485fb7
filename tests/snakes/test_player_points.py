import pytest

from oop_games.core import BrokenRule
from oop_games.snakes import Player


def test_a_bad_argument_to_add_points_blames_no_floor():
    with pytest.raises(BrokenRule, match=r"^The points to add must be a whole number, not 'x'"):
        Player("Ada").add_points("x")
