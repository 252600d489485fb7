"""Finding the trades that complete a colour set."""

from collections.abc import Iterable
from itertools import permutations

from oop_games.monopoly.addons.trading import Bundle, OfferTrade
from oop_games.monopoly.bots.view import View
from oop_games.monopoly.player import Player
from oop_games.monopoly.properties import Group, Property


def set_swaps(view: View) -> list[OfferTrade]:
    """Every swap of deeds, with no cash, that leaves both sides with a new colour set."""
    me = view.me
    groups = {deed.group: None for deed in me.deeds if deed.house_cost and not deed.group.owner}
    if len(groups) < 2:
        return []
    split = [(group, partner) for group in groups if (partner := holder_of_the_rest(group, me))]
    pairs = [(a, b, one) for (a, one), (b, other) in permutations(split, 2) if one is other]
    if not pairs:
        return []
    return [
        OfferTrade(partner, give=part_of(for_them, me.deeds), take=part_of(for_me, partner.deeds))
        for opponent in view.opponents
        for for_me, for_them, partner in pairs
        if partner is opponent
    ]


def holder_of_the_rest(group: Group, me: Player) -> Player | None:
    """The one player who holds every deed of this set that I do not, if there is one."""
    holder = None
    for deed in group.deeds:
        owner = deed.owner
        if owner is me:
            continue
        if owner is None or (holder is not None and holder is not owner):
            return None
        holder = owner
    return holder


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
