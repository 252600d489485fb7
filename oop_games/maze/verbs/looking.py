"""Verbs that only tell you something, and so cost no turn."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from oop_games.core import Message
from oop_games.maze.language import places
from oop_games.maze.verbs.verb import Verb
from oop_games.maze.views import belongings_view, map_view, room_view
from oop_games.maze.world.characters import Character
from oop_games.maze.world.items import Item

if TYPE_CHECKING:
    from oop_games.maze.game import MazeGame


class Enquiry(Verb):
    """A question to the game. It gets no button, since a board shows the answer all the time."""

    takes_turn = False

    @classmethod
    def offers(cls, game: "MazeGame") -> list[Verb]:
        return []


@dataclass(frozen=True)
class Look(Enquiry):
    """Look around, or look at something."""

    thing: Item | Character | None = None
    words = ("look", "l", "look at", "look around", "look for", "examine", "x", "read", "search")
    reader = places.thing_in_sight

    def perform(self, game: "MazeGame") -> None:
        game.say(room_view(game) if self.thing is None else self.thing.in_detail())


@dataclass(frozen=True)
class Inventory(Enquiry):
    """List what the party carries."""

    words = ("inventory", "i", "inv", "items", "party", "bag")

    def perform(self, game: "MazeGame") -> None:
        for member in game.party.members:
            game.say(belongings_view(member))


@dataclass(frozen=True)
class Map(Enquiry):
    """Draw the rooms explored so far."""

    words = ("map", "m")

    def perform(self, game: "MazeGame") -> None:
        game.announce(Message(map_view(game)))


@dataclass(frozen=True)
class Score(Enquiry):
    """Show the points, the bonus, the time and the total."""

    words = ("score", "points", "status")

    def perform(self, game: "MazeGame") -> None:
        game.say(", ".join(f"{label}: {value}" for label, value in game.status().items()))


@dataclass(frozen=True)
class Help(Enquiry):
    """List the commands."""

    words = ("help", "h", "commands")

    def perform(self, game: "MazeGame") -> None:
        summaries = [(verb.keywords()[0], verb.__doc__) for verb in game.known_verbs()]
        summaries += [(own.word, f"Try: {own}.") for own in game.own_verbs()]
        lines = ["Find the way down. n, e, s and w move; part of a name is enough."]
        for word, doc in summaries:
            summary = (doc or "").strip().partition("\n")[0]
            lines.append(f"  {word:<10} {summary}".rstrip())
        lines.append("Also: save, save FILE, undo, quit.")
        game.say("\n".join(lines))
