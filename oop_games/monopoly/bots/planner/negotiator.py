"""The planner's decisions about trades."""

from oop_games.core import Action
from oop_games.monopoly.addons.trading import Considering, CounterOffer, Offer, OfferTrade
from oop_games.monopoly.bots.bot import Bot
from oop_games.monopoly.bots.planner import haggling
from oop_games.monopoly.bots.planner.appraisal import Appraiser
from oop_games.monopoly.bots.planner.deals import Dealer, Record, can_swap_with
from oop_games.monopoly.bots.planner.position import Deal
from oop_games.monopoly.bots.planner.preparing import next_step
from oop_games.monopoly.bots.swaps import sets_completed
from oop_games.monopoly.bots.view import View
from oop_games.monopoly.player import Player
from oop_games.monopoly.properties import Property

MOST_OFFERS = 5  # in a turn, while each is accepted: one swap can open the way to another
WAITING = 35  # how much more a swap must gain for each unsold deed, which may bring a better one

ACCEPTED, DONE = "a swap was accepted", "nothing more this round"


class Negotiator(Bot):
    """Drives a hard bargain at first, and offers even terms to a player who has refused one."""

    proposed: tuple[tuple[int, str], ...] = ()  # notes on my offers, each with its round
    plan: tuple[int, ...] = ()  # the deal that I am preparing: my payment, then its squares

    def negotiate(self, view: View) -> Action | None:
        """My best offer, or a move that has to come before it."""
        if not view.rules.trading or view.offers_made >= MOST_OFFERS:
            return None
        if view.offers_made and not self._was_accepted(view):
            return None
        offer = self.trade_to_offer(view)
        if offer and self.plan and (step := next_step(view, offer)):
            return self.because(*step)
        self.plan = ()
        if offer is None or not view.allows(offer):
            self._note(view, DONE)
            return None
        is_swap = offer.give.deeds and offer.take.deeds
        self._note(view, _request_for(offer.take.deeds[0]) if is_swap else DONE)
        return offer

    def trade_to_offer(self, view: View) -> OfferTrade | None:
        if (view.round, DONE) in self.proposed:
            return None
        deal = self._planned(view) or self._hard_bargain(view, view.opponents)
        self.plan = (deal.payment, *sorted(d.position for d in deal.deeds)) if deal else ()
        if deal is None and not view.offers_made:
            deal = haggling.fair_offer(view, self._refusers(view))
        if deal is None:
            return None
        return self.because(_reason_for(deal, view.me), deal.as_offer())

    def accepts(self, view: View, offer: Offer) -> bool:
        if _breaks_a_set(offer):
            return self.because("I do not break up a full set.", False)
        advantage = Appraiser(view, fair=self._is_haggling(view, offer)).advantage_of(offer)
        if advantage < haggling.MARGIN:
            reason = f"This would help {offer.proposer} too much, for what I get."
            return self.because(reason, False)
        if self._would_rather_wait(view, offer, advantage):
            return self.because("I expect better terms on a turn of my own.", False)
        return self.because(f"This leaves me about ${advantage:.0f} ahead.", True)

    def counter_offer(self, view: View, offer: Offer) -> CounterOffer | None:
        if _is_a_counter(view) or _breaks_a_set(offer) or offer.give.cards or offer.take.cards:
            return None
        if can_swap_with(view.me, offer.proposer) and offer.proposer not in self._refusers(view):
            return None  # my own offer comes on my turn, when I can build at once
        deal = Deal(offer.proposer, frozenset(offer.take.deeds), frozenset(offer.give.deeds))
        fair = haggling.on_even_terms(view, Appraiser(view, fair=True), deal)
        if fair is None:
            return None
        terms = fair.as_offer()
        counter = CounterOffer(terms.give, terms.take)
        if not view.allows(counter):
            return None
        return self.because("These terms share the gain between us.", counter)

    def _hard_bargain(self, view: View, players: list[Player], to_beat: float = 0) -> Deal | None:
        """My best deal with any of these players who has not refused me."""
        if not any(can_swap_with(view.me, player) for player in players):
            return None
        refusers = self._refusers(view)
        willing = [rival for rival in view.opponents if rival not in refusers]
        was_accepted = any(note == ACCEPTED for _, note in self.proposed)
        record = Record.REFUSED if refusers else Record.ACCEPTED if was_accepted else Record.UNTRIED
        dealer = Dealer(Appraiser(view), willing, record)
        partners = [player for player in players if player in willing]
        return dealer.best_deal(partners, max(to_beat, _worthwhile(view)))

    def _would_rather_wait(self, view: View, offer: Offer, advantage: float) -> bool:
        is_swap = offer.give.deeds and offer.take.deeds
        if not is_swap or self._is_haggling(view, offer):
            return False
        if advantage < _worthwhile(view):
            return True
        return self._hard_bargain(view, [offer.proposer], advantage + haggling.MARGIN) is not None

    def _is_haggling(self, view: View, offer: Offer) -> bool:
        """Has this player turned down terms of mine? Then a hard bargain is not to be had."""
        return _is_a_counter(view) or offer.proposer in self._refusers(view)

    def _planned(self, view: View) -> Deal | None:
        """The deal that I am preparing, unless its deeds have changed hands since."""
        if not self.plan:
            return None
        payment, *squares = self.plan
        deeds = frozenset(deed for deed in view.board.deeds if deed.position in squares)
        give = deeds.intersection(view.me.deeds)
        for partner in view.opponents:
            if give < deeds <= give.union(partner.deeds):
                return Deal(partner, give, deeds - give, payment)
        return None

    # Remembering.

    def _refusers(self, view: View) -> list[Player]:
        """Those who still hold a deed that I asked them for in a swap."""
        notes = {note for _, note in self.proposed} - {ACCEPTED, DONE}
        if not notes:
            return []
        return [r for r in view.opponents if any(_request_for(d) in notes for d in r.deeds)]

    def _was_accepted(self, view: View) -> bool:
        """Did the swap that I have just offered go through? If so, that replaces its note."""
        standing = {_request_for(deed) for rival in view.opponents for deed in rival.deeds}
        if not self.proposed or self.proposed[-1][1] in {DONE, *standing}:
            return False
        if self.proposed[-1][1] != ACCEPTED:
            self.proposed = self.proposed[:-1]
            self._note(view, ACCEPTED)
        return True

    def _note(self, view: View, note: str) -> None:
        self.proposed = (*(old for old in self.proposed if old[1] != note), (view.round, note))


def _request_for(deed: Property) -> str:
    return f"asked {deed.owner} for {deed}"


def _worthwhile(view: View) -> float:
    """The least that a hard bargain must gain me."""
    return haggling.MARGIN + WAITING * sum(deed.owner is None for deed in view.board.deeds)


def _is_a_counter(view: View) -> bool:
    """Has there been haggling already? I haggle only once."""
    return not isinstance(view.state, Considering) or view.state.counters > 0


def _breaks_a_set(offer: Offer) -> bool:
    return any(deed.house_cost and deed.group.owner is offer.partner for deed in offer.take.deeds)


def _reason_for(deal: Deal, me: Player) -> str:
    offer = deal.as_offer()
    if sets := sets_completed(me, offer.take, offer.give):
        names = " and the ".join(f"{group} set" for group in sets)
        return f"This brings me the {names}, which I can put to better use than what I give."
    return f"{offer.take} would earn more in my hands."
