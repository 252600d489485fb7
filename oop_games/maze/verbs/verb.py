"""What all verbs have in common."""

from abc import abstractmethod
from typing import TYPE_CHECKING, ClassVar

from oop_games.core import Action, IllegalAction
from oop_games.core.words import spaced
from oop_games.maze.language import readers

if TYPE_CHECKING:
    from oop_games.maze.game import MazeGame


class Verb(Action):
    """An action that can be typed. For a new one, subclass this and write `perform`."""

    words: ClassVar[tuple[str, ...]] = ()  # what to type; by default, the name of the class
    takes_turn: ClassVar[bool] = True
    keeps_spelling: ClassVar[bool] = False  # else `read` gets lower case, with no punctuation
    reader: ClassVar[readers.Reader] = readers.nothing_more  # knows the English that follows

    @classmethod
    def keywords(cls) -> tuple[str, ...]:
        """What a player may type for this verb, with the usual word first."""
        words = vars(cls).get("words") or (spaced(cls.__name__),)
        return tuple(word.lower() for word in ([words] if isinstance(words, str) else words))

    @classmethod
    def read(cls, phrase: str, game: "MazeGame") -> "Verb":
        """Make the action from the words that were typed after the verb."""
        return cls.reader(cls, phrase, game)

    @classmethod
    def offers(cls, game: "MazeGame") -> "list[Verb]":
        """The actions of this kind that get a button, if `check` allows them."""
        return [cls()]

    @abstractmethod
    def perform(self, game: "MazeGame") -> None:
        """Do it, as `game.hero`."""

    def apply(self, game: "MazeGame") -> None:
        if not self.takes_turn:
            self.perform(game)
            return
        hero, room = game.hero, game.room
        game.count_turn()
        self.perform(game)
        game.end_turn(hero, has_moved=game.room is not room)


def require_peace(game: "MazeGame") -> None:
    """Refuse something that cannot be done in a fight."""
    if game.enemies:
        raise IllegalAction(f"Not with {game.enemies[0]} here! Strike, block, use an item or flee.")
