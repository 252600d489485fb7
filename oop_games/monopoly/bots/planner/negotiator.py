"""The planner's decisions about trades."""

from collections.abc import Iterable

from oop_games.core import Action
from oop_games.monopoly.addons.trading import Considering, CounterOffer, Offer, OfferTrade
from oop_games.monopoly.bots.bot import Bot
from oop_games.monopoly.bots.planner import deals
from oop_games.monopoly.bots.planner.appraisal import Appraiser
from oop_games.monopoly.bots.swaps import set_swaps
from oop_games.monopoly.bots.view import View
from oop_games.monopoly.mortgages import Mortgage

MOST_OFFERS = 2  # in a turn: one swap can open the way to another
PATIENCE = 6  # rounds before the same trade is proposed again


class Negotiator(Bot):
    """Trades when it gains more than it helps a rival, and remembers what was refused."""

    proposed: tuple[tuple[int, str], ...] = ()  # recent offers, each with its round

    def negotiate(self, view: View) -> Action | None:
        """My best offer, or a mortgage to take out before I make it."""
        may_offer = view.rules.trading and view.offers_made < MOST_OFFERS
        offer = self.trade_to_offer(view) if may_offer else None
        if offer is None:
            return None
        for deed in deals.to_mortgage_first(offer):
            if view.allows(Mortgage(deed)):
                reason = f"I mean to trade {deed} away, so I borrow on it first."
                return self.because(reason, Mortgage(deed))
        self._remember(view, offer)
        return offer

    def trade_to_offer(self, view: View) -> OfferTrade | None:
        appraiser = Appraiser(view)
        swaps = list(filter(view.allows, set_swaps(view)))
        # Each kind of offer is only worked out if those before it have come to nothing.
        for ideas in (
            deals.plain_offers(view, appraiser, self._untried(view, swaps)),
            (deals.on_even_terms(view, appraiser, swap) for swap in swaps),
            deals.cash_offers(view, appraiser),
        ):
            offers = filter(view.allows, self._untried(view, ideas))
            if offer := deals.best_of(appraiser, offers):
                return self.because(f"{offer.take} would earn more in my hands.", offer)
        return None

    def accepts(self, view: View, offer: Offer) -> bool:
        if any(deed.house_cost and deed.group.owner is view.me for deed in offer.take.deeds):
            return self.because("I do not break up a full set.", False)
        advantage = Appraiser(view).advantage(offer.proposer, offer.take, offer.give)
        if advantage < deals.MARGIN:
            return self.because(
                f"This would help {offer.proposer} too much, for what I get.", False
            )
        if self._better_terms(view, offer):
            return self.because("I think that I can get better terms.", False)
        return self.because(f"This leaves me about ${advantage:.0f} ahead.", True)

    def counter_offer(self, view: View, offer: Offer) -> CounterOffer | None:
        terms = self._better_terms(view, offer)
        if terms is None:
            return None
        self._remember(view, terms)
        return self.because("These terms suit me better.", CounterOffer(terms.give, terms.take))

    def _untried(self, view: View, offers: Iterable[OfferTrade]) -> list[OfferTrade]:
        refused = {terms for when, terms in self.proposed if view.round - when < PATIENCE}
        return [offer for offer in offers if _terms(offer) not in refused]

    def _remember(self, view: View, offer: OfferTrade) -> None:
        recent = [entry for entry in self.proposed if view.round - entry[0] < PATIENCE]
        self.proposed = (*recent, (view.round, _terms(offer)))

    def _better_terms(self, view: View, offer: Offer) -> OfferTrade | None:
        """My own best swap with the proposer, if it beats theirs. I haggle only once."""
        if not isinstance(view.state, Considering) or view.state.counters:
            return None
        appraiser = Appraiser(view)
        swaps = self._untried(view, (s for s in set_swaps(view) if s.partner is offer.proposer))
        ideas = self._untried(view, deals.plain_offers(view, appraiser, swaps))
        mine = [idea for idea in ideas if view.allows(CounterOffer(idea.give, idea.take))]
        theirs = appraiser.advantage(offer.proposer, offer.take, offer.give)
        return deals.best_of(appraiser, mine, to_beat=max(0, theirs) + deals.MARGIN)


def _terms(offer: OfferTrade) -> str:
    """What an offer is about, and who would pay."""
    places = [[deed.position for deed in side.deeds] for side in (offer.give, offer.take)]
    return f"{offer.partner} {places} {offer.give.cash > 0} {offer.take.cash > 0}"
