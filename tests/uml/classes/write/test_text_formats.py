import json
from pathlib import Path

import pytest

from oop_games import class_diagram

SAMPLES = Path(__file__).parents[1] / "samples"


@pytest.fixture(scope="module")
def casino():
    return class_diagram(SAMPLES / "casino.py")


def lines(text):
    return {line.strip() for line in text.splitlines()}


def holds(document, sample):
    if isinstance(sample, dict):
        return all(key in document and holds(document[key], sample[key]) for key in sample)
    if isinstance(sample, list):
        return len(document) == len(sample) and all(map(holds, document, sample))
    return document == sample


def test_json_keeps_everything_in_version_1(casino):
    assert holds(json.loads(casino.to_json()), json.loads((SAMPLES / "casino-v1.json").read_text()))


def test_words_state_classes_arrows_and_members(casino):
    assert lines(str(casino)) >= {
        "Class diagram of 8 classes",
        "Player (abstract)",
        "has at most one Player (partner)",
        "- __chips: int",
        "implements Strategy",
        "owns many Card (_cards)",
        "+ choose(cards: list[Card]): Card",
    }


def test_an_arrow_to_a_class_stands_for_its_subclasses_in_a_picture(casino):
    assert any(r.source == "Table" and r.target == "Joker" for r in casino.model.relations)
    assert "many Joker" not in str(casino)


def test_mermaid_uses_its_own_notation(casino):
    assert lines(casino.to_mermaid()) >= {
        "classDiagram",
        "<<interface>>",
        "+printed: int$",
        "+bid() int*",
        "Card <|-- Joker",
        "Strategy <|.. Bot",
        'Table o-- "*" Player : players',
        'Player --> "0..1" Player : partner',
        "Strategy ..> Card",
    }


def test_plantuml_uses_its_own_notation(casino):
    assert lines(casino.to_plantuml()) >= {
        "@startuml",
        "abstract class Player <<abstract>> {",
        "{field} {static} + printed: int",
        "{method} {abstract} + bid(): int",
        "{field} CUPS",
        "Strategy <|.. Bot",
        'Table *-- "_cards *" Card',
        "@enduml",
    }


@pytest.mark.parametrize("format", ["dot", "mermaid", "plantuml"])
def test_markup_in_the_source_stays_text(draw, format):
    diagram = draw("""class Note:\n    def f(self, text='<img src="x">}%date()'): ...""")
    assert b"<img" not in diagram.export(format)
    assert b"img src=" in diagram.export(format)


@pytest.mark.parametrize(
    ("format", "heading"),
    [("svg", ">casino<"), ("mermaid", "namespace casino_"), ("plantuml", 'package "casino"')],
)
def test_classes_can_be_grouped_by_package(casino, format, heading):
    assert heading in class_diagram(casino, packages=True).export(format).decode()
    assert heading not in casino.export(format).decode()
