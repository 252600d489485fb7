"""What the X-ray shows of Monopoly. All of it would be 40 classes and 150 objects."""

from oop_games.core.reflection.origin import is_library, is_yours
from oop_games.core.reflection.plumbing import is_plumbing
from oop_games.monopoly import Board, Deck, Dice, Group, Monopoly, Player, Rules, Square, View
from oop_games.monopoly.state import Agenda
from oop_games.uml.objects import ObjectDiagram, object_diagram

SKIPS = (Agenda, View)
UNSEEN = (Agenda, Board, Deck, Dice, Group, Rules, "landings", "rents", "turns_played")
MOST_BOXES = 12


def classes(game: Monopoly, cast: list[type], involved: list[type]) -> list[type]:
    """The classes that took part, the student's own, and the parents of both."""
    core = [type(game), Player, Board, Square, type(game.state)]
    chosen = [*core, *involved, *filter(is_yours, cast)]
    parents = [parent for cls in chosen for parent in cls.__mro__]
    return [*chosen, *(cls for cls in parents if not (is_library(cls) or is_plumbing(cls)))]


def objects(game: Monopoly) -> ObjectDiagram:
    """The game, its players, and what is nearest to them. What changes is brought into view."""
    return object_diagram(game=game, exclude=UNSEEN, limit=MOST_BOXES)
