"""The sales and mortgages that come before the offer of a hard bargain."""

from oop_games.core import Action
from oop_games.monopoly.addons.houses import SellSet
from oop_games.monopoly.addons.trading import OfferTrade
from oop_games.monopoly.bots.planner.money import return_on_mortgage
from oop_games.monopoly.bots.planner.position import in_order, security_for
from oop_games.monopoly.bots.swaps import face_value, sets_completed
from oop_games.monopoly.bots.view import View
from oop_games.monopoly.mortgages import Mortgage


def next_step(view: View, offer: OfferTrade) -> tuple[str, Action] | None:
    """A move that is still to be made, with its reason."""
    return next((step for step in _steps(view, offer) if view.allows(step[1])), None)


def _steps(view: View, offer: OfferTrade) -> list[tuple[str, Action]]:
    give, take = offer.give, offer.take
    steps: list[tuple[str, Action]] = [
        (f"I mean to trade the {deed.group} set, so its buildings must go.", SellSet(deed))
        for deed in give.deeds
        if deed.buildings
    ]
    # A loan takes from a deed's list price, which only a plain set for a set leaves aside.
    room = face_value(give) - face_value(take)
    their_sets = sets_completed(offer.partner, give, take)
    for deed in sorted(give.deeds, key=lambda deed: deed.group not in their_sets):
        if _is_plain(offer) or deed.mortgage_value <= room:
            steps.append((f"I mean to trade {deed} away, so I borrow on it first.", Mortgage(deed)))
    if give.cash > view.me.cash:
        spare = in_order(security_for(view.me, give.deeds, take.deeds))
        reason = f"I need ${give.cash} for a trade that I have in mind."
        steps += [(reason, Mortgage(deed)) for deed in sorted(spare, key=return_on_mortgage)]
    return steps


def _is_plain(offer: OfferTrade) -> bool:
    sides = (offer.give, offer.take)
    return all(not side.cash and len({deed.group for deed in side.deeds}) == 1 for side in sides)
