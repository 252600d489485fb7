"""A deed changes hands. If it is mortgaged, its new owner has a choice to make."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from oop_games.core import Action
from oop_games.monopoly import events
from oop_games.monopoly.choices import RAISING_MONEY
from oop_games.monopoly.moves import Move, require_cash
from oop_games.monopoly.state import TurnState

if TYPE_CHECKING:
    from oop_games.monopoly.base_game import BaseGame
    from oop_games.monopoly.player import Player
    from oop_games.monopoly.properties import Property


def hand_over(deed: Property, player: Player, game: BaseGame) -> None:
    """Make a player the owner of a deed."""
    deed.owner = player
    game.announce(events.Acquired(player.name, deed.name))
    if deed.is_mortgaged:
        game.schedule(TakingOverMortgage(player, deed))


def leave_unsold(deed: Property, player: Player, game: BaseGame) -> None:
    """The bank has a deed that this player declined or lost, and an add-on may dispose of it."""
    for add_on in game.add_ons:
        add_on.after_unsold(deed, player, game)


@dataclass(frozen=True)
class LiftMortgage(Move):
    """Pay it all off now, and so pay the interest only once."""

    def check(self, game: BaseGame) -> None:
        super().check(game)
        require_cash(game.state.player, TakingOverMortgage.of(game).deed.cost_to_lift)

    def apply(self, game: BaseGame) -> None:
        TakingOverMortgage.of(game).deed.lift_mortgage(game)
        game.proceed()


@dataclass(frozen=True)
class KeepMortgage(Move):
    """Pay the interest now, and again on lifting the mortgage later."""

    def apply(self, game: BaseGame) -> None:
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

    def ask(self, bot: Any, view: Any) -> Action:
        if view.allows(LiftMortgage()) and bot.wants_to_unmortgage(view, self.deed):
            return LiftMortgage()
        return KeepMortgage()

    def __str__(self) -> str:
        return (
            f"{self.player} may lift the mortgage on {self.deed} for ${self.deed.cost_to_lift}, "
            f"or keep it for ${self.deed.interest}."
        )
