from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from oop_games import sequence_diagram
from oop_games.snakes import Dice, FixedDice, Floor, Player, SnakesAndLadders
from oop_games.uml import DiagramError


def messages(calls):
    return str(calls).splitlines()[1:]


def first_turn(**options):
    game = SnakesAndLadders("Ann", dice=FixedDice([1]))
    with sequence_diagram(**options) as calls:
        game.take_turn()
    return calls


def test_depth_does_not_count_the_plumbing_that_leads_to_a_call():
    assert [line.split(": ")[1] for line in messages(first_turn(depth=2))[:-1]] == [
        "take_turn()",
        "is_over() returns False",
        "apply(game)",
        "roll_and_move()",
    ]


@pytest.mark.parametrize("focus", [[Floor, Player], ("Floor", "Player")])
def test_focus_keeps_those_classes_and_their_subclasses(focus):
    assert messages(first_turn(focus=focus))[:2] == [
        "you -> player: move_to(0) via SnakesAndLadders",
        "you -> floors[0]: Floor.land(player) via SnakesAndLadders",
    ]


def test_the_calls_of_a_hidden_class_come_from_the_nearest_visible_caller_and_say_so():
    calls = first_turn(exclude=Floor)
    assert "        game -> player: add_points(1) via EmptyFloor" in messages(calls)
    assert Floor not in calls.classes


def test_a_library_class_is_shown_when_it_is_asked_for():
    chance = Random(1)
    with sequence_diagram(focus=Random, depth=1) as calls:
        chance.randint(1, 6)
    assert messages(calls) == ["you -> chance: randint(1, 6) returns 2"]


def test_an_empty_recording_says_why():
    with sequence_diagram() as calls:
        sorted([2, 1])
    assert "plumbing=True" in str(calls)
    assert "`focus`" in str(first_turn(focus="Flor"))
    assert "with sequence_diagram()" in sequence_diagram().to_svg()


@pytest.mark.parametrize(
    "options",
    [
        {"depth": 0},
        {"depth": "2"},
        {"depth": True},
        {"limit": 10**6},
        {"focus": [Dice()]},
        {"exclude": 3},
        {"names": [1]},
        {"actor": " "},
    ],
)
def test_a_bad_option_is_refused_by_name(options):
    with pytest.raises(DiagramError, match=f"`{next(iter(options))}`"):
        sequence_diagram(**options)


def test_a_group_that_repeats_is_drawn_once_with_every_value():
    die, ann = FixedDice([1, 2]), Player("Ann")
    with sequence_diagram() as calls:
        for _ in range(3):
            ann.add_points(die.roll())
            ann.move_to(0)
    assert messages(calls) == [
        "loop, 3 times:",
        "  you -> die: FixedDice.roll() returns 1 | 2 | 1",
        "  you -> ann: add_points(1 | 2 | 1)",
        "  you -> ann: move_to(0)",
    ]


def test_loops_nest_and_a_long_run_of_values_is_cut_short():
    ann = Player("Ann")
    with sequence_diagram() as calls:
        for _ in range(3):
            for step in range(4):
                ann.move_to(step)
            ann.add_points(1)
    assert messages(calls) == [
        "loop, 3 times:",
        "  loop, 4 times:",
        "    you -> ann: move_to(0 | 1 | 2 | 3 | 0 | …)",
        "  you -> ann: add_points(1)",
    ]


def test_calls_to_different_objects_are_not_a_loop():
    dice = [Dice(), Dice(), Dice()]
    with sequence_diagram() as calls:
        for die in dice:
            die.roll()
    assert [line.split(":")[0] for line in messages(calls)] == [
        f"you -> dice[{index}]" for index in range(3)
    ]


class Piano:
    def a(self):
        pass

    def b(self):
        pass

    def c(self):
        self.a()


def unfolded(lines):
    """Write each loop out in full."""
    written = []
    while lines:
        line, *lines = lines
        inside = []
        while lines and lines[0].startswith("  "):
            inside.append(lines.pop(0)[2:])
        if line.startswith("loop"):
            written += unfolded(inside) * int(line.split()[1])
        else:
            written += [line, *(f"  {each}" for each in unfolded(inside))]
    return written


@given(st.lists(st.tuples(st.text("abc", min_size=1, max_size=5), st.integers(1, 4)), max_size=4))
def test_folding_loses_no_call_and_invents_none(phrases):
    piano = Piano()
    with sequence_diagram(names={"p": piano}) as folded:  # noqa: SIM117
        with sequence_diagram(names={"p": piano}, fold=False) as plain:
            for key in "".join(phrase * times for phrase, times in phrases):
                getattr(piano, key)()
    assert unfolded(messages(folded)) == messages(plain)


def test_a_method_can_be_left_out_by_its_name():
    assert "is_over" in str(first_turn())
    assert "is_over" not in str(first_turn(exclude="is_over"))
