"""Trading: any number of deeds and cards, and cash, on each side."""

from dataclasses import dataclass
from typing import Any

from oop_games.core import Action, Event, IllegalAction
from oop_games.monopoly import events
from oop_games.monopoly.base_game import BaseGame
from oop_games.monopoly.cards import HandCard, PlayCard
from oop_games.monopoly.mortgages import require_bare
from oop_games.monopoly.moves import Move, require_cash, require_owner, require_playing
from oop_games.monopoly.player import Player
from oop_games.monopoly.properties import Property
from oop_games.monopoly.rules import Rules
from oop_games.monopoly.state import TurnState

MOST_COUNTERS = 10


@dataclass(frozen=True, kw_only=True)
class Bundle:
    """What one side of a trade hands over."""

    deeds: tuple[Property, ...] = ()
    cards: tuple[HandCard, ...] = ()
    cash: int = 0

    def __post_init__(self) -> None:
        # Lists are welcome, but an offer on the table must not change.
        object.__setattr__(self, "deeds", tuple(self.deeds))
        object.__setattr__(self, "cards", tuple(self.cards))

    def check(self, giver: Player, game: BaseGame) -> None:
        """Raise IllegalAction unless this player can hand over all of it."""
        if type(self.cash) is not int or self.cash < 0:
            raise IllegalAction("The cash in a trade is a whole number of dollars, zero or more.")
        require_cash(giver, self.cash)
        for deed in self.deeds:
            require_owner(giver, deed)
            require_bare(deed, game)
        for card in self.cards:
            if card not in giver.hand:
                raise IllegalAction(f"{giver} does not hold {card}.")
        things = [*self.deeds, *self.cards]
        if len(set(map(id, things))) < len(things):
            raise IllegalAction("Something is in the trade twice.")

    def raisable(self) -> int:
        """The cash that could be made of it."""
        return self.cash + sum(deed.raisable() for deed in self.deeds)

    def interest(self) -> int:
        """What the bank charges whoever receives it, for the deeds that are mortgaged."""
        return sum(deed.interest for deed in self.deeds if deed.is_mortgaged)

    def deliver(self, giver: Player, taker: Player, game: BaseGame) -> None:
        """Hand it all over."""
        game.transfer(giver, taker, self.cash, "a trade")
        for deed in self.deeds:
            game.hand_over(deed, taker)
        for card in self.cards:
            giver.pass_card(card, taker)
            game.announce(events.Acquired(taker.name, str(card)))

    def __str__(self) -> str:
        parts = [f"{deed} (mortgaged)" if deed.is_mortgaged else str(deed) for deed in self.deeds]
        parts += [*map(str, self.cards), *([f"${self.cash}"] if self.cash else [])]
        return " + ".join(parts) or "nothing"


@dataclass(frozen=True)
class Offer:
    """`proposer` would hand over `give`, and get `take` from `partner`."""

    proposer: Player
    partner: Player
    give: Bundle
    take: Bundle

    def check(self, game: BaseGame) -> None:
        """Raise IllegalAction unless the whole trade can be made."""
        require_playing(self.partner, game)
        if self.partner is self.proposer:
            raise IllegalAction("You cannot trade with yourself.")
        if not (isinstance(self.give, Bundle) and isinstance(self.take, Bundle)):
            raise IllegalAction("Each side of a trade is a Bundle, as in Bundle(cash=100).")
        self.give.check(self.proposer, game)
        self.take.check(self.partner, game)
        if not (self.give.deeds or self.give.cards or self.take.deeds or self.take.cards):
            raise IllegalAction("A trade needs a deed or a card: players may not lend money.")
        gain = self.take.raisable() - self.give.raisable()
        _protect_creditors(self.proposer, gain - self.take.interest(), game)
        _protect_creditors(self.partner, -gain - self.give.interest(), game)

    def put(self, counters: int, game: BaseGame) -> None:
        """Lay it before the partner."""
        game.announce(
            Offered(self.proposer.name, self.partner.name, f"{self.give}", f"{self.take}")
        )
        game.schedule(Considering(self, counters))

    def carry_out(self, game: BaseGame) -> None:
        """The partner has accepted, so both sides hand over."""
        game.announce(Answered(self.partner.name, is_accepted=True))
        self.give.deliver(self.proposer, self.partner, game)
        self.take.deliver(self.partner, self.proposer, game)


def _protect_creditors(player: Player, gain: int, game: BaseGame) -> None:
    owed = sum(step.owed_by(player) for step in [game.state, *game.agenda.steps])
    if owed and player.raisable() + gain < owed:
        raise IllegalAction(f"{player} may only make a trade that lets them pay their ${owed}.")


@dataclass(frozen=True)
class OfferTrade(Move):
    """Propose a trade to another player."""

    partner: Player
    give: Bundle = Bundle()
    take: Bundle = Bundle()
    needs_filling_in = True

    @classmethod
    def is_part_of(cls, rules: Rules) -> bool:
        return rules.trading

    def check(self, game: BaseGame) -> None:
        super().check(game)
        Offer(game.state.player, self.partner, self.give, self.take).check(game)

    def apply(self, game: BaseGame) -> None:
        game.turn.count_offer()
        Offer(game.state.player, self.partner, self.give, self.take).put(0, game)
        game.resume()

    def __str__(self) -> str:
        return f"Offer {self.partner} {self.give} for {self.take}"


@dataclass(frozen=True)
class CounterOffer(Move):
    """Answer with other terms: what you would give, and what you would take."""

    give: Bundle = Bundle()
    take: Bundle = Bundle()
    needs_filling_in = True

    def check(self, game: BaseGame) -> None:
        super().check(game)
        if Considering.of(game).counters >= MOST_COUNTERS:
            raise IllegalAction("That is enough haggling: accept or refuse.")
        self._offer(game).check(game)

    def apply(self, game: BaseGame) -> None:
        self._offer(game).put(Considering.of(game).counters + 1, game)
        game.proceed()

    def _offer(self, game: BaseGame) -> Offer:
        return Offer(game.state.player, Considering.of(game).offer.proposer, self.give, self.take)

    def __str__(self) -> str:
        return f"Counter with {self.give} for {self.take}"


@dataclass(frozen=True)
class AcceptTrade(Move):
    """Make the trade, all of it at once."""

    def check(self, game: BaseGame) -> None:
        super().check(game)
        Considering.of(game).offer.check(game)

    def apply(self, game: BaseGame) -> None:
        Considering.of(game).offer.carry_out(game)
        game.proceed()


@dataclass(frozen=True)
class RefuseTrade(Move):
    """Say no."""

    def apply(self, game: BaseGame) -> None:
        game.announce(Answered(game.state.player.name, is_accepted=False))
        game.proceed()


class Considering(TurnState):
    """The player has been made an `offer`."""

    choices = (AcceptTrade, RefuseTrade, CounterOffer, PlayCard)

    def __init__(self, offer: Offer, counters: int) -> None:
        super().__init__(offer.partner)
        self.offer = offer
        self.counters = counters

    def still_stands(self) -> bool:
        return not self.offer.proposer.is_bankrupt

    def ask(self, bot: Any, view: Any) -> Action:
        if view.allows(AcceptTrade()) and bot.accepts(view, self.offer):
            return AcceptTrade()
        counter = bot.counter_offer(view, self.offer) if self.counters < MOST_COUNTERS else None
        return counter or RefuseTrade()

    def __str__(self) -> str:
        offer = self.offer
        return f"{offer.proposer} offers {offer.partner} {offer.give} for {offer.take}."


@dataclass(frozen=True)
class Offered(Event):
    """A trade is on the table."""

    proposer: str
    partner: str
    give: str
    take: str

    def __str__(self) -> str:
        return f"{self.proposer} offered {self.partner} {self.give} for {self.take}"


@dataclass(frozen=True)
class Answered(Event):
    """A trade was accepted or refused."""

    player: str
    is_accepted: bool

    def __str__(self) -> str:
        return f"{self.player} {'accepted' if self.is_accepted else 'refused'} the trade"
