"""Thinking up trades that are good for me, and that the other side has a reason to take."""

from collections.abc import Iterator
from dataclasses import replace

from oop_games.monopoly.addons.trading import Bundle, OfferTrade
from oop_games.monopoly.bots.planner.appraisal import Appraiser
from oop_games.monopoly.bots.swaps import face_value, held_by, set_swaps
from oop_games.monopoly.bots.view import View

MARGIN = 25  # the least advantage that is worth a trade
STEP = 10  # cash is offered in round sums


def swap_offers(view: View, appraiser: Appraiser) -> Iterator[OfferTrade]:
    """Each swap that completes a set on both sides, on a few different terms."""
    for swap in set_swaps(view):
        difference = face_value(swap.give.deeds) - face_value(swap.take.deeds)
        yield with_cash(view, swap, -max(0, difference))
        yield on_even_terms(view, appraiser, swap)


def cash_offers(view: View, appraiser: Appraiser) -> Iterator[OfferTrade]:
    """Offers to buy an opponent's part of a set of which I hold at least as much."""
    for group in dict.fromkeys(deed.group for deed in view.me.deeds):
        if group.owner is not None or group.has_buildings:
            continue
        for partner in dict.fromkeys(deed.owner for deed in group.deeds):
            if partner is not None and partner is not view.me:
                wanted = held_by(partner, group)
                offer = OfferTrade(partner, take=Bundle(deeds=wanted))
                offer = on_even_terms(view, appraiser, offer)
                if offer.give.cash >= face_value(wanted):  # any less would only annoy
                    yield offer


def on_even_terms(view: View, appraiser: Appraiser, offer: OfferTrade) -> OfferTrade:
    """The same deeds, with the cash that shares the gain equally, as far as it can be paid."""
    give, take = replace(offer.give, cash=0), replace(offer.take, cash=0)
    lead = appraiser.gain(view.me, take, give) - appraiser.gain(offer.partner, give, take)
    return with_cash(view, offer, STEP * round(lead / 2 / STEP))


def with_cash(view: View, offer: OfferTrade, payment: int) -> OfferTrade:
    """The same deeds, with a payment from me, or to me if it is negative."""
    give = replace(offer.give, cash=min(max(0, payment), view.me.cash))
    take = replace(offer.take, cash=min(max(0, -payment), offer.partner.cash))
    return OfferTrade(offer.partner, give, take)


def best_of(appraiser: Appraiser, offers: list[OfferTrade]) -> OfferTrade | None:
    """The offer that gains me most, if it gains enough."""
    gains = [appraiser.advantage(offer.partner, offer.give, offer.take) for offer in offers]
    return offers[gains.index(max(gains))] if gains and max(gains) >= MARGIN else None
