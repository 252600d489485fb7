"""Borrowing on a deed, and paying it back."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from oop_games.core import IllegalAction
from oop_games.monopoly.moves import DeedMove, require_cash

if TYPE_CHECKING:
    from oop_games.monopoly.base_game import BaseGame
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


def require_bare(deed: Property, game: BaseGame) -> None:
    """Refuse to mortgage or trade a deed until what depends on it has been sold."""
    streets = [street for add_on in game.add_ons for street in add_on.built_together(deed)]
    for street in [*streets, deed]:
        if street.buildings:
            raise IllegalAction(f"Sell the buildings on {street} first.")
    if deed.turrets:
        raise IllegalAction(f"Sell the turrets on {deed} first.")
