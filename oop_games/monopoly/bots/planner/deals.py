"""Thinking up trades that are good for me, and that the other side has a reason to take."""

from collections.abc import Iterable, Iterator
from math import inf

from oop_games.monopoly.addons.trading import Bundle, OfferTrade
from oop_games.monopoly.bots.planner.appraisal import Appraiser
from oop_games.monopoly.bots.swaps import face_value, part_of
from oop_games.monopoly.bots.view import View
from oop_games.monopoly.properties import Property

MARGIN = 25  # the least advantage that is worth a trade
MOST_EXTRAS = 4  # so that a person can still take in the offer
STEP = 10  # cash is offered in round sums


def plain_offers(view: View, appraiser: Appraiser, swaps: list[OfferTrade]) -> Iterator[OfferTrade]:
    """The swaps as they are, and the best of them as a package at printed prices."""
    yield from swaps
    if best := best_of(appraiser, swaps, to_beat=-inf):
        yield best_package(view, appraiser, best)


def best_package(view: View, appraiser: Appraiser, swap: OfferTrade) -> OfferTrade:
    """A swap at printed prices, with the few other deeds thrown in that do most for me."""

    def merit(offer: OfferTrade) -> float:
        if face_value(offer.take) > face_value(offer.give):  # I could not pay the difference
            return -inf
        return appraiser.advantage(offer.partner, offer.give, offer.take)

    swapped = {deed.group for deed in (*swap.give.deeds, *swap.take.deeds)}
    extras = [
        deed
        for deed in (*swap.partner.deeds, *view.me.deeds)
        if not (deed.group in swapped or deed.group.owner or deed.turrets or deed.buildings)
    ]
    package = at_printed_prices(view, swap)
    extras.sort(key=lambda deed: merit(_with_deed(view, package, deed)), reverse=True)
    best = merit(package)
    for deed in extras[:MOST_EXTRAS]:
        larger = _with_deed(view, package, deed)
        if (gain := merit(larger)) > best:
            package, best = larger, gain
    return package


def _with_deed(view: View, offer: OfferTrade, deed: Property) -> OfferTrade:
    give, take = offer.give.deeds, offer.take.deeds
    give, take = ((*give, deed), take) if deed.owner is view.me else (give, (*take, deed))
    return at_printed_prices(
        view, OfferTrade(offer.partner, Bundle(deeds=give), Bundle(deeds=take))
    )


def at_printed_prices(view: View, offer: OfferTrade) -> OfferTrade:
    """The same deeds, with the cash that makes up the difference, as far as it can be paid."""
    difference = sum(d.worth() for d in offer.take.deeds) - sum(d.worth() for d in offer.give.deeds)
    return with_cash(view, offer, difference)


def cash_offers(view: View, appraiser: Appraiser) -> Iterator[OfferTrade]:
    """Offers to buy more of one of my sets. A different set each round, so as not to pester."""
    groups = list(view.board.groups.values())
    group = groups[view.round % len(groups)]
    holders = dict.fromkeys(deed.owner for deed in group.deeds)
    for partner in view.opponents if view.me in holders else []:
        wanted = part_of(group, partner.deeds)
        if wanted.deeds:
            offer = on_even_terms(view, appraiser, OfferTrade(partner, take=wanted))
            if offer.give.cash >= face_value(offer.take):  # any less would only annoy
                yield offer


def on_even_terms(view: View, appraiser: Appraiser, offer: OfferTrade) -> OfferTrade:
    """The same deeds, with the cash that shares the gain equally, as far as it can be paid."""
    give, take = Bundle(deeds=offer.give.deeds), Bundle(deeds=offer.take.deeds)
    lead = appraiser.gain(view.me, take, give) - appraiser.gain(offer.partner, give, take)
    return with_cash(view, offer, STEP * round(lead / 2 / STEP))


def with_cash(view: View, offer: OfferTrade, payment: int) -> OfferTrade:
    """The same deeds, with a payment from me, or to me if it is negative."""
    give = Bundle(deeds=offer.give.deeds, cash=min(max(0, payment), view.me.cash))
    take = Bundle(deeds=offer.take.deeds, cash=min(max(0, -payment), offer.partner.cash))
    return OfferTrade(offer.partner, give, take)


def best_of(
    appraiser: Appraiser, offers: Iterable[OfferTrade], to_beat: float = MARGIN
) -> OfferTrade | None:
    """The offer that gains me most, if it gains enough."""
    best = None
    for offer in offers:
        if (advantage := appraiser.advantage(offer.partner, offer.give, offer.take)) > to_beat:
            best, to_beat = offer, advantage
    return best
