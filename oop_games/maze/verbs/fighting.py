"""Starting a fight, and getting through one."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from oop_games.core import IllegalAction
from oop_games.maze.verbs.meeting import CharacterVerb
from oop_games.maze.verbs.moving import WAYS, Go
from oop_games.maze.verbs.naming import Unclear, pick, split_at
from oop_games.maze.verbs.verb import Verb
from oop_games.maze.world.characters import Character

if TYPE_CHECKING:
    from oop_games.maze.game import MazeGame


class Strike(CharacterVerb):
    """Hit somebody with the weapon that you hold."""

    words = ("strike", "attack", "hit", "fight", "kill", "stab", "shoot")
    nobody = "There is nobody here to fight."

    @classmethod
    def read(cls, phrase: str, game: "MazeGame") -> Verb:
        whom = split_at(phrase, "with", "using")[0]
        if whom:
            return super().read(whom, game)
        if not game.enemies:  # a peaceful character is struck only by name, never by a slip
            raise Unclear("There is no enemy here. To start a fight, say whom to strike.")
        return cls(pick("", game.enemies, "Strike", cls.nobody))

    @classmethod
    def offers(cls, game: "MazeGame") -> list[Verb]:
        return [cls(other) for other in cls.choices(game) if other.is_hostile or other.is_player]

    def check(self, game: "MazeGame") -> None:
        super().check(game)
        if self.target.is_player and not game.attack_mode:
            raise IllegalAction("Attack mode is off, so players cannot fight each other.")

    def perform(self, game: "MazeGame") -> None:
        self.target.provoke(game)
        game.hero.strike(self.target, game)


class Provoke(CharacterVerb):
    """Insult somebody peaceful, who then turns hostile."""

    words = ("provoke", "insult", "taunt", "threaten")
    nobody = "There is nobody here to provoke."

    @classmethod
    def choices(cls, game: "MazeGame") -> list[Character]:
        return [c for c in super().choices(game) if not (c.is_player or c.is_hostile)]

    def perform(self, game: "MazeGame") -> None:
        self.target.provoke(game)


@dataclass(frozen=True)
class Block(Verb):
    """Stop most of each blow until your next turn. Block a heavy one, and you strike double."""

    words = ("block", "defend", "parry", "guard", "b")

    def check(self, game: "MazeGame") -> None:
        if not game.enemies and not (game.attack_mode and len(game.party.players) > 1):
            raise IllegalAction("There is nothing to block.")

    def perform(self, game: "MazeGame") -> None:
        game.hero.is_blocking = True
        game.say(f"{game.hero} braces for the blow.")


@dataclass(frozen=True)
class Flee(Verb):
    """Try to get the party out of a fight, the way that it came."""

    words = ("flee", "run", "run away", "escape", "retreat")

    @classmethod
    def read(cls, phrase: str, game: "MazeGame") -> Verb:
        if phrase and not game.enemies:
            return Go.read(phrase, game)
        back = _way_back(game)
        if back and any(WAYS.get(word, back) != back for word in phrase.split()):
            raise Unclear(f"You can only flee {back}.", [back], replacing=phrase)
        return cls()

    def check(self, game: "MazeGame") -> None:
        if not game.enemies:
            raise IllegalAction("There is nothing to flee from.")
        if not _way_back(game):
            raise IllegalAction("There is no way out.")

    def perform(self, game: "MazeGame") -> None:
        if game.random.random() >= game.hero.talent.escape_chance:
            game.say(f"{game.enemies[0]} cuts off the escape!")
            return
        game.say("You get away.")
        game.enter(game.room.beyond(_way_back(game)))


def _way_back(game: "MazeGame") -> str:
    """The way that the party came, or else any that is open, if there is one."""
    ways = game.room.open_ways()
    came = [way for way, room in ways.items() if room is game.party.came_from]
    return next(iter(came or ways), "")
