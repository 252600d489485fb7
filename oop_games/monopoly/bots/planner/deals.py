"""Searching for the swap that does me most good, with an eye on the swaps that it leads to."""

from collections.abc import Iterator
from enum import Enum, auto

from oop_games.monopoly.bots.planner.appraisal import Appraiser
from oop_games.monopoly.bots.planner.position import (
    Deal,
    Deeds,
    Estate,
    Position,
    in_order,
    loans_on,
    prices_of,
    resale_of,
    security_for,
)
from oop_games.monopoly.player import Player

SHORTLIST = 3  # swaps with each partner that are worked up into packages
MOST_EXTRAS = 6  # so that a person can still take in the offer
LOOKAHEAD = 2  # further swaps
BREADTH = 4  # of which so many are tried with each partner
TRUST = 0.95  # how much of the gain from a further swap counts, as it may never happen
WORTH_TAKING = 150  # of a partner's cash, in such a swap
SHORTFALL = 3  # how much each dollar that I could not pay counts against a package


class Record(Enum):
    """How my hard bargains have fared at this table, which decides what I risk on the next."""

    UNTRIED = auto()
    ACCEPTED = auto()
    REFUSED = auto()


class Dealer:
    """Finds deals that complete a set for both sides: a plain swap, or a package at list prices."""

    def __init__(self, appraiser: Appraiser, willing: list[Player], record: Record) -> None:
        self._appraiser = appraiser
        self._me, self._now = appraiser.me, appraiser.now
        self._willing = willing  # those with whom I count on further swaps
        self._record = record

    def best_deal(self, partners: list[Player], to_beat: float) -> Deal | None:
        """The best deal with any of these, if its merit is more than `to_beat`."""
        best = None
        for partner in partners:
            for deal in self._candidates(partner):
                if (merit := self._merit(deal, LOOKAHEAD)) > to_beat and self._is_sound(deal):
                    best, to_beat = deal, merit
        return best

    def _candidates(self, partner: Player) -> Iterator[Deal]:
        may_sell = self._record is not Record.REFUSED  # buildings, so that their set can be traded
        swaps = [
            _borrowing_first(swap, self._now[self._me].mortgaged)
            for swap in self._appraiser.swaps(self._now, partner)
            if _can_be_traded(swap.take) and _can_be_traded(swap.give, may_sell)
        ]
        for swap in sorted(swaps, key=self._merit, reverse=True)[:SHORTLIST]:
            yield swap
            package = self._best_package(swap)
            if not self._shortfall(package):
                yield package

    def _is_sound(self, deal: Deal) -> bool:
        """A full set only goes in a deal that pays by itself, whatever may or may not follow.

        Where my offers are taken, one with no buildings may also go for its list price.
        """
        costs_a_set = any(deed.group.owner is self._me for deed in deal.give)
        if not costs_a_set or self._merit(deal, 0) > 0:
            return True
        gives = prices_of(deal.give, self._now[self._me].mortgaged | deal.borrowed_on)
        gets = prices_of(deal.take, self._now[deal.partner].mortgaged) - deal.payment
        return self._record is Record.ACCEPTED and gets >= gives and not resale_of(deal.give)

    def _merit(self, deal: Deal, lookahead: int = 1) -> float:
        # Buildings are sold before the offer, at a loss, and it may then be refused.
        risk = 0 if self._record is Record.ACCEPTED else resale_of(deal.give)
        return self._outlook(deal.made_in(self._now, self._me), lookahead) - risk

    def _outlook(self, position: Position, lookahead: int) -> float:
        """The advantage of a position, with most of what so many more swaps would add."""
        best = advantage = self._appraiser.advantage(position)
        if lookahead:
            for deal in self._next_deals(position):
                best = max(best, self._outlook(deal.made_in(position, self._me), lookahead - 1))
        return advantage + TRUST * (best - advantage)

    def _next_deals(self, position: Position) -> Iterator[Deal]:
        """Each swap alone, and with enough of my spare deeds to bring in my partner's cash."""
        mine = position[self._me]
        for partner in self._willing:
            theirs = position[partner]
            for bare in self._appraiser.swaps(position, partner)[:BREADTH]:
                if resale_of(bare.give):
                    continue
                swap = _borrowing_first(bare, mine.mortgaged)
                owed = prices_of(swap.give, swap.give) - prices_of(swap.take, theirs.mortgaged)
                yield swap._replace(payment=-min(max(0, owed), theirs.cash))
                if theirs.cash - max(0, owed) > WORTH_TAKING:
                    yield from _with_spares(swap, owed, mine, theirs)

    def _best_package(self, swap: Deal) -> Deal:
        """A swap at list prices. Other deeds go in or come out, best first, while that helps."""

        def merit(deal: Deal) -> float:
            return self._merit(deal) - SHORTFALL * self._shortfall(deal)

        mine = self._now[self._me].deeds
        lots = self._lots(swap)
        most = len(swap.deeds) + MOST_EXTRAS
        best = self._at_list_prices(swap, swap.give, swap.take)
        while True:
            changed = [
                self._at_list_prices(swap, best.give ^ (lot & mine), best.take ^ (lot - mine))
                for lot in lots
                if len(best.deeds ^ lot) <= most
            ]
            better = max([best, *changed], key=merit)
            if better is best:
                return best
            best = better

    def _lots(self, swap: Deal) -> list[Deeds]:
        """What could be thrown in: one deed, or all that one of us holds of a group."""
        swapped = {deed.group for deed in swap.deeds}
        lots = []
        for player in (self._me, swap.partner):
            for deed in player.deeds:
                if deed.group not in swapped and deed.group.owner is None:
                    part = self._now[player].deeds.intersection(deed.group.deeds)
                    lots += [frozenset([deed]), part]
                elif deed.group not in swapped and deed.house_cost and player is self._me:
                    lots.append(frozenset(deed.group.deeds))
        return [lot for lot in dict.fromkeys(lots) if _can_be_traded(lot)]

    def _at_list_prices(self, swap: Deal, give: Deeds, take: Deeds) -> Deal:
        """The swap, grown to these deeds, with the cash that makes up the difference."""
        mine, theirs = self._now[self._me], self._now[swap.partner]
        borrowed_on = swap.borrowed_on
        payment = prices_of(take, theirs.mortgaged) - prices_of(give, mine.mortgaged | borrowed_on)
        # What my partner cannot pay me for the extras, the bank can lend me on them.
        for deed in in_order(give - mine.mortgaged - borrowed_on):
            if -payment - theirs.cash > deed.mortgage_value / 2:
                borrowed_on, payment = borrowed_on | {deed}, payment + deed.mortgage_value
        return Deal(swap.partner, give, take, max(payment, -theirs.cash), borrowed_on)

    def _shortfall(self, deal: Deal) -> int:
        """How much of the payment I could not find."""
        if deal.payment <= self._me.cash:
            return 0
        loans = loans_on(deal.borrowed_on | security_for(self._me, deal.give, deal.take))
        return max(0, deal.payment - self._me.cash - loans)


def can_swap_with(me: Player, partner: Player) -> bool:
    """A quick look, which saves a search in most turns. Could we both complete a set?"""
    split = whole = 0
    for group in {deed.group for deed in me.deeds if deed.house_cost}:
        whole += group.owner is me
        split += {deed.owner for deed in group.deeds} == {me, partner}
    return split > 0 and split + whole > 1


def _with_spares(swap: Deal, owed: int, mine: Estate, theirs: Estate) -> Iterator[Deal]:
    """A swap in which I am `owed` something, with deeds added until that is all of their cash."""
    between_us, give = mine.deeds | theirs.deeds, swap.give
    for deed in in_order(mine.deeds):
        makes_a_set = deed.house_cost and between_us.issuperset(deed.group.deeds)
        if owed < theirs.cash and not makes_a_set:
            give, owed = give | {deed}, owed + prices_of(frozenset([deed]), mine.mortgaged)
    if owed > 0:
        yield swap._replace(give=give, payment=-min(owed, theirs.cash))


def _borrowing_first(swap: Deal, mortgaged: Deeds) -> Deal:
    """I keep the loan on the set that I give, and my partner must repay it before building."""
    return swap._replace(borrowed_on=swap.give - mortgaged)


def _can_be_traded(deeds: Deeds, may_sell: bool = False) -> bool:
    return not any(deed.turrets or (deed.buildings and not may_sell) for deed in deeds)
