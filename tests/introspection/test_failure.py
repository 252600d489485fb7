import pytest

from oop_games.introspection.failure import explain
from oop_games.snakes import FixedDice, Floor, SnakesAndLadders


class Bomb(Floor):
    def points(self):
        return 1 // 0


class Echo(Floor):
    def points(self):
        return self.points()


def failure_on(floor):
    with pytest.raises(Exception) as caught:
        SnakesAndLadders("Ada", floors=[floor], dice=FixedDice([1])).take_turn()
    return explain(caught.value)


def test_only_the_students_lines_are_shown():
    failure = failure_on(Bomb(0))
    assert [line.function for line in failure.lines] == ["failure_on", "Bomb.points"]
    assert failure.lines[-1].code == "return 1 // 0"
    assert failure.message.startswith("ZeroDivisionError: ")


def test_a_recursion_is_shown_once():
    failure = failure_on(Echo(0))
    assert [line.function for line in failure.lines].count("Echo.points") == 1
    assert "keeps calling itself" in failure.message


def test_a_note_on_an_error_does_not_replace_its_message():
    error = ValueError("too high")
    error.add_note("while climbing")
    assert explain(error).message == "ValueError: too high\nwhile climbing"
