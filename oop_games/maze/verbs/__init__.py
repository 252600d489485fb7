"""The things that a player can do. Each is one small class."""

from inspect import isabstract

from oop_games.introspection.lookup import subclasses
from oop_games.introspection.origin import is_yours
from oop_games.maze.verbs.fighting import Block, Flee, Provoke, Strike
from oop_games.maze.verbs.handling import Drink, Drop, Take, TakeAll, Use, Wear, Wield
from oop_games.maze.verbs.looking import Help, Inventory, Look, Map, Score
from oop_games.maze.verbs.meeting import Join, Leave, Talk
from oop_games.maze.verbs.moving import Go, Unlock, Wait
from oop_games.maze.verbs.trading import Buy, Give, Sell
from oop_games.maze.verbs.verb import Verb

# In the order of their buttons.
OURS: list[type[Verb]] = [
    *(Strike, Block, Flee, Go, Take, TakeAll, Unlock, Drink, Wield, Wear, Use, Talk, Join),
    *(Buy, Sell, Give, Drop, Leave, Provoke, Wait, Look, Inventory, Map, Score, Help),
]


def all_verbs() -> list[type[Verb]]:
    """Our verbs, and then every subclass of Verb that you have defined."""
    return OURS + [verb for verb in subclasses(Verb) if is_yours(verb) and not isabstract(verb)]
