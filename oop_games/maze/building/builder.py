"""The builder turns each step of a plan into real rooms, doors, items and characters."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import ClassVar, TypeVar

from oop_games.core import BrokenRule
from oop_games.core.words import spaced
from oop_games.maze.building.kinds import CHARACTERS, GROWTH, ITEMS, KITS, named_subclasses
from oop_games.maze.building.plan import CharacterPlan, DoorPlan, HeroPlan, ItemPlan, Plan, RoomPlan
from oop_games.maze.building.solvability import lock_of
from oop_games.maze.world.behaviours import Behaviour
from oop_games.maze.world.grid import Place
from oop_games.maze.world.heroes import Hero, Talent
from oop_games.maze.world.items import Chest, Equipment, Item, Key
from oop_games.maze.world.non_players import NonPlayer
from oop_games.maze.world.rooms import Door, Level, Room

Words = tuple[str, str]  # a name and a description
T = TypeVar("T")

# What a plan may say about a thing, over the head of the builder.
LOOKS = ("name", "description", "symbol", "colour")
STATS = ("value", "points", "power", "life", "strength", "coins", "harm", "healing")
FLAGS = ("roams", "is_hostile", "is_dark")


class MazeBuilder:
    """Builds a maze in plain words. A theme fills in the tables, or overrides a `make_` method.

    Where a table has several entries for one kind, later levels use the later entries.
    """

    titles: ClassVar[Sequence[str]] = ("The Maze",)
    ending: ClassVar[str] = "You are out of the maze."
    door: ClassVar[str] = "door"
    rooms: ClassVar[Sequence[Words]] = (("Room", "Four walls, a floor and a ceiling."),)
    special_rooms: ClassVar[Mapping[str, Sequence[Words]]] = {}  # entrance, exit, harm, healing
    items: ClassVar[Mapping[str, Sequence[Words]]] = {}
    characters: ClassVar[Mapping[str, Sequence[Words]]] = {}
    conversations: ClassVar[Mapping[str, Sequence[str]]] = {}  # by name, or else by kind
    symbols: ClassVar[Mapping[str, str]] = {}

    level: Level  # the one being built

    @property
    def location(self) -> str:
        """The theme's name: a SpaceStationBuilder builds the space station."""
        return spaced(type(self).__name__).lower().removesuffix(" builder")

    def start_level(self, plan: Plan) -> None:
        """Begin an empty level."""
        title = plan.title or _nth(self.titles, plan.level)
        self.level = Level(plan.level, title, plan.entrance or (0, 0))
        self._exit = plan.exit
        # One order for the whole game, and each level starts further along it.
        scenes = Random(plan.seed).sample(range(len(self.rooms)), len(self.rooms))
        skipped = (plan.level - 1) * (plan.level + 4) % max(1, len(scenes))
        self._scenes = scenes[skipped:] + scenes[:skipped]

    def add_room(self, plan: RoomPlan) -> None:
        """Add a room with no doors yet."""
        room = self._customise(self.make_room(plan), plan, Room)
        room.is_exit = plan.place == self._exit
        self.level.rooms[plan.place] = room

    def add_door(self, plan: DoorPlan) -> None:
        """Join two of the rooms."""
        lock = lock_of(plan) if plan.lock else ""
        first, second = self.level.rooms[plan.first], self.level.rooms[plan.second]
        self.level.hang(Door(first, second, f"{lock} {self.door}".strip(), lock=lock))

    def add_key(self, place: Place, plan: ItemPlan) -> None:
        """Leave a key in a room."""
        self.level.rooms[place].add(self._item(plan))

    def add_item(self, place: Place, plan: ItemPlan) -> None:
        """Leave any other item in a room."""
        self.level.rooms[place].add(self._item(plan))

    def add_monster(self, place: Place, plan: CharacterPlan) -> None:
        """Put a monster in a room."""
        self.level.rooms[place].add(self._character(self.make_monster(plan), plan))

    def add_person(self, place: Place, plan: CharacterPlan) -> None:
        """Put a merchant, a friend or a hermit in a room."""
        self.level.rooms[place].add(self._character(self.make_person(plan), plan))

    def finish_level(self) -> Level:
        """Hand over what has been built."""
        return self.level

    def make_room(self, plan: RoomPlan) -> Room:
        """A room in this theme."""
        roles = {
            "entrance": plan.place == self.level.start,
            "exit": plan.place == self._exit,
            "harm": plan.harm > 0,
            "healing": plan.healing > 0,
        }
        for role, plays_it in roles.items():
            if plays_it and role in self.special_rooms:
                return Room(plan.place, *_nth(self.special_rooms[role], self.level.number))
        self._scenes.append(self._scenes.pop(0))
        return Room(plan.place, *self.rooms[self._scenes[-1]])

    def make_item(self, plan: ItemPlan) -> Item:
        """An item in this theme, as strong as its level calls for."""
        if plan.kind not in ITEMS:
            return _make_yours(Item, plan.kind)
        kind, level = ITEMS[plan.kind], self.level.number
        item = kind.make()
        item.power = kind.power + kind.step * (level - 1) if plan.power is None else plan.power
        item.value, item.points = item.power * kind.price, kind.points * level
        grade = (item.power - 1) // kind.step + 1 if isinstance(item, Equipment) else level
        plain = [(plan.kind, item.description)]
        item.name, item.description = _nth(self.items.get(plan.kind, plain), grade)
        item.symbol = self.symbols.get(plan.kind, item.symbol)
        if isinstance(item, Key | Chest):
            item.name = f"{lock_of(plan)} {item.name}"
        return item

    def make_monster(self, plan: CharacterPlan) -> NonPlayer:
        """A monster in this theme, as strong as its level calls for."""
        monster = self._make_character(plan.kind)
        monster.coins += 2 + 2 * self.level.number
        return monster

    def make_person(self, plan: CharacterPlan) -> NonPlayer:
        """Somebody peaceful in this theme."""
        person = self._make_character(plan.kind)
        person.coins += 60 * self.level.number if person.trades else 0
        return person

    def outfit(self, player: Hero | str, plan: HeroPlan) -> Hero:
        """Get a player ready to start on the level that was built last."""
        hero = Hero(player, plan.kind) if isinstance(player, str) else player
        missed = self.level.number - 1
        hero.grow(missed)
        hero.coins += 10 + 25 * missed
        kit = KITS[self.level.number]
        powers = {"weapon": kit.weapon, "armour": kit.armour, "shield": kit.shield}
        gear = [ItemPlan(kind, power=power) for kind, power in powers.items() if power]
        for item in map(self._item, gear + [ItemPlan("bowl")] * kit.bowls):
            item.go_to(hero)
            if isinstance(item, Equipment) and item.slot not in hero.equipment:
                hero.equip(item)
        if plan.talent:
            hero.talent = named_subclasses(Talent)[plan.talent]()
        self._customise(hero, plan, Hero)
        hero.max_life = plan.life or hero.max_life
        return hero

    def _make_character(self, kind_name: str) -> NonPlayer:
        if kind_name not in CHARACTERS:
            return _make_yours(NonPlayer, kind_name)
        kind, level = CHARACTERS[kind_name], self.level.number
        name, description = _nth(self.characters.get(kind_name, [(kind_name, "")]), level)
        character = kind.make(
            name,
            description,
            life=kind.life * GROWTH[level].life // 100,
            strength=kind.strength * GROWTH[level].strength // 100,
            behaviour=kind.behaviour(),
            conversation=self.conversations.get(name, self.conversations.get(kind_name, ())),
            points=kind.points * level,
            roams=kind.roams,
        )
        character.symbol = self.symbols.get(kind_name, character.symbol)
        return character

    def _item(self, plan: ItemPlan) -> Item:
        item = self._customise(self.make_item(plan), plan, Item)
        if isinstance(item, Key | Chest):
            item.lock = lock_of(plan)
        if isinstance(item, Chest):
            item.items += map(self._item, plan.items)
        return item

    def _character(self, character: NonPlayer, plan: CharacterPlan) -> NonPlayer:
        self._customise(character, plan, NonPlayer)
        character.max_life = plan.life or character.max_life
        if plan.behaviour:
            character.behaviour = named_subclasses(Behaviour)[plan.behaviour]()
        if plan.conversation is not None:
            character.conversation = list(plan.conversation)
        for item in map(self._item, plan.items):
            item.go_to(character)
        return character

    def _customise(self, thing: T, plan: object, wanted: type) -> T:
        if not isinstance(thing, wanted):
            raise BrokenRule(
                f"{type(self).__name__} made {thing!r} where a kind of {wanted.__name__} is "
                "needed. Does each `make_` method return an object?"
            )
        for name in LOOKS + STATS + FLAGS:
            if getattr(plan, name, None) is not None:
                setattr(thing, name, getattr(plan, name))
        return thing


def _nth(entries: Sequence[T], number: int) -> T:
    """The entry for a level, counting from 1. The last one serves for all that follow."""
    return entries[max(1, min(number, len(entries))) - 1]


def _make_yours(base: type[T], kind: str) -> T:
    made: T = named_subclasses(base, only_yours=True)[kind]()
    return made
