"""What all of Monopoly's actions have in common."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, ClassVar

from oop_games.core import Action, IllegalAction

if TYPE_CHECKING:
    from oop_games.monopoly.game import Monopoly
    from oop_games.monopoly.player import Player
    from oop_games.monopoly.properties import Property
    from oop_games.monopoly.rules import Rules


class Move(Action):
    """An action by whoever has to decide now. It is allowed in the states that list its class.

    `apply` ends with `game.proceed()` if the move settles that decision, and with
    `game.resume()` if it may have started something that must be dealt with first.
    """

    needs_filling_in: ClassVar[bool] = False

    @classmethod
    def is_part_of(cls, rules: Rules) -> bool:
        """Does a game with these rules have this kind of move at all?"""
        return True

    @classmethod
    def options(cls, game: Monopoly) -> list[Action]:
        """The moves of this kind to show now, whether or not they are allowed."""
        return [cls()]

    def check(self, game: Monopoly) -> None:
        if not self.is_part_of(game.rules):
            raise IllegalAction("That is not part of this game's rules.")
        choices = game.state.choices
        # The first test is only a short cut: asking an abstract class is slow.
        if type(self) not in choices and not isinstance(self, choices):
            raise IllegalAction(f"You cannot do that now. {game.state}")


@dataclass(frozen=True)
class DeedMove(Move):
    """Something that an owner does with one of their deeds."""

    deed: Property

    @classmethod
    def suits(cls, deed: Property) -> bool:
        """Is this kind of move worth showing for this deed?"""
        return True

    @classmethod
    def options(cls, game: Monopoly) -> list[Action]:
        return [cls(deed) for deed in game.state.player.deeds if cls.suits(deed)]

    def check(self, game: Monopoly) -> None:
        super().check(game)
        require_owner(game.state.player, self.deed)


def require_owner(player: Player, deed: Property) -> None:
    """Refuse a deed that is not this player's."""
    if deed not in player.deeds:
        raise IllegalAction(f"{player} does not own {deed}.")


def require_cash(player: Player, amount: int) -> None:
    """Refuse what a player cannot pay for out of their cash."""
    if player.cash < amount:
        raise IllegalAction(f"That takes ${amount}, and {player} has ${player.cash}.")


def require_number(value: object, what: str, lowest: int, highest: int) -> None:
    """Refuse a filled-in value that is not a whole number in this range."""
    if type(value) is not int or not lowest <= value <= highest:
        raise IllegalAction(
            f"{what} must be a whole number from {lowest} to {highest}, not {value!r}."
        )


def require_playing(player: Player, game: Monopoly) -> None:
    """Refuse anyone who is not in this game, or is out of it."""
    if player not in game.players:
        raise IllegalAction(f"{player!r} is not one of game.players.")
    if player.is_bankrupt:
        raise IllegalAction(f"{player} is out of the game.")
