"""Noticing that a bot has changed what it may only look at."""

from collections.abc import Callable
from random import Random
from typing import Any

from oop_games.introspection.attributes import own_dict
from oop_games.introspection.snapshot import Snapshot
from oop_games.monopoly import Bot, Monopoly


class TableTamperCheck:
    """The objects of one game. It is used at many decisions, so it copies only shallowly."""

    def __init__(self, game: Monopoly, skip: object) -> None:
        self._game = game
        beside = [game.events, game.history, game.audience, game.bot_random, skip]
        objects = Snapshot(game, skip=beside).objects
        self._parts: list[Any] = [each for each in objects if type(each) in (dict, list)]
        self._dice = [each for each in objects if type(each) is Random]
        self._objects = objects
        self._is_closed = False

    def close(self) -> None:
        """Note how everything stands now, unless that has been noted already."""
        if self._is_closed:
            return
        self._is_closed, game = True, self._game
        self._passing = [game.state, game.turn, *(player.state for player in game.players)]
        lists = [each for each in vars(game.state).values() if type(each) is list]
        self._watched: list[Any] = [*self._parts, *map(vars, self._passing), *lists]
        self._copies = [part.copy() for part in self._watched]
        self._rolls = [each.getstate() for each in self._dice]

    def open(self) -> str | None:
        """The name of something that is no longer as it was at `close`."""
        if not self._is_closed:
            return None
        self._is_closed = False
        if self._watched == self._copies:
            return None if self._rolls == [each.getstate() for each in self._dice] else "the dice"
        now, then = next(p for p in zip(self._watched, self._copies, strict=True) if p[0] != p[1])
        for owner in self._objects + self._passing:
            attributes = own_dict(owner)
            for name, value in attributes.items():
                if value is now or (attributes is now and then.get(name, ...) != value):
                    return f"{type(owner).__name__}.{name.lstrip('_')}"
        return "the game"


def before_own_code(bot: Bot, alert: Callable[[], None]) -> None:
    """Call `alert` whenever anything is asked of this bot that it does not inherit from Bot.

    Most decisions run none of the student's code, and checking those would triple a game's time.
    """
    kind: Any = type(bot)
    look_up = kind.__getattribute__
    own = {name for each in kind.__mro__ if each not in Bot.__mro__ for name in vars(each)}
    inherited = set() if "__getattribute__" in own else vars(Bot).keys() - own

    def watching(self: Bot, name: str) -> object:
        if name not in inherited or name in own_dict(self):
            alert()
        return look_up(self, name)

    kind.__getattribute__ = watching
