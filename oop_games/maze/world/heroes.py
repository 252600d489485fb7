"""The players' characters, and the talents that set them apart."""

from random import Random
from typing import TYPE_CHECKING, NamedTuple

from oop_games.core import BrokenRule
from oop_games.maze.world.characters import Character

if TYPE_CHECKING:
    from oop_games.maze.building.plan import HeroPlan
    from oop_games.maze.game import MazeGame

MAX_NAME = 40


class Talent:
    """What a hero is good at. This plain one is good at nothing."""

    escape_chance = 0.7

    def force(self, random: Random) -> int:
        """How many times as hard as usual the next strike lands."""
        return 1

    def soften(self, blow: int) -> int:
        """What is left of a blow when it reaches the armour."""
        return blow

    def healing(self, amount: int) -> int:
        """The life that a bowl of this power restores."""
        return amount


class Tough(Talent):
    """Shrugs off a fifth of every blow."""

    def soften(self, blow: int) -> int:
        return blow - blow // 5


class Nimble(Talent):
    """Always gets away, and one strike in three counts double."""

    escape_chance = 1.0

    def force(self, random: Random) -> int:
        return 2 if random.randrange(3) == 0 else 1


class Herbalist(Talent):
    """Gets twice the life from a bowl."""

    def healing(self, amount: int) -> int:
        return amount * 2


class HeroKind(NamedTuple):
    """How one kind of hero starts out."""

    symbol: str
    life: int
    strength: int
    talent: type[Talent]
    description: str


HEROES = {
    "warrior": HeroKind("🤺", 32, 4, Tough, "Shrugs off a fifth of every blow."),
    "rogue": HeroKind("🥷", 34, 5, Nimble, "Always gets away; one strike in three is double."),
    "healer": HeroKind("🧙", 34, 4, Herbalist, "Gets twice the life from a bowl."),
}


class Hero(Character):
    """A player's character: a warrior, a rogue or a healer."""

    is_player = True
    can_join = True
    trades = True

    def __init__(self, name: str, kind: str = "warrior") -> None:
        if not isinstance(name, str) or not name.strip():
            raise BrokenRule("A hero needs a name.")
        if kind not in HEROES:
            raise BrokenRule(f"A hero is one of {', '.join(HEROES)}, not {kind!r}.")
        start = HEROES[kind]
        name = " ".join(name.split())[:MAX_NAME]
        super().__init__(name, start.description, life=start.life, strength=start.strength)
        self.kind = kind
        self.symbol = start.symbol
        self.talent = start.talent()

    def set_up_from(self, plan: "HeroPlan") -> None:
        """Take on whatever a plan says."""
        self._take_stats(plan)
        self.talent = plan.make_talent() or self.talent

    def strike(self, target: Character, game: "MazeGame", *, force: int = 1) -> int:
        return super().strike(target, game, force=force * self.talent.force(game.random))

    def damage_from(self, blow: int) -> int:
        return super().damage_from(self.talent.soften(blow))

    def grow(self, levels: int = 1) -> None:
        """Become stronger, as the reward for a level, and get some rest."""
        self.max_life += 6 * levels
        self.strength += levels
        self.heal(12 * levels)
