"""Where tokens land, and so the rent that one roll is expected to cost or to earn."""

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
    rent: float
    match deed:
        case Street() if buildings:
            rent = deed.rents[buildings]
        case Street():
            rent = deed.rents[0] * (2 if held == len(deed.group.deeds) else 1)
        case Railroad():
            rent = deed.base_rent * 2 ** (held - 1)
        case Utility():
            rent = USUAL_ROLL * (4 if held == 1 else 10)
        case _:  # a new kind of property, which may not know its rent until it has an owner
            rent = deed.price / 10 if deed.owner is None else deed.rent(USUAL_ROLL)
    return LANDING_ODDS[deed.position] * rent


def set_income(group: Group, level: int) -> float:
    """What a full set would earn from one roll, with so many buildings on each street."""
    return sum(income(deed, len(group.deeds), level) for deed in group.deeds)


def level_cost(group: Group) -> int:
    """The price of one more building on each street of a set."""
    return sum(deed.house_cost for deed in group.deeds)


def return_on_houses(group: Group) -> float:
    """The rent per roll that each dollar buys, on the way to three houses a street."""
    return set_income(group, BEST_LEVEL) / max(1, BEST_LEVEL * level_cost(group))
