"""How the maze is saved. A field with a default is written only where it differs from its class."""

from random import Random
from typing import Annotated, ClassVar

from pydantic import Field

from oop_games import maze
from oop_games.core import BrokenRule
from oop_games.maze.world.grid import STEPS, Place
from oop_games.storage.records.record import Kinds, Record

Count = Annotated[int, Field(ge=0)]


class ThingRecord(Record):
    name: str
    description: str
    symbol: str = ""


class ItemRecord(ThingRecord):
    value: int
    points: int
    power: int


class KeyRecord(ItemRecord):
    lock: str = ""


class ChestRecord(KeyRecord):
    is_locked: bool
    items: list[maze.Item]


class CharacterRecord(ThingRecord):
    colour: str = ""
    life: Count
    max_life: Count
    strength: int
    coins: int
    items: list[maze.Item]
    equipment: dict[str, maze.Equipment]
    is_blocking: bool
    has_opening: bool


class HeroRecord(CharacterRecord):
    kind: str
    talent: maze.Talent


class NonPlayerRecord(CharacterRecord):
    behaviour: object
    conversation: list[str]
    points: int
    roams: bool
    is_hostile: bool = False
    is_winding_up: bool
    rounds_fought: Count


class RoomRecord(ThingRecord):
    colour: str = ""
    place: Place
    doors: dict[str, maze.Door]
    items: list[maze.Item]
    characters: list[maze.Character]
    is_dark: bool
    harm: Count
    healing: Count
    is_exit: bool
    is_visited: bool

    @staticmethod
    def check(loaded: maze.Room) -> None:
        if any(way not in STEPS or loaded not in door.rooms for way, door in loaded.doors.items()):
            raise BrokenRule(f"A door of the room {loaded.name} does not belong to it.")


class DoorRecord(Record):
    rooms: tuple[maze.Room, maze.Room]
    name: str
    lock: str
    is_locked: bool


class LevelRecord(Record):
    number: Annotated[int, Field(ge=1, le=5)]
    title: str
    start: Place
    rooms: dict[Place, maze.Room]


class PartyRecord(Record):
    heroes: Annotated[list[maze.Hero], Field(min_length=1)]
    members: list[maze.Character]
    yet_to_act: list[maze.Hero]
    room: maze.Room
    came_from: maze.Room | None


class BuilderRecord(Record):
    attributes: ClassVar = {"exit": "_exit", "scenes": "_scenes"}

    level: maze.Level
    exit: Place
    scenes: list[int]


class ScoreRecord(Record):
    points: int
    bonus: int


class MazeRecord(Record):
    seed: int
    random: Random
    builder: object
    attack_mode: bool
    sudden_death: bool
    harmless: bool
    is_custom: bool
    run: str
    turns: Count
    level_began: Count
    has_ended: bool
    is_won: bool
    score: maze.ScoreKeeper
    level: maze.Level
    party: maze.Party

    @staticmethod
    def check(loaded: maze.MazeGame) -> None:
        rooms = loaded.level.rooms
        if loaded.room not in rooms.values() or loaded.level.start not in rooms:
            raise BrokenRule("The party or the entrance is not on the level.")


KINDS: Kinds = {
    "maze": (maze.MazeGame, MazeRecord),
    "maze.score": (maze.ScoreKeeper, ScoreRecord),
    "maze.party": (maze.Party, PartyRecord),
    "maze.level": (maze.Level, LevelRecord),
    "maze.room": (maze.Room, RoomRecord),
    "maze.door": (maze.Door, DoorRecord),
    "maze.builder": (maze.MazeBuilder, BuilderRecord),
    "maze.dungeon-builder": (maze.DungeonBuilder, BuilderRecord),
    "maze.space-station-builder": (maze.SpaceStationBuilder, BuilderRecord),
    "maze.item": (maze.Item, ItemRecord),
    "maze.coins": (maze.Coins, ItemRecord),
    "maze.key": (maze.Key, KeyRecord),
    "maze.chest": (maze.Chest, ChestRecord),
    "maze.light": (maze.Light, ItemRecord),
    "maze.mask": (maze.Mask, ItemRecord),
    "maze.bowl": (maze.Bowl, ItemRecord),
    "maze.equipment": (maze.Equipment, ItemRecord),
    "maze.weapon": (maze.Weapon, ItemRecord),
    "maze.armour": (maze.Armour, ItemRecord),
    "maze.shield": (maze.Shield, ItemRecord),
    "maze.character": (maze.Character, CharacterRecord),
    "maze.hero": (maze.Hero, HeroRecord),
    "maze.non-player": (maze.NonPlayer, NonPlayerRecord),
    "maze.monster": (maze.Monster, NonPlayerRecord),
    "maze.merchant": (maze.Merchant, NonPlayerRecord),
    "maze.friend": (maze.Friend, NonPlayerRecord),
    "maze.talent": (maze.Talent, Record),
    "maze.tough": (maze.Tough, Record),
    "maze.nimble": (maze.Nimble, Record),
    "maze.herbalist": (maze.Herbalist, Record),
    "maze.behaviour": (maze.Behaviour, Record),
    "maze.brawler": (maze.Brawler, Record),
    "maze.harmless": (maze.Harmless, Record),
    "maze.brute": (maze.Brute, Record),
    "maze.thief": (maze.Thief, Record),
    "maze.leech": (maze.Leech, Record),
    "maze.sentinel": (maze.Sentinel, Record),
    "maze.hunter": (maze.Hunter, Record),
    "maze.fire-breather": (maze.FireBreather, Record),
}
