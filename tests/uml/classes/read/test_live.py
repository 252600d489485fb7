import enum
import logging
import sys
from abc import ABC, abstractmethod
from collections import namedtuple
from dataclasses import dataclass

import pytest

from oop_games import class_diagram
from oop_games.core import Dice
from oop_games.snakes import Floor, KingCobra, Player, SnakesAndLadders, Tower
from oop_games.uml import DiagramError


class Animal:
    def __init__(self, toy=None):
        self.toy = toy


class Cat(Animal): ...


class Dog(Animal): ...


class Ball: ...


class Home:
    def __init__(self, pets):
        self.pets = pets


def keys(*sources, **options):
    return set(class_diagram(*sources, **options).model.classes)


def without_source(text):
    names = {"__name__": "made_by_exec"}
    exec(compile(text, "<no source>", "exec", dont_inherit=True), names)
    return names


def test_a_class_brings_its_ancestors_and_subclasses_but_not_its_siblings():
    assert keys(Animal) == {"Animal", "Cat", "Dog"}
    assert keys(Cat) == {"Animal", "Cat"}


def test_a_class_brings_its_parts_to_the_depth_asked_for():
    assert keys(SnakesAndLadders) >= {"SnakesAndLadders", "Player", "Dice", "Tower"}
    assert "Floor" not in keys(SnakesAndLadders)
    assert "Floor" in keys(SnakesAndLadders, depth=2)
    assert "Tower" not in keys(SnakesAndLadders, depth=0)


def test_plumbing_and_libraries_are_left_out_unless_asked_for():
    class Quiet(logging.Handler): ...

    assert "Game" not in keys(SnakesAndLadders)
    assert "Game" in keys(SnakesAndLadders, plumbing=True)
    assert keys(Quiet) == {"Quiet"}
    assert {"Quiet", "Handler", "StreamHandler"} <= keys(logging.Handler)


def test_without_subclasses_only_the_classes_given_and_those_between_are_drawn():
    assert keys(Tower, Dice, subclasses=False) == {"Tower", "Dice"}
    assert keys([Floor, KingCobra], subclasses=False) == {"Floor", "Snake", "KingCobra"}


@pytest.mark.parametrize(
    "options", [{}, {"subclasses": False}, {"focus": [Tower, Floor], "depth": 0}, {"only": "has-a"}]
)
def test_an_owner_keeps_its_diamond_when_the_subclasses_it_makes_are_left_out(options):
    assert "owns many Floor (floors)" in str(class_diagram(Tower, Floor, **options))


def test_the_newest_of_your_classes_is_drawn_and_marked_as_yours():
    class Redefined(Floor):  # a name that no other test gives to a floor
        def old(self): ...

    first = Redefined

    class Redefined(Floor):
        def new(self): ...

    diagram = class_diagram(Floor, focus=[first, Floor], depth=0)
    assert [method.name for method in diagram.model.classes["Redefined"].methods] == ["new"]
    assert "Redefined (yours)" in str(diagram) and "Floor (yours)" not in str(diagram)
    assert diagram.to_svg().count(">yours<") == 1


def test_objects_add_the_relations_that_they_really_hold(arrows):
    assert arrows(class_diagram(Home)) == set()
    assert arrows(class_diagram(Home({"in": [Cat(Ball()), Dog()]}))) == {
        "Home aggregation * Animal",
        "Animal association 0..1 Ball",
        "Cat inheritance Animal",
        "Dog inheritance Animal",
    }


def test_what_the_source_already_says_is_not_repeated_for_an_object(arrows):
    class Champion(Player): ...

    found = arrows(class_diagram(SnakesAndLadders(Champion("One"))))
    assert {"SnakesAndLadders composition 1 Player", "Champion inheritance Player"} <= found
    assert not any(arrow.endswith(" Champion") for arrow in found)


def test_a_private_attribute_of_an_object_keeps_its_written_name():
    class Safe:
        def __init__(self, contents):
            self.__contents = contents

    assert [r.role for r in class_diagram(Safe(Ball())).model.relations] == ["__contents"]


def test_an_attribute_given_from_outside_gets_its_arrow(arrows):
    ball = Ball()
    ball.twin = ball
    assert arrows(class_diagram(ball)) == {"Ball association 1 Ball"}


def test_no_code_of_an_object_is_run():
    ran = []

    class Hostile(list):
        def __getattribute__(self, name):
            ran.append(name)
            raise RuntimeError

        __repr__ = __iter__ = __len__ = __eq__ = __bool__ = lambda *_: ran.append("special")

    loop = []
    loop.append(loop)
    assert "Hostile" in keys(Home([Hostile(), loop]), Hostile(), highlight=Hostile)
    assert ran == []


def test_an_object_that_is_a_collection_holds_its_items(arrows):
    class Bag(list): ...

    pair = namedtuple("Pair", "left right")(Bag([Ball()]), 1)
    assert arrows(class_diagram(pair)) == {"Pair association 1 Bag", "Bag aggregation * Ball"}


def test_a_long_chain_of_objects_does_not_recurse(arrows):
    home = None
    for _ in range(5000):
        home = Home(home)
    assert arrows(class_diagram(home)) == {"Home association 0..1 Home"}


def test_a_class_in_a_function_knows_its_neighbours(arrows):
    class Shape(ABC):
        @abstractmethod
        def area(self): ...

    class Pen: ...

    @dataclass
    class Canvas:
        shapes: list[Shape]

        def open(self):
            self.pen = Pen()

    diagram = class_diagram(Canvas)
    assert arrows(diagram) == {"Canvas aggregation * Shape", "Canvas composition 1 Pen"}
    assert diagram.model.classes["Shape"].stereotype == "abstract"


def test_a_class_with_no_source_is_read_from_what_it_holds(arrows):
    names = without_source(
        "class Wheel: ...\n"
        "class Car:\n"
        "    doors = 4\n"
        "    def __init__(self, wheels: list[Wheel], *, colour='red'):\n"
        "        self.wheels = wheels\n"
        "        self.speed = 0\n"
        "    @property\n"
        "    def fast(self) -> bool: ...\n"
    )
    diagram = class_diagram(names["Car"])
    assert str(diagram).splitlines()[1:7] == [
        "Car (yours)",
        "  has many Wheel (wheels)",
        "  + doors: int",
        "  + fast: bool",
        "  + speed",
        "  + __init__(wheels: list[Wheel], colour = 'red')",
    ]


def test_an_enumeration_made_by_a_call_lists_its_values():
    (box,) = class_diagram(enum.Enum("Suit", "CUPS COINS")).model.classes.values()
    assert (box.stereotype, [each.name for each in box.attributes]) == (
        "enumeration",
        ["CUPS", "COINS"],
    )
    assert box.methods == []


@pytest.mark.skipif(sys.version_info < (3, 12), reason="the syntax is new in 3.12")
def test_live_type_statements_are_followed_even_in_a_circle(arrows):
    names = without_source(
        "class Leaf: ...\ntype Tree = list[Tree | Leaf]\nclass Wood[T]:\n all: Tree"
    )
    assert arrows(class_diagram(names["Wood"])) == {"Wood aggregation * Leaf"}


def test_an_import_that_never_ran_is_followed(tmp_path, monkeypatch, arrows):
    (tmp_path / "lonely_fan.py").write_text(
        "from typing import TYPE_CHECKING\n"
        "if TYPE_CHECKING:\n"
        "    from oop_games.snakes import Player\n"
        "class Fan:\n"
        "    idol: 'Player'\n"
    )
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.delitem(sys.modules, "lonely_fan", raising=False)
    assert arrows(class_diagram(__import__("lonely_fan"))) == {"Fan association 1 Player"}


@pytest.mark.parametrize("sources", [(), (None,), (3,), (len,), ({},), ("",), ([],)])
def test_what_has_no_class_to_draw_is_refused(sources):
    with pytest.raises(DiagramError):
        class_diagram(*sources)


def test_with_only_is_a_arrows_no_part_is_left_standing_alone():
    class Kennel:
        ball: Ball

    class Palace(Kennel): ...

    assert keys(Kennel) == {"Kennel", "Palace", "Ball"}
    assert keys(Kennel, only="is-a") == {"Kennel", "Palace"}


@pytest.mark.parametrize(
    ("imports", "floor"),
    [
        ("from oop_games.snakes import Floor", "Floor"),
        ("from oop_games.snakes import *", "Floor"),
        ("import oop_games.snakes", "oop_games.snakes.Floor"),
        ("from oop_games import snakes as s", "s.Floor"),
    ],
)
def test_a_class_in_a_file_links_to_a_live_class_that_it_imports(tmp_path, arrows, imports, floor):
    from oop_games.snakes import Floor

    file = tmp_path / "mine.py"
    file.write_text(f"{imports}\nclass Pit({floor}): ...\nclass Map:\n    start: {floor}\n")
    assert arrows(class_diagram(file, Floor, subclasses=False)) == {
        "Pit inheritance Floor",
        "Map association 1 Floor",
    }


def test_the_markers_of_a_dataclass_are_no_attributes():
    from dataclasses import KW_ONLY, InitVar, dataclass, make_dataclass

    @dataclass
    class Door:
        seed: InitVar[int]
        _: KW_ONLY
        lock: str

    sourceless = make_dataclass("Gate", [("seed", InitVar[int]), ("_", KW_ONLY), ("lock", str)])
    for cls in (Door, sourceless):
        (box,) = class_diagram(cls).model.classes.values()
        assert [attribute.name for attribute in box.attributes] == ["lock"]
