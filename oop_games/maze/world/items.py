"""Things that lie in rooms. For a new kind, subclass Item and write `use`."""

from typing import TYPE_CHECKING

from oop_games.core import IllegalAction
from oop_games.core.words import spaced
from oop_games.maze import events

if TYPE_CHECKING:
    from oop_games.maze.game import MazeGame
    from oop_games.maze.world.characters import Character
    from oop_games.maze.world.heroes import Hero


class Item:
    """`value` is its price, `points` go to its finder, and `power` is how well it works."""

    symbol = "💎"
    is_portable = True
    belongs_to_level = False  # a level cannot do without it, so it is not sold or taken further
    gives_light = False
    filters_air = False

    def __init__(
        self,
        name: str = "",
        description: str = "",
        *,
        value: int = 0,
        points: int = 0,
        power: int = 0,
    ) -> None:
        self.name = name or spaced(type(self).__name__).lower()
        self.description = description
        self.value = value
        self.points = points
        self.power = power

    def __str__(self) -> str:
        return self.name

    def fits(self, lock: str) -> bool:
        """Does this open a lock of that colour?"""
        return False

    def go_to(self, owner: "Character") -> None:
        """Become one of a character's belongings."""
        owner.items.append(self)

    def check_use(self, hero: "Hero", game: "MazeGame") -> None:
        """Raise IllegalAction, with the reason, if `use` would do no good now."""
        if type(self).use is Item.use:
            works = "works by being carried" if self.belongs_to_level else "is only good to sell"
            raise IllegalAction(f"The {self.name} {works}.")

    def use(self, hero: "Hero", game: "MazeGame") -> None:
        """Do whatever this item is for."""


class Coins(Item):
    """A heap of `power` coins."""

    symbol = "💰"

    def __init__(self, power: int = 1) -> None:
        super().__init__("coins", "Heads on one side, scratches on the other.", power=power)

    def __str__(self) -> str:
        return f"{self.name} ({self.power})"

    def go_to(self, owner: "Character") -> None:
        owner.coins += self.power


class Key(Item):
    """Opens every door and chest on its level whose lock has its colour."""

    symbol = "🔑"
    belongs_to_level = True
    lock = "brass"

    def fits(self, lock: str) -> bool:
        return lock == self.lock


class Light(Item):
    """Shows what is in a dark room."""

    symbol = "🔦"
    belongs_to_level = True
    gives_light = True


class Mask(Item):
    """Keeps the party safe in a room with bad air."""

    symbol = "😷"
    belongs_to_level = True
    filters_air = True


class Bowl(Item):
    """Restores `power` life, once."""

    symbol = "🥣"

    def __str__(self) -> str:
        return f"{self.name} (+{self.power} life)"

    def check_use(self, hero: "Hero", game: "MazeGame") -> None:
        if hero.life >= hero.max_life:
            raise IllegalAction(f"{hero} is not hurt. Keep the {self.name} for later.")

    def use(self, hero: "Hero", game: "MazeGame") -> None:
        (hero.items if self in hero.items else game.room.items).remove(self)
        gained = hero.heal(hero.talent.healing(self.power))
        game.announce(events.Drank(hero.name, self.name, gained))


class Equipment(Item):
    """It works while it is held or worn. A character has one thing in each slot."""

    slot = "trinket"
    effect = "power"
    worn_as = "puts on"

    def __str__(self) -> str:
        return f"{self.name} (+{self.power} {self.effect})"

    def check_use(self, hero: "Hero", game: "MazeGame") -> None:
        if hero.equipment.get(self.slot) is self:
            raise IllegalAction(f"{hero} is already using the {self.name}.")

    def use(self, hero: "Hero", game: "MazeGame") -> None:
        hero.equip(self)
        game.say(f"{hero} {self.worn_as} the {self}.")


class Weapon(Equipment):
    """Adds its power to each strike."""

    symbol = "🗡️"
    slot = "weapon"
    effect = "damage"
    worn_as = "wields"


class Armour(Equipment):
    """Takes its power off each blow."""

    symbol = "🦺"
    slot = "armour"
    effect = "armour"


class Shield(Equipment):
    """Takes its power off each blow that is blocked."""

    symbol = "🛡️"
    slot = "shield"
    effect = "block"
    worn_as = "takes up"


class Chest(Item):
    """Locked treasure. Its points go to whoever opens it."""

    symbol = "🧰"
    is_portable = False
    lock = "brass"

    def __init__(self, name: str = "", description: str = "", *, points: int = 0) -> None:
        super().__init__(name, description, points=points)
        self.is_locked = True
        self.items: list[Item] = []

    def __str__(self) -> str:
        return f"{self.name} ({'locked' if self.is_locked else 'empty'})"

    def unlock(self, game: "MazeGame") -> None:
        """Spill the treasure onto the floor."""
        self.is_locked = False
        game.announce(events.Unlocked(self.points, game.hero.name, self.name))
        game.say(f"Inside: {', '.join(map(str, self.items)) or 'nothing but dust'}.")
        game.room.items += self.items
        self.items = []
