"""One scenario for each use case. Each plays the real game with fixed dice."""

from pathlib import Path
from tempfile import TemporaryDirectory

from oop_games.snakes import FixedDice, Floor, SnakesAndLadders
from oop_games.storage.saves import load_game, save_game


def after_rolling(*rolls: int) -> SnakesAndLadders:
    """A game in which these numbers have been rolled."""
    game = SnakesAndLadders("Player One", dice=FixedDice(list(rolls)))
    for _ in rolls:
        game.take_turn()
    return game


def start_a_game() -> None:
    """The player waits outside, with no points, until they roll a 1."""
    game = SnakesAndLadders("Player One", dice=FixedDice([2, 1]))
    game.take_turn()
    assert (game.player.position, game.player.points) == (None, 0)
    game.take_turn()
    assert game.player.position == 0


def roll_the_die() -> None:
    """The die shows 1 or 2, and nothing else."""
    game = SnakesAndLadders("Player One")
    assert {game.dice.roll() for _ in range(100)} == {1, 2}


def take_a_turn() -> None:
    """From floor 1, a 2 leads to floor 3. Three empty floors have given three points."""
    game = after_rolling(1, 1, 2)
    assert (game.player.position, game.player.points) == (3, 3)


def climb_a_ladder() -> None:
    """The elevator on floor 2 gives four points, and then floor 10 gives one more."""
    game = after_rolling(1, 2)
    assert (game.player.position, game.player.points) == (10, 1 + 4 + 1)


def slide_down_a_snake() -> None:
    """The king cobra on floor 11 takes four points, and then floor 3 gives one back."""
    game = after_rolling(1, 2, 1)
    assert (game.player.position, game.player.points) == (3, 6 - 4 + 1)


def reach_the_top() -> None:
    """On floor 12 a 2 is too much. A 1 ends the game."""
    assert after_rolling(1, 2, 2, 2).player.position == 12
    game = after_rolling(1, 2, 2, 2, 1)
    assert game.is_over()
    assert str(game.events[-1]) == "Player One accumulated 8 points"


def undo_a_turn() -> None:
    """After a snake bite, the very same player is back where they were."""
    game = after_rolling(1, 2, 1)
    player = game.player
    game.undo()
    assert game.player is player
    assert (player.position, player.points) == (10, 6)


def save_and_resume() -> None:
    """A loaded game goes on exactly as the saved one does."""
    game = after_rolling(1, 2)
    with TemporaryDirectory() as folder:
        save_game(game, Path(folder, "game.json"))
        loaded = load_game(Path(folder, "game.json"))
    assert isinstance(loaded, SnakesAndLadders)
    assert loaded.take_turn() == game.take_turn()


def add_a_kind_of_floor() -> None:
    """A new subclass of Floor works in the game, which has never heard of it."""

    class Treasure(Floor):
        def points(self) -> int:
            return 50

    game = SnakesAndLadders("Player One", floors=[Treasure(0)], dice=FixedDice([1]))
    game.take_turn()
    assert game.player.points == 50
