"""The small games of Monopoly in which lessons 06 to 10 try a student's parts."""

from typing import Any

from oop_games.course import expect, expect_returned
from oop_games.monopoly import FixedDice, Monopoly, Player, Property
from oop_games.monopoly.events import Paid

ROLLS = range(13)  # 0 is for a visitor whom a card has brought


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


def expect_contract(deed: Property) -> None:
    """The rent is a whole number, zero or more, and asking for it changes nothing."""
    for roll in ROLLS:
        rent, broken = deed.rent(roll), f"That breaks the contract: for a roll of {roll},"
        expect_returned(rent, "The rent")
        expect(type(rent) is int, f"{broken} the rent is `{rent!r}`, which is no whole number.")
        expect(rent >= 0, f"{broken} the rent is {rent}, and a rent is never negative.")
        expect(deed.rent(roll) == rent, f"{broken} asking again gives a different rent.")
