import pytest

from oop_games.core import Action, BrokenRule
from oop_games.snakes import FixedDice, Ladder, Roll, SnakesAndLadders


@pytest.fixture
def game():
    return SnakesAndLadders("Ada", dice=FixedDice([1]), floors=[Ladder(3, top=99)])


def test_a_listener_hears_each_event_once_until_it_leaves(game):
    class RollTwice(Action):
        def apply(self, game):
            game.play(Roll())
            game.play(Roll())

    heard = []
    game.audience.add(heard.append)
    news = game.play(RollTwice())
    game.audience.remove(heard.append)
    game.take_turn()
    assert heard == news


def test_a_listener_hears_nothing_of_a_failed_or_rehearsed_move(game):
    heard = []
    game.audience.add(heard.append)
    with game.history.rehearsal():
        game.take_turn()
    game.player.position = 2
    with pytest.raises(BrokenRule):
        game.take_turn()
    assert heard == []


def test_undo_does_not_reach_into_a_listener(game):
    heard = []
    game.audience.add(heard.append)
    news = game.take_turn()
    game.undo()
    assert heard == news
