"""Starting a fight, and getting through one."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from oop_games.core import IllegalAction
from oop_games.maze.language import people, places
from oop_games.maze.verbs.meeting import CharacterVerb
from oop_games.maze.verbs.verb import Verb
from oop_games.maze.world.characters import Character

if TYPE_CHECKING:
    from oop_games.maze.game import MazeGame


class Strike(CharacterVerb):
    """Hit somebody with the weapon that you hold."""

    words = ("strike", "attack", "hit", "fight", "kill", "stab", "shoot")
    nobody = "There is nobody here to fight."
    reader = people.enemy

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
        game.hero.start_blocking()
        game.say(f"{game.hero} braces for the blow.")


@dataclass(frozen=True)
class Flee(Verb):
    """Try to get the party out of a fight, the way that it came."""

    words = ("flee", "run", "run away", "escape", "retreat")
    reader = places.way_to_flee

    def check(self, game: "MazeGame") -> None:
        if not game.enemies:
            raise IllegalAction("There is nothing to flee from.")
        if not game.party.way_out():
            raise IllegalAction("There is no way out.")

    def perform(self, game: "MazeGame") -> None:
        if game.random.random() >= game.hero.talent.escape_chance:
            game.say(f"{game.enemies[0]} cuts off the escape!")
            return
        game.say("You get away.")
        game.enter(game.room.beyond(game.party.way_out()))
