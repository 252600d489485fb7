import pytest

from oop_games.course import Mistake, expect_design

MODEL = """
classDiagram
    class Square {
        <<abstract>>
    }
    Board *-- "40" Square
"""


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("*--", "o--", "In fact Board makes and owns Square"),
        ('"40"', "", "How many of Square does one Board have"),
        ("<<abstract>>", "", "Mark Square as `<<abstract>>`"),
        ('Board *-- "40" Square', "", "no class called Board yet"),
    ],
)
def test_what_the_model_answer_states_is_required(old, new, message):
    with pytest.raises(Mistake, match=message):
        expect_design(MODEL.replace(old, new), MODEL)


def test_another_way_of_saying_the_same_passes():
    same = 'classDiagram\nSquare "*" --* Board\n<<abstract>> Square\nBoard : size'
    assert expect_design(same, MODEL) is None


def test_a_picture_in_place_of_the_text_is_explained():
    with pytest.raises(Mistake, match="should be Mermaid text"):
        expect_design(object(), MODEL)


@pytest.mark.parametrize(
    ("parent", "child", "message"),
    [("", "", "is abstract in Shape"), ("*", "*", "is not abstract in Circle")],
)
def test_where_the_model_has_an_abstract_method_the_stars_must_agree(parent, child, message):
    shapes = "classDiagram\nShape : area(){}\nCircle : area(){}"
    with pytest.raises(Mistake, match=message):
        expect_design(shapes.format(parent, child), shapes.format("*", ""))
