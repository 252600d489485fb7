"""Passing items on. The seller always receives an item's listed value."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, ClassVar

from oop_games.core import Event, IllegalAction, Message
from oop_games.maze import events
from oop_games.maze.language import things
from oop_games.maze.verbs.verb import Verb, require_peace
from oop_games.maze.world.characters import Character
from oop_games.maze.world.items import Item

if TYPE_CHECKING:
    from oop_games.maze.game import MazeGame


@dataclass(frozen=True)
class Trade(Verb):
    """An item passes between the hero and a partner: a merchant, or another player."""

    item: Item
    partner: Character

    @staticmethod
    def partners(game: "MazeGame") -> list[Character]:
        """Those whom the hero can trade with."""
        here = game.room.characters + game.party.members
        return [c for c in here if c.trades and not c.is_hostile and c is not game.hero]

    def sides(self, game: "MazeGame") -> tuple[Character, Character]:
        """The seller and the buyer."""
        return game.hero, self.partner

    def price(self) -> int:
        """What the buyer pays."""
        return self.item.value

    def check(self, game: "MazeGame") -> None:
        require_peace(game)
        seller, buyer = self.sides(game)
        if self.partner not in self.partners(game):
            raise IllegalAction(f"{game.hero} cannot trade with {self.partner} here.")
        if self.item not in seller.items:
            raise IllegalAction(events.sentence(f"{seller} has no {self.item.name}."))
        if self.item.belongs_to_level and not buyer.is_player:
            raise IllegalAction(f"You may yet need the {self.item.name}, so {buyer} refuses it.")
        if buyer.coins < self.price():
            cost = f"The {self.item.name} costs {self.price()} coins"
            raise IllegalAction(f"{cost}, and {buyer} has {buyer.coins}.")

    def perform(self, game: "MazeGame") -> None:
        seller, buyer = self.sides(game)
        seller.part_with(self.item)
        self.item.go_to(buyer)
        buyer.hand_coins_to(seller, self.price())
        game.announce(self.news(seller, buyer))

    def news(self, seller: Character, buyer: Character) -> Event:
        """The event that tells of it."""
        return events.Traded(str(seller), str(buyer), self.item.name, self.price())


class Buy(Trade):
    """Buy from a merchant or a player. Talk to a merchant to see the prices."""

    words = ("buy", "purchase")
    reader = things.item_from_seller

    @classmethod
    def offers(cls, game: "MazeGame") -> list[Verb]:
        return [cls(item, seller) for seller in cls.partners(game) for item in seller.items]

    def sides(self, game: "MazeGame") -> tuple[Character, Character]:
        return self.partner, game.hero

    def __str__(self) -> str:
        return f"Buy {self.item} from {self.partner.name} for {self.price()}"


class Sell(Trade):
    """Sell to a merchant or a player: sell dagger to Ben."""

    words: ClassVar[tuple[str, ...]] = ("sell",)
    reader = things.item_to_buyer

    @classmethod
    def offers(cls, game: "MazeGame") -> list[Verb]:
        return [cls(item, buyer) for buyer in cls.partners(game) for item in game.hero.items]

    def __str__(self) -> str:
        return f"Sell {self.item.name} to {self.partner.name} for {self.price()}"


class Give(Sell):
    """Hand something to another player for nothing."""

    words = ("give", "hand")

    @staticmethod
    def partners(game: "MazeGame") -> list[Character]:
        return [partner for partner in Trade.partners(game) if partner.is_player]

    def price(self) -> int:
        return 0

    def news(self, seller: Character, buyer: Character) -> Event:
        return Message(f"{seller} gives the {self.item.name} to {buyer}.")

    def __str__(self) -> str:
        return f"Give {self.item.name} to {self.partner.name}"
