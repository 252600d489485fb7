"""What deeds are worth: what they would fetch, and the rent that they can be expected to earn."""

from collections.abc import Iterable
from functools import lru_cache

from oop_games.monopoly.addons.houses import HOTEL
from oop_games.monopoly.addons.trading import Bundle
from oop_games.monopoly.bots.planner.odds import LANDING_ODDS, USUAL_ROLL
from oop_games.monopoly.bots.swaps import is_colour_set
from oop_games.monopoly.bots.view import View
from oop_games.monopoly.jail import FINE
from oop_games.monopoly.player import Player
from oop_games.monopoly.properties import Group, Property, Railroad, Street, Utility

HORIZON = 20  # rolls by each opponent that a deed is expected to earn from
SAVINGS = 100  # dollars that a player can soon add to their building fund
BEST_LEVEL = 3  # rents climb fastest up to the third house
PROMISE = 0.1  # how much of a set's built-up value counts before there is cash to build
STEEPNESS = 2.5  # two streets of three hold far more than twice the promise of one
BARGAINING = 1.1  # any deed is worth this much of its price, as something to trade or block with
RIVALRY = 0.6  # how much an opponent's gain counts as my loss


class Appraiser:
    """Puts a price in dollars on what a player holds, or would hold after a deal."""

    def __init__(self, view: View) -> None:
        self._view = view
        self._opponents = view.opponents
        self._worth_now: dict[Player, float] = {}
        self._holdings: dict[tuple[Property, ...], tuple[float, int]] = {}
        self.rolls = HORIZON * len(self._opponents)

    def value_of(self, deed: Property) -> int:
        """The most that a deed is worth to me: its own earnings, and keeping it from others."""
        prize, nothing = Bundle(deeds=(deed,)), Bundle()
        mine = self.gain(self._view.me, prize, nothing)
        if deed.owner is not None:
            return round(mine - RIVALRY * self.gain(deed.owner, nothing, prize))
        theirs = max(self.gain(rival, prize, nothing) for rival in self._opponents)
        return round(max(mine + RIVALRY * max(0, theirs - deed.price), BARGAINING * deed.price))

    def advantage(self, partner: Player, give: Bundle, take: Bundle) -> float:
        """What a trade gains me, once the good that it does my partner is counted against it."""
        return self.gain(self._view.me, take, give) - RIVALRY * self.gain(partner, give, take)

    def gain(self, player: Player, gets: Bundle, gives: Bundle) -> float:
        """How much better off a player would be."""
        if player not in self._worth_now:
            self._worth_now[player] = self._worth(player.deeds, player.cash)
        deeds = [deed for deed in player.deeds if deed not in gives.deeds] + list(gets.deeds)
        after = self._worth(deeds, player.cash + gets.cash - gives.cash)
        return after - self._worth_now[player] + FINE * (len(gets.cards) - len(gives.cards))

    def _worth(self, deeds: Iterable[Property], cash: int) -> float:
        holdings: dict[Group, list[Property]] = {}
        for deed in deeds:
            holdings.setdefault(deed.group, []).append(deed)
        worth, fund, sets = float(cash), cash + SAVINGS, []
        for group, held in holdings.items():
            key = tuple(held)
            if key not in self._holdings:
                self._holdings[key] = self._appraise(group, held)
            value, funds = self._holdings[key]
            worth, fund = worth + value, fund + funds
            if self._is_site(group) and len(held) == len(group.deeds):
                sets.append(group)
        return worth + (self._built_up(sets, max(0, fund)) if sets else 0)

    def _appraise(self, group: Group, held: list[Property]) -> tuple[float, int]:
        """What some deeds of one group are worth unbuilt, and what they add to a building fund."""
        loans = sum(deed.cost_to_lift for deed in held if deed.is_mortgaged)
        equity = sum(deed.mortgage_value for deed in held) - loans
        share = len(held) / len(group.deeds)
        promise = self._promise(group) * share**STEEPNESS if self._is_site(group) else 0
        if self._is_site(group) and share == 1:
            return equity + promise, -loans
        rent = self.rolls * sum(income(deed, len(held)) for deed in held)
        return equity + promise + rent, sum(d.mortgage_value for d in held if not d.is_mortgaged)

    def _is_site(self, group: Group) -> bool:
        return self._view.rules.houses > 0 and is_colour_set(group)

    def _promise(self, group: Group) -> float:
        return PROMISE * self.rolls * incomes(group)[BEST_LEVEL]

    def _built_up(self, sets: list[Group], fund: float) -> float:
        """What full sets would earn once a fund had been spent on them, best first."""
        levels = {s: sum(deed.buildings for deed in s.deeds) / len(s.deeds) for s in sets}
        spent = 0.0
        for goal in (BEST_LEVEL, HOTEL):
            for group in sorted(sets, key=return_on_houses, reverse=True):
                rise = max(0, min(goal - levels[group], (fund - spent) / cost_per_level(group)))
                levels[group] += rise
                spent += rise * cost_per_level(group)
        rent = sum(_between(incomes(group), level) for group, level in levels.items())
        return (1 - PROMISE) * self.rolls * rent - spent / 2  # houses sell for half their cost


def income(deed: Property, held: int) -> float:
    """The rent that a bare deed earns per opponent's roll, with `held` of its group in one hand."""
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
    """What a full set earns per opponent's roll, at each level from bare land to hotels."""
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
    """The rent per roll that each dollar buys, on the way to three houses a street."""
    return incomes(group)[BEST_LEVEL] / (BEST_LEVEL * cost_per_level(group))


def _between(values: list[float], place: float) -> float:
    below = min(int(place), len(values) - 2)
    return values[below] + (place - below) * (values[below + 1] - values[below])
