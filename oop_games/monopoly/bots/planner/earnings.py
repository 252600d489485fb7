"""The rent that deeds and houses can be expected to earn, per roll by an opponent."""

from collections.abc import Iterator
from functools import lru_cache

from oop_games.monopoly.bots.planner.odds import LANDING_ODDS, USUAL_ROLL
from oop_games.monopoly.player import Player
from oop_games.monopoly.properties import HOTEL, Group, Property, Railroad, Street, Utility

BEST_LEVEL = 3  # rents climb fastest up to the third house
USUAL_RETURN = 0.053  # by `return_on_houses`, for a middling set
HUGE_RENT = 1800  # counts half, since few who land on it can pay it all
SOON = 0.06  # how much the rivals' next rolls count, beside all their later ones


def income(deed: Property, held: int) -> float:
    """The rent that a bare deed earns, with `held` of its group in one hand."""
    rent: float
    match deed:
        case Street():
            rent = deed.rents[0] * (2 if held == len(deed.group.deeds) else 1)
        case Railroad():
            rent = deed.base_rent * 2 ** (held - 1)
        case Utility():
            rent = USUAL_ROLL * (4 if held == 1 else 10)
        case _:  # a new kind of property, which may not know its rent until it has an owner
            rent = deed.price / 10 if deed.owner is None else deed.rent(USUAL_ROLL)
    return LANDING_ODDS[deed.position] * rent


@lru_cache(maxsize=64)
def incomes(group: Group) -> list[float]:
    """What a full set earns at each level, from bare land to hotels."""
    streets = [deed for deed in group.deeds if isinstance(deed, Street)]
    bare = sum(income(deed, len(group.deeds)) for deed in group.deeds)
    levels = range(1, HOTEL + 1)
    return [bare, *(sum(LANDING_ODDS[s.position] * s.rents[n] for s in streets) for n in levels)]


@lru_cache(maxsize=64)
def cost_per_level(group: Group) -> int:
    """The price of one more building on each street of a set."""
    return max(1, sum(deed.house_cost for deed in group.deeds))


@lru_cache(maxsize=64)
def return_on_houses(group: Group) -> float:
    """The rent that each dollar buys, on the way to three houses a street."""
    return incomes(group)[BEST_LEVEL] / (BEST_LEVEL * cost_per_level(group))


@lru_cache(maxsize=64)
def strengths(group: Group) -> list[float]:
    """`incomes`, as help towards a win. Cheap houses count for more, and a huge rent for less."""
    odds = sum(LANDING_ODDS[deed.position] for deed in group.deeds)
    payback = return_on_houses(group) / USUAL_RETURN
    return [
        payback * rent / (1 + rent / odds / HUGE_RENT) if rent else 0 for rent in incomes(group)
    ]


class BuildingPlan:
    """What some full sets would earn with money spent on them, best sets first."""

    def __init__(self, visits: dict[Group, float], player: Player) -> None:
        """`visits` has the sets, each with the landings on it that are due, in usual rolls."""
        self._levels = {
            # A set that is yet to change hands would arrive bare.
            group: sum(d.buildings for d in group.deeds if d.owner is player) / len(group.deeds)
            for group in sorted(visits, key=return_on_houses, reverse=True)
        }
        self._rents = {
            group: [rent * (1 + SOON * due) for rent in strengths(group)]
            for group, due in visits.items()
        }
        self._rent = sum(_between(self._rents[g], level) for g, level in self._levels.items())
        self.invested = sum(level * cost_per_level(g) for g, level in self._levels.items())
        self._steps = [*self._climb(0, BEST_LEVEL), *self._climb(BEST_LEVEL, HOTEL)]

    def strength_with(self, fund: float) -> float:
        """Their rent, weighted as in `strengths`, once a fund has been used."""
        rent = self._rent
        for cost, rent_per_dollar in self._steps:
            if fund <= 0:
                break
            rent, fund = rent + min(cost, fund) * rent_per_dollar, fund - cost
        return rent

    def _climb(self, start: int, goal: int) -> Iterator[tuple[float, float]]:
        """What each level that is still to be built costs, and the rent that it adds per dollar."""
        for group, built in self._levels.items():
            rents, cost = self._rents[group], cost_per_level(group)
            for level in range(max(start, int(built)), goal):
                yield cost * min(1, level + 1 - built), (rents[level + 1] - rents[level]) / cost


def _between(values: list[float], place: float) -> float:
    below = min(int(place), len(values) - 2)
    return values[below] + (place - below) * (values[below + 1] - values[below])
