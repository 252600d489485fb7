"""The squares that nobody can own. To make a new kind, write a subclass and override `land`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from oop_games.core.words import spaced

if TYPE_CHECKING:
    from oop_games.monopoly.base_game import BaseGame
    from oop_games.monopoly.player import Player


class Square:
    """One place on the board. This plain kind, like Go and Free Parking, does nothing."""

    has_trains = False

    def __init__(self, position: int, name: str = "") -> None:
        self.position = position
        self.name = name or spaced(type(self).__name__)

    def land(self, player: Player, game: BaseGame) -> None:
        """Act on a player who has just arrived."""

    def details(self) -> dict[str, str]:
        """What a player reads on looking closely: a few labels, each with its value."""
        return {}

    def __str__(self) -> str:
        return self.name

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.position}: {self.name}>"


class Tax(Square):
    """Costs a fixed amount."""

    def __init__(self, position: int, name: str, amount: int) -> None:
        super().__init__(position, name)
        self.amount = amount

    def land(self, player: Player, game: BaseGame) -> None:
        game.charge(player, self.amount, reason=self.name)

    def details(self) -> dict[str, str]:
        return {"Tax": f"${self.amount}"}


class Chance(Square):
    """Draws from the Chance deck."""

    def land(self, player: Player, game: BaseGame) -> None:
        game.chance.deal(player, game)


class CommunityChest(Square):
    """Draws from the Community Chest deck."""

    def land(self, player: Player, game: BaseGame) -> None:
        game.chest.deal(player, game)
