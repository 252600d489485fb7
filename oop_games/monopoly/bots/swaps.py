"""Finding the trades that complete a colour set."""

from collections.abc import Iterable
from itertools import permutations

from oop_games.monopoly.addons.trading import Bundle, OfferTrade
from oop_games.monopoly.bots.view import View
from oop_games.monopoly.player import Player
from oop_games.monopoly.properties import Group, Property


def set_swaps(view: View) -> list[OfferTrade]:
    """Every swap of deeds, with no cash, that leaves both sides with a new colour set."""
    partners = view.me._partners
    if len({*partners.values()}) == len(partners):  # no two sets are split with the same player
        return []
    return [swap for partner in view.opponents for swap in _swaps_with(partner, view.me)]


def _swaps_with(partner: Player, me: Player) -> list[OfferTrade]:
    groups = dict.fromkeys(deed.group for deed in me.deeds)
    shared = [group for group in groups if me._partners.get(group) is partner]
    return [
        OfferTrade(partner, give=part_of(for_them, me.deeds), take=part_of(for_me, partner.deeds))
        for for_me, for_them in permutations(shared, 2)
    ]


def sets_completed(player: Player, gets: Bundle, gives: Bundle) -> list[Group]:
    """The colour sets that a trade would complete for a player."""
    deeds = {*player.deeds, *gets.deeds} - {*gives.deeds}
    groups = dict.fromkeys(deed.group for deed in gets.deeds)
    return [group for group in groups if group.is_colour_set and deeds.issuperset(group.deeds)]


def part_of(group: Group, deeds: Iterable[Property]) -> Bundle:
    """Those of the deeds that belong to a set."""
    return Bundle(deeds=tuple(deed for deed in deeds if deed.group is group))


def face_value(bundle: Bundle) -> int:
    """The cash and the printed prices, less any mortgages."""
    return bundle.cash + sum(deed.worth() for deed in bundle.deeds)
