from abc import ABC, abstractmethod
from enum import Enum
from typing import Protocol


class Suit(Enum):
    CUPS = 1


class Card:
    printed = 0
    suit: Suit


class Joker(Card): ...


class Strategy(Protocol):
    def choose(self, cards: list[Card]) -> Card: ...


class Player(ABC):
    def __init__(self, partner: "Player | None" = None):
        self.partner = partner
        self.__chips = 0

    @abstractmethod
    def bid(self) -> int: ...


class Bot(Player, Strategy):
    def bid(self) -> int: ...


class Human(Player):
    def bid(self) -> int: ...


class Table:
    def __init__(self, players: list[Player]):
        self.players = players
        self._cards = [Card(), Joker()]
