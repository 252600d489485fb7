"""The baseline that other bots are measured against."""

from oop_games.monopoly.addons.trading import Offer, OfferTrade
from oop_games.monopoly.bots.bot import Bot
from oop_games.monopoly.bots.swaps import face_value, set_swaps, sets_completed
from oop_games.monopoly.bots.view import View
from oop_games.monopoly.properties import Property


class GreedyBot(Bot):
    """Buys and builds whatever it can afford, and trades when both sides complete a set."""

    reserve = 0

    def bid_limit(self, view: View, deed: Property) -> int:
        # A deed that is beyond its cash may still go for less.
        return deed.price if view.me.cash < deed.price else super().bid_limit(view, deed)

    def wants_to_unmortgage(self, view: View, deed: Property) -> bool:
        # Houses come first, unless this mortgage is what stands in their way.
        return deed.group.owner is view.me or not view.buildable()

    def trade_to_offer(self, view: View) -> OfferTrade | None:
        swaps = set_swaps(view)
        if not swaps:
            return None
        swap = swaps[view.round % len(swaps)]  # after a refusal, the next round tries another
        return swap if view.allows(swap) else None

    def accepts(self, view: View, offer: Offer) -> bool:
        mine = sets_completed(view.me, gets=offer.give, gives=offer.take)
        theirs = sets_completed(offer.proposer, gets=offer.take, gives=offer.give)
        # It is not to be fleeced: it parts with no other deeds, and pays only for dearer ones.
        asks_for_extras = any(deed.group not in theirs for deed in offer.take.deeds)
        gives_up_a_set = any(deed.group.owner is view.me for deed in offer.take.deeds)
        fair_cash = max(0, face_value(offer.give.deeds) - face_value(offer.take.deeds))
        overcharges = offer.take.cash - offer.give.cash > fair_cash
        return bool(mine and theirs) and not (asks_for_extras or gives_up_a_set or overcharges)
