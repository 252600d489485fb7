"""The small games of Monopoly in which lessons 06 to 10 try a student's parts."""

from typing import Any

from oop_games.course.expect.behaviour import expect
from oop_games.monopoly import FixedDice, Monopoly, Player
from oop_games.monopoly.events import Paid


def table(*rolls: int, **parts: Any) -> tuple[Monopoly, Player, Player]:
    """A new game with these dice, squares and cards, and its two players."""
    game = Monopoly(["Ada", "Bob"], seed=0, dice=FixedDice(list(rolls or (3, 4))), **parts)
    game.history.enabled = False
    return game, game.players[0], game.players[1]


def expect_logged_payment(game: Monopoly, instead: str) -> None:
    """The money that has just moved went through the game."""
    expect(
        any(isinstance(event, Paid) for event in game.events),
        f"The money moved without the game knowing, so the log says nothing. Use {instead}.",
    )
