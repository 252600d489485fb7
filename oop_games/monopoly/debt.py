"""Owing more than the cash in hand: raise the money, or go bankrupt."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from oop_games.core import Action, IllegalAction
from oop_games.monopoly import events
from oop_games.monopoly.mortgages import RAISING_MONEY
from oop_games.monopoly.moves import Move, require_cash
from oop_games.monopoly.state import TurnState

if TYPE_CHECKING:
    from oop_games.monopoly.accounts import Account
    from oop_games.monopoly.base_game import BaseGame
    from oop_games.monopoly.player import Player


@dataclass(frozen=True)
class PayDebt(Move):
    """Settle the debt in full."""

    def check(self, game: BaseGame) -> None:
        super().check(game)
        require_cash(game.state.player, InDebt.of(game).amount)

    def apply(self, game: BaseGame) -> None:
        InDebt.of(game).pay_up(game)
        game.proceed()


@dataclass(frozen=True)
class GoBankrupt(Move):
    """Give up everything and leave the game. Only a player who cannot raise the money may."""

    def check(self, game: BaseGame) -> None:
        super().check(game)
        debt = InDebt.of(game)
        if debt.player.raisable() >= debt.amount:
            raise IllegalAction(f"{debt.player} can raise ${debt.amount} by selling or mortgaging.")

    def apply(self, game: BaseGame) -> None:
        InDebt.of(game).wind_up(game)
        if len(game.active_players()) == 1:
            game.finish()
        game.proceed()


class InDebt(TurnState):
    """The player owes `creditor` an `amount`. It need not be their turn."""

    choices = (PayDebt, *RAISING_MONEY, GoBankrupt)

    def __init__(self, player: Player, creditor: Account, amount: int, reason: str) -> None:
        super().__init__(player)
        self.creditor = creditor
        self.amount = amount
        self.reason = reason

    def begin(self, game: BaseGame) -> TurnState | None:
        if any(other is self.creditor and other.is_bankrupt for other in game.players):
            self.creditor = game.bank
        return super().begin(game)

    def owed_by(self, player: Player) -> int:
        return self.amount if player is self.player else 0

    def pay_up(self, game: BaseGame) -> None:
        """Pay the creditor in full."""
        game.transfer(self.player, self.creditor, self.amount, self.reason)

    def wind_up(self, game: BaseGame) -> None:
        """Sell what is built, and leave all the rest to the creditor, or else to the bank."""
        player = self.player
        game.announce(events.WentBankrupt(player.name, self.creditor.name))
        for deed in player.deeds:
            deed.sell_buildings(deed.buildings, game)
            deed.sell_turrets(deed.turrets, game)
        game.transfer(player, self.creditor, player.cash, "part of the debt")
        heir = next((other for other in game.players if other is self.creditor), None)
        player.leave_game(heir, game)
        for deed in list(player.deeds):
            if heir is None:
                deed.return_to_bank()
                game.leave_unsold(deed, player)
            else:
                game.hand_over(deed, heir)

    def ask(self, bot: Any, view: Any) -> Action:
        if self.player.cash >= self.amount:
            return PayDebt()
        can_pay = self.player.raisable() >= self.amount
        return bot.raise_money(view, self.amount) if can_pay else GoBankrupt()

    def __str__(self) -> str:
        why = f" for {self.reason}" if self.reason else ""
        return f"{self.player} owes {self.creditor} ${self.amount}{why}."
