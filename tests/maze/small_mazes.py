"""Small mazes for tests to act out a story in."""

from oop_games.designs.maze.sets import EXIT, HALL, MIDDLE, corridor
from oop_games.maze import MazeGame

__all__ = ["EXIT", "HALL", "MIDDLE", "corridor", "names", "start", "tell"]


def start(plan, *players, **options):
    return MazeGame(players or "Ada", plan=plan, **{"seed": 1} | options)


def tell(game, *lines):
    """Type the lines, and return all that the game says."""
    return "\n".join(str(event) for line in lines for event in game.do(line))


def names(things):
    return [thing.name for thing in things]
