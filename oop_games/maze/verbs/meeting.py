"""Talking, and changing who is in the party."""

from copy import deepcopy
from dataclasses import dataclass
from typing import TYPE_CHECKING, ClassVar

from oop_games.core import IllegalAction
from oop_games.maze import events
from oop_games.maze.language import people
from oop_games.maze.verbs.verb import Verb, require_peace
from oop_games.maze.world.characters import Character
from oop_games.maze.world.heroes import Hero

if TYPE_CHECKING:
    from oop_games.maze.game import MazeGame


@dataclass(frozen=True)
class CharacterVerb(Verb):
    """A verb that needs somebody. By default that is anybody here but the hero."""

    target: Character
    nobody: ClassVar[str] = "There is nobody else here."
    reader = people.somebody

    @classmethod
    def choices(cls, game: "MazeGame") -> list[Character]:
        """Those whom this verb could be about."""
        return [c for c in game.room.characters + game.party.members if c is not game.hero]

    @classmethod
    def offers(cls, game: "MazeGame") -> list[Verb]:
        return [cls(target) for target in cls.choices(game)]

    def check(self, game: "MazeGame") -> None:
        if self.target not in self.choices(game):
            raise IllegalAction(f"{game.hero} cannot {self.keywords()[0]} {self.target} here.")

    def __str__(self) -> str:
        return f"{self.keywords()[0].capitalize()} {self.target.name}"


class Talk(CharacterVerb):
    """Hear what somebody has to say. Ask again for more."""

    words = ("talk to", "talk", "talk with", "speak", "speak to", "speak with", "ask", "greet")
    nobody = "There is nobody here to talk to."
    takes_turn = False
    reader = people.listener

    @classmethod
    def choices(cls, game: "MazeGame") -> list[Character]:
        return [other for other in super().choices(game) if not other.is_player]

    def perform(self, game: "MazeGame") -> None:
        self.target.talk(game)


class Join(CharacterVerb):
    """Recruit a friend who is here, or add a player: join Ben as rogue."""

    words = ("join", "recruit", "invite", "rejoin", "add player")
    nobody = "Nobody here wants to join. To add a player, type: join NAME."
    takes_turn = False
    keeps_spelling = True
    reader = people.newcomer

    @classmethod
    def choices(cls, game: "MazeGame") -> list[Character]:
        return [other for other in game.room.characters if other.can_join and not other.is_hostile]

    def check(self, game: "MazeGame") -> None:
        require_peace(game)
        if self.target in self.choices(game):
            return
        if self.target in game.party.members:
            raise IllegalAction(events.sentence(f"{self.target} is already in the party."))
        if not self.target.is_player:
            raise IllegalAction(events.sentence(f"{self.target} will not come with you."))
        game.party.check_place_for(self.target.name)

    def perform(self, game: "MazeGame") -> None:
        newcomer = self.target
        if newcomer in game.room.characters:
            game.room.remove(newcomer)
        elif isinstance(newcomer, Hero):
            # A copy, so that this action can be played again after an undo. It brings no goods.
            newcomer = deepcopy(newcomer)
            newcomer.grow(game.level.number - 1)
        game.party.add(newcomer)
        game.announce(events.Joined(str(newcomer)))

    def __str__(self) -> str:
        return f"Ask {self.target.name} to join"


class Leave(CharacterVerb):
    """Go back to the entrance, or send somebody there. The last player takes the party along."""

    words = ("leave", "leave party", "dismiss")
    reader = people.member

    @classmethod
    def choices(cls, game: "MazeGame") -> list[Character]:
        return list(game.party.members)

    def check(self, game: "MazeGame") -> None:
        require_peace(game)
        super().check(game)
        if game.party.players == [self.target] and game.room is game.level.entrance:
            raise IllegalAction("You are at the entrance already. To stop playing, type quit.")

    def perform(self, game: "MazeGame") -> None:
        game.announce(events.Left(str(self.target)))
        if game.party.players == [self.target]:
            game.enter(game.level.entrance)
            return
        game.party.remove(self.target)
        game.level.entrance.add(self.target)
        heir = game.party.players[0]
        for item in [item for item in self.target.items if item.belongs_to_level]:
            self.target.part_with(item)
            item.go_to(heir)
            game.say(f"{heir} keeps the {item.name}.")

    def __str__(self) -> str:
        return f"Send {self.target.name} to the entrance"
