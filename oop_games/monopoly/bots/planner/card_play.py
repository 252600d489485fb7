"""When the planner plays a card: one function for each kind, which `singledispatch` picks."""

from functools import singledispatch

from oop_games.monopoly.addons.hand_cards import RentDoubler, RentShield, SecondWind, TaxiRide
from oop_games.monopoly.addons.sieges import FacingRent
from oop_games.monopoly.bots.planner.extras import ROLL_EARNS
from oop_games.monopoly.bots.planner.money import spendable
from oop_games.monopoly.bots.planner.odds import USUAL_ROLL, rent_ahead
from oop_games.monopoly.bots.view import View
from oop_games.monopoly.cards import HandCard

BIG_RENT = 150  # more than any bare street charges


@singledispatch
def reason_to_play(card: HandCard, view: View) -> str | None:
    """Why now is the time for a card, or None if it is better kept."""
    return "A card that is never played does no good."


@reason_to_play.register
def _shield(card: RentShield, view: View) -> str | None:
    if any(type(other) is type(card) for other in view.me.active_cards):
        return None
    if isinstance(view.state, FacingRent):
        is_time = view.state.rent >= min(BIG_RENT, view.me.cash + 1)
        return f"This card saves me a rent of ${view.state.rent}." if is_time else None
    # With sieges there is a chance to play it once the rent is known.
    danger = rent_ahead(view, view.me.position)
    is_time = view.rules.battle < 2 and danger > ROLL_EARNS
    return f"My next roll would cost about ${danger:.0f} in rent." if is_time else None


@reason_to_play.register
def _doubler(card: RentDoubler, view: View) -> str | None:
    if any(deed.buildings and deed.rent(USUAL_ROLL) >= BIG_RENT for deed in view.me.deeds):
        return "My rents are now high enough to be worth doubling."
    return None


@reason_to_play.register
def _second_wind(card: SecondWind, view: View) -> str | None:
    if rent_ahead(view, view.me.position) < ROLL_EARNS:
        return "The road ahead is cheap, so another roll brings my salary closer."
    return None


@reason_to_play.register
def _taxi(card: TaxiRide, view: View) -> str | None:
    for_sale = [deed for deed in view.board.deeds_ahead(view.me.position) if deed.owner is None]
    if for_sale and for_sale[0].price > spendable(view):
        return None
    goal = "a property that I can afford" if for_sale else "my salary"
    return f"The taxi takes me straight to {goal}."
