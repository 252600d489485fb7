"""Opening what is locked."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from oop_games.core import IllegalAction
from oop_games.maze.verbs.moving import WAYS
from oop_games.maze.verbs.naming import Unclear, matching, pick, split_at
from oop_games.maze.verbs.verb import Verb, require_peace
from oop_games.maze.world.items import Chest
from oop_games.maze.world.rooms import Door

if TYPE_CHECKING:
    from oop_games.maze.game import MazeGame


@dataclass(frozen=True)
class Unlock(Verb):
    """Open a door or a chest with its key."""

    target: Door | Chest
    words = ("unlock", "open")

    @staticmethod
    def choices(game: "MazeGame") -> list[Door | Chest]:
        """Whatever is locked here."""
        chests = [item for item in game.visible_items() if isinstance(item, Chest)]
        things: list[Door | Chest] = [*game.room.doors.values(), *chests]
        return [thing for thing in things if thing.is_locked]

    @classmethod
    def read(cls, phrase: str, game: "MazeGame") -> Verb:
        what = split_at(phrase, "with", "using")[0].replace("treasure", "chest")
        locked = cls.choices(game)
        for way in [WAYS[word] for word in what.split() if word in WAYS]:
            if game.room.doors.get(way) not in locked:
                raise Unclear(f"There is no locked door to the {way}.")
            return cls(game.room.doors[way])
        fitting = [thing for thing in matching(what, locked) if game.party.has_key_for(thing.lock)]
        return cls(pick(what, fitting or locked, "Unlock", "Nothing here is locked."))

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
