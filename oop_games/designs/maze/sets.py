"""The small mazes in which the scenarios and the recorded sequences take place."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from oop_games.maze import CharacterPlan, ItemPlan, MazeGame, Plan

HALL, MIDDLE, EXIT = (0, 0), (1, 0), (2, 0)

Thing = ItemPlan | CharacterPlan


def corridor(
    *,
    hall: Sequence[Thing] = (),
    middle: Sequence[Thing] = (),
    last: Sequence[Thing] = (),
    lock: str | None = None,
) -> Plan:
    """Three rooms from west to east, with `lock` on the door to the last."""
    plan = Plan(entrance=HALL, exit=EXIT)
    for place, things in {HALL: hall, MIDDLE: middle, EXIT: last}.items():
        room = plan.add_room(place)
        for thing in things:
            room.add(thing)
    plan.add_door(HALL, MIDDLE)
    plan.add_door(MIDDLE, EXIT, lock=lock)
    return plan


def meeting(*things: Thing, lock: str | None = None) -> MazeGame:
    """A game in which Ada has just walked in on these things."""
    return after(MazeGame("Ada", plan=corridor(middle=things, lock=lock), seed=1), "go east")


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
