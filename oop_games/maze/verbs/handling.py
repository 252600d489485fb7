"""Doing things with items."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, ClassVar

from oop_games.core import IllegalAction
from oop_games.maze import events
from oop_games.maze.verbs.finding import refuse_if_elsewhere, spares_first
from oop_games.maze.verbs.naming import matching, pick, split_at, words_of
from oop_games.maze.verbs.unlocking import Unlock
from oop_games.maze.verbs.verb import Verb, require_peace
from oop_games.maze.world.items import Bowl, Equipment, Item, Key, Weapon

if TYPE_CHECKING:
    from oop_games.maze.game import MazeGame


@dataclass(frozen=True)
class ItemVerb(Verb):
    """A verb that needs an item. By default that is any item that the hero carries."""

    item: Item
    nothing: ClassVar[str] = "You carry nothing for that."

    @classmethod
    def choices(cls, game: "MazeGame") -> list[Item]:
        """The items that this verb could be about."""
        return list(game.hero.items)

    @classmethod
    def read(cls, phrase: str, game: "MazeGame") -> Verb:
        choices = cls.choices(game)
        if not matching(phrase, choices):  # as in "pick the key up" and "put the key down"
            phrase = " ".join(word for word in words_of(phrase) if word not in ("up", "down"))
        refuse_if_elsewhere(phrase, choices, game)
        # Where the words fit several things, they mean one that the verb would work on.
        usable = [item for item in matching(phrase, choices) if game.why_not(cls(item)) is None]
        verb = cls.keywords()[0].capitalize()
        return cls(pick(phrase, spares_first(usable or choices, game.hero), verb, cls.nothing))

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

    @classmethod
    def choices(cls, game: "MazeGame") -> list[Item]:
        return game.visible_items()

    @classmethod
    def read(cls, phrase: str, game: "MazeGame") -> Verb:
        is_all = phrase in ("all", "everything", "items", "all items", "all up", "everything up")
        return TakeAll() if is_all else super().read(phrase, game)

    def check(self, game: "MazeGame") -> None:
        require_peace(game)
        super().check(game)
        if not self.item.is_portable:
            raise IllegalAction(f"The {self.item.name} is too heavy to carry.")

    def perform(self, game: "MazeGame") -> None:
        game.room.items.remove(self.item)
        self.item.go_to(game.hero)
        game.announce(events.Taken(self.item.points, game.hero.name, str(self.item)))
        self.item.points = 0  # or dropping it and taking it again would be a way to get rich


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

    @classmethod
    def read(cls, phrase: str, game: "MazeGame") -> Verb:
        what, target = split_at(phrase, "on", "in", "with")
        if cls is Use and what:
            shared = matching(what, game.party.items())
            if shared and all(isinstance(item, Key) for item in shared):
                return Unlock.read(target, game)
            if not matching(what, cls.choices(game)) and matching(what, Drink.choices(game)):
                return Drink.read(what, game)
        return super().read(what, game)

    @classmethod
    def offers(cls, game: "MazeGame") -> list[Verb]:
        items = cls.choices(game)
        if cls is Use:  # bowls and equipment have better verbs for their buttons
            items = [item for item in items if not isinstance(item, Bowl | Equipment)]
        return [cls(item) for item in items]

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
        return [item for item in game.hero.items + game.visible_items() if isinstance(item, Bowl)]


class Wield(Use):
    """Hold a weapon or a shield, in place of the one before."""

    words = ("wield", "hold", "equip", "swap", "draw")
    nothing = "You carry nothing to wield."

    @classmethod
    def choices(cls, game: "MazeGame") -> list[Item]:
        return [item for item in game.hero.items if isinstance(item, Equipment)]

    @classmethod
    def offers(cls, game: "MazeGame") -> list[Verb]:
        return [cls(item) for item in cls.choices(game) if isinstance(item, Weapon)]


class Wear(Use):
    """Put on armour or a shield, in place of the one before."""

    words = ("wear", "put on", "don")
    nothing = "You carry no armour and no shield."

    @classmethod
    def choices(cls, game: "MazeGame") -> list[Item]:
        return [item for item in Wield.choices(game) if not isinstance(item, Weapon)]
