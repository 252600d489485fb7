import sys
from collections import OrderedDict
from datetime import date
from enum import Enum, Flag, IntEnum
from fractions import Fraction

import pytest

from oop_games import object_diagram, sequence_diagram, state_diagram
from oop_games.snakes import Dice
from oop_games.snakes.events import Rolled
from oop_games.uml.escaping import mermaid_text, plantuml_text
from oop_games.uml.runtime.values import brief

Suit = Enum("Suit", "HEARTS")
Rank = IntEnum("Rank", "ACE")
Doors = Flag("Doors", "NORTH SOUTH")

ring = []
ring.append(ring)


@pytest.mark.parametrize(
    ("value", "text"),
    [
        (True, "True"),
        ("a\nb", r"'a\nb'"),
        pytest.param("x" * 10**6, "'" + "x" * 30 + "…", id="long text"),
        pytest.param(10**5000, "a huge int", id="huge int"),
        (Suit.HEARTS, "Suit.HEARTS"),
        (Rank.ACE, "Rank.ACE"),
        (Doors.NORTH | Doors.SOUTH, "Doors.NORTH|SOUTH"),
        (Fraction(1, 3), "1/3"),
        (date(2020, 1, 2), "2020-01-02"),
        ((1,), "(1,)"),
        (set(), "set()"),
        ({"b", "c", "a"}, "{'a', 'b', 'c'}"),
        (set(range(5000)), "{…}"),
        (list(range(99)), "[0, 1, 2, 3, …]"),
        (OrderedDict(a=Dice()), "{'a': a Dice}"),
        (ring, "[[[…]]]"),
        (Rolled(2), "Rolled(2)"),
        (Dice, "class Dice"),
        (Dice().roll, "method roll"),
        (object(), "an object"),
    ],
)
def test_a_value_is_told_in_a_few_words(value, text):
    assert brief(value) == text


@pytest.mark.parametrize("base", [object, list, dict, set, tuple, str, int, Exception])
def test_no_diagram_runs_an_objects_own_code(base):
    touched = []

    def trap(self, *arguments):
        touched.append(sys._getframe(1).f_code.co_name)
        raise RuntimeError

    hooks = [
        "repr",
        "str",
        "eq",
        "hash",
        "bool",
        "len",
        "iter",
        "getitem",
        "getattr",
        "getattribute",
        "format",
    ]
    methods = {f"__{name}__": trap for name in hooks} | {"items": trap, "poke": lambda _, it: it}
    hostile = type("Hostile", (base,), methods)()
    holder = Dice()
    holder.state = None
    with sequence_diagram() as calls, state_diagram(holder) as states:
        holder.state = type(hostile).poke(hostile, [hostile])[0]
    objects = object_diagram(hostile, holder).changes_since(object_diagram(hostile, holder))
    assert all("Hostile" in diagram.to_svg() for diagram in (calls, states, objects))
    assert touched == []


def test_markup_is_escaped_and_ordinary_calls_stay_readable():
    assert mermaid_text("move_to([1, -2], 'a')") == "move_to([1, -2], 'a')"
    assert mermaid_text('a;<b>#"%%') == "a#59;#60;b#62;#35;#34;#37;#37;"
    assert plantuml_text("%date() **x**") == "<U+0025>date() " + "x".join(["<U+002A>" * 2] * 2)
