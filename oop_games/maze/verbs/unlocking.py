"""Opening what is locked."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, cast

from oop_games.core import IllegalAction
from oop_games.maze.language import places
from oop_games.maze.verbs.verb import Verb, require_peace
from oop_games.maze.world.items import Chest, Item
from oop_games.maze.world.rooms import Door, Room

if TYPE_CHECKING:
    from oop_games.maze.game import MazeGame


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
