"""Things that lie in rooms. For a new kind, subclass Item and write `use`."""

from typing import TYPE_CHECKING

from oop_games.core import IllegalAction
from oop_games.core.words import spaced
from oop_games.maze import events

if TYPE_CHECKING:
    from oop_games.maze.building.plan import ItemPlan
    from oop_games.maze.game import MazeGame
    from oop_games.maze.world.characters import Character
    from oop_games.maze.world.heroes import Hero
    from oop_games.maze.world.rooms import Room


class Item:
    """`value` is its price, `points` go to its finder, and `power` is how well it works."""

    symbol = "💎"
    verbs: tuple[str, ...] = ()  # what a player can do with it, the best word first
    is_portable = True
    belongs_to_level = False  # a level cannot do without it, so it is not sold or taken further
    gives_light = False
    filters_air = False
    opens_locks = False
    opens_with_key = False

    def __init_subclass__(cls) -> None:
        """Python calls this for each new kind of item. To write `use` is to offer that verb."""
        super().__init_subclass__()
        if isinstance(cls.verbs, str):  # as when the comma in ("drink",) is left out
            cls.verbs = (cls.verbs,)
        if len(cls.__bases__) > 1 and "verbs" not in vars(cls):  # each parent brings its words
            words = [word for parent in cls.__bases__ for word in getattr(parent, "verbs", ())]
            cls.verbs = tuple(sorted(dict.fromkeys(words), key=lambda word: word == "use"))
        if cls.use is not Item.use and "use" not in cls.verbs:
            cls.verbs = ("use", *cls.verbs)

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

    def in_detail(self) -> str:
        """What a close look tells."""
        worth = f" It is worth {self.value} coins." if self.value else ""
        return f"{self}. {self.description}".strip() + worth

    def set_up_from(self, plan: "ItemPlan", contents: list["Item"]) -> None:
        """Take on whatever a plan says. `contents` are the items that it puts inside."""
        for name, value in plan.given("name", "description", "symbol", "value", "points", "power"):
            setattr(self, name, value)

    def is_upgrade_for(self, hero: "Hero") -> bool:
        """Would it serve better than what the hero is using?"""
        return False

    def fits(self, lock: str) -> bool:
        """Does this open a lock of that colour?"""
        return False

    def go_to(self, owner: "Character") -> None:
        """Become one of a character's belongings."""
        owner.stow(self)

    def issue_to(self, hero: "Hero") -> None:
        """Become a part of the kit that a hero starts with."""
        self.go_to(hero)

    def put_in(self, room: "Room") -> None:
        """Lie in a room."""
        room.add_item(self)

    def claim_points(self) -> int:
        """The points for finding it. They are given once, or dropping things would be a trade."""
        points, self.points = self.points, 0
        return points

    def check_use(self, hero: "Hero", game: "MazeGame") -> None:
        """Raise IllegalAction, with the reason, if `use` would do no good now."""
        if "use" in self.verbs:
            return
        if self.verbs:
            raise IllegalAction(f'Try "{self.verbs[0]} {self.name}".')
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
        owner.add_coins(self.power)


class Key(Item):
    """Opens every door and chest on its level whose lock has its colour."""

    symbol = "🔑"
    belongs_to_level = True
    opens_locks = True
    lock = "brass"

    def set_up_from(self, plan: "ItemPlan", contents: list[Item]) -> None:
        super().set_up_from(plan, contents)
        self.lock = plan.lock_colour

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
    verbs = ("drink", "use")

    def __str__(self) -> str:
        return f"{self.name} (+{self.power} life)"

    def check_use(self, hero: "Hero", game: "MazeGame") -> None:
        if hero.life >= hero.max_life:
            raise IllegalAction(f"{hero} is not hurt. Keep the {self.name} for later.")

    def use(self, hero: "Hero", game: "MazeGame") -> None:
        if self in hero.items:
            hero.part_with(self)
        else:
            game.room.remove(self)
        gained = hero.heal(hero.talent.healing(self.power))
        game.announce(events.Drank(hero.name, self.name, gained))


class Chest(Item):
    """Locked treasure. Its points go to whoever opens it."""

    symbol = "🧰"
    is_portable = False
    opens_with_key = True
    lock = "brass"

    def __init__(self, name: str = "", description: str = "", *, points: int = 0) -> None:
        super().__init__(name, description, points=points)
        self.is_locked = True
        self.items: list[Item] = []

    def __str__(self) -> str:
        return f"{self.name} ({'locked' if self.is_locked else 'empty'})"

    def set_up_from(self, plan: "ItemPlan", contents: list[Item]) -> None:
        super().set_up_from(plan, contents)
        self.lock = plan.lock_colour
        self.items += contents

    def unlock(self, game: "MazeGame") -> None:
        """Spill the treasure onto the floor."""
        self.is_locked = False
        game.announce(events.Unlocked(self.points, game.hero.name, self.name))
        game.say(f"Inside: {', '.join(map(str, self.items)) or 'nothing but dust'}.")
        for item in self.items:
            game.room.add(item)
        self.items = []
