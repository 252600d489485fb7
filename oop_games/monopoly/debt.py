"""Owing more than the cash in hand: raise the money, or go bankrupt."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from oop_games.core import Action, IllegalAction
from oop_games.monopoly import events
from oop_games.monopoly.addons.auctions import start_auction
from oop_games.monopoly.addons.houses import sell_down
from oop_games.monopoly.addons.trading import OfferTrade
from oop_games.monopoly.addons.turrets import sell_turrets
from oop_games.monopoly.choices import RAISING_MONEY
from oop_games.monopoly.handover import hand_over
from oop_games.monopoly.moves import Move, require_cash
from oop_games.monopoly.state import TurnState

if TYPE_CHECKING:
    from oop_games.monopoly.accounts import Account
    from oop_games.monopoly.bots.bot import Bot
    from oop_games.monopoly.bots.view import View
    from oop_games.monopoly.game import Monopoly
    from oop_games.monopoly.player import Player


@dataclass(frozen=True)
class PayDebt(Move):
    """Settle the debt in full."""

    def check(self, game: Monopoly) -> None:
        super().check(game)
        require_cash(game.state.player, InDebt.of(game).amount)

    def apply(self, game: Monopoly) -> None:
        debt = InDebt.of(game)
        game.transfer(debt.player, debt.creditor, debt.amount, debt.reason)
        game.proceed()


@dataclass(frozen=True)
class GoBankrupt(Move):
    """Give up everything and leave the game. Only a player who cannot raise the money may."""

    def check(self, game: Monopoly) -> None:
        super().check(game)
        debt = InDebt.of(game)
        if debt.player.raisable() >= debt.amount:
            raise IllegalAction(f"{debt.player} can raise ${debt.amount} by selling or mortgaging.")

    def apply(self, game: Monopoly) -> None:
        debt = InDebt.of(game)
        player = debt.player
        game.announce(events.WentBankrupt(player.name, debt.creditor.name))
        for deed in player.deeds:
            sell_down({deed: 0}, player, game)
            sell_turrets(deed, deed.turrets, player, game)
        game.transfer(player, debt.creditor, player.cash, "part of the debt")
        player.is_bankrupt = True
        heir = next((other for other in game.players if other is debt.creditor), None)
        if heir is not None:
            _leave_to_player(player, heir, game)
        _leave_to_bank(player, game)
        if len(game.active_players()) == 1:
            game.finish()
        game.proceed()


def _leave_to_player(player: Player, heir: Player, game: Monopoly) -> None:
    for deed in list(player.deeds):
        hand_over(deed, heir, game)
    heir.hand += player.hand
    player.hand.clear()


def _leave_to_bank(player: Player, game: Monopoly) -> None:
    for cards in (player.hand, player.active_cards):
        while cards:
            game.discard(cards.pop())
    for deed in list(player.deeds):
        deed.owner = None
        deed.is_mortgaged = False
        if game.rules.auctions:
            start_auction(deed, player, game)


class InDebt(TurnState):
    """The player owes `creditor` an `amount`. It need not be their turn."""

    choices = (PayDebt, *RAISING_MONEY, OfferTrade, GoBankrupt)

    def __init__(self, player: Player, creditor: Account, amount: int, reason: str) -> None:
        super().__init__(player)
        self.creditor = creditor
        self.amount = amount
        self.reason = reason

    def begin(self, game: Monopoly) -> TurnState | None:
        if any(other is self.creditor and other.is_bankrupt for other in game.players):
            self.creditor = game.bank
        return super().begin(game)

    def owed_by(self, player: Player) -> int:
        return self.amount if player is self.player else 0

    def ask(self, bot: Bot, view: View) -> Action:
        if self.player.cash >= self.amount:
            return PayDebt()
        if self.player.raisable() < self.amount:
            return GoBankrupt()
        return bot.raise_money(view, self.amount)

    def __str__(self) -> str:
        why = f" for {self.reason}" if self.reason else ""
        return f"{self.player} owes {self.creditor} ${self.amount}{why}."
