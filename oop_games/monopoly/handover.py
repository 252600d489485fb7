"""A deed changes hands. If it is mortgaged, its new owner has a choice to make."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from oop_games.core import Action
from oop_games.monopoly import events
from oop_games.monopoly.choices import RAISING_MONEY
from oop_games.monopoly.mortgages import Unmortgage
from oop_games.monopoly.moves import Move, require_cash
from oop_games.monopoly.state import TurnState

if TYPE_CHECKING:
    from oop_games.monopoly.bots.bot import Bot
    from oop_games.monopoly.bots.view import View
    from oop_games.monopoly.game import Monopoly
    from oop_games.monopoly.player import Player
    from oop_games.monopoly.properties import Property


def hand_over(deed: Property, player: Player, game: Monopoly) -> None:
    """Make a player the owner of a deed."""
    deed.owner = player
    game.announce(events.Acquired(player.name, deed.name))
    if deed.is_mortgaged:
        game.schedule(TakingOverMortgage(player, deed))


@dataclass(frozen=True)
class LiftMortgage(Move):
    """Pay it all off now, and so pay the interest only once."""

    def check(self, game: Monopoly) -> None:
        super().check(game)
        require_cash(game.state.player, TakingOverMortgage.of(game).deed.cost_to_lift)

    def apply(self, game: Monopoly) -> None:
        Unmortgage(TakingOverMortgage.of(game).deed).apply(game)
        game.proceed()


@dataclass(frozen=True)
class KeepMortgage(Move):
    """Pay the interest now, and again on lifting the mortgage later."""

    def apply(self, game: Monopoly) -> None:
        deed = TakingOverMortgage.of(game).deed
        game.charge(game.state.player, deed.interest, reason=f"interest on {deed}")
        game.proceed()


class TakingOverMortgage(TurnState):
    """The player has just received `deed`, which is mortgaged."""

    choices = (LiftMortgage, KeepMortgage, *RAISING_MONEY)

    def __init__(self, player: Player, deed: Property) -> None:
        super().__init__(player)
        self.deed = deed

    def still_stands(self) -> bool:
        return self.deed.owner is self.player and self.deed.is_mortgaged

    def ask(self, bot: Bot, view: View) -> Action:
        if view.allows(LiftMortgage()) and bot.wants_to_unmortgage(view, self.deed):
            return LiftMortgage()
        return KeepMortgage()

    def __str__(self) -> str:
        return (
            f"{self.player} may lift the mortgage on {self.deed} for ${self.deed.cost_to_lift}, "
            f"or keep it for ${self.deed.interest}."
        )
