"""The planner's decisions about trades."""

from oop_games.core import Action
from oop_games.monopoly.addons.trading import Considering, CounterOffer, Offer, OfferTrade
from oop_games.monopoly.bots.bot import Bot
from oop_games.monopoly.bots.planner import deals
from oop_games.monopoly.bots.planner.appraisal import Appraiser
from oop_games.monopoly.bots.swaps import sets_completed
from oop_games.monopoly.bots.view import View
from oop_games.monopoly.player import Player
from oop_games.monopoly.properties import Property

PATIENCE = 6  # rounds between two offers of even terms to one player, about a lap of the board
LAST_ASKING = 100  # the round after which I give up such offers: they have had over a dozen


class Negotiator(Bot):
    """Tries for a bargain first, and offers even terms to a player who has refused one."""

    proposed: tuple[tuple[int, str], ...] = ()  # what I have asked for in swaps, and in which round

    def negotiate(self, view: View) -> Action | None:
        """My one offer in this turn, of which I keep a note if it is a swap."""
        if not view.rules.trading or view.offers_made:
            return None
        offer = self.trade_to_offer(view)
        if offer and offer.give.deeds and offer.take.deeds:
            note = _request_for(offer.take.deeds[0])
            self.proposed = (*(old for old in self.proposed if old[1] != note), (view.round, note))
        return offer

    def trade_to_offer(self, view: View) -> OfferTrade | None:
        offer = deals.best_bargain(view, self._willing(view)) or self._even_offer(view)
        if offer is None or not view.allows(offer):
            return None
        groups = sets_completed(view.me, offer.take, offer.give) or [offer.take.deeds[0].group]
        names = " and the ".join(f"{group} set" for group in groups)
        return self.because(f"This completes the {names} for me.", offer)

    def accepts(self, view: View, offer: Offer) -> bool:
        appraiser = Appraiser(view)
        mine = appraiser.gain(view.me, offer.give, offer.take)
        if mine <= 0:
            return self.because("What I would get is worth no more than what I give.", False)
        if mine < appraiser.gain(offer.proposer, offer.take, offer.give):
            return self.because(f"This would help {offer.proposer} more than me.", False)
        if self._has_a_better_offer(view, offer):
            return self.because("I have an offer of my own in mind, for my turn.", False)
        return self.because(f"This is worth about ${mine:.0f} to me.", True)

    def counter_offer(self, view: View, offer: Offer) -> CounterOffer | None:
        has_haggled = not isinstance(view.state, Considering) or view.state.counters > 0
        has_cards = offer.give.cards or offer.take.cards
        if has_haggled or has_cards or self._has_a_better_offer(view, offer):
            return None
        idea = OfferTrade(offer.proposer, give=offer.take, take=offer.give)
        terms = deals.on_even_terms(Appraiser(view), idea)
        if terms is None or not view.allows(counter := CounterOffer(terms.give, terms.take)):
            return None
        return self.because("These terms share the gain between us.", counter)

    def _has_a_better_offer(self, view: View, offer: Offer) -> bool:
        """Would my own bargain with this player beat their offer, and is it still untried?"""
        rival, appraiser = offer.proposer, Appraiser(view)
        mine = deals.best_bargain(view, [rival]) if rival in self._willing(view) else None
        theirs = appraiser.advantage(rival, offer.take, offer.give)
        return mine is not None and appraiser.advantage(rival, mine.give, mine.take) > theirs

    def _even_offer(self, view: View) -> OfferTrade | None:
        """The best swap or purchase on even terms, with the rival whose round it is."""
        place = view.round % PATIENCE
        if place >= len(view.opponents) or view.round > LAST_ASKING:
            return None
        partner, appraiser = view.opponents[place], Appraiser(view)
        ideas = [*deals.swaps(view, [partner]), *deals.purchases(view, partner)]
        priced = [deals.on_even_terms(appraiser, idea) for idea in ideas]
        offers = [offer for offer in priced if offer and view.allows(offer)]
        return max(offers, key=lambda o: appraiser.gain(view.me, o.take, o.give), default=None)

    def _willing(self, view: View) -> list[Player]:
        """The rivals who have refused no swap: they hold no deed that I have asked them for."""
        asked = {note for _, note in self.proposed}
        if not asked:
            return view.opponents
        return [r for r in view.opponents if asked.isdisjoint(map(_request_for, r.deeds))]


def _request_for(deed: Property) -> str:
    return f"asked {deed.owner} for {deed}"
