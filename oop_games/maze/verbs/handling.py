"""Doing things with items."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, ClassVar

from oop_games.core import IllegalAction
from oop_games.maze import events
from oop_games.maze.language import things
from oop_games.maze.verbs.verb import Verb, require_peace
from oop_games.maze.world.items import Item

if TYPE_CHECKING:
    from oop_games.maze.game import MazeGame


@dataclass(frozen=True)
class ItemVerb(Verb):
    """A verb that needs an item. By default that is any item that the hero carries."""

    item: Item
    nothing: ClassVar[str] = "You carry nothing for that."
    reader = things.one_item

    @classmethod
    def choices(cls, game: "MazeGame") -> list[Item]:
        """The items that this verb could be about."""
        return list(game.hero.items)

    @classmethod
    def offers(cls, game: "MazeGame") -> list[Verb]:
        return [cls(item) for item in cls.choices(game)]

    def check(self, game: "MazeGame") -> None:
        if self.item not in self.choices(game):
            raise IllegalAction(f"{game.hero} cannot {self.keywords()[0]} the {self.item.name}.")

    def __str__(self) -> str:
        return f"{self.keywords()[0].capitalize()} {self.item}"


class Take(ItemVerb):
    """Pick something up, or `take all`."""

    words = ("take", "get", "grab", "pick up", "pickup", "pick", "collect")
    nothing = "You can see nothing here to take."
    reader = things.item_or_all

    @classmethod
    def choices(cls, game: "MazeGame") -> list[Item]:
        return game.visible_items()

    def check(self, game: "MazeGame") -> None:
        require_peace(game)
        super().check(game)
        if not self.item.is_portable:
            raise IllegalAction(f"The {self.item.name} is too heavy to carry.")

    def perform(self, game: "MazeGame") -> None:
        game.room.remove(self.item)
        self.item.go_to(game.hero)
        game.announce(events.Taken(self.item.claim_points(), game.hero.name, str(self.item)))


@dataclass(frozen=True)
class TakeAll(Verb):
    """Pick up everything, in one turn."""

    words = ("loot",)

    @classmethod
    def offers(cls, game: "MazeGame") -> list[Verb]:
        return [cls()] if sum(item.is_portable for item in game.visible_items()) > 1 else []

    def check(self, game: "MazeGame") -> None:
        require_peace(game)
        if not any(item.is_portable for item in game.visible_items()):
            raise IllegalAction(Take.nothing)

    def perform(self, game: "MazeGame") -> None:
        for item in game.visible_items():
            if item.is_portable:
                Take(item).perform(game)


class Drop(ItemVerb):
    """Put something down."""

    words = ("drop", "put down", "put", "discard")

    def check(self, game: "MazeGame") -> None:
        require_peace(game)
        super().check(game)
        if not game.can_see():
            raise IllegalAction(f"You would never find the {self.item.name} again in the dark.")

    def perform(self, game: "MazeGame") -> None:
        game.hero.part_with(self.item)
        game.room.add(self.item)
        game.say(f"{game.hero} drops the {self.item.name}.")


class Use(ItemVerb):
    """Use something that you carry."""

    words: ClassVar[tuple[str, ...]] = ("use", "apply", "light")
    reader = things.item_on_target

    @classmethod
    def offers(cls, game: "MazeGame") -> list[Verb]:
        """An item that has a better word for this gets only the button with that word."""
        return [cls(item) for item in cls.choices(game) if cls.keywords()[0] not in item.verbs[1:]]

    def check(self, game: "MazeGame") -> None:
        super().check(game)
        self.item.check_use(game.hero, game)

    def perform(self, game: "MazeGame") -> None:
        self.item.use(game.hero, game)


class Drink(Use):
    """Drink a bowl, to restore life."""

    words = ("drink", "drink from", "quaff", "sip", "eat", "heal")
    nothing = "There is nothing to drink."

    @classmethod
    def choices(cls, game: "MazeGame") -> list[Item]:
        return [item for item in game.hero.items + game.visible_items() if "drink" in item.verbs]


class Wield(Use):
    """Hold a weapon or a shield, in place of the one before."""

    words = ("wield", "hold", "equip", "swap", "draw")
    nothing = "You carry nothing to wield."

    @classmethod
    def choices(cls, game: "MazeGame") -> list[Item]:
        return [item for item in game.hero.items if "wield" in item.verbs]

    @classmethod
    def offers(cls, game: "MazeGame") -> list[Verb]:
        return [cls(item) for item in cls.choices(game) if "wear" not in item.verbs]


class Wear(Use):
    """Put on armour or a shield, in place of the one before."""

    words = ("wear", "put on", "don")
    nothing = "You carry no armour and no shield."

    @classmethod
    def choices(cls, game: "MazeGame") -> list[Item]:
        return [item for item in game.hero.items if "wear" in item.verbs]
