"""How good a position is for me, in dollars."""

from functools import cache
from itertools import combinations
from math import exp, log
from typing import NamedTuple

from oop_games.monopoly.addons.trading import Offer
from oop_games.monopoly.bots.planner.earnings import (
    BEST_LEVEL,
    BuildingPlan,
    income,
    incomes,
    return_on_houses,
)
from oop_games.monopoly.bots.planner.position import (
    Deal,
    Deeds,
    Estate,
    Position,
    in_order,
    loans_on,
    position_now,
)
from oop_games.monopoly.bots.view import View
from oop_games.monopoly.jail import FINE
from oop_games.monopoly.player import Player
from oop_games.monopoly.properties import Group, Property

HORIZON = 17  # rolls by each opponent that a deed is expected to earn from
PROMISE = 0.08  # how much of a set's built-up rent counts while I have only part of it
SAVINGS = 600  # dollars that a player may come to add to their building fund
LATER = 0.35  # how much the houses that those would buy count
HOUSE_WASTE = 0.45  # the part of the price of a house that is counted as gone for good
FLOAT = 120  # dollars that I would not spend on houses
PROSPECT = 135  # for each set that I have, or that one trade or one sale could bring me
BARGAINING = 1.25  # any deed is worth this much of its price, as something to trade with
RIVALRY = 0.92  # how much the leading rival's gain counts as my loss
THREAT = 0.22  # how much of a set's built-up rent counts if two rivals can swap for it
CLOSE = 1200  # a rival who is within about this much of the leader is also a danger


class Holding(NamedTuple):
    """Some deeds, summed up."""

    value: float  # with no buildings
    funds: int  # what they add to a building fund: loans to take, less loans to repay
    sets: tuple[Group, ...] = ()  # the full colour sets
    parts: frozenset[Deeds] = frozenset()  # what is held of each of the other colours
    needs: frozenset[Deeds] = frozenset()  # and what is missing of each


class Appraiser:
    """Scores positions for one player. It remembers its sums, so make one for each decision."""

    def __init__(self, view: View, me: Player | None = None) -> None:
        self.me = me or view.me
        self.now = position_now(view)
        self.rivals = [player for player in self.now if player is not self.me]
        self.rolls = HORIZON * len(self.rivals)
        self._rules = view.rules
        self._groups = [(group, frozenset(group.deeds)) for group in view.board.groups.values()]
        self._for_sale = frozenset(deed for deed in view.board.deeds if deed.owner is None)
        self._worth, self._holding = cache(self._work_out_worth), cache(self._sum_up)
        self._part, self._plan = cache(self._sum_up_part), cache(BuildingPlan)
        self._score_now = self._score(self.now)

    def advantage(self, position: Position) -> float:
        """How much better than the present position this one is."""
        return self._score(position) - self._score_now

    def advantage_of(self, offer: Offer) -> float:
        """How much better off I am if a trade is made. I may be on either side of it."""
        give, take = offer.give, offer.take
        payment = give.cash - take.cash
        deal = Deal(offer.partner, frozenset(give.deeds), frozenset(take.deeds), payment)
        cards = (len(take.cards) - len(give.cards)) * (1 if offer.proposer is self.me else -1)
        return self.advantage(deal.made_in(self.now, offer.proposer)) + FINE * cards

    def value_of(self, deed: Property) -> int:
        """The most that a deed is worth to me: its own earnings, and keeping it from others."""
        mine = self.advantage(self._handed_to(self.me, deed, 0))
        if deed.owner is not None:
            return round(mine)
        theirs = min(self.advantage(self._handed_to(r, deed, deed.price)) for r in self.rivals)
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

    def _score(self, position: Position) -> float:
        worths = [self._worth(rival, position[rival]) for rival in self.rivals]
        most = max(worths)
        leader = most + CLOSE * log(sum([exp((worth - most) / CLOSE) for worth in worths]))
        score = self._worth(self.me, position[self.me]) - RIVALRY * leader
        if self._rules.houses and self._rules.trading:
            score += self._bargaining_power(position)
        return score

    def _bargaining_power(self, position: Position) -> float:
        """The trades that I can hope for, less those that my rivals can make without me."""
        mine = self._held(position[self.me])
        rivals = [self._held(position[rival]) for rival in self.rivals]
        prospects = len(mine.sets) + sum([len(mine.needs & rival.parts) for rival in rivals])
        if self._for_sale:
            prospects += sum([not need.isdisjoint(self._for_sale) for need in mine.needs])
        threat = 0.0
        for one, other in combinations(rivals, 2):
            if len(split := one.needs & other.parts) > 1:
                threat += max(incomes(_colour(part))[BEST_LEVEL] for part in split)
        return PROSPECT * prospects - THREAT * self.rolls * threat

    def _work_out_worth(self, player: Player, estate: Estate) -> float:
        """Cash, deeds, and the rent from the houses that they could pay for."""
        holding = self._held(estate)
        worth = estate.cash + holding.value
        if holding.sets and self._rules.houses:
            plan = self._plan(holding.sets, player)
            fund = estate.cash + holding.funds - (FLOAT if player is self.me else 0)
            worth += plan.resale
            for weight, outlay in ((1 - LATER, fund), (LATER, fund + SAVINGS)):
                rent, spent = plan.spend(outlay)
                worth += weight * (self.rolls * rent - HOUSE_WASTE * spent)
        return worth

    def _held(self, estate: Estate) -> Holding:
        return self._holding(estate.deeds, estate.mortgaged)

    def _sum_up(self, deeds: Deeds, mortgaged: Deeds) -> Holding:
        value, funds, sets, parts, needs = 0.0, 0, [], [], []
        for group, members in self._groups:
            if part := deeds & members:
                its_value, its_funds = self._part(part, part & mortgaged)
                value, funds = value + its_value, funds + its_funds
                if not group.is_colour_set:
                    continue
                if part == members:
                    sets.append(group)
                else:
                    parts.append(part)
                    needs.append(members - part)
        return Holding(value, funds, tuple(sets), frozenset(parts), frozenset(needs))

    def _sum_up_part(self, part: Deeds, mortgaged: Deeds) -> tuple[float, int]:
        """The value and the funds of some deeds of one group."""
        group, owed = _colour(part), sum(deed.cost_to_lift for deed in mortgaged)
        value, share = float(loans_on(part) - owed), len(part) / len(group.deeds)
        if self._rules.houses and group.is_colour_set:
            if share == 1:
                return value, -owed
            value += PROMISE * self.rolls * incomes(group)[BEST_LEVEL] * share**2
        rent = sum(income(deed, len(part)) for deed in in_order(part))
        return value + self.rolls * rent, loans_on(part - mortgaged)


def _colour(part: Deeds) -> Group:
    return next(iter(part)).group


def _rank(part: Deeds) -> tuple[float, int]:
    return return_on_houses(_colour(part)), _colour(part).deeds[0].position
