import pytest

from oop_games import class_diagram
from oop_games.uml import DiagramError

SOURCE = """
    class Card:
        def __init__(self):
            self.rank, self._marked, self.__back = 1, False, "red"
        def _peek(self): ...
    class Joker(Card): ...
    class Deck:
        cards: list[Card]
    class Table:
        deck: Deck
        def reveal(self) -> Joker: ...
"""


@pytest.mark.parametrize(
    ("options", "kept"),
    [
        ({"focus": "Card"}, "Card Joker Deck"),
        ({"focus": "Card", "depth": 0}, "Card"),
        ({"focus": "game.Card", "depth": 2}, "Card Joker Deck Table"),
        ({"focus": ["Card", "Table"], "depth": 0}, "Card Table"),
        ({"focus": "Card", "only": "is-a"}, "Card Joker"),
        ({"exclude": ["J*", "game.Table"]}, "Card Deck"),
    ],
)
def test_filters_choose_the_classes(draw, options, kept):
    model = draw(SOURCE, **options).model
    assert list(model.classes) == kept.split()
    assert all({r.source, r.target} <= set(model.classes) for r in model.relations)


@pytest.mark.parametrize(
    ("options", "kinds"),
    [
        ({"only": "is-a"}, {"inheritance"}),
        ({"only": "has-a"}, {"aggregation", "association"}),
        ({"domain": True}, {"inheritance", "aggregation", "association"}),
    ],
)
def test_filters_choose_the_arrows(draw, options, kinds):
    assert {relation.kind for relation in draw(SOURCE, **options).model.relations} == kinds


@pytest.mark.parametrize(
    ("options", "shown"),
    [
        ({}, "rank _marked __back __init__ _peek"),
        ({"private": False}, "rank __init__"),
        ({"domain": True}, "rank _marked __back"),
        ({"members": False}, ""),
    ],
)
def test_filters_choose_the_members(draw, options, shown):
    card = draw(SOURCE, **options).model.classes["Card"]
    assert [member.name for member in card.attributes + card.methods] == shown.split()


def test_an_attribute_goes_back_in_its_box_when_its_arrow_is_filtered_out(draw):
    assert "+ cards" not in str(draw(SOURCE))
    assert "+ cards: list[Card]" in str(draw(SOURCE, exclude="Card"))


@pytest.mark.parametrize("pattern", ["tests", "tests/", "tests/*", "test_*", "./tests/test_a.py"])
def test_a_folder_or_a_file_can_be_excluded(tmp_path, pattern):
    (tmp_path / "tests").mkdir()
    (tmp_path / "tests" / "test_a.py").write_text("class Fake: ...")
    (tmp_path / "contests.py").write_text("class Real: ...")
    assert list(class_diagram(tmp_path, exclude=pattern).model.classes) == ["Real"]


def test_a_diagram_can_be_viewed_again(draw):
    assert list(class_diagram(draw(SOURCE), focus="Joker", depth=0).model.classes) == ["Joker"]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"focus": "Dekc"}, r"no class called Dekc here\. Did you mean Deck\?"),
        ({"exclude": "*"}, "Every class is excluded"),
        ({"only": "uses"}, "is-a"),
        ({"depth": -1}, "0 or more"),
    ],
)
def test_a_filter_that_makes_no_sense_is_refused(draw, options, message):
    with pytest.raises(DiagramError, match=message):
        draw(SOURCE, **options)
