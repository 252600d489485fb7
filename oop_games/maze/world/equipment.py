"""Items that work while they are held or worn."""

from typing import TYPE_CHECKING

from oop_games.core import IllegalAction
from oop_games.maze.world.items import Item

if TYPE_CHECKING:
    from oop_games.maze.game import MazeGame
    from oop_games.maze.world.heroes import Hero


class Equipment(Item):
    """It works while it is held or worn. A character has one thing in each slot."""

    verbs: tuple[str, ...] = ("wear", "wield", "use")
    slot = "trinket"
    effect = "power"
    worn_as = "puts on"

    def __str__(self) -> str:
        return f"{self.name} (+{self.power} {self.effect})"

    def is_upgrade_for(self, hero: "Hero") -> bool:
        return self.power > hero.power_of(self.slot)

    def issue_to(self, hero: "Hero") -> None:
        super().issue_to(hero)
        if self.slot not in hero.equipment:
            hero.equip(self)

    def check_use(self, hero: "Hero", game: "MazeGame") -> None:
        if hero.equipment.get(self.slot) is self:
            raise IllegalAction(f"{hero} is already using the {self.name}.")

    def use(self, hero: "Hero", game: "MazeGame") -> None:
        hero.equip(self)
        game.say(f"{hero} {self.worn_as} the {self}.")


class Weapon(Equipment):
    """Adds its power to each strike."""

    symbol = "🗡️"
    verbs = ("wield", "use")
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
