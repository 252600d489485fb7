"""A deck, and the cards that Chance and Community Chest start with."""

from __future__ import annotations

from collections.abc import Iterable
from random import Random
from typing import TYPE_CHECKING

from oop_games.core import BrokenRule
from oop_games.core.guards import require_part
from oop_games.monopoly.addons import instant_cards as kinds
from oop_games.monopoly.addons.cards import Card, CardDrawn
from oop_games.monopoly.addons.hand_cards import RentDoubler, RentShield, SecondWind, TaxiRide
from oop_games.monopoly.jail import JailCard

if TYPE_CHECKING:
    from oop_games.monopoly.game import Monopoly
    from oop_games.monopoly.player import Player


class Deck:
    """Cards are drawn from the top and go back underneath. `shuffle=False` keeps your order."""

    def __init__(self, name: str, cards: Iterable[Card], *, shuffle: bool = True) -> None:
        self.name = name
        self.cards = _checked(cards)
        self.lent: list[Card] = []  # kept by players for now
        # The bottom cards are shuffled at the first draw, so that a restart gets a new order.
        self._unshuffled = len(self.cards) if shuffle else 0

    def put_on_top(self, cards: Iterable[Card]) -> None:
        """Add cards, which will be the next to be drawn."""
        self.cards[:0] = _checked(cards)

    def deal(self, player: Player, game: Monopoly, card: Card | None = None) -> None:
        """Have a player draw the top card, or the one given. An empty deck does nothing."""
        if not self.cards:
            return
        if self._unshuffled:
            self._shuffle(game.random)
        card = self.cards.pop(0 if card is None else self.cards.index(card))
        (self.lent if card.is_kept else self.cards).append(card)
        game.announce(CardDrawn(player.name, self.name, card.text or str(card)))
        card.drawn_by(player, game)

    def take_back(self, card: Card) -> None:
        """Put a card underneath, if it came from this deck."""
        if card in self.lent:
            self.lent.remove(card)
            self.cards.append(card)

    def _shuffle(self, random: Random) -> None:
        bottom = self.cards[-self._unshuffled :]
        random.shuffle(bottom)
        self.cards[-self._unshuffled :] = bottom
        self._unshuffled = 0


def _checked(cards: Iterable[Card]) -> list[Card]:
    if not isinstance(cards, Iterable):
        raise BrokenRule("Give your cards as a list, as in cards=[Windfall()].")
    listed = list(cards)
    for card in listed:
        require_part(card, "card", ["text", "is_kept"], ["apply", "drawn_by"])
    return listed


def chance_cards(level: int) -> list[Card]:
    """The Chance cards for a level of the cards add-on."""
    if level == 0:
        return []
    classic = [
        kinds.AdvanceTo("A tailwind carries you all the way round to Go.", 0),
        kinds.AdvanceTo("A parcel is waiting for you at Reading Railroad. Go and fetch it.", 5),
        kinds.AdvanceTo("Friends expect you for lunch on St. Charles Place. Head there.", 11),
        kinds.AdvanceTo("A parade sweeps you along to Illinois Avenue.", 24),
        kinds.AdvanceTo("You need some sea air. Carry on to Boardwalk.", 39),
        kinds.NextRailroad(),
        kinds.NextRailroad(),
        kinds.NextUtility(),
        kinds.MoveBy("You dropped your keys three squares ago. Turn back.", -3),
        kinds.Arrest("You sold the same bridge twice. Off to jail, with no salary."),
        JailCard(),
        kinds.Collect("Your shares in a jam factory earn you $50.", 50),
        kinds.Collect("Years of careful saving bring you $150.", 150),
        kinds.Pay("You parked on the tram lines. That costs $15.", 15),
        kinds.PayEach("Dinner is on you. Give every other player $50.", 50),
        kinds.Repairs("The gutters leak. Each house costs you $25, and each hotel $100.", 25, 100),
    ]
    return classic if level == 1 else [*classic, SecondWind(), TaxiRide(), RentShield()]


def chest_cards(level: int) -> list[Card]:
    """The Community Chest cards for a level of the cards add-on."""
    if level == 0:
        return []
    classic = [
        kinds.AdvanceTo("A neighbour gives you a lift to Go.", 0),
        kinds.Arrest("The raffle money was under your bed. Off to jail, with no salary."),
        JailCard(),
        kinds.Collect("A clerk misplaces a decimal point, and you gain $200.", 200),
        kinds.Collect("You stay at home this summer, and save $100.", 100),
        kinds.Collect("An old policy turns up in the attic. It is worth $100.", 100),
        kinds.Collect("A great-aunt remembers you with $100.", 100),
        kinds.Collect("Your stall at the fair makes $50.", 50),
        kinds.Collect("You mend a neighbour's spreadsheet for $25.", 25),
        kinds.Collect("The town overcharged you, and sends back $20.", 20),
        kinds.Collect("Your pumpkin is the second largest at the show. You win $10.", 10),
        kinds.CollectFromEach("You throw a party, and every other player chips in $10.", 10),
        kinds.Pay("You trip over the cat. A night on the ward costs $100.", 100),
        kinds.Pay("The dentist finds something. That costs $50.", 50),
        kinds.Pay("You sign up for evening classes at $50.", 50),
        kinds.Repairs("New drains! Each house costs you $40, and each hotel $115.", 40, 115),
    ]
    return classic if level == 1 else [*classic, RentDoubler(), RentShield(), SecondWind()]
