import pytest
from hypothesis import given
from hypothesis import strategies as st

from oop_games.core import Action, Dice, IllegalAction, history
from oop_games.snakes import FixedDice, Floor, Roll, SnakesAndLadders


def played(turns, **parts):
    game = SnakesAndLadders("Ada", **{"dice": Dice(2, seed=5)} | parts)
    for _ in range(turns):
        game.take_turn()
    return game


def test_undo_keeps_the_same_objects():
    game = played(3)
    before = [game.player, game.dice, game.tower, game.tower.floors, game.events]
    game.undo()
    after = [game.player, game.dice, game.tower, game.tower.floors, game.events]
    assert list(map(id, after)) == list(map(id, before))


@given(st.integers(), st.lists(st.booleans(), max_size=30))
def test_any_mix_of_turns_and_undos_equals_the_turns_that_remain(seed, moves):
    game, turns = played(0, dice=Dice(2, seed=seed)), 0
    for forwards in moves:
        if forwards and not game.is_over():
            game.take_turn()
            turns += 1
        elif turns:
            game.undo()
            turns -= 1
    straight = played(turns, dice=Dice(2, seed=seed))
    assert (game.events, game.status()) == (straight.events, straight.status())


def test_there_is_nothing_to_undo_at_the_start():
    with pytest.raises(IllegalAction, match="nothing to undo"):
        played(0).undo()


def test_undo_can_be_switched_off_but_a_failed_turn_is_still_taken_back():
    class Bomb(Floor):
        def points(self):
            raise KeyboardInterrupt

    game = played(1, dice=FixedDice([1]), floors=[Bomb(1)])
    game.history.undo_allowed = False
    with pytest.raises(IllegalAction, match="switched off"):
        game.undo()
    with pytest.raises(KeyboardInterrupt):
        game.take_turn()
    assert game.player.position == 0


def test_only_the_latest_moves_are_kept(monkeypatch):
    monkeypatch.setattr(history, "MAX_UNDO", 2)
    game = played(3)
    game.undo()
    game.undo()
    assert game.history.why_no_undo() == "There is nothing to undo."


def test_an_action_that_plays_others_is_undone_as_one():
    class RollTwice(Action):
        def apply(self, game):
            game.play(Roll())
            game.play(Roll())

    game = played(0)
    game.play(RollTwice())
    game.undo()
    assert game.events == []
    assert game.history.why_no_undo() is not None


def test_a_new_game_has_the_same_player_but_not_the_same_rolls():
    game, logs = played(0), set()
    player = game.player
    for _ in range(5):
        while not game.is_over():
            game.take_turn()
        logs.add(tuple(game.events))
        game.restart()
        assert (game.player, player.position, player.points, game.events) == (player, None, 0, [])
    assert len(logs) > 1


def test_a_new_game_can_be_undone():
    game = played(4)
    before = (list(game.events), game.status())
    game.restart()
    game.take_turn()
    game.undo()
    game.undo()
    assert (game.events, game.status()) == before


def test_a_rehearsal_leaves_no_trace():
    game = played(0)
    with game.history.rehearsal():
        rehearsed = game.take_turn()
    assert game.history.why_no_undo() is not None
    assert game.take_turn() == rehearsed == game.events


def test_a_game_without_a_history_plays_the_same_but_cannot_undo():
    game = played(0)
    game.history.enabled = False
    game.take_turn()
    assert game.events == played(1).events
    assert "switched off" in game.history.why_no_undo()
