"""How much cash to keep, where to find more, and where to put the rest."""

from oop_games.core import Action
from oop_games.monopoly.addons.houses import BreakUpHotels, SellBuilding
from oop_games.monopoly.addons.turrets import SellTurret
from oop_games.monopoly.bots.planner.earnings import BEST_LEVEL, income, return_on_houses
from oop_games.monopoly.bots.planner.odds import LANDING_ODDS, rent_ahead
from oop_games.monopoly.bots.view import View
from oop_games.monopoly.mortgages import Mortgage
from oop_games.monopoly.properties import HOTEL, Property, Street

CAUTION = 1.25  # the reserve, as a multiple of the rent that the next roll is expected to cost
FEW_HOUSES = 10  # left in the bank


def reserve_needed(view: View) -> int:
    """What to keep back for the rents ahead."""
    return round(CAUTION * rent_ahead(view, view.me.position))


def spare_deeds(view: View) -> list[Property]:
    """What I can mortgage without touching a colour set, with the least missed first."""
    spare = [
        deed
        for deed in view.me.deeds
        if not (deed.is_mortgaged or deed.turrets or deed.group.has_buildings)
        and not (deed.house_cost and deed.group.owner is view.me)
    ]
    return sorted(spare, key=return_on_mortgage)


def spendable(view: View) -> int:
    """My cash and what the spare deeds would raise, less the reserve."""
    loans = sum(deed.mortgage_value for deed in spare_deeds(view))
    return view.me.cash + loans - reserve_needed(view)


def cheapest_sacrifice(view: View) -> Action | None:
    """The sale or mortgage that loses the least rent. Houses go last, as they fetch only half."""
    deeds = view.me.deeds
    built = sorted((deed for deed in deeds if deed.buildings), key=_return_on_last_building)
    moves = [
        *map(Mortgage, spare_deeds(view)),
        *(SellTurret(deed) for deed in deeds if deed.turrets),
        *map(Mortgage, sorted(filter(Mortgage.suits, deeds), key=return_on_mortgage)),
        *map(SellBuilding, built),
        *map(BreakUpHotels, built),
    ]
    return next(filter(view.allows, moves), None)


def best_site(view: View, streets: list[Property]) -> Property | None:
    """Where one more building earns most. In a shortage, no hotel frees houses for a rival."""
    if view.bank.houses <= FEW_HOUSES and _a_rival_needs_houses(view):
        streets = [street for street in streets if street.buildings < HOTEL - 1]
    return max(streets, key=_priority, default=None)


def return_on_mortgage(deed: Property) -> float:
    """The rent per roll that a deed earns, for each dollar that could be borrowed on it."""
    return income(deed, deed.group.count_owned_by(deed.owner)) / max(1, deed.mortgage_value)


def extra_rent(street: Property, buildings: int) -> int:
    """What the building with this number adds to a street's rent."""
    if not isinstance(street, Street):
        return street.house_cost
    return street.rents[buildings] - street.rents[buildings - 1]


def _priority(street: Property) -> tuple[float, float]:
    """One set is taken to three houses before the next is begun."""
    step = _return_on(street, street.buildings + 1)
    if street.buildings >= BEST_LEVEL:
        return step, step
    head_start = 1 + street.buildings / BEST_LEVEL
    return return_on_houses(street.group) * head_start, step


def _return_on_last_building(street: Property) -> float:
    return _return_on(street, street.buildings)


def _return_on(street: Property, building: int) -> float:
    return LANDING_ODDS[street.position] * extra_rent(street, building) / max(1, street.house_cost)


def _a_rival_needs_houses(view: View) -> bool:
    return any(
        deed.house_cost and deed.group.owner is rival and deed.buildings < HOTEL - 1
        for rival in view.opponents
        for deed in rival.deeds
    )
