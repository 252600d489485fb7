import pytest

from oop_games.maze import CharacterPlan, ItemPlan
from oop_games.ui.customizer.widget import Customizer
from tests.maze.small_mazes import corridor
from tests.ui.test_frame import control, words


@pytest.mark.parametrize("stats", [{"life": 500, "strength": 99}, {"life": 9999, "strength": 0}])
def test_a_fight_that_the_bot_cannot_win_is_named_and_may_still_be_played(stats):
    view = Customizer(print, corridor(middle=[CharacterPlan("brawler", name="snail", **stats)]))
    assert "could not beat the snail in B1" in words(view)
    assert "can be finished" not in words(view)
    assert not control(view, "Play").disabled


def test_a_weapon_that_wins_the_fight_makes_the_maze_one_that_can_be_finished():
    ogre = CharacterPlan("brawler", life=500, strength=99)
    view = Customizer(print, corridor(hall=[ItemPlan("weapon", power=600)], middle=[ogre]))
    assert "can be finished" in words(view)
