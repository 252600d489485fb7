"""What the X-ray shows of Monopoly. All of it at once would be too small to read."""

from oop_games.core.reflection.origin import is_library, is_ours, is_yours
from oop_games.core.reflection.plumbing import is_plumbing
from oop_games.monopoly import (
    Board,
    Bundle,
    Deck,
    Dice,
    Fighting,
    Group,
    Monopoly,
    Player,
    Property,
    Rules,
    Square,
    View,
)
from oop_games.monopoly.addons.houses import HouseRules
from oop_games.monopoly.state import Agenda
from oop_games.uml.objects import ObjectDiagram, object_diagram

GETTERS = [
    name
    for cls in (Monopoly, Player, Property, Board, Fighting)
    for name, member in vars(cls).items()
    if isinstance(member, property)
]
BOOKKEEPING = ["of", "is_over", "active_players", "still_stands", "can_pay", "pause", "roll_die"]
# A bot asks these of every deed on the board before it makes one move.
SURVEYING = ["rent", "_rent_with", "charges", "worth", "net_worth", "raisable"]
UNSEEN: list[type | str] = [Agenda, Board, Deck, Dice, Group, Rules]
UNSEEN += ["landings", "rents", "turns_played", "bot_moves", "offers", "moves"]
MOST_BOXES = 12


def skips(game: Monopoly) -> list[type | str]:
    """The calls that would bury the story of the next move."""
    skipped: list[type | str] = [Agenda, Group, View, *GETTERS, *BOOKKEEPING]
    bot = game.state.player.bot
    if bot is not None:
        skipped += [Bundle, HouseRules, "Appraiser", "actions", "open_actions", *SURVEYING]
        ours = filter(is_ours, type(bot).__mro__)
        skipped += [name for cls in ours for name in vars(cls) if name[0] == "_" != name[1]]
    return skipped


def classes(game: Monopoly, cast: list[type], involved: list[type]) -> list[type]:
    """The classes that took part, the student's own, and the parents of both."""
    core = [type(game), Player, Board, Square, type(game.state)]
    chosen = [*core, *involved, *filter(is_yours, cast)]
    parents = [parent for cls in chosen for parent in cls.__mro__]
    return [*chosen, *(cls for cls in parents if not (is_library(cls) or is_plumbing(cls)))]


def objects(game: Monopoly) -> ObjectDiagram:
    """The game, its players, and what is nearest to them. What changes is brought into view."""
    return object_diagram(game=game, exclude=UNSEEN, limit=MOST_BOXES)
