"""The planner's decisions. Each one is given with its reason."""

from functools import singledispatchmethod

from oop_games.core import Action
from oop_games.monopoly.addons.auctions import Bidding
from oop_games.monopoly.addons.battle import Fighter
from oop_games.monopoly.addons.houses import Build
from oop_games.monopoly.addons.sieges import FacingRent, WalkAway
from oop_games.monopoly.addons.trading import Bundle, RefuseTrade
from oop_games.monopoly.bots.planner import extras, money
from oop_games.monopoly.bots.planner.appraisal import HORIZON, Appraiser
from oop_games.monopoly.bots.planner.card_play import reason_to_play
from oop_games.monopoly.bots.planner.negotiator import Negotiator
from oop_games.monopoly.bots.planner.odds import rent_ahead, rent_per_roll, return_on_houses
from oop_games.monopoly.bots.view import View
from oop_games.monopoly.cards import HandCard, PlayCard
from oop_games.monopoly.debt import GoBankrupt, PayDebt
from oop_games.monopoly.mortgages import KeepMortgage, Mortgage, Unmortgage
from oop_games.monopoly.properties import TURRET_COST, Property
from oop_games.monopoly.state import TurnState
from oop_games.monopoly.turn import EndTurn, Roll

BID_STEP = 10  # dollars: small, so as not to overpay, yet an auction soon ends

# For the moves that are made because there is nothing better, or no choice.
PLAIN_REASONS: dict[type[Action], str] = {
    Roll: "There is nothing to gain before I roll.",
    EndTurn: "Nothing else is worth my cash now.",
    PayDebt: "I have the cash now, so I pay.",
    GoBankrupt: "Selling everything would not cover this debt.",
    KeepMortgage: "I need my cash more than this rent.",
    RefuseTrade: "That trade cannot be made.",
    WalkAway: "I do not have the cash to take it.",
}


class PlannerBot(Negotiator):
    """Values deeds by the rent that they will earn, and keeps a reserve for the rents ahead."""

    reserve = 50  # kept back from building: enough for the jail fine

    def choose(self, view: View) -> Action:
        action = self._prepare(view.state, view) or super().choose(view)
        return self.because(self.reason or PLAIN_REASONS.get(type(action), ""), action)

    @singledispatchmethod
    def _prepare(self, state: TurnState, view: View) -> Action | None:
        """A move to make before answering the question that the state asks."""
        return None

    @_prepare.register
    def _lower_the_rent(self, state: FacingRent, view: View) -> Action | None:
        cards = [card for card in view.me.hand if card.rent_to_pay(state.rent) < state.rent]
        card = self.card_to_play(view, [c for c in cards if view.allows(PlayCard(c))])
        return None if card is None else PlayCard(card)

    @_prepare.register
    def _raise_cash_to_bid(self, state: Bidding, view: View) -> Action | None:
        spare = money.spare_deeds(view) if view.me.cash <= state.high_bid else []
        if spare and state.high_bid < self.bid_limit(view, state.deed):
            reason = f"I need cash to stay in the bidding for {state.deed}."
            return self.because(reason, Mortgage(spare[0]))
        return None

    # Buying.

    def wants_to_buy(self, view: View, deed: Property) -> bool:
        if view.rules.auctions and all(rival.cash < deed.price for rival in view.opponents):
            return self.because("Nobody else has the price in cash, so I try an auction.", False)
        if deed.price > money.spendable(view):
            return self.because("I cannot spare that much.", False)
        value = Appraiser(view).value_of(deed)
        reason = f"{deed} costs ${deed.price}, and is worth about ${value} to me."
        return self.because(reason, value >= deed.price)

    def would_raise_money_for(self, view: View, deed: Property) -> bool:
        return self.wants_to_buy(view, deed)

    def bid_limit(self, view: View, deed: Property) -> int:
        return min(Appraiser(view).value_of(deed), money.spendable(view))

    def bid(self, view: View, deed: Property, high_bid: int) -> int | None:
        limit = min(int(self.bid_limit(view, deed)), view.me.cash)
        if limit <= high_bid:
            return self.because(f"I can only justify ${max(0, limit)} for {deed}.", None)
        # Nobody can top a bid of all the cash that they have, so there is no need to go higher.
        enough = max(high_bid + 1, *(rival.cash for rival in view.opponents))
        reason = f"{deed} is still a good buy at this price."
        return self.because(reason, min(limit, enough, high_bid + BID_STEP))

    # Before the roll.

    def wants_to_leave_jail(self, view: View) -> bool:
        danger = rent_per_roll(view)
        # A roll may also bring a purchase, which counts a dollar for each deed that is for sale.
        for_sale = sum(deed.owner is None for deed in view.board.deeds)
        if danger > extras.ROLL_EARNS + for_sale:
            return self.because(f"A roll outside costs about ${danger:.0f}, so I stay in.", False)
        return self.because("The board is still cheap, so I want to be out and moving.", True)

    def station_to_travel_to(self, view: View, stations: list[Property]) -> Property | None:
        station = max(stations, key=lambda station: extras.saving_by_train(view, station))
        if extras.saving_by_train(view, station) <= 0:
            return self.because("Rolling is better than any train from here.", None)
        danger = rent_ahead(view, view.me.position)
        return self.because(f"A roll from here would cost about ${danger:.0f} in rent.", station)

    def card_to_play(self, view: View, cards: list[HandCard]) -> HandCard | None:
        for card in cards:
            if reason := reason_to_play(card, view):
                return self.because(reason, card)
        return None

    # After the move.

    def manage(self, view: View) -> Action | None:
        # A trade comes first, so that the cash is still there to build on a new set.
        return self.negotiate(view) or self._develop(view) or self._improvement(view)

    def _develop(self, view: View) -> Action | None:
        """Take a step towards one more building, borrowing on spare deeds if need be."""
        move: Action
        blocked = [d for d in view.me.deeds if d.is_mortgaged and self._is_site(view, d)]
        blocked.sort(key=lambda deed: return_on_houses(deed.group), reverse=True)
        if (streets := view.buildable()) and (street := self.street_to_build_on(view, streets)):
            move, cost, goal = Build(street), street.house_cost, f"a building on {street}"
        elif blocked and self.wants_to_unmortgage(view, deed := blocked[0]):
            move, cost, goal = Unmortgage(deed), deed.cost_to_lift, f"the {deed.group} set"
        else:
            return None
        if cost <= view.me.cash:
            return move
        spare = money.spare_deeds(view)
        if not spare:
            return None
        return self.because(f"The money will earn more in {goal}.", Mortgage(spare[0]))

    def _is_site(self, view: View, deed: Property) -> bool:
        return bool(view.rules.houses and deed.house_cost and deed.group.owner is view.me)

    def street_to_build_on(self, view: View, streets: list[Property]) -> Property | None:
        street = money.best_site(view, streets)
        if street is None or street.house_cost > money.spendable(view) - self.reserve:
            return None
        return self.because(f"{street} is the best place for my next building.", street)

    def wants_to_unmortgage(self, view: View, deed: Property) -> bool:
        if self._is_site(view, deed):
            funds, reason = money.spendable(view), f"This lets me build on the {deed.group} set."
        else:  # from cash alone, since borrowing to repay a loan would only cost interest
            funds, reason = money.spare_cash(view), f"I have the cash to let {deed} earn rent."
        if deed.cost_to_lift > funds - self.reserve or money.best_site(view, view.buildable()):
            return False
        return self.because(reason, True)

    def deed_to_fortify(self, view: View, deeds: list[Property]) -> Property | None:
        rolls = HORIZON * len(view.opponents)
        deed = max(deeds, key=lambda deed: extras.saving_by_turret(deed, rolls))
        saving = extras.saving_by_turret(deed, rolls)
        if saving < TURRET_COST or money.spare_cash(view) < TURRET_COST:
            return None
        return self.because(f"A turret on {deed} protects about ${saving:.0f} of rent.", deed)

    # Trouble.

    def raise_money(self, view: View, needed: int) -> Action:
        move = money.cheapest_sacrifice(view) or super().raise_money(view, needed)
        return self.because(f"I need ${needed}, and this loses me the least rent.", move)

    def wants_to_attack(self, view: View, deed: Property, rent: int) -> bool:
        return self.because(f"Winning saves ${rent}, and losing costs no more than paying.", True)

    def tactic(self, view: View, me: Fighter, foe: Fighter) -> Action:
        return self.because(*extras.best_tactic(me, foe))

    def wants_to_capture(self, view: View, deed: Property) -> bool:
        price = Bundle(cash=2 * deed.price)
        if price.cash > money.spendable(view) or deed.owner is None:
            return self.because("I cannot spare that much.", False)
        if Appraiser(view).advantage(deed.owner, price, Bundle(deeds=(deed,))) <= 0:
            return self.because(f"{deed} is not worth {price} to me.", False)
        return self.because(f"Taking {deed} from {deed.owner} is worth more than {price}.", True)
