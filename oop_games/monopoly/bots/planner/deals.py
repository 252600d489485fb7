"""The planner's two kinds of offer: a bargain at printed prices, and even terms."""

from bisect import bisect_left
from math import inf

from oop_games.monopoly.addons.trading import Bundle, OfferTrade
from oop_games.monopoly.bots.planner.appraisal import Appraiser
from oop_games.monopoly.bots.swaps import holder_of_the_rest, part_of
from oop_games.monopoly.bots.view import View
from oop_games.monopoly.player import Player
from oop_games.monopoly.properties import Property

MARGIN = 25  # dollars: a smaller gain is not worth anybody's time
STEP = 10  # cash is offered in round sums

Deeds = tuple[Property, ...]


def swaps(view: View, partners: list[Player]) -> list[OfferTrade]:
    """Each exchange that completes a set for both. I may give one set for another."""
    me = view.me
    groups = dict.fromkeys(deed.group for deed in me.deeds if deed.house_cost)
    holders = {group: holder_of_the_rest(group, me) for group in groups}
    offers = [
        OfferTrade(partner, part_of(gift, me.deeds), part_of(wanted, partner.deeds))
        for wanted, partner in holders.items()
        if partner is not None and partner in partners
        for gift in groups
        if gift is not wanted and (holders[gift] is partner or gift.owner is me)
    ]
    return [offer for offer in offers if _is_possible(offer, me)]


def purchases(view: View, partner: Player) -> list[OfferTrade]:
    """A request for the rest of each group that I split with a partner, with no price yet."""
    groups = dict.fromkeys(deed.group for deed in view.me.deeds)
    split = [group for group in groups if holder_of_the_rest(group, view.me) is partner]
    return [OfferTrade(partner, take=part_of(group, partner.deeds)) for group in split]


def best_bargain(view: View, partners: list[Player]) -> OfferTrade | None:
    """The swap that does me most good, either plain or with extras at their printed prices."""
    plain = swaps(view, partners)
    if not plain:
        return None
    appraiser = Appraiser(view)
    offers = [*plain, *(_with_extras(appraiser, swap) for swap in plain)]
    best = max(offers, key=lambda offer: _merit(appraiser, offer))
    return best if _merit(appraiser, best) > MARGIN else None


def on_even_terms(appraiser: Appraiser, idea: OfferTrade) -> OfferTrade | None:
    """The same deeds, with the least cash that lets my partner gain as much as I do."""
    me, partner = appraiser.view.me, idea.partner

    def priced(payment: int) -> OfferTrade:
        return _with_payment(partner, idea.give.deeds, idea.take.deeds, payment)

    def is_enough(payment: int) -> bool:
        offer = priced(payment)
        theirs = appraiser.gain(partner, offer.give, offer.take)
        return theirs >= appraiser.gain(me, offer.take, offer.give)

    payments = range(-(partner.cash // STEP) * STEP, me.cash + 1, STEP)
    first = bisect_left(payments, True, key=is_enough)  # a binary search
    if first == len(payments):
        return None
    offer = priced(payments[first])
    return offer if appraiser.gain(me, offer.take, offer.give) > MARGIN else None


def _with_extras(appraiser: Appraiser, swap: OfferTrade) -> OfferTrade:
    """Try each other deed of ours in the swap, and leave it in if that improves the deal."""
    me, partner = appraiser.view.me, swap.partner
    swapped = (swap.give.deeds[0].group, swap.take.deeds[0].group)
    best = _at_printed_prices(partner, swap.give.deeds, swap.take.deeds)
    best_merit = _merit(appraiser, best)
    for deed in [*partner.deeds, *me.deeds]:
        if deed.group in swapped or deed.group.owner:
            continue
        if deed.owner is me:
            offer = _at_printed_prices(partner, (*best.give.deeds, deed), best.take.deeds)
        else:
            offer = _at_printed_prices(partner, best.give.deeds, (*best.take.deeds, deed))
        if (merit := _merit(appraiser, offer)) > best_merit:
            best, best_merit = offer, merit
    return best


def _merit(appraiser: Appraiser, offer: OfferTrade) -> float:
    if not _is_possible(offer, appraiser.view.me):
        return -inf
    return appraiser.advantage(offer.partner, offer.give, offer.take)


def _is_possible(offer: OfferTrade, me: Player) -> bool:
    """Could it be made on my turn? `view.allows` would say no to all while I answer an offer."""
    deeds = (*offer.give.deeds, *offer.take.deeds)
    return offer.give.cash <= me.cash and not any(d.turrets or d.group.has_buildings for d in deeds)


def _at_printed_prices(partner: Player, give: Deeds, take: Deeds) -> OfferTrade:
    """Cash makes up the difference, as far as my partner has any."""
    owed = sum(deed.worth() for deed in take) - sum(deed.worth() for deed in give)
    return _with_payment(partner, give, take, max(owed, -partner.cash))


def _with_payment(partner: Player, give: Deeds, take: Deeds, payment: int) -> OfferTrade:
    """A negative payment comes to me."""
    mine, theirs = max(0, payment), max(0, -payment)
    return OfferTrade(partner, Bundle(deeds=give, cash=mine), Bundle(deeds=take, cash=theirs))
