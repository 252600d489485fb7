"""The income tax of editions before 2008. Play with it through `squares=[OldIncomeTax()]`."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from oop_games.monopoly.cards import PlayCard
from oop_games.monopoly.moves import Move
from oop_games.monopoly.squares import Tax
from oop_games.monopoly.state import TurnState

if TYPE_CHECKING:
    from oop_games.monopoly.base_game import BaseGame
    from oop_games.monopoly.player import Player


class OldIncomeTax(Tax):
    """The player chooses between the fixed amount and a tenth of all that they have."""

    def __init__(self, position: int = 4, name: str = "Income Tax", amount: int = 200) -> None:
        super().__init__(position, name, amount)

    def land(self, player: Player, game: BaseGame) -> None:
        game.schedule(ChoosingTax(player, self.amount))

    def details(self) -> dict[str, str]:
        return {"Tax": f"${self.amount}, or a tenth of your worth"}


@dataclass(frozen=True)
class PayFixedTax(Move):
    """Pay the amount on the square."""

    def apply(self, game: BaseGame) -> None:
        game.charge(game.state.player, ChoosingTax.of(game).amount, reason="income tax")
        game.proceed()


@dataclass(frozen=True)
class PayOneTenth(Move):
    """Have everything counted, with mortgaged deeds at their full price."""

    def apply(self, game: BaseGame) -> None:
        player = game.state.player
        loans = sum(deed.mortgage_value for deed in player.deeds if deed.is_mortgaged)
        game.charge(player, (player.net_worth() + loans) // 10, reason="income tax")
        game.proceed()


class ChoosingTax(TurnState):
    """The choice comes before the counting, so the tenth is not shown."""

    choices = (PayFixedTax, PayOneTenth, PlayCard)

    def __init__(self, player: Player, amount: int) -> None:
        super().__init__(player)
        self.amount = amount

    def __str__(self) -> str:
        return f"{self.player} must pay ${self.amount}, or a tenth of their worth."
