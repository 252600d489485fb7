"""Getting a rival to pay for a deed that I can do without.

A rival who is short of cash must let the next street go to auction, where I can buy it. And a
swap for a colour that we split costs me no more if they hold two of its streets than one.
"""

from itertools import combinations, cycle
from math import exp
from typing import NamedTuple

from oop_games.monopoly.addons.auctions import Bidding
from oop_games.monopoly.bots.bot import usual_bid
from oop_games.monopoly.bots.planner.prospects import Prospects
from oop_games.monopoly.bots.view import View
from oop_games.monopoly.player import Player
from oop_games.monopoly.properties import Property, Railroad, Utility

# Points for letting a rival have a deed. They are added up, and I do it if the sum is above zero.
SHARED_COLOUR = 140  # the two of us hold the rest of it
UTILITY = -5
RAILROAD, PER_RAILROAD_OF_MINE = -125, -170
LOST_COLOUR = -125  # two rivals hold part of it, so it is no set for me
OTHER_DEED = -355
COMPLETES_THEIR_SET = -190
RIVALS_SWAP = -725  # two rivals become certain of a swap
PER_DOLLAR_PAID, PER_DOLLAR_OFF = -0.45, -2.25  # a dear deed, or a bargain, is harder to let go
BROKE, PER_UNSOLD_STREET = 1050, 50  # the rival goes from rich to penniless
COMFORT = 800  # each time a rival has this many dollars more, they are about a third as hard up


class Lure(NamedTuple):
    """A bid, or None for dropping out, after which `buyer` should win and pay `price`."""

    bid: int | None
    buyer: Player
    price: int


def best_lure(view: View, deed: Property, high_bid: int, refusers: list[Player]) -> Lure | None:
    """For the auction that is on, or would follow if I declined. None if I would rather buy."""
    bidders, leader = view.opponents, None
    if isinstance(view.state, Bidding):
        bidders, leader = view.state.bidders[1:], view.state.leader
    if not (view.rules.auctions and view.rules.trading and view.rules.houses and bidders):
        return None
    top = max(_usual_limit(rival, deed) for rival in bidders)
    price = max(top, high_bid)
    buyers = [r for r in bidders if _usual_limit(r, deed) == top and r not in refusers]
    gains = {buyer: _gain(view, deed, buyer, price) for buyer in buyers}
    for buyer in sorted(buyers, key=gains.__getitem__, reverse=True):
        if gains[buyer] <= 0:
            break
        # Find my highest bid that leads there. If nobody tops it, I pay less than the price.
        for bid in range(min(top - 1, view.me.cash), high_bid, -1):
            if _outcome(deed, bidders, view.me, bid) == (buyer, price):
                return Lure(bid, buyer, price)
        if leader and _outcome(deed, bidders, leader, high_bid) == (buyer, price):
            return Lure(None, buyer, price)
    return None


def _usual_limit(rival: Player, deed: Property) -> int:
    return min(rival.cash, deed.price)


def _outcome(
    deed: Property, bidders: list[Player], leader: Player, high_bid: int
) -> tuple[Player, int]:
    """The winner and the price, if I bid no more and the others go up in the usual steps."""
    rivals = cycle(bidders)
    while any(_usual_limit(rival, deed) > high_bid for rival in bidders if rival is not leader):
        rival = next(rivals)
        if rival is not leader and (bid := usual_bid(_usual_limit(rival, deed), high_bid)):
            leader, high_bid = rival, bid
    return leader, high_bid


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
