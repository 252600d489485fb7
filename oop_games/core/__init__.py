"""What every game is built from."""

from oop_games.core.action import Action
from oop_games.core.dice import Dice, FixedDice
from oop_games.core.errors import BrokenRule, IllegalAction, OopGamesError
from oop_games.core.event import Event, Message
from oop_games.core.game import Game

__all__ = [
    "Action",
    "BrokenRule",
    "Dice",
    "Event",
    "FixedDice",
    "Game",
    "IllegalAction",
    "Message",
    "OopGamesError",
]
