import re
from dataclasses import dataclass
from html import unescape

import pytest

from oop_games import sequence_diagram, step_through
from oop_games.snakes import EmptyFloor, FixedDice, Player
from oop_games.uml import DiagramError


class Reader:
    """Presses a stepper's buttons and reads its page."""

    def __init__(self, calls):
        (self.stepper,) = step_through(calls).children
        self.click = self.stepper.click

    def words(self):
        return plain(re.search(r'role="status">(.*?)</p>', self.stepper.picture)[1])

    def marked_lines(self):
        return [line.strip() for line in re.findall(r"▸ *\d+(.*)", plain(self.stepper.picture))]


def plain(html):
    return unescape(re.sub(r"<style>.*?</style>|<.*?>", "", html))


def landing():
    floor, ann = EmptyFloor(1), Player("Ann")
    with sequence_diagram() as calls:
        floor.land(ann)
    return calls


def test_each_step_marks_the_running_line_and_the_line_that_called_it():
    reader = Reader(landing())
    assert reader.words() == "1 of 8 you -> floor: Floor.land(ann)"
    assert reader.marked_lines()[0].startswith("def land(")
    reader.click("forward")
    reader.click("forward")
    assert reader.words() == "3 of 8 EmptyFloor.points() on floor returns 1"
    assert reader.marked_lines() == ["return 1", "player.add_points(self.points())"]


def test_back_returns_to_the_same_view_and_stops_at_the_start():
    reader = Reader(landing())
    first = reader.stepper.picture
    reader.click("forward")
    assert reader.stepper.picture != first
    reader.click("back")
    reader.click("back")
    assert reader.stepper.picture == first


def test_every_step_has_a_picture_of_its_own():
    assert len({step.to_dot() for step in landing().steps()}) == 8


def test_a_loop_is_stepped_through_with_each_calls_own_values():
    die = FixedDice([4, 5, 6])
    with sequence_diagram() as calls:
        [die.roll() for _ in range(3)]
    assert [str(step)[-1] for step in calls.steps()[1::2]] == ["4", "5", "6"]


def test_an_exception_marks_its_raise_and_its_message_stays_text():
    def fail():
        raise ValueError("<img src=x>")

    with pytest.raises(ValueError), sequence_diagram() as calls:
        fail()
    reader = Reader(calls)
    reader.click("step 2")
    assert reader.words().endswith("raises ValueError: <img src=x>")
    assert reader.marked_lines() == ['raise ValueError("<img src=x>")']


def test_a_method_with_no_source_says_so():
    @dataclass
    class Card:
        rank: int

    with sequence_diagram() as calls:
        Card(1)
    assert "no source" in plain(Reader(calls).stepper.picture)


def test_a_saved_notebook_says_to_run_the_cell():
    bundle = step_through(landing())._repr_mimebundle_()
    assert bundle["text/plain"] == "A slider through 8 steps. Run this cell to use it."


def test_anything_but_a_recording_with_calls_is_refused():
    with pytest.raises(DiagramError, match="needs a recording, not a Player"):
        step_through(Player("Ann"))
    with pytest.raises(DiagramError, match="Nothing is recorded yet"):
        step_through(sequence_diagram())


def test_the_lines_that_ran_have_a_dot_unless_a_long_loop_makes_that_uncertain():
    def count(times):
        for _ in range(times):
            pass
        if times < 0:
            return "never"
        return "done"

    def dotted(times):
        with sequence_diagram() as calls:
            count(times)
        return re.findall(r"• *\d+ +(\w+.*)", plain(Reader(calls).stepper.picture))

    assert dotted(0) == ["for _ in range(times):", "if times < 0:", 'return "done"']
    assert dotted(1000) == []
