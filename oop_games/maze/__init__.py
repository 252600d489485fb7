"""The maze adventure: a party fights, trades and finds its way down through five levels."""

from oop_games.maze import events
from oop_games.maze.building.builder import MazeBuilder
from oop_games.maze.building.director import Director
from oop_games.maze.building.dungeon import DungeonBuilder
from oop_games.maze.building.generator import generate_plan
from oop_games.maze.building.plan import CharacterPlan, DoorPlan, HeroPlan, ItemPlan, Plan, RoomPlan
from oop_games.maze.building.solvability import obstacles
from oop_games.maze.building.space_station import SpaceStationBuilder
from oop_games.maze.explorer import Explorer
from oop_games.maze.game import MazeGame
from oop_games.maze.score import ScoreKeeper
from oop_games.maze.verbs.fighting import Block, Flee, Provoke, Strike
from oop_games.maze.verbs.handling import Drink, Drop, ItemVerb, Take, TakeAll, Use, Wear, Wield
from oop_games.maze.verbs.looking import Help, Inventory, Look, Map, Score
from oop_games.maze.verbs.meeting import CharacterVerb, Join, Leave, Talk
from oop_games.maze.verbs.moving import Go, Unlock, Wait
from oop_games.maze.verbs.trading import Buy, Give, Sell
from oop_games.maze.verbs.verb import Verb
from oop_games.maze.world.behaviours import (
    Behaviour,
    Brawler,
    Brute,
    FireBreather,
    Harmless,
    Hunter,
    Leech,
    Sentinel,
    Thief,
)
from oop_games.maze.world.characters import Character
from oop_games.maze.world.equipment import Armour, Equipment, Shield, Weapon
from oop_games.maze.world.heroes import Herbalist, Hero, Nimble, Talent, Tough
from oop_games.maze.world.items import Bowl, Chest, Coins, Item, Key, Light, Mask
from oop_games.maze.world.non_players import Friend, Merchant, Monster, NonPlayer
from oop_games.maze.world.party import Party
from oop_games.maze.world.rooms import Door, Level, Room

__all__ = [
    "Armour",
    "Behaviour",
    "Block",
    "Bowl",
    "Brawler",
    "Brute",
    "Buy",
    "Character",
    "CharacterPlan",
    "CharacterVerb",
    "Chest",
    "Coins",
    "Director",
    "Door",
    "DoorPlan",
    "Drink",
    "Drop",
    "DungeonBuilder",
    "Equipment",
    "Explorer",
    "FireBreather",
    "Flee",
    "Friend",
    "Give",
    "Go",
    "Harmless",
    "Help",
    "Herbalist",
    "Hero",
    "HeroPlan",
    "Hunter",
    "Inventory",
    "Item",
    "ItemPlan",
    "ItemVerb",
    "Join",
    "Key",
    "Leave",
    "Leech",
    "Level",
    "Light",
    "Look",
    "Map",
    "Mask",
    "MazeBuilder",
    "MazeGame",
    "Merchant",
    "Monster",
    "Nimble",
    "NonPlayer",
    "Party",
    "Plan",
    "Provoke",
    "Room",
    "RoomPlan",
    "Score",
    "ScoreKeeper",
    "Sell",
    "Sentinel",
    "Shield",
    "SpaceStationBuilder",
    "Strike",
    "Take",
    "TakeAll",
    "Talent",
    "Talk",
    "Thief",
    "Tough",
    "Unlock",
    "Use",
    "Verb",
    "Wait",
    "Weapon",
    "Wear",
    "Wield",
    "events",
    "generate_plan",
    "obstacles",
]
