"""The small mazes in which the scenarios and the recorded sequences take place."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from oop_games.maze import CharacterPlan, ItemPlan, MazeGame, Plan

WEST, MIDDLE, EAST = (0, 0), (1, 0), (2, 0)


def corridor(*things: ItemPlan | CharacterPlan, lock: str | None = None) -> Plan:
    """Three rooms from west to east. The things are in the middle, and the lock is after it."""
    plan = Plan(entrance=WEST, exit=EAST)
    for place in (WEST, MIDDLE, EAST):
        plan.add_room(place)
    plan.add_door(WEST, MIDDLE)
    plan.add_door(MIDDLE, EAST, lock=lock)
    for thing in things:
        plan.rooms[MIDDLE].add(thing)
    return plan


def meeting(*things: ItemPlan | CharacterPlan, lock: str | None = None) -> MazeGame:
    """A game in which Ada has just walked in on these things."""
    return after(MazeGame("Ada", plan=corridor(*things, lock=lock), seed=1), "go east")


def after(game: MazeGame, *lines: str) -> MazeGame:
    """The game, once these commands have been typed."""
    for line in lines:
        game.do(line)
    return game


@contextmanager
def empty_data_folder() -> Iterator[Path]:
    """Keep a scenario away from the real scores and saved games."""
    with TemporaryDirectory() as folder, patch.dict(os.environ, OOP_GAMES_HOME=folder):
        yield Path(folder)
