"""What heroes, monsters and everybody else have in common."""

from typing import TYPE_CHECKING

from oop_games.core import BrokenRule
from oop_games.maze import events
from oop_games.maze.world.equipment import Equipment
from oop_games.maze.world.items import Coins, Item

if TYPE_CHECKING:
    from oop_games.maze.building.plan import CharacterPlan, HeroPlan
    from oop_games.maze.game import MazeGame
    from oop_games.maze.world.rooms import Room

BLOCK_DIVISOR = 4  # a block lets a quarter of the blow through


class Character:
    """Somebody with life, strength and belongings."""

    symbol = "🙂"
    colour = ""
    verbs: tuple[str, ...] = ()  # words of its own, each the name of a method
    is_player = False
    is_hostile = False
    can_join = False
    trades = False
    roams = False
    points = 0

    def __init__(self, name: str, description: str = "", *, life: int, strength: int) -> None:
        self.name = name
        self.description = description
        self.life = life
        self.max_life = life
        self.strength = strength
        self.coins = 0
        self.items: list[Item] = []
        self.equipment: dict[str, Equipment] = {}
        self.is_blocking = False
        self.has_opening = False

    def __str__(self) -> str:
        return self.name

    def put_in(self, room: "Room") -> None:
        """Stand in a room."""
        room.add_character(self)

    def add_coins(self, amount: int) -> None:
        """Put coins in the purse."""
        self.coins += amount

    def hand_coins_to(self, other: "Character", amount: int) -> None:
        """Pay somebody, willingly or not."""
        self.coins -= amount
        other.add_coins(amount)

    def stow(self, item: Item) -> None:
        """Add an item to the belongings."""
        self.items.append(item)

    def equip(self, item: Equipment) -> None:
        """Hold or wear an item. What was in its slot stays among the belongings."""
        if item not in self.items:
            self.items.append(item)
        self.equipment[item.slot] = item

    def part_with(self, item: Item) -> None:
        """Give up an item, even one that is in use."""
        if item not in self.items:
            raise BrokenRule(
                f"{self} does not carry {item!r}. Pass one of the objects in `items`, not a name."
            )
        self.items.remove(item)
        self.equipment = {slot: worn for slot, worn in self.equipment.items() if worn is not item}

    def power_of(self, slot: str) -> int:
        """The power of the weapon, the armour or the shield in use, or 0 without one."""
        return self.equipment[slot].power if slot in self.equipment else 0

    def heal(self, amount: int) -> int:
        """Regain life, up to the maximum, and return how much."""
        gained = min(amount, self.max_life - self.life)
        self.life += gained
        return gained

    def start_blocking(self) -> None:
        """Let little of each blow through."""
        self.is_blocking = True

    def stop_blocking(self) -> None:
        """Take each blow in full."""
        self.is_blocking = False

    def gain_opening(self) -> None:
        """Make the next strike count double."""
        self.has_opening = True

    def strike(self, target: "Character", game: "MazeGame", *, force: int = 1) -> int:
        """Hit somebody, `force` times as hard as usual, and return the damage done."""
        if self.has_opening:
            self.has_opening = False
            force *= 2
        might = self.strength + self.power_of("weapon")
        blow = might * force + game.random.randint(-1, 1) if might else 0
        damage = target.damage_from(blow)
        left = max(0, target.life - damage)
        game.announce(events.Struck(str(self), str(target), damage, left, target.is_blocking))
        target.hurt(damage, game)
        if target.is_blocking and force > 1 and target.life > 0:
            target.gain_opening()
            game.say(f"{self} is off balance: {target}'s next strike counts double.")
        return damage

    def damage_from(self, blow: int) -> int:
        """What gets through. Armour never stops a blow altogether, but a block can."""
        damage = min(blow, max(1, blow - self.power_of("armour")))
        if self.is_blocking:
            return max(0, damage // BLOCK_DIVISOR - self.power_of("shield"))
        return damage

    def hurt(self, damage: int, game: "MazeGame") -> None:
        """Lose life. At zero, drop everything and be out of the game."""
        was_alive, self.life = self.life > 0, max(0, self.life - damage)
        if was_alive and self.life == 0:
            dropped = self.items + ([Coins(self.coins)] if self.coins else [])
            self.items, self.equipment, self.coins = [], {}, 0
            game.announce(events.Defeated(self.points, str(self)))
            if dropped:
                game.say(f"{self} drops: {', '.join(map(str, dropped))}.")
            for item in dropped:
                game.room.add(item)
            for item in dropped:
                if item.belongs_to_level and not game.can_see():
                    _rescue(item, game)
            game.remove(self)

    def provoke(self, game: "MazeGame") -> None:
        """React to a blow or an insult. A player decides that for themselves."""

    def become_harmless(self) -> None:
        """Stop striking and roaming. A player decides that for themselves."""

    def talk(self, game: "MazeGame") -> None:
        """Answer a hero who speaks."""
        game.say(f"{self} is played by one of you. Just ask.")

    def act(self, game: "MazeGame") -> None:
        """Take a turn in a fight. A player does so by choosing an action instead."""

    def roam(self, game: "MazeGame") -> None:
        """Take a turn somewhere out of the party's sight."""

    def shows_heavy_blow(self) -> bool:
        """Can the players see that a heavy blow comes next?"""
        return False

    def condition(self) -> str:
        """The name, with what a glance tells."""
        return f"{self.name} ({self.life}/{self.max_life} life)"

    def in_detail(self) -> str:
        """What a close look tells."""
        return f"{self.condition()}. {self.description}".strip()

    def _take_stats(self, plan: "HeroPlan | CharacterPlan") -> None:
        for name, value in plan.given("description", "symbol", "colour", "strength", "coins"):
            setattr(self, name, value)
        if plan.life:
            self.life = self.max_life = plan.life


def _rescue(item: Item, game: "MazeGame") -> None:
    """A key that lay in the dark could be lost for good, so it goes to a player who is left."""
    heirs = [hero for hero in game.party.players + game.party.heroes if hero.life > 0]
    if heirs:
        game.room.remove(item)
        item.go_to(heirs[0])
        game.say(f"{heirs[0]} hears the {item.name} fall, and feels for it in the dark.")
