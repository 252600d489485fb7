"""Auctions: players bid in turn until all but the highest bidder have dropped out."""

from dataclasses import dataclass
from typing import Any

from oop_games.core import Action, Event, IllegalAction
from oop_games.monopoly.add_on import AddOn
from oop_games.monopoly.base_game import BaseGame
from oop_games.monopoly.mortgages import RAISING_MONEY
from oop_games.monopoly.moves import Move, require_cash
from oop_games.monopoly.player import Player
from oop_games.monopoly.properties import Property
from oop_games.monopoly.state import TurnState


@dataclass(frozen=True)
class Auctions(AddOn):
    """Everyone still playing may bid for an unsold deed, starting at the seat where it was left."""

    def after_unsold(self, deed: Property, player: Player, game: BaseGame) -> None:
        bidders = [p for p in game.active_players(first=player) if game.may_buy(p, deed)]
        if bidders:
            game.schedule(Bidding(deed, bidders))


@dataclass(frozen=True)
class Bid(Move):
    """Offer more than the highest bid so far, out of your cash."""

    amount: int
    needs_filling_in = True

    def check(self, game: BaseGame) -> None:
        super().check(game)
        lowest = Bidding.of(game).high_bid + 1
        if type(self.amount) is not int or self.amount < lowest:
            raise IllegalAction(f"Bid a whole number of dollars, ${lowest} or more.")
        require_cash(game.state.player, self.amount)

    def apply(self, game: BaseGame) -> None:
        Bidding.of(game).take_bid(self.amount, game)
        game.resume()

    def __str__(self) -> str:
        return f"Bid ${self.amount}"


@dataclass(frozen=True)
class DropOut(Move):
    """Take no further part in this auction."""

    def apply(self, game: BaseGame) -> None:
        Bidding.of(game).drop_bidder(game)
        game.resume()


class Bidding(TurnState):
    """An auction of `deed`. The first of `bidders` must beat `high_bid` or drop out."""

    choices = (Bid, DropOut, *RAISING_MONEY)

    def __init__(self, deed: Property, bidders: list[Player]) -> None:
        super().__init__(bidders[0])
        self.deed = deed
        self.bidders = bidders
        self.leader: Player | None = None
        self.high_bid = 0

    def take_bid(self, amount: int, game: BaseGame) -> None:
        """The player takes the lead, and goes to the back of the queue."""
        self.leader, self.high_bid = self.player, amount
        self.bidders.append(self.bidders.pop(0))
        game.announce(BidMade(self.player.name, self.deed.name, amount))

    def drop_bidder(self, game: BaseGame) -> None:
        """The player leaves the auction."""
        game.announce(DroppedOut(self.bidders.pop(0).name, self.deed.name))

    def begin(self, game: BaseGame) -> TurnState | None:
        if self.deed.owner is not None:
            return None
        self.bidders = [bidder for bidder in self.bidders if not bidder.is_bankrupt]
        if self.leader not in self.bidders:
            self.leader, self.high_bid = None, 0
        if self.bidders and self.bidders[0] is not self.leader:
            self.player = self.bidders[0]
            return self
        if self.leader is None:
            game.announce(WentUnsold(self.deed.name))
        else:
            game.charge(self.leader, self.high_bid, reason=f"{self.deed} at auction")
            game.hand_over(self.deed, self.leader)
        return None

    def ask(self, bot: Any, view: Any) -> Action:
        amount = bot.bid(view, self.deed, self.high_bid)
        return DropOut() if amount is None else Bid(amount)

    def __str__(self) -> str:
        lead = f"{self.leader} has bid ${self.high_bid}" if self.leader else "Nobody has bid yet"
        return f"{self.player} may bid for {self.deed} (price ${self.deed.price}). {lead}."


@dataclass(frozen=True)
class BidMade(Event):
    """There is a new highest bid."""

    player: str
    deed: str
    amount: int

    def __str__(self) -> str:
        return f"{self.player} bid ${self.amount} for {self.deed}"


@dataclass(frozen=True)
class DroppedOut(Event):
    """A player has stopped bidding."""

    player: str
    deed: str

    def __str__(self) -> str:
        return f"{self.player} dropped out of the auction for {self.deed}"


@dataclass(frozen=True)
class WentUnsold(Event):
    """An auction ended without a bid."""

    deed: str

    def __str__(self) -> str:
        return f"Nobody bid, so the bank keeps {self.deed}"
