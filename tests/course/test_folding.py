import pytest

from oop_games import object_diagram
from oop_games.core import OopGamesError
from oop_games.course import folded
from oop_games.snakes import Player


def test_a_folded_picture_is_inside_a_closed_fold_and_keeps_its_words():
    diagram = object_diagram(red=Player("Red"))
    before, inside = folded(diagram)._repr_html_().split("</summary>")
    assert before.startswith("<details><summary")
    assert "<img" in inside and "<img" not in before
    assert repr(folded(diagram)) == repr(diagram)


def test_only_a_diagram_can_be_folded():
    with pytest.raises(OopGamesError, match="takes a diagram, not str"):
        folded("classDiagram")
