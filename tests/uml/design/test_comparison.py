import json
from pathlib import Path
from xml.etree import ElementTree

import pytest

from oop_games import class_diagram, compare_design, design_diagram
from oop_games.snakes import Floor, SnakesAndLadders
from oop_games.uml import DiagramError

SAMPLES = Path(__file__).parent / "samples"
CASES = sorted((Path(__file__).parents[1] / "cases").glob("*/src"))
DESIGN = (SAMPLES / "match.mmd").read_text()


def compared(instead_of, drawn):
    """The right design of a match, with one part changed or, if `instead_of` is "", added."""
    assert instead_of in DESIGN
    design = DESIGN.replace(instead_of, drawn) if instead_of else DESIGN + drawn
    return compare_design(design, SAMPLES / "match.py")


def sentences(tmp_path, design, code):
    (tmp_path / "code.py").write_text(code)
    comparison = compare_design(f"classDiagram\n{design}", tmp_path)
    return [str(difference) for difference in comparison.differences]


@pytest.mark.parametrize(
    ("instead_of", "drawn"),
    [
        ("", ""),
        ("Match --> Referee", 'Referee "1" <-- "*" Match : is run by'),
        ("Match --> Referee", "Referee -- Match"),
        ("Match --> Referee", "Match : +Referee referee"),
        ("Match --> Referee", 'Match o-- "1" Referee'),
        *[("o--", f'o-- "{count}"') for count in ("*", "0..*", "1..*", "n", "many", "22")],
        ("Match o-- Player", 'Match --> "*" Player'),
        ("Match o-- Player", 'Player "*" -- "1" Match'),
        ("Match o-- Player", "Match --> Player; Match : List~Player~ players"),
        ("Timer <|.. Clock", "Timer <|-- Clock; <<interface>> Timer"),
        ("Timer <|.. Clock", "Timer ()-- Clock"),
        ("Match *-- Clock", "Match *-- Timer"),
        ("", "Match ..> Person : asks; Match ..> Person : thanks; Person .. Match"),
        ("", "Match ..> Referee"),
        ("", "Match : referee"),
        ("", "ABC <|-- Person"),
        ("", "<<abstract>> Person; <<service>> Match"),
        ("", "class Person { +String name; -int age; count$; is_ready() boolean*; +run() void }"),
        ("", "class Person { age; Person(name); run(int metres) }"),
        ("", "class Player { +name; #age; +run(distance, quickly) }"),
        ("", "Timer : tick()*"),
    ],
)
def test_another_way_to_say_the_same_is_no_difference(instead_of, drawn):
    comparison = compared(instead_of, drawn)
    assert str(comparison).splitlines()[0] == "The design and the code match."
    assert comparison.matches


@pytest.mark.parametrize(
    ("instead_of", "drawn", "what", "words"),
    [
        ("", "Match --> Ball; Ball : size", "missing class", "Ball; the code has no class"),
        ("class Trophy", "", "extra class", "The code has a class Trophy"),
        ("Timer <|.. Clock", "", "extra class", "The code has a class Timer"),
        ("Referee", "Refree", "different name", "Refree; in the code the name is Referee"),
        ("Match", "match", "different name", "the name is Match"),
        ("", "<<interface>> Person", "different stereotype", "an interface; in the code it is abs"),
        ("", "<<abstract>> Match", "different stereotype", "has no abstract method"),
        ("Match --> Referee", "", "extra relation", "Match has a Referee (referee); you did not"),
        ("Match --> Referee", "Referee <|-- Match", "different relation", "Match has a Referee."),
        ("Match --> Referee", "Match *-- Referee", "different relation", "made elsewhere"),
        ("Match --> Referee", "Match o-- Referee", "different relation", "(association, -->)"),
        ("Match --> Referee", "Match ..> Referee", "different relation", "as only using"),
        ("Match --> Referee", "Referee --> Match", "different direction", "the other way round"),
        ("Match *-- Clock", "Match --> Clock", "different relation", "makes and owns a Clock"),
        ("Match *-- Clock", "Match --* Clock", "different direction", "Clock as owning a Match"),
        ("Match *-- Clock", "Match --> Timer", "different relation", "owns a Clock"),
        ("Person <|-- Player", "Person --|> Player", "different direction", "Player is a kind"),
        ("Person <|-- Player", "Person <|.. Player", "different relation", "(inheritance, --|>)"),
        ("Person <|-- Player", "Person -- Player", "different relation", "Player is a kind"),
        ("Person <|-- Player", "Referee <|-- Player", "different relation", "a kind of Person"),
        ("o--", 'o-- "0..1"', "different multiplicity", 'a collection of them ("*")'),
        ("-->", '--> "0..1"', "different multiplicity", "exactly one"),
        ("", "Match --> Person", "different relation", "Match only uses Person"),
        ("", "Match --> Trophy", "missing relation", "nothing puts a Trophy in Match.trophy"),
        ("", "Clock ..> Trophy", "missing relation", "no method of Clock makes a Trophy"),
        ("", "Trophy <|-- Clock", "missing relation", "does not list Trophy as a base"),
        ("", "Person : jump()", "missing member", "Person.jump(); the code has no such method"),
        ("", "Match : unit()", "missing member", "Match.unit(); the code has no such method"),
        ("", "Person : isReady()", "different member", "the name is is_ready"),
        ("", "Person : -name", "different member", "as private; in the code it is public"),
        ("", "Person : +age", "different member", "as public; in the code it is private"),
        ("", "Person : name()", "different member", "as a method; in the code it is an attribute"),
        ("", "Person : run", "different member", "as an attribute; in the code it is a method"),
        ("", "Person : name$", "different member", "as static"),
        ("", "Person : run()*", "different member", "as abstract"),
        ("", "Person : int name", "different member", "as int; in the code it is str"),
        ("", "Person : is_ready() int", "different member", "returns bool"),
        ("", "Person : run(a, b, c)", "different member", "it takes metres, fast"),
        ("", "Person : run(metres: str)", "different member", "it takes metres: int"),
    ],
)
def test_one_mistake_gives_one_sentence(instead_of, drawn, what, words):
    comparison = compared(instead_of, drawn)
    (difference,) = comparison.differences
    assert f"{difference.kind} {difference.part}" == what
    assert words in str(difference)
    assert not comparison.matches


HOME = "In the code Match has a Team (home); you did not draw it."
TEAMS = """
class Team: ...
class Match:
    def __init__(self, home: Team, away: Team):
        self.home, self.away = home, away
class Final(Match): ...
"""


@pytest.mark.parametrize(
    ("arrows", "expected"),
    [
        ("Match --> Team", []),
        ('Match --> "2" Team', []),
        ("Match --> Team : home; Match --> Team : away; Final --> Team", []),
        (
            "Match --> Team : away",
            [HOME],
        ),
    ],
)
def test_one_arrow_may_stand_for_two_attributes_unless_it_names_one(tmp_path, arrows, expected):
    assert sentences(tmp_path, f"Match <|-- Final; {arrows}", TEAMS) == expected


@pytest.mark.parametrize(
    "design",
    [
        "Deck *-- poker.Card; Visitor --> bingo.Card; Visitor --> poker.Card",
        'class P["Card"]; class B["Card"]; B : numbers; Deck *-- P; Visitor --> B; Visitor --> P',
        "namespace bingo {class Card}; Deck *-- poker_Card; Visitor --> Card; Visitor--poker_Card",
    ],
)
def test_classes_of_one_name_are_told_apart(design):
    (source,) = (case for case in CASES if case.parent.name == "same_name")
    assert compare_design(f"classDiagram\n{design}", source).differences == []


@pytest.mark.parametrize("packages", [False, True])
@pytest.mark.parametrize("source", CASES, ids=lambda source: source.parent.name)
def test_our_own_mermaid_matches_the_code_that_it_came_from(source, packages):
    mermaid = class_diagram(source, packages=packages).to_mermaid()
    assert compare_design(mermaid, source).differences == []


@pytest.mark.parametrize("live", [Floor, SnakesAndLadders("Player One")])
def test_the_code_may_be_live_or_already_drawn(live):
    diagram = class_diagram(live)
    assert compare_design(diagram.to_mermaid(), live).matches
    assert compare_design(diagram.to_mermaid(), diagram).matches


def test_odd_but_legal_members_match_our_own_mermaid(tmp_path):
    (tmp_path / "odd.py").write_text(
        "class Odd:\n"
        "    def swap(self, cls, other): self.swap = other\n"
        "    @classmethod\n"
        "    def make(cls, size, /, *, mark='$;{'): ...\n"
    )
    assert compare_design(class_diagram(tmp_path).to_mermaid(), tmp_path).differences == []


def test_one_design_can_be_compared_with_another():
    assert compare_design(DESIGN, design_diagram(DESIGN)).matches
    assert (
        len(compare_design(DESIGN.replace("*--", "-->"), design_diagram(DESIGN)).differences) == 1
    )


def test_the_code_must_be_given():
    with pytest.raises(DiagramError, match="Give the code"):
        compare_design(DESIGN)


def test_the_json_keeps_the_form_of_version_1():
    written = json.loads(compared("Match --> Referee", "Referee <|-- Match").to_json())
    assert written == json.loads((SAMPLES / "comparison-v1-remarks.json").read_text())
    assert json.loads((SAMPLES / "comparison-v1.json").read_text()).items() <= written.items()


def test_the_picture_marks_each_difference_with_its_number_and_a_word():
    comparison = compared("Match --> Referee", "Referee <|-- Match; class Ball; Clock : ring()")
    texts = [
        t.text.strip() for t in ElementTree.fromstring(comparison.to_svg()).iterfind(".//{*}text")
    ]
    marks = {"(1) missing", "(2) drawn", "(2) in the code", "(3) missing", "matches"}
    assert marks | {"missing: drawn, not in the code"} <= set(texts)
    assert str(comparison).splitlines()[1].startswith("1. You drew Ball")


def test_names_stay_text_in_the_page():
    assert "<script>" not in compared("", "class `<script>`")._repr_html_()


@pytest.mark.parametrize(
    ("parent", "bases", "matches"),
    [
        ("Exception", "", False),
        ("Exception", "ValueError", True),
        ("Exception", "json.JSONDecodeError", True),
        ("Exception", "abc.ABC", False),
        ("KeyError", "KeyError", True),
        ("KeyError", "Exception", False),
        ("list", "list[int]", True),
        ("list", "dict", False),
        ("object", "", True),
        ("ABC", "abc.ABC", True),
        ("ABC", "", False),
        ("Enum", "enum.IntEnum", True),
        ("Enum", "", False),
        ("Protocol", "abc.ABC", False),
    ],
)
def test_an_arrow_to_one_of_pythons_classes_is_checked(tmp_path, parent, bases, matches):
    code = f"import abc, enum, json\nclass Foul({bases}): ..."
    wrong = (
        f"You drew Foul as a kind of {parent}; in the code Foul does not list {parent} as a base."
    )
    assert sentences(tmp_path, f"{parent} <|-- Foul", code) == ([] if matches else [wrong])


def test_a_live_class_is_checked_against_pythons_classes_too():
    class Foul(ValueError): ...

    assert compare_design("classDiagram\nException <|-- Foul", Foul).matches
    assert "(1) missing" in compare_design("classDiagram\nlist <|-- Foul", Foul).to_svg()


def test_a_collection_with_no_annotation_is_suggested_for_a_missing_arrow(tmp_path):
    code = (
        "class Card: ...\nclass Player:\n def __init__(self, name): self.name, self.hand = name, []"
    )
    (advice,) = sentences(tmp_path, "Player o-- Card", code)
    assert advice.endswith("If it is hand, put a Card in it, or annotate it.")


def test_the_advice_for_an_attribute_that_nothing_fills_needs_no_annotation(tmp_path):
    code = "class Dice: ...\nclass Game:\n def __init__(self, dice): self.dice = dice\n"
    (advice,) = sentences(tmp_path, "Game --> Dice", code)
    assert advice.endswith("nothing puts a Dice in Game.dice. Add code that does, or annotate it.")
    assert sentences(tmp_path, "Game --> Dice", code + "Game(Dice())") == []


def test_the_attribute_of_a_missing_arrow_is_not_also_called_undrawn(tmp_path):
    file = tmp_path / "game.py"
    file.write_text(
        "class Dice: ...\nclass Game:\n def __init__(self): self.dice = self.turn = None"
    )
    (remark,) = compare_design("classDiagram\nGame --> Dice", file).remarks
    assert str(remark) == "In the code Game also has turn."


@pytest.mark.parametrize("value", ["len(deck)", "[1, 2, 3]", "['a', 'b']"])
def test_plain_values_are_not_suggested_for_a_missing_arrow(tmp_path, value):
    code = f"class Card: ...\nclass Player:\n def __init__(self, deck): self.cards = {value}"
    assert sentences(tmp_path, "Player o-- Card", code)[0].endswith("has no attribute for that.")


def test_an_arrow_drawn_on_the_parent_of_its_owner_is_one_difference(tmp_path):
    code = "class Cup: ...\nclass Match: ...\nclass Final(Match):\n cup: Cup"
    assert sentences(tmp_path, "Match <|-- Final; Match --> Cup", code) == [
        "You drew Match as having a Cup; in the code Final has a Cup."
    ]
