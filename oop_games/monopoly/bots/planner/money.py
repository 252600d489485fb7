"""How much cash to keep, where to find more, and where to put the rest."""

from oop_games.core import Action
from oop_games.monopoly.addons.houses import BreakUpHotels, SellBuilding
from oop_games.monopoly.addons.turrets import SellTurret
from oop_games.monopoly.bots.planner.odds import BEST_LEVEL, income, rent_ahead, return_on_houses
from oop_games.monopoly.bots.view import View
from oop_games.monopoly.mortgages import Mortgage
from oop_games.monopoly.properties import HOTEL, Property

FEW_HOUSES = 10  # in the bank: with more, a rival can put three on each street of a set anyway


def spare_deeds(view: View) -> list[Property]:
    """What I can mortgage without touching a colour set, with the least missed first."""
    spare = [
        deed
        for deed in view.me.deeds
        if not (deed.is_mortgaged or deed.turrets or deed.group.has_buildings)
        and not (deed.house_cost and deed.group.owner is view.me)
    ]
    return sorted(spare, key=_return_on_mortgage)


def spare_cash(view: View) -> int:
    """My cash, less the rent that my next roll is expected to cost."""
    return view.me.cash - round(rent_ahead(view, view.me.position))


def spendable(view: View) -> int:
    """My spare cash, and what the spare deeds would raise."""
    return spare_cash(view) + sum(deed.mortgage_value for deed in spare_deeds(view))


def cheapest_sacrifice(view: View) -> Action | None:
    """The sale or mortgage that loses the least rent. Houses go last, as they fetch only half."""
    deeds = view.me.deeds
    built = sorted((d for d in deeds if d.buildings), key=lambda d: _return_on(d, d.buildings))
    moves = [
        *map(Mortgage, spare_deeds(view)),
        *(SellTurret(deed) for deed in deeds if deed.turrets),
        *map(Mortgage, sorted(filter(Mortgage.suits, deeds), key=_return_on_mortgage)),
        *map(SellBuilding, built),
        *map(BreakUpHotels, built),
    ]
    return next(filter(view.allows, moves), None)


def best_site(view: View, streets: list[Property]) -> Property | None:
    """Where one more building earns most. In a shortage, no hotel frees houses for a rival."""
    if view.bank.houses <= FEW_HOUSES and _a_rival_needs_houses(view):
        streets = [street for street in streets if street.buildings < HOTEL - 1]
    return max(streets, key=_priority, default=None)


def _return_on_mortgage(deed: Property) -> float:
    """The rent per roll that a deed earns, for each dollar that could be borrowed on it."""
    return income(deed, deed.group.count_owned_by(deed.owner)) / max(1, deed.mortgage_value)


def _priority(street: Property) -> tuple[bool, float, float]:
    """Three houses a street come before any fourth, and the best set before the others."""
    next_step = _return_on(street, street.buildings + 1)
    return street.buildings < BEST_LEVEL, return_on_houses(street.group), next_step


def _return_on(street: Property, building: int) -> float:
    """The rent per roll that the building with this number adds, for each dollar of its cost."""
    held = street.group.count_owned_by(street.owner)
    rise = income(street, held, building) - income(street, held, building - 1)
    return rise / max(1, street.house_cost)


def _a_rival_needs_houses(view: View) -> bool:
    return any(
        deed.house_cost and deed.group.owner is rival and deed.buildings < HOTEL - 1
        for rival in view.opponents
        for deed in rival.deeds
    )
