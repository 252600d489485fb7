from xml.etree import ElementTree

import pytest

from oop_games import design_diagram
from oop_games.uml import DiagramError

DESIGN = """classDiagram
    namespace Cards { class Deck~T~ { <<abstract>>; -List~T~ cards; +deal(int n) T* } }
    Deck "1" *-- "52" Card : holds
    Card -- Table
    note for Card "Face <up> & \\N"
"""


def test_the_text_says_what_was_drawn():
    assert str(design_diagram(DESIGN)).splitlines() == [
        "Design of 3 classes",
        "Deck[T] (abstract)",
        "  owns 52 Card (holds)",
        "  - cards: List[T]",
        "  + deal(n: int): T",
        "Card",
        "  is linked to Table",
        "Table",
        "Note on Card: Face <up> & \\N",
    ]


def test_the_picture_shows_namespaces_notes_labels_and_both_counts():
    svg = ElementTree.fromstring(design_diagram(DESIGN).to_svg())
    texts = {text.text for text in svg.iterfind(".//{*}text")}
    assert {"Cards", "Face <up> & \\N", "holds", "1", "52", "- cards: List[T]"} <= texts


def test_the_model_has_the_names_that_python_would_use():
    model = design_diagram(DESIGN).model
    assert [attribute.name for attribute in model.classes["Deck"].attributes] == ["_cards"]
    assert [(r.kind, r.multiplicity) for r in model.relations] == [
        ("composition", "*"),
        ("association", None),
    ]


def test_a_heap_of_arrows_between_two_classes_is_refused():
    diagram = design_diagram("classDiagram\n" + "".join(f"A --> B : r{n}\n" for n in range(21)))
    with pytest.raises(DiagramError, match="21 arrows between the same boxes"):
        diagram.to_svg()


def test_a_design_too_large_to_lay_out_says_so():
    diagram = design_diagram("classDiagram\n" + "".join(f"class C{n}\n" for n in range(301)))
    with pytest.raises(DiagramError, match="301 boxes in one picture, and the limit is 300"):
        diagram.to_svg()
