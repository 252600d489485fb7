"""Finding the trades that complete a colour set."""

from collections.abc import Iterable
from itertools import permutations

from oop_games.monopoly.addons.trading import Bundle, OfferTrade
from oop_games.monopoly.bots.view import View
from oop_games.monopoly.player import Player
from oop_games.monopoly.properties import Group, Property


def set_swaps(view: View) -> list[OfferTrade]:
    """Every swap of deeds, with no cash, that leaves both sides with a new colour set."""
    shared = shared_sets(view)
    swaps = []
    for (partner, mine), (other, theirs) in permutations(shared, 2):
        if other is partner:
            give, take = held_by(view.me, theirs), held_by(partner, mine)
            swaps.append(OfferTrade(partner, Bundle(deeds=give), Bundle(deeds=take)))
    return swaps


def shared_sets(view: View) -> list[tuple[Player, Group]]:
    """Each colour set that I hold between me and one other player, with that player."""
    shared = []
    for group in view.board.groups.values():
        holders = {deed.owner for deed in group.deeds}
        if len(holders) == 2 and view.me in holders and is_colour_set(group):
            (partner,) = holders - {view.me}
            if partner is not None:
                shared.append((partner, group))
    return shared


def sets_completed(player: Player, gets: Bundle, gives: Bundle) -> list[Group]:
    """The colour sets that a trade would complete for a player."""
    deeds = {*player.deeds, *gets.deeds} - {*gives.deeds}
    groups = dict.fromkeys(deed.group for deed in gets.deeds)
    return [group for group in groups if is_colour_set(group) and deeds.issuperset(group.deeds)]


def is_colour_set(group: Group) -> bool:
    """Can it be built on? The railroads and the utilities cannot."""
    return group.deeds[0].house_cost > 0


def held_by(player: Player, group: Group) -> tuple[Property, ...]:
    """A player's part of a set."""
    return tuple(deed for deed in group.deeds if deed.owner is player)


def face_value(deeds: Iterable[Property]) -> int:
    """The printed prices, less any mortgages."""
    return sum(deed.worth() for deed in deeds)
