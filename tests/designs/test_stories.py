import re

import pytest

from oop_games.core import BrokenRule
from oop_games.designs import SNAKES
from oop_games.designs.gallery import DESIGNS

STORIES = [story for design in DESIGNS for story in design.stories]


@pytest.mark.parametrize("story", STORIES, ids=lambda story: story.name)
def test_each_use_case_has_a_story_and_a_scenario_that_holds(story):
    assert re.fullmatch(r"As an? .+, I want .+, so that .+\.", story.story)
    assert all(other in STORIES for other in [*story.includes, *story.extends])
    story.scenario()


def test_a_story_or_a_figure_is_found_by_name_and_a_wrong_name_lists_the_choices():
    assert SNAKES.story("Climb a ladder").scenario.__name__ == "climb_a_ladder"
    assert "KingCobra" in str(SNAKES.figure("floors").draw())
    with pytest.raises(BrokenRule, match=r"no figure called 'floor'.*\"floors\""):
        SNAKES.figure("floor")
