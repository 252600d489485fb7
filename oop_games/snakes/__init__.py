"""Snakes and Ladders: one player climbs a tower and collects points on the way."""

from oop_games.core import Dice, FixedDice
from oop_games.snakes import events
from oop_games.snakes.floors import Elevator, EmptyFloor, Floor, KingCobra, Ladder, Snake
from oop_games.snakes.game import Roll, SnakesAndLadders
from oop_games.snakes.player import Player
from oop_games.snakes.tower import Tower

__all__ = [
    "Dice",
    "Elevator",
    "EmptyFloor",
    "FixedDice",
    "Floor",
    "KingCobra",
    "Ladder",
    "Player",
    "Roll",
    "Snake",
    "SnakesAndLadders",
    "Tower",
    "events",
]
