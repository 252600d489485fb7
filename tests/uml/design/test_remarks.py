"""What is said about code that matches its design."""

import json
from xml.etree import ElementTree

import pytest

from oop_games import class_diagram, compare_design, skeleton, snakes

CODE = """
class Recipe:
    def cook(self, minutes: int, stir: bool = True) -> list[str]: ...
class Soup(Recipe):
    def cook(self, minutes: int, stir: bool = True) -> list[str]: ...
class Cauldron:
    def __init__(self, book: list[Recipe], litres: float):
        self.book = book
        self.litres = litres
        self._today = Soup()
    def _boil(self): ...
"""
DESIGN = """
Recipe <|-- Soup
Cauldron o-- Recipe
Cauldron *-- Soup
Cauldron : litres
Recipe : cook(minutes, stir)
"""


@pytest.fixture
def changed(compare):
    def changed(instead_of, drawn):
        assert instead_of in DESIGN
        return compare(DESIGN.replace(instead_of, drawn), CODE)

    return changed


@pytest.mark.parametrize(
    ("instead_of", "drawn"),
    [
        ("", ""),
        *[
            ("o-- Recipe", f"o-- Recipe : {label}")
            for label in ("book", "+book", "Book", "holds", "cooks from")
        ],
        *[("*-- Soup", f"*-- Soup : {label}") for label in ("today", "-today", "_today", "boils")],
        ("litres", "float litres"),
        ("cook(minutes, stir)", "cook(int minutes, boolean stir = true) List~String~"),
        ("cook(minutes, stir)", "cook(int, bool) list"),
    ],
)
def test_a_design_that_says_all_that_is_public_gets_no_remark(changed, instead_of, drawn):
    assert str(changed(instead_of, drawn)) == "The design and the code match."


@pytest.mark.parametrize(
    ("instead_of", "drawn", "words"),
    [
        ("o-- Recipe", "o-- Recipe : recipes", 'called "recipes"; in the code the name is book.'),
        ("o-- Recipe", "o-- Recipe : -recipe list", "the name is book."),
        ("*-- Soup", "*-- Soup : special", "the name is _today."),
        (
            "*-- Soup",
            "*-- Recipe",
            "as owning a Recipe; in the code Cauldron makes and owns a Soup.",
        ),
        ("Cauldron : litres", "", "In the code Cauldron also has litres."),
        ("Recipe : cook", "Soup : cook", "In the code Recipe also has cook(minutes, stir)."),
        ("(minutes, stir)", "()", "as taking no parameters; in the code it takes minutes, stir."),
        (
            "(minutes, stir)",
            "(minutes)",
            "as taking minutes; in the code it takes minutes, stir.",
        ),
        ("(minutes, stir)", "(hours, stir)", "as taking hours, stir;"),
        ("(minutes, stir)", "(minutes, stir = False)", "stir: bool = True."),
        ("stir)", "stir) list[int]", "as returning list[int]; in the code it returns list[str]."),
        (": litres", ": litres: int", "as int; in the code it is float."),
        (": litres", ": litres; Cauldron : book: Recipe", "in the code it is list[Recipe]."),
    ],
)
def test_a_match_says_what_it_would_otherwise_hide(changed, instead_of, drawn, words):
    comparison = changed(instead_of, drawn)
    (remark,) = comparison.remarks
    assert words in str(remark)
    assert comparison.matches


@pytest.mark.parametrize(("count", "remarks"), [("", 1), ('"3"', 1), ('"2"', 0)])
def test_an_arrow_for_two_attributes_names_them_unless_it_counts_them(compare, count, remarks):
    code = "class Team: ...\nclass Match:\n home: Team\n away: Team"
    assert str(compare(f"Match --> {count} Team", code)).count("for home and away.") == remarks


def test_a_constructor_is_listed_if_it_takes_more_than_the_attributes(compare):
    code = "class Die:\n def __init__(self, sides, seed): self.sides = sides"
    assert str(compare("Die : sides", code)).endswith("Die also has __init__(sides, seed).")


def test_a_misspelt_member_is_not_also_left_out(changed):
    comparison = changed("litres", "liters")
    assert (len(comparison.differences), comparison.remarks) == (1, [])


def test_our_own_drawing_of_a_game_gets_no_remark():
    diagram = class_diagram(snakes)
    assert compare_design(diagram.to_mermaid(), diagram).remarks == []


def test_a_skeleton_names_its_attribute_after_the_label():
    assert "self.recipe_book = " in skeleton("classDiagram\nCauldron o-- Recipe : recipe book")


def test_remarks_are_in_the_text_the_page_the_json_and_the_picture(compare):
    design = DESIGN.replace("o-- Recipe", "o-- Recipe : recipes").replace("Cauldron : litres", "")
    comparison = compare(design, CODE)
    for form in (str(comparison), comparison._repr_html_().partition("<img")[0]):
        assert "R2. In the code Cauldron also has litres." in form
    label, left_out = json.loads(comparison.to_json())["remarks"]
    assert (label["part"], label["drawn"], label["coded"]) == ("label", "recipes", "book")
    assert (left_out["kind"], left_out["coded"]) == ("extra", "litres")
    picture = ElementTree.fromstring(comparison.to_svg())
    texts = [text.text.strip() for text in picture.iterfind(".//{*}text")]
    assert {'(R1) "book" in the code', "litres", "(R2) not drawn"} <= set(texts)
    assert texts.count("matches") == 2  # Recipe and Soup, and not Cauldron
    assert comparison.to_dot() == comparison.to_dot()


@pytest.mark.parametrize(
    "body",
    [
        "self.brick_width = size",
        "self.number_of_bricks = size",
        "self.brick = 3",
        "self.bricks = -1",
        "self.brick_names = size",
    ],
)
def test_no_advice_rests_on_a_name_alone(compare, body):
    code = f"class Brick: ...\nclass Wall:\n def __init__(self, size): {body}"
    (difference,) = compare('Wall --> "*" Brick', code).differences
    assert str(difference).endswith("in the code Wall has no attribute for that.")


@pytest.mark.parametrize(
    ("member", "value", "matches"),
    [
        ("wheels[4]", "[1, 2, 3, 4]", True),
        ("wheels[4]", "(1, 2, 3, 4)", True),
        ("wheels[4]", "4", False),
        ("wheels: int[4]", "4", False),
        ("wheels: Wheel[2..*]", "[Wheel()]", True),
        ("Wheel wheels[4]", "Wheel()", False),
        ("wheels: Wheel[0..1]", "Wheel()", True),
        ("wheels: Wheel[1]", "[Wheel()]", False),
    ],
)
def test_a_count_on_a_member_says_whether_it_is_a_collection(compare, member, value, matches):
    code = f"class Wheel: ...\nclass Cart:\n def __init__(self): self.wheels = {value}"
    assert compare(f"class Wheel; Cart : {member}", code).matches == matches


def test_the_picture_lists_only_the_first_of_many_members(compare):
    comparison = compare("class Wide", "class Wide:\n a = b = c = d = e = f = g = h = i = j = 0")
    assert str(comparison).endswith("Wide also has a, b, c, d, e, f, g, h, i, j.")
    assert comparison.to_dot().count("(R1) not drawn") == 8
    assert "(R1) names 2 more" in comparison.to_dot()
