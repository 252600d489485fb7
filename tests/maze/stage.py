"""Small mazes for tests to act out a story in."""

from oop_games.maze import MazeGame, Plan

HALL, MIDDLE, EXIT = (0, 0), (1, 0), (2, 0)


def corridor(*, hall=(), middle=(), last=(), lock=None):
    """Three rooms from west to east, with `lock` on the door to the last."""
    plan = Plan(entrance=HALL, exit=EXIT)
    for place, things in {HALL: hall, MIDDLE: middle, EXIT: last}.items():
        plan.add_room(place)
        for thing in things:
            plan.rooms[place].add(thing)
    plan.add_door(HALL, MIDDLE)
    plan.add_door(MIDDLE, EXIT, lock=lock)
    return plan


def start(plan, *players, **options):
    return MazeGame(*(players or ["Ada"]), plan=plan, **{"seed": 1} | options)


def tell(game, *lines):
    """Type the lines, and return all that the game says."""
    return "\n".join(str(event) for line in lines for event in game.do(line))


def names(things):
    return [thing.name for thing in things]
