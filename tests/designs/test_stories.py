import re

import pytest

from oop_games.designs import DESIGNS

STORIES = [story for design in DESIGNS for story in design.stories]


@pytest.mark.parametrize("story", STORIES, ids=lambda story: story.name)
def test_each_use_case_has_a_story_and_a_scenario_that_holds(story):
    assert re.fullmatch(r"As an? .+, I want .+, so that .+\.", story.story)
    assert all(other in STORIES for other in [*story.includes, *story.extends])
    story.scenario()
