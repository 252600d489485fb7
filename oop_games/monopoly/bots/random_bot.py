"""AI 1: a bot with no plan at all."""

from oop_games.core import Action
from oop_games.monopoly.addons.auctions import Bid, Bidding
from oop_games.monopoly.addons.trading import Bundle, CounterOffer, OfferTrade
from oop_games.monopoly.bots.bot import Bot
from oop_games.monopoly.bots.view import View
from oop_games.monopoly.player import Player


class RandomBot(Bot):
    """Picks a kind of legal move at random, and then a move of that kind."""

    def choose(self, view: View) -> Action:
        # By kind, or its many deeds would crowd out the one move that gets on with the game.
        by_kind: dict[type, list[Action]] = {}
        for action in [*view.legal_actions(), *filter(view.allows, self._made_up(view))]:
            by_kind.setdefault(type(action), []).append(action)
        return self.pick(view, view.random.choice(list(by_kind.values()) or [[]]))

    def pick(self, view: View, actions: list[Action]) -> Action:
        return view.random.choice(actions) if actions else super().pick(view, actions)

    def _made_up(self, view: View) -> list[Action]:
        """A try at each kind of move that needs filling in."""
        kinds, state = view.open_actions(), view.state
        tries: list[Action] = []
        if isinstance(state, Bidding):
            tries.append(Bid(state.high_bid + view.random.randint(1, 1 + state.deed.price // 2)))
        # Seldom, because a person has to answer each offer.
        if {OfferTrade, CounterOffer} & set(kinds) and view.random.random() < 0.1:
            partner = view.random.choice(view.opponents)
            give, take = self._bundle(view, view.me), self._bundle(view, partner)
            tries += [OfferTrade(partner, give, take), CounterOffer(give, take)]
        return tries

    def _bundle(self, view: View, owner: Player) -> Bundle:
        random = view.random
        return Bundle(
            deeds=tuple(random.sample(owner.deeds, min(len(owner.deeds), random.randint(0, 2)))),
            cards=tuple(card for card in owner.hand if random.random() < 0.25),
            cash=random.randint(0, owner.cash // 4),
        )
