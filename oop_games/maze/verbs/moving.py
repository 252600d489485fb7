"""Getting about, and opening what is locked."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, cast

from oop_games.core import IllegalAction
from oop_games.maze.language import places
from oop_games.maze.verbs.verb import Verb, require_peace
from oop_games.maze.world.grid import DOWN, STEPS
from oop_games.maze.world.items import Chest, Item
from oop_games.maze.world.rooms import Door, Room

if TYPE_CHECKING:
    from oop_games.maze.game import MazeGame


@dataclass(frozen=True)
class Go(Verb):
    """Go north, east, south, west, back, or down at the exit."""

    way: str
    words = ("go", "move", "walk", "head", "enter", "travel", "climb")
    reader = places.direction

    @classmethod
    def offers(cls, game: "MazeGame") -> list[Verb]:
        return [cls(way) for way in (*STEPS, DOWN)]

    def check(self, game: "MazeGame") -> None:
        require_peace(game)
        if self.way == DOWN and game.room.is_exit:
            return
        door = game.room.doors.get(self.way)
        if door is None:
            raise IllegalAction(f"There is no way {self.way} from here.")
        if door.is_locked:
            has_key = game.party.has_key_for(door.lock)
            advice = "You have its key: unlock it." if has_key else f"Find the {door.lock} key."
            raise IllegalAction(f"The {door.name} is locked. {advice}")

    def perform(self, game: "MazeGame") -> None:
        if self.way == DOWN:
            game.finish_level()
        else:
            game.enter(game.room.beyond(self.way))

    def __str__(self) -> str:
        return f"Go {self.way}"


@dataclass(frozen=True)
class Wait(Verb):
    """Let a turn go by."""

    words = ("wait", "z", "pass", "rest")

    def perform(self, game: "MazeGame") -> None:
        game.say(f"{game.hero} waits.")


@dataclass(frozen=True)
class Unlock(Verb):
    """Open a door or a chest with its key."""

    target: Door | Chest
    words = ("unlock", "open")
    reader = places.locked_thing

    @staticmethod
    def choices(game: "MazeGame") -> list[Door | Chest]:
        """Whatever is locked here."""
        return locked_in(game.room, game.visible_items())

    @classmethod
    def offers(cls, game: "MazeGame") -> list[Verb]:
        return [cls(thing) for thing in cls.choices(game)]

    def check(self, game: "MazeGame") -> None:
        require_peace(game)
        if self.target not in self.choices(game):
            raise IllegalAction(f"There is no locked {self.target.name} here.")
        if not game.party.has_key_for(self.target.lock):
            raise IllegalAction(f"The {self.target.name} needs the {self.target.lock} key.")

    def perform(self, game: "MazeGame") -> None:
        self.target.unlock(game)

    def __str__(self) -> str:
        return f"Unlock {self.target.name}"


def locked_in(room: Room, items: list[Item]) -> list[Door | Chest]:
    """Whatever is still locked, of a room's doors and of these items."""
    chests = [cast(Chest, item) for item in items if item.opens_with_key]
    things: list[Door | Chest] = [*room.doors.values(), *chests]
    return [thing for thing in things if thing.is_locked]
