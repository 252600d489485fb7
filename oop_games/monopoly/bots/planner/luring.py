"""Getting a rival to pay for a deed that I can do without.

A rival who is short of cash must let the next street go to auction, where I can buy it. And a
street of a colour that we split anyway comes to me free in a swap.
"""

from itertools import combinations, cycle
from math import exp
from typing import NamedTuple

from oop_games.monopoly.bots.bot import usual_bid
from oop_games.monopoly.bots.planner.deals import splits_with
from oop_games.monopoly.bots.planner.prospects import Prospects
from oop_games.monopoly.bots.view import View
from oop_games.monopoly.player import Player
from oop_games.monopoly.properties import Property, Railroad, Utility

# What I gain or lose, in points, when a deed goes to a rival and not to me.
SHARED_COLOUR = 140  # the two of us hold the rest of it
OPENS_A_SWAP = 45  # it would complete my set, but gives us a second colour to split
UTILITY = -5
RAILROAD, PER_RAILROAD_OF_MINE = -125, -170
LOST_COLOUR = -125  # two rivals hold part of it, so it is no set for me
OTHER_DEED = -355
COMPLETES_THEIR_SET = -190
RIVALS_SWAP = -725  # two rivals become certain of a swap
PER_DOLLAR_PAID, PER_DOLLAR_OFF = -0.45, -2.25  # a dear deed, or a bargain, is harder to let go
BROKE, PER_UNSOLD_STREET = 1050, 50  # the rival goes from rich to penniless
COMFORT = 800  # dollars, which make a rival about a third as hard up as a penniless one


class Lure(NamedTuple):
    """A bid, or None for dropping out, after which `buyer` should win the auction."""

    bid: int | None
    buyer: Player


def best_lure(
    view: View, deed: Property, bidders: list[Player], leader: Player | None, high_bid: int
) -> Lure | None:
    """None if I would rather own the deed. The `bidders` are my rivals, in their order."""
    if not (view.rules.auctions and view.rules.trading and view.rules.houses and bidders):
        return None
    top = max(_usual_limit(rival, deed) for rival in bidders)
    buyers = [rival for rival in bidders if _usual_limit(rival, deed) == top]
    gains = {buyer: _gain(view, deed, buyer, max(top, high_bid)) for buyer in buyers}
    for buyer in sorted(buyers, key=gains.__getitem__, reverse=True):
        if gains[buyer] <= 0:
            break
        # If nobody takes the bait, I have the deed for less than its price.
        for bid in range(min(top - 1, view.me.cash), high_bid, -1):
            if _winner(deed, bidders, view.me, bid) is buyer:
                return Lure(bid, buyer)
        if leader and _winner(deed, bidders, leader, high_bid) is buyer:
            return Lure(None, buyer)
    return None


def _usual_limit(rival: Player, deed: Property) -> int:
    return min(rival.cash, deed.price)


def _winner(deed: Property, bidders: list[Player], leader: Player, high_bid: int) -> Player:
    """Who wins without me, if everybody bids in the usual steps up to the price."""
    rivals = cycle(bidders)
    while any(_usual_limit(rival, deed) > high_bid for rival in bidders if rival is not leader):
        rival = next(rivals)
        if rival is not leader and (bid := usual_bid(_usual_limit(rival, deed), high_bid)):
            leader, high_bid = rival, bid
    return leader


def _gain(view: View, deed: Property, buyer: Player, paid: int) -> float:
    unsold = sum(d.owner is None and d is not deed for d in view.board.deeds if d.house_cost)
    harder_up = exp(-max(0, buyer.cash - paid) / COMFORT) - exp(-buyer.cash / COMFORT)
    return (
        _gain_on_deed(view.me, deed, buyer)
        + (BROKE + PER_UNSOLD_STREET * unsold) * harder_up
        + PER_DOLLAR_PAID * min(paid, deed.price)
        + PER_DOLLAR_OFF * (deed.price - paid)
        + RIVALS_SWAP * _added_threat(view, deed, buyer)
    )


def _gain_on_deed(me: Player, deed: Property, buyer: Player) -> int:
    if isinstance(deed, Utility):
        return UTILITY
    if isinstance(deed, Railroad):
        return RAILROAD + PER_RAILROAD_OF_MINE * deed.group.count_owned_by(me)
    owners = {other.owner for other in deed.group.deeds if other is not deed}
    if not deed.house_cost:
        return OTHER_DEED
    if owners == {buyer}:
        return OTHER_DEED + COMPLETES_THEIR_SET
    if owners - {None} == {me, buyer}:
        return SHARED_COLOUR
    if len(owners - {None, me}) > 1:
        return LOST_COLOUR
    has_a_set = any(other.house_cost and other.group.owner is me for other in me.deeds)
    if owners == {me} and splits_with(me, buyer) and not has_a_set:
        return OPENS_A_SWAP
    return OTHER_DEED


def _added_threat(view: View, deed: Property, buyer: Player) -> float:
    """How much likelier a swap between two rivals becomes than if the deed were mine."""
    prospects = Prospects(view, going=deed)
    without = {rival: frozenset(rival.deeds) for rival in view.opponents}
    with_it = without | {buyer: without[buyer] | {deed}}
    return sum(
        prospects.between(with_it[one], with_it[other]).swap
        - prospects.between(without[one], without[other]).swap
        for one, other in combinations(without, 2)
    )
