"""What all readers have in common.

A reader is a function that knows the English after one kind of verb. It asks the verb for its
choices, and makes the action with the one that the words mean. If it cannot, it raises Unclear.
"""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from oop_games.maze.language.naming import Unclear

if TYPE_CHECKING:
    from oop_games.maze import MazeGame, Verb

Reader = Callable[[Any, str, "MazeGame"], "Verb"]  # takes the verb's class, the words and the game


def nothing_more(verb: "type[Verb]", phrase: str, game: "MazeGame") -> "Verb":
    """Read "wait", which says it all."""
    return verb()


def reread(word: str, phrase: str, game: "MazeGame") -> "Verb":
    """Read the phrase as if it had followed another verb, as "run north" means "go north"."""
    for verb in game.known_verbs():
        if verb.keywords()[0] == word:
            return verb.read(phrase, game)
    raise Unclear(f"You cannot {word} in this game.")


def title(verb: "type[Verb]") -> str:
    """A verb's usual word, to begin a question with."""
    return verb.keywords()[0].capitalize()
