"""The builder turns each step of a plan into real rooms, doors, items and characters."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import ClassVar, TypeVar

from oop_games.core import BrokenRule
from oop_games.core.words import spaced, with_article
from oop_games.maze.building.kinds import CHARACTERS, GROWTH, ITEMS, KITS, named_subclasses
from oop_games.maze.building.plan import CharacterPlan, DoorPlan, HeroPlan, ItemPlan, Plan, RoomPlan
from oop_games.maze.world.grid import Place
from oop_games.maze.world.heroes import Hero
from oop_games.maze.world.items import Item
from oop_games.maze.world.non_players import NonPlayer
from oop_games.maze.world.rooms import Door, Level, Room

Words = tuple[str, str]  # a name and a description
T = TypeVar("T")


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
        room = self._checked(self.make_room(plan), Room)
        room.set_up_from(plan, is_exit=plan.place == self._exit)
        self.level.add_room(room)

    def add_door(self, plan: DoorPlan) -> None:
        """Join two of the rooms."""
        lock = plan.lock_colour if plan.lock else ""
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
        monster = self.make_monster(plan)
        self.level.rooms[place].add(self._character(monster, plan))

    def add_person(self, place: Place, plan: CharacterPlan) -> None:
        """Put a merchant, a friend or a hermit in a room."""
        person = self.make_person(plan)
        self.level.rooms[place].add(self._character(person, plan))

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
        words = self.rooms[self._scenes[-1]]
        if isinstance(words, str):
            raise BrokenRule(
                f"{type(self).__name__}.rooms must list pairs of a name and a description, "
                'as in rooms = [("Cave", "Dark and damp.")].'
            )
        return Room(plan.place, *words)

    def make_item(self, plan: ItemPlan) -> Item:
        """An item in this theme, as strong as its level calls for."""
        if plan.kind not in ITEMS:
            return plan.item_class()
        kind, level = ITEMS[plan.kind], self.level.number
        power = kind.power_on(level) if plan.power is None else plan.power
        words = self.items.get(plan.kind, [(plan.kind, None)])
        name, description = _nth(words, kind.grade(power, level))
        usual = ItemPlan(
            plan.kind,
            name=kind.label.format(name=name, lock=plan.lock_colour),
            description=description,
            symbol=self.symbols.get(plan.kind, kind.make.symbol),
            power=power,
            value=power * kind.price,
            points=kind.points * level,
        )
        item = kind.make()
        item.set_up_from(usual, [])
        return item

    def make_monster(self, plan: CharacterPlan) -> NonPlayer:
        """A monster in this theme, as strong as its level calls for."""
        monster = self._make_character(plan.kind)
        monster.add_coins(2 + 2 * self.level.number)
        return monster

    def make_person(self, plan: CharacterPlan) -> NonPlayer:
        """Somebody peaceful in this theme."""
        person = self._make_character(plan.kind)
        person.add_coins(60 * self.level.number if person.trades else 0)
        return person

    def outfit(self, player: Hero | str, plan: HeroPlan) -> Hero:
        """Get a player ready to start on the level that was built last."""
        hero = Hero(player, plan.kind) if isinstance(player, str) else player
        missed = self.level.number - 1
        hero.grow(missed)
        hero.add_coins(10 + 25 * missed)
        kit = KITS[self.level.number]
        powers = {"weapon": kit.weapon, "armour": kit.armour, "shield": kit.shield}
        gear = [ItemPlan(kind, power=power) for kind, power in powers.items() if power]
        for item in map(self._item, gear + [ItemPlan("bowl")] * kit.bowls):
            item.issue_to(hero)
        hero.set_up_from(plan)
        return hero

    def _make_character(self, kind_name: str) -> NonPlayer:
        if kind_name not in CHARACTERS:
            yours: NonPlayer = named_subclasses(NonPlayer, only_yours=True)[kind_name]()
            return yours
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
        symbol = self.symbols.get(kind_name, character.symbol)
        character.set_up_from(CharacterPlan(kind_name, symbol=symbol), [])
        return character

    def _item(self, plan: ItemPlan) -> Item:
        item = self._checked(self.make_item(plan), Item)
        item.set_up_from(plan, [self._item(inner) for inner in plan.items])
        return item

    def _character(self, made: NonPlayer, plan: CharacterPlan) -> NonPlayer:
        character = self._checked(made, NonPlayer)
        character.set_up_from(plan, [self._item(item) for item in plan.items])
        return character

    def _checked(self, thing: object, wanted: type[T]) -> T:
        if not isinstance(thing, wanted):
            made = f"the class {thing.__name__}" if isinstance(thing, type) else repr(thing)
            needed = "monster or a person" if wanted is NonPlayer else wanted.__name__
            raise BrokenRule(
                f"{type(self).__name__} made {made} where {with_article(needed)} is needed. "
                "Does each `make_` method return an object?"
            )
        return thing


def _nth(entries: Sequence[T], number: int) -> T:
    """The entry for a level, counting from 1. The last one serves for all that follow."""
    return entries[max(1, min(number, len(entries))) - 1]
