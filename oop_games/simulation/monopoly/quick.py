"""Short cuts for games in which all the code is ours, so that nothing needs checking or logging.

They are kept out of the rules, which students read. A test holds them to the same results.
"""

from typing import Any

from oop_games.core import Dice, Event
from oop_games.monopoly import (
    Account,
    AddOn,
    GreedyBot,
    Monopoly,
    OfferTrade,
    Player,
    View,
)
from oop_games.monopoly.add_on_checks import HOOKS
from oop_games.monopoly.base_game import BaseGame
from oop_games.monopoly.board import SIZE
from oop_games.monopoly.bots.swaps import set_swaps
from oop_games.monopoly.events import Acquired


class QuickMonopoly(Monopoly):
    """Keeps no log, and trusts its dice, its sums of money and its bots."""

    add_ons: tuple[AddOn, ...] = ()

    def __init__(self, players: list[Player], **set_up: Any) -> None:
        self.without_swaps: set[Player] = set()  # until a deed changes hands
        super().__init__(players, **set_up)
        self.add_ons = (Merged(super().add_ons),)
        self.dice = QuickDice(self.dice)
        for player in players:
            if type(player.bot) is GreedyBot:
                vars(player.bot)["trade_to_offer"] = self._greedy_offer

    def announce(self, event: Event) -> None:
        if type(event) is Acquired:
            self.without_swaps.clear()

    def transfer(self, payer: Account, payee: Account, amount: int, reason: str = "") -> None:
        payer.cash -= amount
        payee.cash += amount

    def throw(self, player: Player) -> tuple[int, int]:
        return self.dice.roll(), self.dice.roll()

    def advance(self, player: Player, steps: int, *, lands: bool = True) -> None:
        if not (lands and 0 <= player.position + steps < SIZE):
            super().advance(player, steps, lands=lands)
            return
        player.position += steps
        square = self.board.squares[player.position]
        self.turn.count_move(player, square)
        square.land(player, self)
        self.finish_landing(player, square)

    def _greedy_offer(self, view: View) -> OfferTrade | None:
        if view.me in self.without_swaps:
            return None
        if not set_swaps(view):
            self.without_swaps.add(view.me)
        return GreedyBot.trade_to_offer(view.me.bot, view)


class QuickDice(Dice):
    """Rolls what a six-sided die would, as `randrange` does it but without its checks."""

    def __init__(self, dice: Dice) -> None:
        vars(self).update(vars(dice))

    def roll(self) -> int:
        while (number := self._random.getrandbits(3)) >= self.faces:
            pass
        return number + 1


def trusted_move(game: BaseGame) -> None:
    """What `BotMove` does, without asking whether the bot's choice is allowed."""
    game.state.player.bot.choose(View(game)).apply(game)


class Merged(AddOn):
    """Our add-ons as one. No two of them override the same hook, once the game is set up."""

    def __init__(self, add_ons: tuple[AddOn, ...]) -> None:
        for add_on in add_ons:
            for hook in HOOKS:
                if getattr(type(add_on), hook) is not getattr(AddOn, hook):
                    setattr(self, hook, getattr(add_on, hook))
