"""Verbs that an item or a character brings with it, and that need no class of their own."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from oop_games.core import IllegalAction
from oop_games.core.guards import require_part
from oop_games.maze.verbs.verb import Verb
from oop_games.maze.world.characters import Character
from oop_games.maze.world.items import Item

if TYPE_CHECKING:
    from oop_games.maze.game import MazeGame

WAYS_TO_USE = ("use", "drink", "wield", "wear")  # these have classes, which call an item's `use`


@dataclass(frozen=True)
class OwnVerb(Verb):
    """A foghorn whose `verbs` include "blow" has a method `blow(hero, game)`. This calls it."""

    word: str
    thing: Item | Character

    def check(self, game: "MazeGame") -> None:
        if self not in game.own_verbs():
            raise IllegalAction(f"{game.hero} cannot {self.word} the {self.thing.name} here.")
        if any(item is self.thing and item.is_portable for item in game.room.items):
            raise IllegalAction(f"{game.hero} is not carrying the {self.thing.name}.")

    def perform(self, game: "MazeGame") -> None:
        method = self.word.replace(" ", "_")
        require_part(self.thing, f'thing to "{self.word}"', [], [method])
        getattr(self.thing, method)(game.hero, game)

    def __str__(self) -> str:
        return f"{self.word.capitalize()} {self.thing.name}"


def own_verbs(game: "MazeGame") -> list[OwnVerb]:
    """An action for each word that something at hand offers of its own."""
    people = [c for c in game.room.characters + game.party.members if c is not game.hero]
    things: list[Item | Character] = [*game.hero.items, *game.visible_items(), *people]
    return [
        OwnVerb(word, thing)
        for thing in things
        for word in ([thing.verbs] if isinstance(thing.verbs, str) else thing.verbs)
        if word not in WAYS_TO_USE
    ]
