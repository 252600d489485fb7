"""Verbs that only tell you something, and so cost no turn."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from oop_games.core import Message
from oop_games.maze.verbs.moving import WAYS
from oop_games.maze.verbs.naming import matching, pick, words_of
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

    @classmethod
    def read(cls, phrase: str, game: "MazeGame") -> Verb:
        if phrase in ("", "room", "here", *WAYS):
            return cls()
        if phrase in ("me", "myself"):
            return cls(game.hero)
        everybody = game.room.characters + game.party.members
        wares = [item for other in game.room.characters if other.trades for item in other.items]
        things: list[Item | Character] = [*everybody, *game.visible_items(), *game.party.items()]
        scenery = words_of(room_view(game))
        if not matching(phrase, things + wares) and set(phrase.split()) <= {*scenery, "door"}:
            return cls()  # the description is all that there is to say of it
        return cls(pick(phrase, things + wares, "Look at", ""))

    def perform(self, game: "MazeGame") -> None:
        thing = self.thing
        if thing is None:
            game.say(room_view(game))
        elif isinstance(thing, Character):
            game.say(f"{thing.condition()}. {thing.description}".strip())
        else:
            worth = f" It is worth {thing.value} coins." if thing.value else ""
            game.say(f"{thing}. {thing.description}".strip() + worth)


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
        from oop_games.maze.verbs import all_verbs  # which cannot be listed until this one exists

        lines = ["Find the way down. n, e, s and w move; part of a name is enough."]
        for verb in all_verbs():
            summary = (verb.__doc__ or "").strip().partition("\n")[0]
            lines.append(f"  {verb.keywords()[0]:<10} {summary}".rstrip())
        lines.append("Also: save, save FILE, undo, quit.")
        game.say("\n".join(lines))
