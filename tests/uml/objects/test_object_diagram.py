import re
from collections import deque, namedtuple
from dataclasses import dataclass
from typing import ClassVar
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

from oop_games import object_diagram
from oop_games.snakes import Dice, EmptyFloor, Floor, KingCobra, Player, SnakesAndLadders
from oop_games.uml import DiagramError


def lines(diagram):
    return str(diagram).splitlines()[1:]


def texts(diagram):
    picture = ElementTree.fromstring(diagram.to_svg())
    found = picture.iter("{http://www.w3.org/2000/svg}text")
    return [text.text.replace("\xa0", " ").strip() for text in found]


class Node:
    def __init__(self, next=None):
        self.next = next


class Trampoline(Floor):
    pass


def test_every_variable_that_refers_to_an_object_points_at_its_one_box():
    die = Dice()
    same = die
    assert lines(object_diagram(same)) == ["same -> die", "die : Dice with faces = 6"]
    assert object_diagram(die, same).to_dot().count("-> box0:title") == 2


def test_equal_objects_are_two_boxes_and_a_shared_one_is_one():
    shared = [1]
    assert lines(object_diagram(pair=[shared, shared, [1]])) == [
        "pair : list with 0 -> pair[0], 1 -> pair[0], 2 -> pair[2]",
        "pair[0] : list with 0: 1",
        "pair[2] : list with 0: 1",
    ]


def test_an_object_needs_no_name():
    assert lines(object_diagram(Dice(), Dice(2))) == [
        "Dice#1 : Dice with faces = 6",
        "Dice#2 : Dice with faces = 2",
    ]


def test_a_variable_may_hold_a_plain_value():
    assert lines(object_diagram(n=3, nothing=None)) == ["n = 3", "nothing = None"]
    assert {"n", "3"} <= set(texts(object_diagram(n=3)))


def test_a_cycle_leads_back_to_the_same_box():
    ring = Node(Node())
    ring.next.next = ring
    assert lines(object_diagram(ring))[1] == "ring.next : Node (yours) with next -> ring"
    assert texts(object_diagram(ring)).count(": Node") == 2


def test_a_subclass_object_is_one_box_with_all_of_its_attributes():
    assert lines(object_diagram(cobra=KingCobra(11, 3))) == [
        "cobra : KingCobra with number = 11, tail = 3"
    ]


def test_the_state_is_taken_when_the_diagram_is_made():
    ann = Player("Ann")
    diagram = object_diagram(ann)
    ann.add_points(5)
    assert "points = 0" in texts(diagram)


def test_slots_and_private_names_are_shown_as_they_were_written():
    class Coin:
        __slots__ = ("__side", "unset")

        def __init__(self):
            self.__side = "heads"

    assert lines(object_diagram(coin=Coin())) == ["coin : Coin (yours) with __side = 'heads'"]


def test_state_on_a_class_is_in_the_classs_box_and_not_in_each_object():
    class Runner:
        moves: ClassVar = []

    class Sprinter(Runner):
        pass

    ann, bob = Runner(), Sprinter()
    ann.moves.append(2)
    assert lines(object_diagram(ann, bob)) == [
        "ann : Runner (yours) with its class -> Runner",
        "bob : Sprinter (yours) with inherits -> Runner",
        "class Runner (yours) with moves -> Runner.moves",
        "Runner.moves : list with 0: 2",
    ]


def test_a_dataclasss_defaults_are_not_shared_state():
    @dataclass
    class Card:
        rank: int = 1

    assert lines(object_diagram(card=Card())) == ["card : Card (yours) with rank = 1"]


def test_an_object_of_a_class_that_has_been_defined_again_says_so(monkeypatch):
    old = type("Pawn", (), {"__module__": "__main__"})
    monkeypatch.setattr("__main__.Pawn", type("Pawn", (), {}), raising=False)
    assert lines(object_diagram(pawn=old())) == ["pawn : Pawn (yours) (older class)"]


@pytest.mark.parametrize(
    ("collection", "words"),
    [
        ([], "list with nothing in it"),
        ({"b", "a"}, "set with 'a', 'b'"),
        ({"a": (1, 2)}, "dict with 'a': (1, 2)"),
        (deque([7]), "deque with 0: 7"),
        (([],), "tuple with 0 -> it[0]"),
        ({Dice(): 1}, "dict with key -> Dice#1, value: 1"),
        (namedtuple("Point", "x y")(1, 2), "Point (yours) with x: 1, y: 2"),
        ([0] * 10**5, f"list with {', '.join(f'{i}: 0' for i in range(8))}, … 99,992 more"),
    ],
)
def test_a_collection_is_a_box_of_entries(collection, words):
    assert lines(object_diagram(it=collection))[0] == f"it : {words}"


def test_a_game_is_drawn_narrow_without_its_plumbing():
    game = SnakesAndLadders("Ann")
    game.take_turn()
    diagram = object_diagram(game=game)
    assert lines(diagram)[0].endswith(
        "with player -> game.player, dice -> game.dice, tower -> game.tower"
    )
    assert "game.dice : Dice with faces = 2" in lines(diagram)
    assert int(re.search(r'<svg width="(\d+)pt"', diagram.to_svg())[1]) < 540
    everything = str(object_diagram(game=game, plumbing=True))
    assert all(name in everything for name in (": History", ": Random", ": Rolled"))


@pytest.mark.parametrize("numbers", [[13], [6, 7, 9], range(14)])
def test_your_floors_are_always_among_those_shown(numbers):
    game = SnakesAndLadders("Ann", floors=[Trampoline(number) for number in numbers])
    assert texts(object_diagram(game=game)).count(": Trampoline") == len(numbers)


def test_an_entry_that_a_variable_names_is_shown_in_its_list():
    floors = [EmptyFloor(number) for number in range(30)]
    assert "20 -> mine" in str(object_diagram(floors=floors, mine=floors[20]))


def test_depth_and_hide_leave_things_out():
    game = SnakesAndLadders("Ann")
    assert lines(object_diagram(game=game, depth=0)) == [
        "game : SnakesAndLadders with player = a Player, dice = a Dice, tower = a Tower"
    ]
    assert lines(object_diagram(game=game, exclude=[Dice, "Tower", "position"])) == [
        "game : SnakesAndLadders with player -> game.player",
        "game.player : Player with name = 'Ann', points = 0",
    ]


def test_past_the_limit_the_nearest_objects_are_drawn_and_the_filters_are_named():
    chain = None
    for _ in range(5000):
        chain = Node(chain)
    diagram = object_diagram(chain)
    assert texts(diagram).count(": Node") == 40
    assert "next = a Node" in texts(diagram)
    assert "depth=2" in lines(diagram)[-1]


def test_whoever_asks_for_a_small_picture_is_not_told_to_narrow_it():
    diagram = object_diagram(Node(Node(Node(Node()))), limit=2)
    assert lines(diagram)[-1] == "Only the nearest 2 objects are drawn."


def test_a_tangle_is_cut_to_the_arrows_that_can_be_laid_out():
    nodes = [Node() for _ in range(20)]
    for node in nodes:
        vars(node).update({f"to{number}": other for number, other in enumerate(nodes[1:])})
    assert object_diagram(start=nodes[0]).to_dot().count("->") <= 151
    assert "Only the nearest" in str(object_diagram(start=nodes[0]))


@pytest.mark.parametrize("words", ['<b>&amp;"</b>', r"\N\l\G", "a:b]; c {", "\x00\ud800"])
def test_names_and_values_stay_text(words):
    node = Node(words)
    assert {f"next = {words!r}", "a:b<"} <= set(texts(object_diagram(**{"a:b<": node})))


@given(
    st.recursive(
        st.none() | st.floats() | st.text(max_size=4),
        lambda inner: (
            st.lists(inner, max_size=3)
            | st.dictionaries(st.text(max_size=2) | st.builds(Node), inner, max_size=3)
            | st.tuples(inner)
            | st.builds(Node, inner)
        ),
        max_leaves=8,
    )
)
def test_anything_can_be_drawn_and_does_not_differ_from_itself(thing):
    diagram = object_diagram(it=thing).changes_since(object_diagram(it=thing))
    assert "Nothing has changed." in texts(diagram)


@pytest.mark.parametrize(
    ("draw", "cause"),
    [
        (lambda: object_diagram(), "nothing to draw"),
        (lambda: object_diagram([], depth=-1), "`depth`"),
        (lambda: object_diagram([], limit=5000), "`limit`"),
        (lambda: object_diagram([], exclude=Dice()), "`exclude`"),
        (lambda: object_diagram(*range(500)), "in one list"),
        (lambda: object_diagram([]).changes_since(Dice()), "earlier object diagram, not a Dice"),
    ],
)
def test_bad_input_is_refused_with_its_cause(draw, cause):
    with pytest.raises(DiagramError, match=cause):
        draw()
