"""Paying rent, which the cards that either side has played may change."""

from __future__ import annotations

from typing import TYPE_CHECKING

from oop_games.core import BrokenRule
from oop_games.core.guards import require_whole_number

if TYPE_CHECKING:
    from oop_games.monopoly.game import Monopoly
    from oop_games.monopoly.player import Player
    from oop_games.monopoly.properties import Property


def collect_rent(deed: Property, rent: int, visitor: Player, game: Monopoly) -> None:
    """Charge the visitor. A card that changes the rent is used up."""
    require_rent(deed, rent)
    owner = deed.owner
    if owner is None:
        return
    if visitor.active_cards or owner.active_cards:
        rent = _after_cards(rent, visitor, owner, game)
    game.charge(visitor, rent, to=owner, reason=f"rent on {deed.name}")


def _after_cards(rent: int, visitor: Player, owner: Player, game: Monopoly) -> int:
    for holder in (visitor, owner):
        for card in tuple(holder.active_cards):
            changed = card.rent_to_pay(rent) if holder is visitor else card.rent_to_collect(rent)
            if changed != rent:
                card.use_up(holder, game)
                rent = changed
    return rent


def require_rent(deed: Property, rent: int) -> None:
    """Hold a property to its side of the contract."""
    if type(rent) is not int or rent < 0:
        what = f"What {type(deed).__name__}.rent() returns"
        require_whole_number(rent, what)
        if rent < 0:
            raise BrokenRule(f"{what} cannot be negative, and it was {rent}.")
