"""How good a position is for me, in dollars.

Two things count: my earning power against my rivals', and my wealth against theirs. Both go by
ratios, which is what the logarithms are for: a first set matters far more than a third.
"""

from functools import cache
from itertools import combinations
from math import hypot, log
from typing import NamedTuple

from oop_games.monopoly.addons.trading import Offer
from oop_games.monopoly.bots.planner.earnings import BuildingPlan, income, return_on_houses
from oop_games.monopoly.bots.planner.odds import visits_ahead
from oop_games.monopoly.bots.planner.position import (
    Deal,
    Deeds,
    Estate,
    Position,
    in_order,
    loans_on,
    position_now,
)
from oop_games.monopoly.bots.planner.prospects import Prospects
from oop_games.monopoly.bots.view import View
from oop_games.monopoly.jail import FINE
from oop_games.monopoly.player import Player
from oop_games.monopoly.properties import Group, Property

# The weights in a score.
MY_WEALTH, RIVALS_CASH = 2.2, 1.1  # where earning power has 1
FAIR_RIVALRY = 0.45  # for the rivals' earning power, when I am ready to share a gain
LONG_GAME = 80  # rounds, after which I always am: nobody wins a game that never ends
STREET = 0.043  # for each street that I hold, since nobody can complete its set without me

# Earning power, on the scale of the dollars of rent that one roll by an opponent brings.
START = 8  # for me, and for my rivals together, with no deeds at all
SPLIT = 3.75  # for each colour that I split with one rival
THREAT = 8  # for a rival who can swap with another rival

# Dollars.
MY_CUSHION, RIVALS_CUSHION = 1500, 3000  # added to wealth, for the salaries still to come
MY_BILLS = 280  # what I expect to lose to bills before I can build with it
RIVALS_LOANS = 260  # what a rival is taken to add to their cash in order to build
SAVINGS, LATER = 550, 0.28  # a later addition to any building fund, and how much that counts

BARGAINING = 1.25  # any deed is worth this much of its price, as something to trade with


class Holding(NamedTuple):
    """Some deeds, summed up. The spare ones are those outside a full colour set."""

    worth: int  # spare deeds can be traded at their price, but a set is kept: its loan value
    debts: int
    debts_on_sets: int
    spare_loans: int  # still to be had
    spare_rent: float
    streets: int
    sets: tuple[Group, ...]
    parts: frozenset[Deeds]  # what is held of each of the other colours
    needs: frozenset[Deeds]  # and what is missing of each


class Appraiser:
    """Scores positions for one player. It remembers its sums, so make one for each decision."""

    def __init__(self, view: View, me: Player | None = None, *, fair: bool = False) -> None:
        self.me = me or view.me
        self.now = position_now(view)
        self.rivals = [player for player in self.now if player is not self.me]
        self._view = view
        self._rivalry = FAIR_RIVALRY if fair or view.round > LONG_GAME else 1
        self._groups = [(group, frozenset(group.deeds)) for group in view.board.groups.values()]
        self._prospects = Prospects(view)
        self._power, self._holding = cache(self._work_out_power), cache(self._sum_up)
        self._plan, self._spares = cache(self._make_plan), cache(_sum_up_spares)
        self._score_now = self._score(self.now, self._prospects)
        self._dollar = MY_WEALTH / self._my_wealth(self.now[self.me])  # what one adds to a score

    def advantage(self, position: Position, prospects: Prospects | None = None) -> float:
        """How much better than the present position this one is."""
        score = self._score(position, prospects or self._prospects)
        return (score - self._score_now) / self._dollar

    def advantage_of(self, offer: Offer) -> float:
        """How much better off I am if a trade is made. I may be on either side of it."""
        give, take = offer.give, offer.take
        payment = give.cash - take.cash
        deal = Deal(offer.partner, frozenset(give.deeds), frozenset(take.deeds), payment)
        cards = (len(take.cards) - len(give.cards)) * (1 if offer.proposer is self.me else -1)
        return self.advantage(deal.made_in(self.now, offer.proposer)) + FINE * cards

    def value_of(self, deed: Property) -> int:
        """The most that a deed is worth to me: its own earnings, and keeping it from others."""
        prospects = Prospects(self._view, going=deed)
        mine = self.advantage(self._handed_to(self.me, deed, 0), prospects)
        if deed.owner is not None:
            return round(mine)
        sales = [self._handed_to(rival, deed, deed.price) for rival in self.rivals]
        theirs = min(self.advantage(sale, prospects) for sale in sales)
        return round(max(mine - min(0, theirs), BARGAINING * deed.price))

    def swaps(self, position: Position, partner: Player) -> list[Deal]:
        """Each exchange that completes a set for both, likeliest first. I may give a whole set."""
        mine, theirs = self._held(position[self.me]), self._held(position[partner])
        wanted = mine.needs & theirs.parts
        if not wanted:
            return []
        gifts = [*(theirs.needs & mine.parts), *(frozenset(group.deeds) for group in mine.sets)]
        return [
            Deal(partner, give, take)
            for take in sorted(wanted, key=_rank, reverse=True)
            for give in sorted(gifts, key=_rank)
            if _colour(give) is not _colour(take)
        ]

    def _handed_to(self, player: Player, deed: Property, price: int) -> Position:
        position = {p: e._replace(deeds=e.deeds - {deed}) for p, e in self.now.items()}
        deeds, mortgaged, cash = position[player]
        return position | {player: Estate(deeds | {deed}, mortgaged, cash - price)}

    def _score(self, position: Position, prospects: Prospects) -> float:
        mine = position[self.me]
        my_power, their_cash = START + self._power(self.me, mine), RIVALS_CUSHION
        their_power = {}
        for rival in self.rivals:
            theirs = position[rival]
            my_power += SPLIT * prospects.between(mine.deeds, theirs.deeds).splits
            their_power[rival] = self._power(rival, theirs)
            their_cash += theirs.cash - self._held(theirs).debts
        for one, other in combinations(self.rivals, 2):
            threat = THREAT * prospects.between(position[one].deeds, position[other].deeds).swap
            their_power[one] += threat
            their_power[other] += threat
        return (
            log(my_power)
            - self._rivalry * log(hypot(START, *their_power.values()))  # the strongest counts most
            + MY_WEALTH * log(self._my_wealth(mine))
            - RIVALS_CASH * log(max(100, their_cash))
            + STREET * self._held(mine).streets
        )

    def _my_wealth(self, estate: Estate) -> float:
        holding = self._held(estate)
        buildings = self._plan(holding.sets, self.me).invested
        return max(100, MY_CUSHION + estate.cash + holding.worth + buildings - holding.debts)

    def _work_out_power(self, player: Player, estate: Estate) -> float:
        """The earning power of an estate, with the houses that its owner could pay for."""
        holding = self._held(estate)
        if not holding.sets:
            return holding.spare_rent
        plan = self._plan(holding.sets, player)
        fund = estate.cash - holding.debts_on_sets
        fund += holding.spare_loans - MY_BILLS if player is self.me else RIVALS_LOANS
        from_sets = (1 - LATER) * plan.strength_with(fund) + LATER * plan.strength_with(
            fund + SAVINGS
        )
        return holding.spare_rent + from_sets

    def _make_plan(self, sets: tuple[Group, ...], player: Player) -> BuildingPlan:
        visitors = self.rivals if player is self.me else []
        return BuildingPlan({group: visits_ahead(group, visitors) for group in sets}, player)

    def _held(self, estate: Estate) -> Holding:
        return self._holding(estate.deeds, estate.mortgaged)

    def _sum_up(self, deeds: Deeds, mortgaged: Deeds) -> Holding:
        worth, debts_on_sets, spare_loans, spare_rent, streets = 0, 0, 0, 0.0, 0
        sets, parts, needs = [], [], []
        for group, members in self._groups:
            part = deeds & members
            if not part:
                continue
            if group.is_colour_set:
                streets += len(part)
                if part != members:
                    parts.append(part)
                    needs.append(members - part)
                elif self._view.rules.houses:
                    sets.append(group)
                    worth += loans_on(part)
                    debts_on_sets += _debts_on(part & mortgaged)
                    continue
            price, loans, rent = self._spares(part, part & mortgaged)
            worth, spare_loans, spare_rent = worth + price, spare_loans + loans, spare_rent + rent
        sums = (worth, _debts_on(mortgaged), debts_on_sets, spare_loans, spare_rent, streets)
        return Holding(*sums, tuple(sets), frozenset(parts), frozenset(needs))


def _sum_up_spares(part: Deeds, mortgaged: Deeds) -> tuple[int, int, float]:
    """The price of some deeds of one group, the loans still to be had on them, and their rent."""
    rent = sum(income(deed, len(part)) for deed in in_order(part))
    return sum(deed.price for deed in part), loans_on(part - mortgaged), rent


def _debts_on(mortgaged: Deeds) -> int:
    return sum([deed.cost_to_lift for deed in mortgaged])


def _colour(part: Deeds) -> Group:
    return next(iter(part)).group


def _rank(part: Deeds) -> tuple[float, int]:
    return return_on_houses(_colour(part)), _colour(part).deeds[0].position
