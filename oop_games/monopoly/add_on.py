"""The places where an add-on joins in. The base rules call these hooks, and know no add-on."""

from __future__ import annotations

from typing import TYPE_CHECKING

from oop_games.core.words import spaced

if TYPE_CHECKING:
    from oop_games.core import Action
    from oop_games.monopoly.accounts import Account
    from oop_games.monopoly.base_game import BaseGame
    from oop_games.monopoly.moves import Move
    from oop_games.monopoly.player import Player
    from oop_games.monopoly.properties import Property
    from oop_games.monopoly.squares import Square
    from oop_games.monopoly.state import TurnState


class AddOn:
    """A rule on top of the base game. Each hook leaves the game as it is until you override it."""

    # What has happened.

    def set_up(self, game: BaseGame) -> None:
        """The game is ready for its first move."""

    def after_roll(self, player: Player, first: int, second: int, game: BaseGame) -> None:
        """A free player has thrown the dice, and the token is about to move."""

    def after_landing(self, player: Player, square: Square, game: BaseGame) -> None:
        """The square has acted on a player who arrived there."""

    def after_payment(
        self, payer: Account, payee: Account, amount: int, reason: str, game: BaseGame
    ) -> None:
        """Money has changed hands."""

    def after_unsold(self, deed: Property, player: Player, game: BaseGame) -> None:
        """The bank is left with a deed, which the player declined or lost by going bankrupt."""

    # What the game asks.

    def may_buy(self, player: Player, deed: Property, game: BaseGame) -> bool:
        """May the player buy this deed from the bank, at its price or at an auction?"""
        return True

    def salary_due(self, salary: int, player: Player, game: BaseGame) -> int:
        """What the player gets at Go in place of `salary`."""
        return salary

    def rent_due(self, rent: int, deed: Property, visitor: Player, game: BaseGame) -> int:
        """What the visitor owes in place of `rent`."""
        return rent

    def rent_decision(
        self, rent: int, deed: Property, visitor: Player, game: BaseGame
    ) -> TurnState | None:
        """A decision that takes the place of paying, or None to have the rent collected."""
        return None

    def extra_moves(self, state: TurnState, game: BaseGame) -> list[type[Move]]:
        """The kinds of move to allow in this state, besides its own `choices`."""
        return []

    def open_actions(self) -> list[type[Action]]:
        """The kinds of action for whoever is at the keyboard, no matter who has to decide."""
        return []

    def built_together(self, deed: Property) -> list[Property]:
        """The streets that must be bare before this deed is mortgaged or traded."""
        return []

    def __str__(self) -> str:
        return spaced(type(self).__name__)
