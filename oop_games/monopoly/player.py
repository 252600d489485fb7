"""One seat at the table."""

from __future__ import annotations

from typing import TYPE_CHECKING

from oop_games.monopoly.accounts import Account
from oop_games.monopoly.turn import ReadyToRoll

if TYPE_CHECKING:
    from oop_games.monopoly.addons.cards import HandCard
    from oop_games.monopoly.bots.bot import Bot
    from oop_games.monopoly.properties import Property
    from oop_games.monopoly.state import TurnState


class Player(Account):
    """A person, or a bot if given one. The game hands out the starting cash."""

    def __init__(self, name: str, *, bot: Bot | None = None) -> None:
        super().__init__(name)
        self.bot = bot
        self.position = 0
        self.deeds: list[Property] = []  # kept in step by Property.owner
        self.hand: list[HandCard] = []
        self.active_cards: list[HandCard] = []  # played, and waiting for a rent to change
        self.state: TurnState = ReadyToRoll(self)  # where each of this player's rolls begins
        self.is_bankrupt = False

    @property
    def in_jail(self) -> bool:
        """Locked up, as opposed to visiting."""
        return self.state.is_jail

    def net_worth(self) -> int:
        """Cash, plus what the deeds and buildings cost, less the mortgages."""
        return self.cash + sum(deed.worth() for deed in self.deeds)

    def raisable(self) -> int:
        """The cash in hand after selling every building and mortgaging every deed."""
        return self.cash + sum(deed.raisable() for deed in self.deeds)
