"""The Command pattern. A card is an order that can be shuffled, kept, traded and carried out."""

from __future__ import annotations

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import TYPE_CHECKING

from oop_games.core import Action, Event, IllegalAction
from oop_games.core.words import spaced
from oop_games.monopoly.moves import Move

if TYPE_CHECKING:
    from oop_games.monopoly.game import Monopoly
    from oop_games.monopoly.player import Player


class Card(ABC):
    """Takes effect as soon as it is drawn. A new kind needs only `apply`."""

    text = ""
    is_kept = False

    @abstractmethod
    def apply(self, player: Player, game: Monopoly) -> None:
        """Carry out the order."""

    def drawn_by(self, player: Player, game: Monopoly) -> None:
        """The deck calls this."""
        self.apply(player, game)

    def __str__(self) -> str:
        return self.text or spaced(type(self).__name__)


class HandCard(Card):
    """Is kept until its holder plays it, at any point of their own turn."""

    name = ""
    is_kept = True

    def drawn_by(self, player: Player, game: Monopoly) -> None:
        player.hand.append(self)

    def check(self, player: Player, game: Monopoly) -> None:
        """Raise IllegalAction, with the reason, if it cannot be played now."""

    def rent_to_pay(self, rent: int) -> int:
        """While this card is active: what its holder pays in place of `rent`."""
        return rent

    def rent_to_collect(self, rent: int) -> int:
        """While this card is active: what its holder collects in place of `rent`."""
        return rent

    def use_up(self, player: Player, game: Monopoly) -> None:
        """An active card has had its effect."""
        player.active_cards.remove(self)
        game.discard(self)
        game.announce(CardTookEffect(player.name, str(self)))

    def __str__(self) -> str:
        return self.name or spaced(type(self).__name__)


@dataclass(frozen=True)
class PlayCard(Move):
    """Carry out a card from your hand."""

    card: HandCard

    @classmethod
    def options(cls, game: Monopoly) -> list[Action]:
        return [cls(card) for card in game.state.player.hand]

    def check(self, game: Monopoly) -> None:
        super().check(game)
        player = game.state.player
        if self.card not in player.hand:
            raise IllegalAction(f"{player} does not hold that card.")
        if player is not game.turn.player:
            raise IllegalAction("You can only play a card in your own turn.")
        self.card.check(player, game)

    def apply(self, game: Monopoly) -> None:
        player = game.state.player
        player.hand.remove(self.card)
        game.announce(CardPlayed(player.name, str(self.card)))
        self.card.apply(player, game)
        if self.card not in player.active_cards:
            game.discard(self.card)
        game.resume()

    def __str__(self) -> str:
        return f"Play {self.card}"


@dataclass(frozen=True)
class CardDrawn(Event):
    """The top card of a deck was turned over."""

    player: str
    deck: str
    text: str

    def __str__(self) -> str:
        return f'{self.player} drew from {self.deck}: "{self.text}"'


@dataclass(frozen=True)
class CardPlayed(Event):
    """A card left a player's hand."""

    player: str
    card: str

    def __str__(self) -> str:
        return f"{self.player} played {self.card}"


@dataclass(frozen=True)
class CardTookEffect(CardPlayed):
    """A card that was played earlier changed a rent."""

    def __str__(self) -> str:
        return f"{self.player}'s {self.card} took effect"
