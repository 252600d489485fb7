"""Where tokens land, and so the rent that one roll is expected to cost or to earn."""

from functools import singledispatch

from oop_games.monopoly.board import SIZE
from oop_games.monopoly.bots.view import View
from oop_games.monopoly.properties import Group, Property, Railroad, Street, Utility
from oop_games.monopoly.squares import Square

BEST_LEVEL = 3  # rents climb fastest up to the third house
USUAL_ROLL = 7
ROLLS = {total: (6 - abs(total - USUAL_ROLL)) / 36 for total in range(2, 13)}

# Of 10,000 rolls, how many end on each square, by `simulation.exact_landings()`. A side a line.
_LANDINGS = """
    310 213 188 216 233 296 226  87 232 230
    622 270 260 237 246 292 279 259 294 309
    288 284 105 274 319 307 271 268 281 259
      0 268 263 237 250 243  87 219 218 263
"""
LANDING_ODDS = [int(count) / 10_000 for count in _LANDINGS.split()]


def rent_on(view: View, square: Square) -> int:
    """What I would owe for landing there."""
    if isinstance(square, Property) and square.charges(view.me):
        return square.rent(USUAL_ROLL)
    return 0


def rent_ahead(view: View, position: int) -> float:
    """What my next roll from here will cost in rent, on average."""
    squares = view.board.squares
    return sum(p * rent_on(view, squares[(position + roll) % SIZE]) for roll, p in ROLLS.items())


def rent_per_roll(view: View) -> float:
    """What a roll costs me in rent, on average over the whole board."""
    return sum(LANDING_ODDS[deed.position] * rent_on(view, deed) for deed in view.board.deeds)


def income(deed: Property, held: int, buildings: int = 0) -> float:
    """What a deed would earn from one roll by a rival, with `held` of its group in one hand."""
    return LANDING_ODDS[deed.position] * likely_rent(deed, held, buildings)


# A deed knows nothing of bots, so the planner's guesses cannot be its methods. `singledispatch`
# picks a function by the class of the first argument, and a new kind can register its own.
@singledispatch
def likely_rent(deed: Property, held: int, buildings: int) -> float:
    """For a new kind of property, which may not know its rent until it has an owner."""
    return deed.price / 10 if deed.owner is None else deed.rent(USUAL_ROLL)


@likely_rent.register
def _street_rent(deed: Street, held: int, buildings: int) -> float:
    is_doubled = not buildings and held == len(deed.group.deeds)
    return deed.rents[buildings] * (2 if is_doubled else 1)


@likely_rent.register
def _railroad_rent(deed: Railroad, held: int, buildings: int) -> float:
    return deed.base_rent * 2.0 ** (held - 1)


@likely_rent.register
def _utility_rent(deed: Utility, held: int, buildings: int) -> float:
    return USUAL_ROLL * (4 if held == 1 else 10)


def set_income(group: Group, level: int) -> float:
    """What a full set would earn from one roll, with so many buildings on each street."""
    return sum(income(deed, len(group.deeds), level) for deed in group.deeds)


def level_cost(group: Group) -> int:
    """The price of one more building on each street of a set."""
    return sum(deed.house_cost for deed in group.deeds)


def return_on_houses(group: Group) -> float:
    """The rent per roll that each dollar buys, on the way to three houses a street."""
    return set_income(group, BEST_LEVEL) / max(1, BEST_LEVEL * level_cost(group))
