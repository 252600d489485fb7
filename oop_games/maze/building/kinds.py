"""The kinds of thing that a plan can name, and how strong each is on level 1."""

from typing import Any, NamedTuple

from oop_games.core.words import spaced
from oop_games.introspection.lookup import subclasses
from oop_games.introspection.origin import is_yours
from oop_games.maze.world import behaviours, equipment, items
from oop_games.maze.world.heroes import HEROES, Talent
from oop_games.maze.world.non_players import Friend, Merchant, Monster, NonPlayer


class ItemKind(NamedTuple):
    """`step` is the power gained with each level, and `price` is the value of 1 power."""

    make: type[items.Item]
    power: int = 0
    step: int = 0
    price: int = 0
    points: int = 0
    label: str = "{name}"
    is_graded: bool = False  # a more powerful one has a grander name, whatever the level

    def power_on(self, level: int) -> int:
        """The usual power of one that is found on a level."""
        return self.power + self.step * (level - 1)

    def grade(self, power: int, level: int) -> int:
        """Which of a theme's names it gets, counting from 1."""
        return (power - 1) // self.step + 1 if self.is_graded else level


class CharacterKind(NamedTuple):
    """Life, strength and points all grow with the level."""

    make: type[NonPlayer]
    behaviour: type[behaviours.Behaviour]
    life: int
    strength: int
    points: int = 0
    roams: bool = False


class Growth(NamedTuple):
    """A character's life and strength on one level, in percent of what they are on level 1."""

    life: int
    strength: int


class Kit(NamedTuple):
    """What a hero who starts on a level is given: the power of three things, and some bowls."""

    weapon: int
    armour: int = 0
    shield: int = 0
    bowls: int = 0


# Set with benchmarks/maze_difficulty.py, so that each level is harder than the one before.
GROWTH = {
    1: Growth(100, 100),
    2: Growth(185, 170),
    3: Growth(300, 245),
    4: Growth(430, 320),
    5: Growth(490, 365),
}

KITS = {
    1: Kit(weapon=1),
    2: Kit(weapon=5, armour=1, shield=1, bowls=1),
    3: Kit(weapon=7, armour=2, shield=2, bowls=2),
    4: Kit(weapon=9, armour=4, shield=3, bowls=3),
    5: Kit(weapon=11, armour=4, shield=4, bowls=3),
}

ITEMS = {
    "key": ItemKind(items.Key, points=10, label="{lock} {name}"),
    "chest": ItemKind(items.Chest, points=25, label="{lock} {name}"),
    "coins": ItemKind(items.Coins, power=12, step=6),
    "gem": ItemKind(items.Item, power=2, step=1, price=8, points=15),
    "bowl": ItemKind(items.Bowl, power=10, step=2, price=1),
    "light": ItemKind(items.Light),
    "mask": ItemKind(items.Mask),
    "weapon": ItemKind(equipment.Weapon, power=3, step=2, price=7, is_graded=True),
    "armour": ItemKind(equipment.Armour, power=1, step=1, price=18, is_graded=True),
    "shield": ItemKind(equipment.Shield, power=1, step=1, price=10, is_graded=True),
}

CHARACTERS = {
    "brawler": CharacterKind(Monster, behaviours.Brawler, 11, 5, 10),
    "brute": CharacterKind(Monster, behaviours.Brute, 19, 5, 20),
    "thief": CharacterKind(Monster, behaviours.Thief, 11, 4, 15),
    "leech": CharacterKind(Monster, behaviours.Leech, 12, 4, 15),
    "sentinel": CharacterKind(Monster, behaviours.Sentinel, 16, 5, 20),
    "hunter": CharacterKind(Monster, behaviours.Hunter, 10, 5, 15, roams=True),
    "dragon": CharacterKind(Monster, behaviours.FireBreather, 42, 6, 100),
    "merchant": CharacterKind(Merchant, behaviours.Brute, 40, 7),
    "friend": CharacterKind(Friend, behaviours.Brawler, 9, 2),
    "hermit": CharacterKind(NonPlayer, behaviours.Leech, 14, 4),
}


def named_subclasses(base: type, *, only_yours: bool = False) -> dict[str, Any]:
    """Subclasses by the names that plans use: FireBreather is "fire breather"."""
    found = [cls for cls in subclasses(base) if is_yours(cls) or not only_yours]
    return {spaced(cls.__name__).lower(): cls for cls in found}


def plan_choices() -> dict[str, list[str]]:
    """The names that a plan may use, with those of your own classes among them."""
    return {
        "item": list(ITEMS | named_subclasses(items.Item, only_yours=True)),
        "character": list(CHARACTERS | named_subclasses(NonPlayer, only_yours=True)),
        "hero": list(HEROES),
        "behaviour": list(named_subclasses(behaviours.Behaviour)),
        "talent": list(named_subclasses(Talent)),
    }
