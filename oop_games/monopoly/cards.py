"""The Command pattern. A card is an order that can be shuffled, kept, traded and carried out."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable
from contextlib import redirect_stdout, suppress
from dataclasses import dataclass
from random import Random
from typing import TYPE_CHECKING

from oop_games.core import Action, BrokenRule, Event, IllegalAction
from oop_games.core.guards import require_part
from oop_games.core.words import spaced
from oop_games.monopoly.moves import Move

if TYPE_CHECKING:
    from oop_games.monopoly.base_game import BaseGame
    from oop_games.monopoly.player import Player


class Card(ABC):
    """Takes effect as soon as it is drawn. A new kind needs only `apply`."""

    text = ""
    is_kept = False

    @abstractmethod
    def apply(self, player: Player, game: BaseGame) -> None:
        """Carry out the order."""

    def drawn_by(self, player: Player, game: BaseGame) -> None:
        """The deck calls this."""
        self.apply(player, game)

    def __str__(self) -> str:
        return self.text or spaced(type(self).__name__)


class HandCard(Card):
    """Is kept until its holder plays it, in their own turn."""

    name = ""
    is_kept = True
    moves_token: bool  # a class that does not say is tried out, since that decides when it is legal

    def drawn_by(self, player: Player, game: BaseGame) -> None:
        player.hand.append(self)

    def check(self, player: Player, game: BaseGame) -> None:
        """Raise IllegalAction, with the reason, if it cannot be played now."""

    def played_by(self, player: Player, game: BaseGame) -> None:
        """Leave the hand and take effect. A card that does not stay active is discarded."""
        player.hand.remove(self)
        game.announce(CardPlayed(player.name, str(self)))
        self.apply(player, game)
        if self not in player.active_cards:
            game.discard(self)

    def rent_to_pay(self, rent: int) -> int:
        """While active: what its holder pays in place of `rent`. It must change nothing."""
        return rent

    def rent_to_collect(self, rent: int) -> int:
        """While active: what its holder collects in place of `rent`. It must change nothing."""
        return rent

    def use_up(self, player: Player, game: BaseGame) -> None:
        """An active card has had its effect."""
        player.active_cards.remove(self)
        game.discard(self)
        game.announce(CardTookEffect(player.name, str(self)))

    def __str__(self) -> str:
        return self.name or spaced(type(self).__name__)


class Deck:
    """Cards are drawn from the top and go back underneath. `shuffle=False` keeps your order."""

    def __init__(self, name: str, cards: Iterable[Card], *, shuffle: bool = True) -> None:
        self.name = name
        self.cards = _checked(cards)
        self.lent: list[Card] = []  # kept by players for now
        # The bottom cards are shuffled at the first draw, so that a restart gets a new order.
        self._unshuffled = len(self.cards) if shuffle else 0

    def shuffle_in(self, cards: Iterable[Card]) -> None:
        """Add cards, and have the whole deck shuffled before the next draw."""
        self.cards += _checked(cards)
        self._unshuffled = len(self.cards)

    def put_on_top(self, cards: Iterable[Card]) -> None:
        """Add cards, which will be the next to be drawn."""
        self.cards[:0] = _checked(cards)

    def deal(self, player: Player, game: BaseGame, card: Card | None = None) -> None:
        """Have a player draw the top card, or the one given. An empty deck does nothing."""
        if not self.cards:
            return
        if self._unshuffled:
            self._shuffle(game.random)
        card = self.cards.pop(0 if card is None else self.cards.index(card))
        (self.lent if card.is_kept else self.cards).append(card)
        game.announce(CardDrawn(player.name, self.name, card.text or str(card)))
        card.drawn_by(player, game)

    def take_back(self, card: Card) -> None:
        """Put a card underneath, if it came from this deck."""
        if card in self.lent:
            self.lent.remove(card)
            self.cards.append(card)

    def _shuffle(self, random: Random) -> None:
        bottom = self.cards[-self._unshuffled :]
        random.shuffle(bottom)
        self.cards[-self._unshuffled :] = bottom
        self._unshuffled = 0


def _checked(cards: Iterable[Card]) -> list[Card]:
    if not isinstance(cards, Iterable):
        raise BrokenRule("Give your cards as a list, as in cards=[Windfall()].")
    listed = list(cards)
    for card in listed:
        require_part(card, "card", ["text", "is_kept"], ["apply", "drawn_by"])
    return listed


@dataclass(frozen=True)
class PlayCard(Move):
    """Carry out a card from your hand."""

    card: HandCard

    @classmethod
    def options(cls, game: BaseGame) -> list[Action]:
        return [cls(card) for card in game.state.player.hand]

    def check(self, game: BaseGame) -> None:
        super().check(game)
        player = game.state.player
        if self.card not in player.hand:
            raise IllegalAction(f"{player} does not hold that card.")
        if player is not game.turn.player:
            raise IllegalAction("You can only play a card in your own turn.")
        self.card.check(player, game)
        if not game.state.is_between_moves and self._moves_token(player, game):
            raise IllegalAction("A card that moves a token must wait until this is settled.")

    def _moves_token(self, player: Player, game: BaseGame) -> bool:
        if "moves_token" in vars(type(self.card)):  # a parent cannot answer for a new `apply`
            return self.card.moves_token
        before = [other.position for other in game.players]
        # What the card prints, and any error in it, are for when it is really played.
        with game.history.rehearsal(), redirect_stdout(None):
            with suppress(Exception):
                self.card.played_by(player, game)
            return [other.position for other in game.players] != before

    def apply(self, game: BaseGame) -> None:
        self.card.played_by(game.state.player, game)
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
