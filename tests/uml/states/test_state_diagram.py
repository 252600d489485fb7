from enum import Enum

import pytest

from oop_games import state_diagram
from oop_games.core import Action
from oop_games.snakes import FixedDice, Player, SnakesAndLadders
from oop_games.uml import DiagramError

Colour = Enum("Colour", "RED GREEN AMBER")


def lines(states):
    return str(states).splitlines()[1:]


class Light:
    def __init__(self):
        self.state = Colour.RED

    def go(self):
        self.state = Colour.GREEN

    def stop(self):
        self.state = Colour.AMBER
        self.state = Colour.RED

    def cycle(self):
        self.go()
        self.stop()

    def fail(self):
        self._switch_off()
        raise OSError

    def _switch_off(self):
        self.state = "off"


def test_each_transition_is_labelled_by_its_method_even_two_within_one():
    light = Light()
    with state_diagram(light) as states:
        light.cycle()
        light.cycle()
        light.go()
    assert str(states).splitlines() == [
        "State diagram of light.state",
        "starts in RED",
        "RED -> GREEN: go() (3 times)",
        "GREEN -> AMBER: stop() (2 times)",
        "AMBER -> RED: stop() (2 times)",
        "last seen in GREEN",
    ]


class Locked:
    def coin(self, gate):
        gate.become(Open())


class Open:
    def coin(self, gate):
        gate.become(Open())


class Gate:
    def __init__(self):
        self.mode = Locked()

    def become(self, mode):
        self.mode = mode

    def pay(self):
        self.mode.coin(self)


def test_a_state_object_goes_by_its_class_and_a_setter_is_not_the_cause():
    gate = Gate()
    with state_diagram(gate, "mode") as states:
        gate.pay()
        gate.pay()
        gate.become(Locked())
    assert lines(states)[1:-1] == ["Locked -> Open: coin()", "Open -> Locked: become()"]
    assert "«yours»" in states.to_svg()


def test_the_recording_survives_an_exception_and_a_private_method_is_not_the_cause():
    light = Light()
    with pytest.raises(OSError), state_diagram(light) as states:
        light.fail()
    assert "RED -> off: fail()" in lines(states)


def test_a_change_made_by_the_block_itself_has_no_label():
    light = Light()
    with state_diagram(light) as states:
        light.state = "a"
        light.state = "b"
        light.go()
        light.state = "c"
    assert lines(states)[1:-1] == ["RED -> a", "a -> b", "b -> GREEN: go()", "GREEN -> c"]


def test_the_state_may_be_a_path_and_undo_is_a_cause_too():
    game = SnakesAndLadders("Ann", dice=FixedDice([1]))
    with state_diagram(game, "player.position") as states:
        game.take_turn()
        game.undo()
    assert lines(states)[1:-1] == ["None -> 0: move_to()", "0 -> None: undo()"]


def test_a_long_game_fits_in_one_recording():
    game = SnakesAndLadders("Ann", dice=FixedDice([1, 1, 2, 2]))
    with state_diagram(game, "player.position") as states:
        for _ in range(100):
            game.take_turn()
    assert lines(states)[-1] == f"last seen in {game.player.position}"


def test_the_state_may_be_a_function_of_the_object():
    ann = Player("Ann")
    with state_diagram(ann, lambda player: "rich" if player.points > 1 else "poor") as states:
        ann.add_points(1)
        ann.add_points(1)
    assert lines(states) == ["starts in poor", "poor -> rich: add_points()", "last seen in rich"]


def test_long_values_that_look_alike_are_different_states():
    light = Light()
    light.state = (0, 0, 0, 0, 0)
    with state_diagram(light) as states:
        light.state = (0, 0, 0, 0, 1)
    assert "(0, 0, 0, 0, 0) -> (0, 0, 0, 0, 1)" in lines(states)


def test_too_many_states_stop_the_recording_but_not_the_code():
    ann = Player("Ann")
    with state_diagram(ann, "points") as states:
        for _ in range(500):
            ann.add_points(1)
    assert ann.points == 500
    assert lines(states)[-2] == "last seen in 39"
    assert "Recording stopped after 40 states. Watch a function" in states.to_svg()


def test_every_format_marks_the_initial_state_and_keeps_names_as_text():
    light = Light()
    light.state = '<i>"&'
    with state_diagram(light) as states:
        light.go()
    assert "start -> s0" in states.to_dot()
    assert "&lt;i&gt;&quot;&amp;" in states.to_svg()
    assert 'state "#60;i#62;#34;#38;" as s0' in states.to_mermaid()
    for text in (states.to_mermaid(), states.to_plantuml()):
        assert "[*] --> s0" in text
        assert "s0 --> s1 : go()" in text


@pytest.mark.parametrize(
    ("state", "cause"),
    [
        ("stat", "Light has no attribute 'stat'. Try 'state'"),
        ("state.hue", "Colour has no attribute 'hue'"),
        ("go", "go is a method"),
        (Colour.RED, "Name the attribute in quotes"),
    ],
)
def test_bad_input_is_refused_with_its_cause(state, cause):
    with pytest.raises(DiagramError, match=cause):
        state_diagram(Light(), state)


def test_a_named_transition_is_one_arrow_with_its_own_label_even_if_nothing_changed():
    light = Light()
    states = state_diagram(light)
    with states.transition("press"):
        light.stop()
        light.go()
    with states.transition("wait"):
        pass
    assert lines(states)[1:-1] == ["RED -> GREEN: press", "GREEN -> GREEN: wait"]


def test_a_named_transition_inside_a_recording_is_refused():
    refusal = pytest.raises(DiagramError, match="recording already")
    with refusal, state_diagram(Light()) as states, states.transition("press"):
        pass


def test_a_transition_by_an_action_says_which_action():
    class Start(Action):
        def apply(self, light):
            light.state = Colour.GREEN

    class Halt(Action):
        def apply(self, light):
            light.state = Colour.RED

    light = Light()
    with state_diagram(light) as states:
        Start().apply(light)
        Halt().apply(light)
    assert lines(states)[1:3] == ["RED -> GREEN: Start.apply()", "GREEN -> RED: Halt.apply()"]
