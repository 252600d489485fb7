"""A design that holds a parent class, against code that holds its subclasses."""

import pytest

FRUIT = "Fruit <|-- Apple; Fruit <|-- Pear; Apple <|-- Cox; class Basket\n"
CLASSES = """
class Fruit: ...
class Apple(Fruit): ...
class Pear(Fruit): ...
class Cox(Apple): ...
class Basket:
    def __init__(self, apple: Apple, pears: list[Pear], ripe: bool):
"""
BOTH = "self.contents = [Apple(), Pear()]"
EITHER = "self.snack = Apple() if ripe else Pear()"


@pytest.fixture
def differences(compare):
    def differences(arrows, body, classes=FRUIT):
        return list(map(str, compare(classes + arrows, f"{CLASSES}        {body}").differences))

    return differences


@pytest.mark.parametrize(
    ("arrows", "body"),
    [
        ('Basket *-- "*" Fruit', BOTH),
        ("Basket *-- Fruit : contents", BOTH),
        ('Basket *-- "1..*" Fruit', "self.contents = [Cox(), Pear()]"),
        ('Basket *-- "*" Fruit', "self.contents = {'a': Cox()}"),
        ('Basket *-- "*" Apple; Basket *-- "*" Pear', "self.contents = [Cox(), Pear()]"),
        ("Basket *-- Fruit; Basket *-- Apple", BOTH),
        (
            "Basket *-- Fruit : contents; Basket *-- Apple; Basket *-- Pear",
            "self.contents: list[Fruit] = [Apple(), Pear()]",
        ),
        ("Basket o-- Fruit", "self.pears = pears"),
        ('Basket --> "*" Fruit', "self.pears = pears"),
        ('Basket --> "1" Fruit', "self.apple = apple"),
        ("Fruit -- Basket", BOTH),
        ("Basket ..> Fruit", "pass"),
        ("Basket ..> Apple", "print(Cox())"),
        ("Basket *-- Apple; Basket *-- Pear; Basket ..> Fruit", BOTH),
        ('Basket *-- "1" Fruit', EITHER),
        ('Basket *-- "0..1" Fruit', f"{EITHER}; self.snack = None"),
        ('Basket *-- "2" Fruit', "self.left, self.right = Apple(), Pear()"),
        ("Basket *-- Fruit; Basket --> Apple", f"{BOTH}; self.best = apple"),
        ('Basket *-- "*" Fruit; Basket *-- "1" Apple', f"{BOTH}; self.best = Apple()"),
        ("Basket : List~Fruit~ contents", BOTH),
        ("Basket : contents: Fruit[*]", BOTH),
        ("Basket : +best: Fruit", "self.best = Cox()"),
        (
            "Basket <|-- Hamper; Basket *-- Fruit; Hamper *-- Fruit",
            f"{BOTH}\nclass Hamper(Basket): ...",
        ),
    ],
)
def test_to_hold_apples_and_pears_is_to_hold_fruit(differences, arrows, body):
    assert differences(arrows, body) == []


@pytest.mark.parametrize(
    ("arrows", "body", "words"),
    [
        ('Basket *-- "1" Fruit', BOTH, "it has a collection of them"),
        ('Basket *-- "*" Fruit', EITHER, 'as having "*" of Fruit'),
        (
            'Basket *-- "1" Fruit',
            "self.snack: Apple | Pear | None = Apple(); self.snack = Pear()",
            "it has one or none",
        ),
        ('Basket *-- "1" Fruit', f"{EITHER}; self.snack = None", "it has one or none"),
        ("Basket o-- Fruit", BOTH, "makes and owns many Fruit objects (composition"),
        ("Basket ..> Fruit", BOTH, "as only using Fruit"),
        ("Fruit *-- Basket", BOTH, "the other way round"),
        ("", BOTH, "owns many Fruit objects (contents); you did not draw it"),
        ("Apple <|-- Basket", "pass", "Basket only uses Apple"),
        ("Basket *-- Apple", BOTH, "owns many Pear objects (contents); you did not draw it"),
        ("Basket --> Apple", "self.best: Fruit = ripe", "in the code Basket has a Fruit"),
        ("Basket *-- Fruit : contents", f"{BOTH}; self.best = Cox()", "owns a Cox (best)"),
        ("Basket *-- Fruit : contents; Basket *-- Fruit : spare", BOTH, "(spare)"),
    ],
)
def test_a_wrong_arrow_to_the_parent_is_still_one_difference(differences, arrows, body, words):
    (sentence,) = differences(arrows, body)
    assert words in sentence


def test_a_subclass_that_is_not_drawn_does_not_spoil_the_arrow(differences):
    assert differences(
        "Basket *-- Fruit", "self.contents = [Cox()]", FRUIT.replace("Apple <|-- Cox;", "")
    ) == ["The code has a class Cox; you did not draw it."]


@pytest.mark.parametrize(
    ("parent", "words"), [("class Pet: ...", "does not list Pet"), ("", "no class of that name")]
)
def test_a_parent_that_the_code_lacks_does_not_spoil_the_arrow(compare, parent, words):
    code = f"{parent}\nclass Cat: ...\nclass Home:\n def __init__(self): self.pets = [Cat()]"
    (difference,) = compare("Pet <|-- Cat; Home *-- Pet", code).differences
    assert words in str(difference)


def test_an_arrow_to_the_leaves_does_not_stand_for_the_branches(compare):
    code = "class Leaf: ...\nclass Tree:\n def grow(self): self.parts = [Leaf(), Tree()]"
    (difference,) = compare("Tree *-- Leaf", code).differences
    assert "owns many Tree objects (parts)" in str(difference)
