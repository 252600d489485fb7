"""The one way from a property's rent to what is paid: first the add-ons, and then the cards."""

from __future__ import annotations

from typing import TYPE_CHECKING

from oop_games.monopoly.accounts import returned_amount

if TYPE_CHECKING:
    from oop_games.monopoly.base_game import BaseGame
    from oop_games.monopoly.cards import HandCard
    from oop_games.monopoly.player import Player
    from oop_games.monopoly.properties import Property


def demand_rent(deed: Property, rent: int, visitor: Player, game: BaseGame) -> None:
    """Let each add-on change the rent, and collect it unless one has a decision for the visitor."""
    rent = returned_amount(rent, deed, "rent")
    for add_on in game.add_ons:
        if (due := add_on.rent_due(rent, deed, visitor, game)) != rent:
            rent = returned_amount(due, add_on, "rent_due")
    for add_on in game.add_ons:
        if decision := add_on.rent_decision(rent, deed, visitor, game):
            game.schedule(decision)
            return
    RentBill(deed, rent, visitor).collect(game)


class RentBill:
    """What a visitor would pay now, with the cards that are in play. Making one changes nothing."""

    def __init__(self, deed: Property, rent: int, visitor: Player) -> None:
        self.deed = deed
        self.visitor = visitor
        self.owner = owner = deed.owner
        self.amount = rent
        self._cards_used: list[tuple[HandCard, Player]] = []
        for card in visitor.active_cards:
            self._change_to(card.rent_to_pay(self.amount), card, "rent_to_pay", visitor)
        if owner is not None:
            for card in owner.active_cards:
                self._change_to(card.rent_to_collect(self.amount), card, "rent_to_collect", owner)

    def _change_to(self, amount: int, card: HandCard, method: str, holder: Player) -> None:
        if amount != self.amount:
            self.amount = returned_amount(amount, card, method)
            self._cards_used.append((card, holder))

    def collect(self, game: BaseGame) -> None:
        """Charge the visitor, and use up the cards that changed the amount."""
        for card, holder in self._cards_used:
            card.use_up(holder, game)
        if self.owner is not None:
            reason = f"rent on {self.deed.name}"
            game.charge(self.visitor, self.amount, to=self.owner, reason=reason)
