"""The swaps that two players can hope for, once the unsold streets have found owners."""

from functools import cache
from typing import NamedTuple

from oop_games.monopoly.bots.planner.position import Deeds
from oop_games.monopoly.bots.view import View
from oop_games.monopoly.properties import Property


class Pairing(NamedTuple):
    """A colour is split when two players, and nobody else, each hold part of it."""

    splits: float  # how many to expect
    swap: float  # the chance of two or more, so that both players can complete a set


class Prospects:
    """Takes each unsold street, but for the one that is `going` now, to be anybody's."""

    def __init__(self, view: View, going: Property | None = None) -> None:
        can_swap = view.rules.houses and view.rules.trading
        colours = [g for g in view.board.groups.values() if g.is_colour_set and can_swap]
        self._luck = 1 / (1 + len(view.opponents))  # that one player gets one street
        self._colours = []  # the streets of each that are sold, and how many are not
        for group in colours:
            sold = frozenset(d for d in group.deeds if d.owner is not None or d is going)
            self._colours.append((sold, len(group.deeds) - len(sold)))
        self.between = cache(self._work_out)

    def _work_out(self, one: Deeds, other: Deeds) -> Pairing:
        both = one | other
        splits, none, single = 0.0, 1.0, 0.0  # the last two: the chances of 0 and 1 so far
        for sold, unsold in self._colours:
            if sold <= both:
                # All the rest must go to these two, without either getting the whole set.
                could_take_all = (sold <= one) + (sold <= other)
                chance = (2 * self._luck) ** unsold - could_take_all * self._luck**unsold
                splits += chance
                none, single = none * (1 - chance), single * (1 - chance) + none * chance
        return Pairing(splits, 1 - none - single)
