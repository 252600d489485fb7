"""Recording leaves the program as it found it, and no program can hang or break a recording."""

import sys
import threading

import pytest

from oop_games import sequence_diagram, state_diagram
from oop_games.introspection.watchdog import TookTooLong, supervise
from oop_games.snakes import FixedDice, Player
from oop_games.uml import DiagramError
from oop_games.uml.runtime import tracer


@pytest.fixture
def debugger():
    """A trace hook that notes each function that it sees called."""

    def hook(frame, event, argument):
        hook.seen.append(frame.f_code.co_name)

    hook.seen = []
    earlier = sys.gettrace()
    sys.settrace(hook)
    yield hook
    sys.settrace(earlier)


def forever(n=0):
    return forever(n + 1)


RECORDERS = [
    sequence_diagram,
    lambda: sequence_diagram(limit=1),
    lambda: state_diagram(Player("Ann"), "points"),
]


@pytest.mark.parametrize("record", RECORDERS)
def test_a_debugger_gets_its_hook_back(debugger, record):
    with record():
        FixedDice([1]).roll()
    Player("Ann").move_to(1)
    assert sys.gettrace() is debugger
    assert "move_to" in debugger.seen


@pytest.mark.parametrize("record", RECORDERS)
def test_a_debugger_gets_its_hook_back_after_endless_recursion(debugger, record):
    with pytest.raises(RecursionError), record():
        forever()
    assert sys.gettrace() is debugger


def test_a_debugger_started_inside_the_block_is_left_running(debugger):
    def late(frame, event, argument):
        pass

    with sequence_diagram() as calls:
        sys.settrace(late)
    assert sys.gettrace() is late
    assert "cut short" in str(calls)


def test_endless_recursion_is_drawn_to_a_depth_with_its_error():
    with pytest.raises(RecursionError), sequence_diagram() as calls:
        forever()
    assert "forever(29) raises RecursionError" in str(calls)
    assert "forever(30)" not in str(calls)
    assert "depth=3" in calls.to_svg()


def test_an_endless_loop_that_is_stopped_shows_where_it_was():
    def spin():
        while True:
            pass

    with pytest.raises(TookTooLong), sequence_diagram() as calls:
        supervise(spin, 0.05)
    assert "supervise -> spin: spin() raises TookTooLong" in str(calls)


def test_past_the_limit_the_code_runs_on_untraced_and_the_diagram_names_the_filters():
    die = FixedDice([1])
    with sequence_diagram(limit=5) as calls:
        for _ in range(50):
            die.roll()
        hook = sys.gettrace()
    assert (hook, die.thrown) == (None, 50)
    assert "loop, 5 times" in str(calls)
    assert "Recording stopped after 5 calls. Record less, or filter with depth=2" in str(calls)


def test_hidden_calls_have_a_limit_too(monkeypatch):
    monkeypatch.setattr(tracer, "MAX_EVENTS", 20)
    die = FixedDice([1])
    with sequence_diagram(exclude=FixedDice) as calls:
        for _ in range(50):
            die.roll()
        hook = sys.gettrace()
    assert hook is None
    assert "counting hidden ones" in str(calls)


def test_recordings_nest_and_each_hears_its_own_block():
    ann = Player("Ann")
    with sequence_diagram() as outer:
        ann.move_to(1)
        with sequence_diagram(limit=1) as inner, state_diagram(ann, "position") as states:
            ann.move_to(2)
            ann.add_points(1)
        ann.move_to(3)
    assert [line[12:] for line in str(outer).splitlines()[1:]] == [
        "move_to(1)",
        "move_to(2)",
        "add_points(1)",
        "move_to(3)",
    ]
    assert str(inner).splitlines()[1:-1] == ["you -> ann: move_to(2)"]
    assert "1 -> 2: move_to()" in str(states)


def test_another_threads_calls_are_not_recorded():
    ann = Player("Ann")
    with sequence_diagram() as calls:
        thread = threading.Thread(target=ann.move_to, args=[1])
        thread.start()
        thread.join()
    assert (ann.position, calls.classes) == (1, [])


@pytest.mark.parametrize("record", RECORDERS)
def test_a_diagram_records_only_once(record):
    with record() as diagram:
        pass
    with pytest.raises(DiagramError, match="recorded already"), diagram:
        pass
