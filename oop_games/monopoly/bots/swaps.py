"""Finding the trades that complete a colour set."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import permutations

from oop_games.monopoly.addons.trading import Bundle, OfferTrade
from oop_games.monopoly.bots.view import View
from oop_games.monopoly.player import Player
from oop_games.monopoly.properties import Group, Property


def set_swaps(view: View) -> tuple[OfferTrade, ...]:
    """Every swap of deeds, with no cash, that leaves both sides with a new colour set."""
    mine = tuple(view.me.deeds)
    swaps: tuple[OfferTrade, ...] = ()
    for partner in view.opponents:
        swaps += _swaps_between(mine, tuple(partner.deeds), partner)
    return swaps


# Bots ask in every turn, and deeds seldom change hands.
@lru_cache(maxsize=64)
def _swaps_between(
    mine: tuple[Property, ...], theirs: tuple[Property, ...], partner: Player
) -> tuple[OfferTrade, ...]:
    both, their_groups = {*mine, *theirs}, {deed.group for deed in theirs}
    shared = [
        group
        for group in dict.fromkeys(deed.group for deed in mine)
        if group in their_groups and is_colour_set(group) and both.issuperset(group.deeds)
    ]
    return tuple(
        OfferTrade(partner, give=part_of(for_them, mine), take=part_of(for_me, theirs))
        for for_me, for_them in permutations(shared, 2)
    )


def sets_completed(player: Player, gets: Bundle, gives: Bundle) -> list[Group]:
    """The colour sets that a trade would complete for a player."""
    deeds = {*player.deeds, *gets.deeds} - {*gives.deeds}
    groups = dict.fromkeys(deed.group for deed in gets.deeds)
    return [group for group in groups if is_colour_set(group) and deeds.issuperset(group.deeds)]


def is_colour_set(group: Group) -> bool:
    """Can it be built on? The railroads and the utilities cannot."""
    return group.deeds[0].house_cost > 0


def part_of(group: Group, deeds: Iterable[Property]) -> Bundle:
    """Those of the deeds that belong to a set."""
    return Bundle(deeds=tuple(deed for deed in deeds if deed.group is group))


def face_value(bundle: Bundle) -> int:
    """The cash and the printed prices, less any mortgages."""
    return bundle.cash + sum(deed.worth() for deed in bundle.deeds)
