"""One seat at the table."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from oop_games.monopoly.accounts import Account
from oop_games.monopoly.turn import ReadyToRoll

if TYPE_CHECKING:
    from oop_games.monopoly.base_game import BaseGame
    from oop_games.monopoly.cards import HandCard
    from oop_games.monopoly.properties import Property
    from oop_games.monopoly.squares import Square
    from oop_games.monopoly.state import TurnState


class Player(Account):
    """A person, or a bot if given one. The game hands out the starting cash."""

    def __init__(self, name: str, *, bot: Any = None) -> None:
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

    def place_on(self, square: Square) -> None:
        """Put the token there. `game.advance` does this and makes it land as well."""
        self.position = square.position

    def pass_card(self, card: HandCard, taker: Player) -> None:
        """Give a card in hand to another player."""
        self.hand.remove(card)
        taker.hand.append(card)

    def leave_game(self, heir: Player | None, game: BaseGame) -> None:
        """Go bankrupt. An heir gets the cards in hand, and any others go back to their decks."""
        self.is_bankrupt = True
        while heir is not None and self.hand:
            self.pass_card(self.hand[0], heir)
        for cards in (self.hand, self.active_cards):
            while cards:
                game.discard(cards.pop())
