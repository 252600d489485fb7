"""The Strategy pattern. A bot has one small method for each decision: override any of them."""

from typing import TypeVar

from oop_games.core import Action, BrokenRule
from oop_games.core.words import spaced
from oop_games.monopoly.addons.battle import Fighter, Lunge, Strike
from oop_games.monopoly.addons.houses import BreakUpHotels, Build, SellBuilding
from oop_games.monopoly.addons.trading import CounterOffer, Offer, OfferTrade
from oop_games.monopoly.addons.travel import Travel
from oop_games.monopoly.addons.turrets import BuildTurret, SellTurret
from oop_games.monopoly.bots.view import View
from oop_games.monopoly.cards import HandCard, PlayCard
from oop_games.monopoly.jail import JailCard
from oop_games.monopoly.mortgages import Mortgage, Unmortgage
from oop_games.monopoly.properties import Property

T = TypeVar("T")


class Bot:
    """A careful player, who buys and builds as long as `reserve` dollars are left."""

    reserve = 150
    reason = ""

    def because(self, reason: str, choice: T) -> T:
        """Give a reason for the log, as in `return self.because("It is cheap.", True)`."""
        self.reason = reason
        return choice

    def choose(self, view: View) -> Action:
        """The next move. The state passes its question to one of the methods below."""
        return view.state.ask(self, view)

    # Buying.

    def wants_to_buy(self, view: View, deed: Property) -> bool:
        """Buy this at its price? Unless you override `bid_limit`, a no also means no bids."""
        return view.me.cash - deed.price >= self.reserve

    def would_raise_money_for(self, view: View, deed: Property) -> bool:
        """Sell or mortgage other things in order to buy this?"""
        return False

    def bid_limit(self, view: View, deed: Property) -> int:
        """The most to pay for this at auction."""
        if not self.wants_to_buy(view, deed):
            return 0
        return deed.price

    def bid(self, view: View, deed: Property, high_bid: int) -> int | None:
        """The next bid, or None to drop out."""
        limit = min(int(self.bid_limit(view, deed)), view.me.cash)
        step = max(10, limit // 5)  # about five bids reach the limit
        return min(limit, high_bid + step) if limit > high_bid else None

    # Before the roll.

    def start_move(self, view: View) -> Action | None:
        """Something to do in place of rolling, or before it."""
        if view.me.hand and (card := self._card_move(view)):
            return card
        if view.rules.travel and view.board[view.me.position].has_trains:
            stations = [d for d in view.board.deeds if d.has_trains and view.allows(Travel(d))]
            if stations and (station := self.station_to_travel_to(view, stations)):
                return Travel(station)
        return None

    def wants_to_leave_jail(self, view: View) -> bool:
        """Use a pardon or pay the fine, rather than try for doubles?"""
        return True

    def station_to_travel_to(self, view: View, stations: list[Property]) -> Property | None:
        """One of these railroads, or None to roll."""
        return None

    def card_to_play(self, view: View, cards: list[HandCard]) -> HandCard | None:
        """One of these playable cards, or None to keep them."""
        return cards[0]

    # After the move.

    def manage(self, view: View) -> Action | None:
        """One more thing to do before ending the turn, or None to end it."""
        if move := self._improvement(view):
            return move
        if view.rules.trading and not view.offers_made:
            return self.trade_to_offer(view)
        return None

    def wants_to_unmortgage(self, view: View, deed: Property) -> bool:
        """Lift this mortgage? It is only asked when the cash is there."""
        return view.me.cash - deed.cost_to_lift >= self.reserve

    def street_to_build_on(self, view: View, streets: list[Property]) -> Property | None:
        """One of these streets, where a building is allowed and affordable, or None."""
        street = streets[-1]
        return street if view.me.cash - street.house_cost >= self.reserve else None

    def deed_to_fortify(self, view: View, deeds: list[Property]) -> Property | None:
        """One of these, to put a turret on, or None."""
        exposed = [deed for deed in deeds if deed.buildings and not deed.turrets]
        return exposed[-1] if exposed and view.me.cash >= 2 * self.reserve else None

    # Trading.

    def trade_to_offer(self, view: View) -> OfferTrade | None:
        """A trade to propose. It is asked until one has been proposed in this turn."""
        return None

    def accepts(self, view: View, offer: Offer) -> bool:
        """Hand over `offer.take` in return for `offer.give`?"""
        if any(deed.group.owner is view.me for deed in offer.take.deeds):
            return False
        gain = offer.give.cash + sum(deed.worth() for deed in offer.give.deeds)
        loss = offer.take.cash + sum(2 * deed.worth() for deed in offer.take.deeds)
        return gain > loss + 50 * len(offer.take.cards)

    def counter_offer(self, view: View, offer: Offer) -> CounterOffer | None:
        """Other terms for an offer that was not accepted, or None to refuse it."""
        return None

    # Trouble.

    def raise_money(self, view: View, needed: int) -> Action:
        """One sale or mortgage towards having `needed` dollars in cash."""
        for kind in (SellTurret, Mortgage, SellBuilding, BreakUpHotels):
            for deed in view.me.deeds:
                if kind.suits(deed) and view.allows(move := kind(deed)):
                    return move
        raise BrokenRule(f"{view.me} has nothing left to sell or mortgage.")

    def wants_to_attack(self, view: View, deed: Property, rent: int) -> bool:
        """Fight rather than pay? Losing costs only the rent."""
        return True

    def tactic(self, view: View, me: Fighter, foe: Fighter) -> Action:
        """Strike(), Lunge() or Guard()."""
        return Lunge() if 2 * me.health < foe.health else Strike()

    def wants_to_capture(self, view: View, deed: Property) -> bool:
        """After winning a siege: take this for twice its price?"""
        has_others = deed.group.count_owned_by(view.me) > 0
        return has_others and view.me.cash - 2 * deed.price >= self.reserve

    def pick(self, view: View, actions: list[Action]) -> Action:
        """One of the legal moves, in a state that has no method of its own here."""
        if not actions:
            raise BrokenRule(f"{type(view.state).__name__} allows no move that a bot could pick.")
        return actions[0]

    def _improvement(self, view: View) -> Action | None:
        """A card to play, a mortgage to lift, or something to build."""
        me = view.me
        if me.hand and (card := self._card_move(view)):
            return card
        for deed in me.deeds:
            if not deed.is_mortgaged:
                continue
            if me.cash >= deed.cost_to_lift and self.wants_to_unmortgage(view, deed):
                return Unmortgage(deed)
        streets = view.buildable(budget=me.cash)
        if streets and (street := self.street_to_build_on(view, streets)):
            return Build(street)
        if view.rules.battle >= 3:
            deeds = [deed for deed in me.deeds if view.allows(BuildTurret(deed))]
            if deeds and (fort := self.deed_to_fortify(view, deeds)):
                return BuildTurret(fort)
        return None

    def _card_move(self, view: View) -> Action | None:
        # A pardon has a question of its own, which is asked in jail.
        hand = view.me.hand
        cards = [c for c in hand if not isinstance(c, JailCard) and view.allows(PlayCard(c))]
        card = self.card_to_play(view, cards) if cards else None
        return None if card is None else PlayCard(card)

    def __str__(self) -> str:
        return spaced(type(self).__name__)
