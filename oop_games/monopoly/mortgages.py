"""Borrowing on a deed, paying it back, and taking over a deed that is mortgaged."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from oop_games.core import Action, IllegalAction
from oop_games.monopoly.cards import PlayCard
from oop_games.monopoly.moves import DeedMove, Move, require_cash
from oop_games.monopoly.state import TurnState

if TYPE_CHECKING:
    from oop_games.monopoly.base_game import BaseGame
    from oop_games.monopoly.player import Player
    from oop_games.monopoly.properties import Property


@dataclass(frozen=True)
class Mortgage(DeedMove):
    """Borrow half a property's price from the bank. It earns no rent until that is paid back."""

    @classmethod
    def suits(cls, deed: Property) -> bool:
        return not deed.is_mortgaged

    def check(self, game: BaseGame) -> None:
        super().check(game)
        if self.deed.is_mortgaged:
            raise IllegalAction(f"{self.deed} is mortgaged already.")
        require_bare(self.deed, game)

    def apply(self, game: BaseGame) -> None:
        self.deed.take_mortgage(game)

    def __str__(self) -> str:
        return f"Mortgage {self.deed} (+${self.deed.mortgage_value})"


@dataclass(frozen=True)
class Unmortgage(DeedMove):
    """Pay back a mortgage, with interest."""

    @classmethod
    def suits(cls, deed: Property) -> bool:
        return deed.is_mortgaged

    def check(self, game: BaseGame) -> None:
        super().check(game)
        if not self.deed.is_mortgaged:
            raise IllegalAction(f"{self.deed} is not mortgaged.")
        require_cash(game.state.player, self.deed.cost_to_lift)

    def apply(self, game: BaseGame) -> None:
        self.deed.lift_mortgage(game)

    def __str__(self) -> str:
        return f"Unmortgage {self.deed} (${self.deed.cost_to_lift})"


# Many states allow these on the side. `addons.choices` puts the add-ons' moves beside them.
RAISING_MONEY = (Mortgage, PlayCard)
MANAGING = (Unmortgage, *RAISING_MONEY)


def require_bare(deed: Property, game: BaseGame) -> None:
    """Refuse to mortgage or trade a deed until what depends on it has been sold."""
    streets = [street for add_on in game.add_ons for street in add_on.built_together(deed)]
    for street in [*streets, deed]:
        if street.buildings:
            raise IllegalAction(f"Sell the buildings on {street} first.")
    if deed.turrets:
        raise IllegalAction(f"Sell the turrets on {deed} first.")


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
