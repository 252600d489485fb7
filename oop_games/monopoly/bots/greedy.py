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
        gets, gives = offer.give, offer.take
        mine = sets_completed(view.me, gets, gives)
        theirs = sets_completed(offer.proposer, gives, gets)
        if not (mine and theirs) or any(deed.group.owner is view.me for deed in gives.deeds):
            return False
        # It is not to be fleeced: anything more than a set for a set must be paid for.
        is_plain_swap = not gives.cash and all(deed.group is theirs[0] for deed in gives.deeds)
        return is_plain_swap or face_value(gets) >= face_value(gives)
