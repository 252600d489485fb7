"""Landing on a property that is for sale."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from oop_games.core import Action
from oop_games.monopoly import events
from oop_games.monopoly.mortgages import RAISING_MONEY
from oop_games.monopoly.moves import Move, require_cash
from oop_games.monopoly.state import TurnState

if TYPE_CHECKING:
    from oop_games.monopoly.base_game import BaseGame
    from oop_games.monopoly.player import Player
    from oop_games.monopoly.properties import Property


@dataclass(frozen=True)
class Buy(Move):
    """Pay the bank the printed price."""

    def check(self, game: BaseGame) -> None:
        super().check(game)
        require_cash(game.state.player, Buying.of(game).deed.price)

    def apply(self, game: BaseGame) -> None:
        deed = Buying.of(game).deed
        game.transfer(game.state.player, game.bank, deed.price, deed.name)
        game.hand_over(deed, game.state.player)
        game.proceed()


@dataclass(frozen=True)
class Decline(Move):
    """Leave the property to the bank, which auctions it if the rules say so."""

    def apply(self, game: BaseGame) -> None:
        deed = Buying.of(game).deed
        game.announce(events.Declined(game.state.player.name, deed.name))
        game.leave_unsold(deed, game.state.player)
        game.proceed()


class Buying(TurnState):
    """The player may buy `deed`, and may raise the money first."""

    choices = (Buy, Decline, *RAISING_MONEY)

    def __init__(self, player: Player, deed: Property) -> None:
        super().__init__(player)
        self.deed = deed

    def begin(self, game: BaseGame) -> TurnState | None:
        return super().begin(game) if game.may_buy(self.player, self.deed) else None

    def still_stands(self) -> bool:
        return self.deed.owner is None

    def ask(self, bot: Any, view: Any) -> Action:
        price = self.deed.price
        if self.player.cash >= price:
            return Buy() if bot.wants_to_buy(view, self.deed) else Decline()
        finds_money = bot.would_raise_money_for(view, self.deed) and self.player.raisable() >= price
        return bot.raise_money(view, price) if finds_money else Decline()

    def __str__(self) -> str:
        return f"{self.player} may buy {self.deed} for ${self.deed.price}."
