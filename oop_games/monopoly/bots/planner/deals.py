"""Thinking up trades that are good for me, and that the other side has a reason to take."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from oop_games.monopoly.addons.trading import Bundle, OfferTrade
from oop_games.monopoly.bots.planner.appraisal import Appraiser
from oop_games.monopoly.bots.swaps import face_value, part_of
from oop_games.monopoly.bots.view import View
from oop_games.monopoly.properties import Property

MARGIN = 25  # the least advantage that is worth a trade
MOST_EXTRAS = 4  # so that a person can still take in the offer
SHORTFALL = 3  # how much each dollar that I could not pay counts against a package
STEP = 10  # cash is offered in round sums


def plain_offers(view: View, appraiser: Appraiser, swaps: list[OfferTrade]) -> Iterator[OfferTrade]:
    """Each swap as it is, and as a package at printed prices."""
    for swap in swaps:
        yield swap
        yield best_package(view, appraiser, swap)


def best_package(view: View, appraiser: Appraiser, swap: OfferTrade) -> OfferTrade:
    """A swap at printed prices. Other deeds are thrown in, best first, while that helps."""

    def merit(offer: OfferTrade) -> float:
        unpaid = max(0, face_value(offer.take) - face_value(offer.give))
        return appraiser.advantage(offer.partner, offer.give, offer.take) - SHORTFALL * unpaid

    package = at_printed_prices(view, swap)
    while True:
        larger = (_with_deeds(view, package, lot) for lot in _lots(view, swap, package))
        best = max([package, *larger], key=merit)
        if best is package:
            return package if face_value(package.give) >= face_value(package.take) else swap
        package = best


def _lots(view: View, swap: OfferTrade, package: OfferTrade) -> Iterator[tuple[Property, ...]]:
    """What could still be thrown in: one deed, or all that one of us holds of a set."""
    included = (*package.give.deeds, *package.take.deeds)
    room = MOST_EXTRAS + len(swap.give.deeds) + len(swap.take.deeds) - len(included)
    swapped = {deed.group for deed in (*swap.give.deeds, *swap.take.deeds)}
    for player in (view.me, swap.partner):
        free = [
            deed
            for deed in player.deeds
            if not (deed in included or deed.group in swapped or deed.group.owner)
            and not (deed.turrets or deed.buildings)
        ]
        lots = [(deed,) for deed in free] + [part_of(deed.group, free).deeds for deed in free]
        yield from (lot for lot in dict.fromkeys(lots) if len(lot) <= room)


def _with_deeds(view: View, offer: OfferTrade, lot: tuple[Property, ...]) -> OfferTrade:
    give, take = offer.give.deeds, offer.take.deeds
    give, take = (give + lot, take) if lot[0].owner is view.me else (give, take + lot)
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


def to_mortgage_first(offer: OfferTrade) -> list[Property]:
    """A plain set for a set ignores prices, so I can borrow on my side of it and keep the cash."""
    sides = (offer.give, offer.take)
    if any(side.cash or len({deed.group for deed in side.deeds}) != 1 for side in sides):
        return []
    return [deed for deed in offer.give.deeds if not deed.is_mortgaged]


def best_of(
    appraiser: Appraiser, offers: Iterable[OfferTrade], to_beat: float = MARGIN
) -> OfferTrade | None:
    """The offer that gains me most, if it gains enough."""
    best = None
    for offer in offers:
        loan = sum(deed.mortgage_value for deed in to_mortgage_first(offer))
        take = replace(offer.take, cash=offer.take.cash + loan)
        if (advantage := appraiser.advantage(offer.partner, offer.give, take)) > to_beat:
            best, to_beat = offer, advantage
    return best
