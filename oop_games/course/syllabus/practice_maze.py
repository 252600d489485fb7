"""A tiny maze in which the checks of lessons 11 to 13 try a student's parts out."""

from oop_games.maze import CharacterPlan, MazeGame, Plan


def corridor(*kinds: str) -> Plan:
    """Three rooms from west to east, with characters of these kinds in the middle one."""
    plan = Plan(entrance=(0, 0), exit=(2, 0))
    hall, middle, way_out = (plan.add_room((column, 0)) for column in range(3))
    plan.add_door(hall.place, middle.place)
    plan.add_door(middle.place, way_out.place)
    for kind in kinds:
        middle.add(CharacterPlan(kind))
    return plan


def practice_game() -> MazeGame:
    """One hero, who carries nothing, in an empty corridor."""
    game = MazeGame("Ada", plan=corridor(), seed=1)
    for item in list(game.hero.items):
        game.hero.part_with(item)
    return game
