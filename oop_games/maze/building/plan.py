"""A plan says what goes where. Whatever it leaves as None, the builder decides."""

from dataclasses import KW_ONLY, dataclass, field

from oop_games.core import BrokenRule
from oop_games.maze.building.kinds import ITEMS, named_subclasses
from oop_games.maze.world.behaviours import Behaviour
from oop_games.maze.world.grid import GRID_SIZE, Place, direction_to, is_on_grid, place_name
from oop_games.maze.world.heroes import Talent
from oop_games.maze.world.items import Item, Key

LEVELS = 5
PEOPLE = ("merchant", "friend", "hermit")


class Choices:
    """The part of a plan that is about one thing, which sets itself up from it."""

    def given(self, *names: str) -> list[tuple[str, object]]:
        """Those of the named values that have been chosen, each with its name."""
        return [(name, getattr(self, name)) for name in names if getattr(self, name) is not None]


class Lockable:
    """The part of a plan that is about a lock or a key."""

    lock: str | None

    @property
    def lock_colour(self) -> str:
        """Brass, unless the plan says otherwise."""
        return (self.lock or Key.lock).strip().lower()


@dataclass(kw_only=True)
class Looks(Choices):
    """How something appears. `symbol` is its sign on the map, such as an emoji."""

    name: str | None = None
    description: str | None = None
    symbol: str | None = None


@dataclass
class ItemPlan(Looks, Lockable):
    """One item. A key and a chest have a `lock` colour, and a chest holds `items`."""

    kind: str
    _: KW_ONLY
    value: int | None = None
    points: int | None = None
    power: int | None = None
    lock: str | None = None
    items: list["ItemPlan"] = field(default_factory=list)

    @property
    def is_key(self) -> bool:
        """Is it one of the game's own keys, which a builder adds in a step of their own?"""
        return self.kind == "key"

    @property
    def item_class(self) -> type[Item]:
        """The class that `kind` names, ours or yours. A kind that nobody knows is plain."""
        kind = str(self.kind)
        if kind in ITEMS:
            return ITEMS[kind].make
        yours: dict[str, type[Item]] = named_subclasses(Item, only_yours=True)
        return yours.get(kind, Item)

    def put_in(self, room: "RoomPlan") -> None:
        """Be one of a room's items."""
        room.items.append(self)


@dataclass
class CharacterPlan(Looks):
    """A monster, a merchant or a friend, and the `items` that it carries."""

    kind: str
    _: KW_ONLY
    colour: str | None = None
    life: int | None = None
    strength: int | None = None
    coins: int | None = None
    points: int | None = None
    behaviour: str | None = None
    roams: bool | None = None
    is_hostile: bool | None = None
    conversation: list[str] | None = None
    items: list[ItemPlan] = field(default_factory=list)

    @property
    def is_monster(self) -> bool:
        """Is it of a kind that starts out hostile?"""
        return self.kind not in PEOPLE

    def put_in(self, room: "RoomPlan") -> None:
        """Be one of a room's characters."""
        room.characters.append(self)

    def make_behaviour(self) -> Behaviour | None:
        """The behaviour that the plan names, if it names one."""
        return named_subclasses(Behaviour)[self.behaviour]() if self.behaviour else None


@dataclass
class HeroPlan(Choices):
    """How each player starts. The name is the player's own."""

    kind: str = "warrior"
    _: KW_ONLY
    description: str | None = None
    symbol: str | None = None
    colour: str | None = None
    life: int | None = None
    strength: int | None = None
    coins: int | None = None
    talent: str | None = None

    def make_talent(self) -> Talent | None:
        """The talent that the plan names, if it names one."""
        return named_subclasses(Talent)[self.talent]() if self.talent else None


@dataclass
class RoomPlan(Looks):
    """One room. Bad air does `harm` on each visit, and `healing` comes on the first."""

    place: Place
    _: KW_ONLY
    colour: str | None = None
    is_dark: bool = False
    harm: int = 0
    healing: int = 0
    items: list[ItemPlan] = field(default_factory=list)
    characters: list[CharacterPlan] = field(default_factory=list)

    def add(self, thing: ItemPlan | CharacterPlan) -> None:
        """Put an item or a character in the room."""
        if not isinstance(thing, ItemPlan | CharacterPlan):
            raise BrokenRule(f"A plan holds an ItemPlan or a CharacterPlan, not {thing!r}.")
        thing.put_in(self)


@dataclass
class DoorPlan(Lockable):
    """A door between two rooms. `lock` is the colour of the key that it needs, if any."""

    first: Place
    second: Place
    _: KW_ONLY
    lock: str | None = None


@dataclass(kw_only=True)
class Plan:
    """One level. `level` sets how strong things are, and `seed` picks the builder's words."""

    title: str | None = None
    location: str = "dungeon"
    level: int = 1
    seed: int = 0
    entrance: Place | None = None
    exit: Place | None = None
    hero: HeroPlan = field(default_factory=HeroPlan)
    rooms: dict[Place, RoomPlan] = field(default_factory=dict)
    doors: list[DoorPlan] = field(default_factory=list)

    def add_room(self, place: Place) -> RoomPlan:
        """Put a plain room on the grid, and return it to be filled in."""
        if not is_on_grid(place):
            last = place_name((GRID_SIZE - 1, GRID_SIZE - 1))
            raise BrokenRule(f"{place} is off the grid, which runs from A1 to {last}.")
        if place in self.rooms:
            raise BrokenRule(f"There is already a room at {place_name(place)}.")
        self.rooms[place] = RoomPlan(place)
        return self.rooms[place]

    def remove_room(self, place: Place) -> None:
        """Take a room away, with its doors and everything in it."""
        self._require_room(place)
        del self.rooms[place]
        self.doors = [door for door in self.doors if place not in (door.first, door.second)]
        self.entrance = None if self.entrance == place else self.entrance
        self.exit = None if self.exit == place else self.exit

    def add_door(self, first: Place, second: Place, *, lock: str | None = None) -> DoorPlan:
        """Join two rooms that are side by side."""
        self._require_room(first)
        self._require_room(second)
        ends = f"{place_name(first)} and {place_name(second)}"
        if direction_to(first, second) is None:
            raise BrokenRule(f"A door cannot join {ends}, which are not side by side.")
        if self.door_between(first, second):
            raise BrokenRule(f"There is already a door between {ends}.")
        self.doors.append(DoorPlan(first, second, lock=lock))
        return self.doors[-1]

    def remove_door(self, first: Place, second: Place) -> None:
        """Wall up the door between two rooms, if there is one."""
        unwanted = self.door_between(first, second)
        self.doors = [door for door in self.doors if door is not unwanted]

    def door_between(self, first: Place, second: Place) -> DoorPlan | None:
        """The door that joins two places, whichever way round they are given."""
        return next((d for d in self.doors if {d.first, d.second} == {first, second}), None)

    def _require_room(self, place: Place) -> None:
        if place not in self.rooms:
            raise BrokenRule(f"There is no room at {place_name(place)}. Add one first.")
