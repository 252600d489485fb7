"""What all of Monopoly's actions have in common."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, ClassVar

from oop_games.core import Action, BrokenRule, IllegalAction

if TYPE_CHECKING:
    from oop_games.monopoly.base_game import BaseGame
    from oop_games.monopoly.player import Player
    from oop_games.monopoly.properties import Property
    from oop_games.monopoly.rules import Rules
    from oop_games.monopoly.state import TurnState


class Move(Action):
    """An action by whoever has to decide now. A state or an add-on must list its class.

    `apply` ends with `game.proceed()` if the move settles that decision, and with
    `game.resume()` if it may have started something that must be dealt with first.
    """

    needs_filling_in: ClassVar[bool] = False

    @classmethod
    def is_part_of(cls, rules: Rules) -> bool:
        """Does a game with these rules have this kind of move at all?"""
        return True

    @classmethod
    def options(cls, game: BaseGame) -> list[Action]:
        """The moves of this kind to show now, whether or not they are allowed."""
        return [cls()]

    def check(self, game: BaseGame) -> None:
        if not self.is_part_of(game.rules):
            raise IllegalAction("That is not part of this game's rules.")
        if isinstance(self, game.state.choices):
            return
        if not isinstance(self, moves_added(game.state, game)):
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
    def options(cls, game: BaseGame) -> list[Action]:
        return [cls(deed) for deed in game.state.player.deeds if cls.suits(deed)]

    def check(self, game: BaseGame) -> None:
        super().check(game)
        require_owner(game.state.player, self.deed)


def moves_added(state: TurnState, game: BaseGame) -> tuple[type[Move], ...]:
    """The kinds of move that the game's add-ons allow in a state."""
    added: list[type[Move]] = []
    for add_on in game.add_ons:
        kinds = add_on.extra_moves(state, game)
        if not isinstance(kinds, list | tuple) or not all(map(_is_kind_of_move, kinds)):
            raise BrokenRule(
                f"{type(add_on).__name__}.extra_moves() must return a list of Move classes, "
                f"such as [Gamble] or [], not {kinds!r}."
            )
        added += kinds
    return tuple(added)


def _is_kind_of_move(kind: object) -> bool:
    return isinstance(kind, type) and issubclass(kind, Move)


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


def require_playing(player: Player, game: BaseGame) -> None:
    """Refuse anyone who is not in this game, or is out of it."""
    if player not in game.players:
        raise IllegalAction(f"{player!r} is not one of game.players.")
    if player.is_bankrupt:
        raise IllegalAction(f"{player} is out of the game.")
