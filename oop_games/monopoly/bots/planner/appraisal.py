"""What a player's holdings are worth in dollars, and so what a trade or a deed is worth.

Holdings are worth their cash and printed prices, plus the rent that they are expected to earn.
A full colour set earns as if its owner had spent all that they could on houses.
"""

from collections import Counter

from oop_games.monopoly.addons.trading import Bundle
from oop_games.monopoly.bots.planner.odds import income, level_cost, return_on_houses, set_income
from oop_games.monopoly.bots.view import View
from oop_games.monopoly.jail import FINE
from oop_games.monopoly.player import Player
from oop_games.monopoly.properties import HOTEL, Group, Property

HORIZON = 30  # rounds of rent that count: about what is left of a game once the sets are made
SAVINGS = 200  # one salary, which will also go into houses before the rivals come round
STREET_BONUS = 60  # for any street, as no set is made without it: the price of the cheapest one
RIVALRY = 0.75  # most of a rival's gain counts against me; not all, as others pay their rents too


class Appraiser:
    """Compares imagined holdings with the present ones. Make a new one for each decision."""

    def __init__(self, view: View) -> None:
        self.view = view
        self._rolls = HORIZON * len(view.opponents)
        self._sets_bring_houses = view.rules.houses >= 2
        self._present: dict[str, float] = {}  # by name, so that each is worked out only once

    def gain(self, player: Player, gets: Bundle, gives: Bundle) -> float:
        """How much better off a trade would leave a player."""
        if player.name not in self._present:
            self._present[player.name] = self._worth(player.deeds, player.cash)
        deeds = [deed for deed in player.deeds if deed not in gives.deeds] + [*gets.deeds]
        after = self._worth(deeds, player.cash + gets.cash - gives.cash - gets.interest())
        cards = FINE * (len(gets.cards) - len(gives.cards))  # each is taken to be worth a pardon
        return after + cards - self._present[player.name]

    def advantage(self, partner: Player, give: Bundle, take: Bundle) -> float:
        """My gain from a trade, less the harm in my partner's gain."""
        return self.gain(self.view.me, take, give) - RIVALRY * self.gain(partner, give, take)

    def value_of(self, deed: Property) -> int:
        """The most to pay the bank for a deed: for what it earns, and to keep it from a rival."""
        gets, pays = Bundle(deeds=(deed,)), Bundle(cash=deed.price)
        threat = max(0, *(self.gain(rival, gets, pays) for rival in self.view.opponents))
        return round(deed.price + self.gain(self.view.me, gets, pays) + RIVALRY * threat)

    def _worth(self, deeds: list[Property], cash: int) -> float:
        held = Counter(deed.group for deed in deeds)
        sets = [group for group in held if self._is_site(group, held[group])]
        wealth, fund, rent = cash, cash + SAVINGS, 0.0
        for deed in deeds:
            wealth += deed.worth() + (STREET_BONUS if deed.house_cost else 0)
            if deed.group in sets:
                fund += deed.worth() - deed.price  # its buildings, less the mortgage to repay
            else:
                fund += deed.raisable()
                rent += income(deed, held[deed.group], deed.buildings)
        return wealth + self._rolls * (rent + _rent_with_houses(sets, fund))

    def _is_site(self, group: Group, held: int) -> bool:
        return held == len(group.deeds) and group.is_colour_set and self._sets_bring_houses


def _rent_with_houses(sets: list[Group], fund: float) -> float:
    """The rent per roll of some full sets, once a fund has gone into houses, best set first."""
    rent = 0.0
    for group in sorted(sets, key=return_on_houses, reverse=True):
        level = min(HOTEL, max(0, fund) / level_cost(group))
        fund -= level * level_cost(group)
        below = min(int(level), HOTEL - 1)  # a level of 2.5 earns halfway between 2 and 3
        low, high = set_income(group, below), set_income(group, below + 1)
        rent += low + (level - below) * (high - low)
    return rent
