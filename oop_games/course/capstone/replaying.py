"""Playing a dive from a script, on whichever version of the game is under test."""

import io
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, redirect_stdout
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Any

from oop_games.core import Dice, FixedDice, OopGamesError
from oop_games.course.capstone.tangled import treasure_dive


@dataclass(frozen=True)
class Outcome:
    """How things stand after a dive, or after part of one."""

    depth: int
    air: int
    gold: int


Version = Callable[[list[str], Dice], Outcome]
COMMANDS = ("down", "up", "search")


def tangled_version(function: Callable[..., list[int]]) -> Version:
    """Drive a function like `treasure_dive`, by typing the commands for it."""

    def run(commands: list[str], die: Dice) -> Outcome:
        waiting = iter(commands)
        with redirect_stdout(io.StringIO()):
            return Outcome(*function(lambda _prompt: next(waiting, "quit"), die))

    return run


def rebuilt_version(game_class: Any) -> Version:
    """Drive a subclass of Game, by playing the actions that the commands name."""

    def run(commands: list[str], die: Dice) -> Outcome:
        game = game_class(die)
        for command in commands:
            for action in game.legal_actions():
                if type(action).__name__.lower() == command:
                    game.play(action)
        return Outcome(game.depth, game.air, game.gold)

    return run


ORIGINAL = tangled_version(treasure_dive)
_under_test: ContextVar[Version] = ContextVar("under_test", default=ORIGINAL)


@contextmanager
def replaying_on(version: Version) -> Iterator[None]:
    """Inside a `with` block, `replay` plays this version of the game."""
    token = _under_test.set(version)
    try:
        yield
    finally:
        _under_test.reset(token)


def replay(commands: str, rolls: Sequence[int] = (1,)) -> Outcome:
    """Play a new dive, as in replay("down search up", rolls=[4]). The rolls repeat."""
    if not isinstance(commands, str):
        raise OopGamesError('Give the commands as one text, as in replay("down search up").')
    words = commands.lower().replace(",", " ").split()
    for word in words:
        # The game would shrug a slip off, and the test would quietly test something else.
        if word not in COMMANDS:
            raise OopGamesError(f'"{word}" is no command. Use down, up and search.')
    if not isinstance(rolls, list | tuple) or not rolls:
        raise OopGamesError('Give the rolls in a list, as in replay("down search", rolls=[4]).')
    return _under_test.get()(words, FixedDice(list(rolls)))
