import sys

import pytest

from oop_games.uml.classes.model import Attribute, Method, Parameter

needs_3_12 = pytest.mark.skipif(sys.version_info < (3, 12), reason="the syntax is new in 3.12")


def test_attributes_have_their_types_and_say_if_they_are_static(draw):
    diagram = draw("""
        class Die:
            made = 0
            sides: "ClassVar[list['Side']]"
            last = -1
            def __init__(self, name: str, weight):
                self.name, self.weight = name, weight
                self.last = 0
                self.owner = None
            def give(self):
                self.owner = "me"
            @classmethod
            def reset(cls):
                cls.fair = True
    """)
    assert diagram.model.classes["Die"].attributes == [
        Attribute("made", "int", is_static=True),
        Attribute("sides", "list[Side]", is_static=True),
        Attribute("last", "int"),
        Attribute("name", "str"),
        Attribute("weight"),
        Attribute("owner", "str | None"),
        Attribute("fair", "bool", is_static=True),
    ]


def test_a_bare_final_shows_the_class_that_is_held(draw):
    diagram = draw("""
        from typing import Final
        class Floor: ...
        class Tower:
            top: Final = Floor()
    """)
    assert diagram.model.classes["Tower"].attributes == [Attribute("top", "Floor", is_static=True)]


def test_an_attribute_that_a_child_sets_through_self_is_not_static(draw):
    diagram = draw("class Foe:\n hp = 9\nclass Imp(Foe):\n def hit(self): self.hp -= 1")
    assert diagram.model.classes["Foe"].attributes == [Attribute("hp", "int")]


def test_a_dataclass_field_is_not_static_and_an_init_var_is_no_attribute(draw):
    diagram = draw("""
        from dataclasses import KW_ONLY, InitVar, dataclass
        @dataclass
        class Die:
            seed: InitVar[int]
            _: KW_ONLY
            sides: int = 6
    """)
    assert diagram.model.classes["Die"].attributes == [Attribute("sides", "int")]


def test_methods_have_their_parameters_without_self(draw):
    diagram = draw("""
        class Die:
            def roll(this, times: int = 1, *more, fair=True, **options: "Rule") -> "int": ...
            @staticmethod
            def mean(rolls): ...
    """)
    parameters = (
        Parameter("times", "int", "1"),
        Parameter("*more"),
        Parameter("fair", None, "True"),
        Parameter("**options", "Rule"),
    )
    assert diagram.model.classes["Die"].methods == [
        Method("roll", parameters, "int"),
        Method("mean", (Parameter("rolls"),), is_static=True),
    ]


def test_a_private_attribute_of_a_child_is_not_its_parents(draw):
    method = "\n    def set(self): self._shared = self.__own = 1\n"
    diagram = draw(f"class Parent:{method}class Child(Parent):{method}")
    assert [each.name for each in diagram.model.classes["Child"].attributes] == ["__own"]


def test_the_object_made_in_new_counts_as_self(draw):
    diagram = draw("""
        class Coin:
            def __new__(cls):
                coin = super().__new__(cls)
                coin.side = "heads"
                object.__setattr__(coin, "value", 1)
                return coin
    """)
    assert [each.name for each in diagram.model.classes["Coin"].attributes] == ["side", "value"]


def test_a_long_chain_of_elifs_is_read(draw, arrows):
    branches = "".join(f"        elif n == {n}: self.room = Room()\n" for n in range(400))
    start = "class Room: ...\nclass Game:\n    def go(self, n):\n        if n < 0: pass\n"
    assert arrows(draw(start + branches)) == {"Game composition 1 Room"}


def test_code_nested_too_deeply_is_reported_and_the_rest_is_drawn(draw):
    deep = "class Deep:\n    def f(self):\n        self.x = " + " + ".join("a" * 1400)
    diagram = draw(deep + "\nclass Fine:\n    x = 1")
    assert diagram.model.classes["Fine"].attributes
    assert "nested too deeply" in diagram.problems[0]


def test_circles_of_bases_and_calls_come_to_an_end(draw, arrows):
    diagram = draw("""
        def hen(): return egg()
        def egg(): return hen()
        class A(B):
            def __init__(self): self.first = hen()
        class B(A): ...
    """)
    assert "B inheritance A" in arrows(diagram)
    assert diagram.problems == []
    assert "<svg" in diagram.to_svg()


@needs_3_12
def test_generic_classes_and_type_statements_are_read(draw, arrows):
    diagram = draw("""
        from typing import Protocol
        type Hand = list[Card]
        type Maybe[X] = X | None
        class T: ...
        class Card: ...
        class Source[T](Protocol):
            def draw(self) -> T: ...
        class Deck[T: Card](Source[T]):
            cards: list[T]
        class Player:
            hand: Hand
            deck: Maybe[Deck[Card]]
            def pick[T](self, options: list[T]) -> T: ...
    """)
    assert arrows(diagram) == {
        "Deck realization Source",
        "Player aggregation * Card",
        "Player association 0..1 Deck",
    }


def test_a_postponed_annotation_means_the_class_further_down(draw, arrows):
    diagram = draw("""
        from __future__ import annotations
        from queue import Queue
        Standard = Queue
        class Shop:
            line: Queue
            orders: Standard
            def __init__(self, warnings: list[Warning]):
                self.warnings = warnings
        class Queue: ...
        class Warning: ...
    """)
    assert arrows(diagram) == {"Shop association 1 Queue", "Shop aggregation * Warning"}
    assert "orders" not in [relation.role for relation in diagram.model.relations]


def test_an_attribute_of_type_self_is_an_arrow_to_its_own_class(draw, arrows):
    diagram = draw("""
        from typing import Self
        class Room:
            exits: list[Self]
            def __init__(self, above: Self | None):
                self.above = above
    """)
    assert arrows(diagram) == {"Room aggregation * Room", "Room association 0..1 Room"}


def test_a_declared_collection_holds_only_its_part_of_a_union(draw):
    diagram = draw("""
        class Item: ...
        class Ghost: ...
        class Room:
            def __init__(self):
                self.items: list[Item] = []
                self.ghosts: list[Ghost] = []
            def add(self, thing: Item | Ghost):
                if isinstance(thing, Item):
                    self.items.append(thing)
                else:
                    self.ghosts.append(thing)
    """)
    held = [(relation.role, relation.target) for relation in diagram.model.relations]
    assert held == [("items", "Item"), ("ghosts", "Ghost")]


def test_an_alias_that_contains_itself_holds_many(draw, arrows):
    diagram = draw("""
        class Leaf: ...
        Tree = Leaf | list["Tree"]
        class Garden:
            def __init__(self, tree: Tree):
                self.tree = tree
    """)
    assert arrows(diagram) == {"Garden aggregation * Leaf"}


def test_an_object_that_holds_itself_has_an_arrow_to_its_own_class(draw, arrows):
    diagram = draw("""
        class Ring:
            def __init__(self):
                self.next = self
        class Party:
            def __init__(self):
                self.guests = [self]
    """)
    assert arrows(diagram) == {"Ring association 1 Ring", "Party aggregation * Party"}
