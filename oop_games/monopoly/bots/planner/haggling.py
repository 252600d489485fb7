"""Offers that share the gain equally, for a partner who wants more than a set or a list price."""

from bisect import bisect_left

from oop_games.monopoly.bots.planner.appraisal import Appraiser
from oop_games.monopoly.bots.planner.position import NO_DEEDS, Deal, Estate, prices_of
from oop_games.monopoly.bots.view import View
from oop_games.monopoly.player import Player

MARGIN = 25  # the least advantage that is worth a trade
PATIENCE = 6  # rounds between two such offers to one player
TIRED = 150  # the round from which I ask only a tenth as often
MOST_IDEAS = 3  # that are priced for each offer
STEP = 10  # cash is offered in round sums


def fair_offer(view: View, refusers: list[Player]) -> Deal | None:
    """A purchase, or a swap with one who has refused a harder one. Each rival has their round."""
    place = view.round % (PATIENCE if view.round < TIRED else 10 * PATIENCE)
    if place >= len(view.opponents):
        return None
    partner, mine = view.opponents[place], Appraiser(view, fair=True)

    def advantage(deal: Deal) -> float:
        return mine.advantage(deal.made_in(mine.now, view.me))

    affordable = [deal for deal in _purchases(view.me, partner) if deal.payment <= view.me.cash]
    ideas = [deal for deal in affordable if advantage(deal) > MARGIN]
    if partner in refusers:
        swaps = mine.swaps(mine.now, partner)
        ideas += [swap for swap in swaps if not any(deed.group.owner for deed in swap.give)]
    for idea in sorted(ideas, key=advantage, reverse=True)[:MOST_IDEAS]:
        deal = on_even_terms(view, mine, idea)
        # Cash alone, and below the list price, would only annoy.
        if deal and (deal.give or deal.payment >= idea.payment) and view.allows(deal.as_offer()):
            return deal
    return None


def on_even_terms(view: View, mine: Appraiser, deal: Deal) -> Deal | None:
    """The same deeds, with the cash that shares the gain. None if that does not suit us both."""
    theirs = Appraiser(view, deal.partner, fair=True)

    def gains(payment: int) -> tuple[float, float]:
        position = deal._replace(payment=payment).made_in(mine.now, view.me)
        return mine.advantage(position), theirs.advantage(position)

    def their_lead(payment: int) -> float:
        my_gain, their_gain = gains(payment)
        return their_gain - my_gain

    payments = range(-(deal.partner.cash // STEP) * STEP, view.me.cash + 1, STEP)
    payment = payments[min(bisect_left(payments, 0.0, key=their_lead), len(payments) - 1)]
    return deal._replace(payment=payment) if min(gains(payment)) > MARGIN else None


def _purchases(me: Player, partner: Player) -> list[Deal]:
    """Buying what my partner holds of each group that I have begun, at its list price."""
    theirs = Estate.of(partner)
    parts = [theirs.deeds.intersection(deed.group.deeds) for deed in me.deeds]
    return [
        Deal(partner, NO_DEEDS, part, prices_of(part, theirs.mortgaged))
        for part in dict.fromkeys(parts)
        if part
    ]
