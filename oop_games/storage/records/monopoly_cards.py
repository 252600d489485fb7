"""How Monopoly's decks and cards are saved."""

from typing import ClassVar

from oop_games import monopoly
from oop_games.monopoly.addons import instant_cards as cards
from oop_games.storage.records.monopoly_states import Count, Position
from oop_games.storage.records.record import Kinds, Record


class DeckRecord(Record):
    attributes: ClassVar = {"unshuffled": "_unshuffled"}

    name: str
    cards: list[monopoly.Card]
    lent: list[monopoly.Card]
    unshuffled: Count


class CardRecord(Record):
    text: str = ""  # some kinds keep it on the class


class AdvanceToRecord(CardRecord):
    position: Position


class MoveByRecord(CardRecord):
    steps: int


class MoneyCardRecord(CardRecord):
    amount: Count


class RepairsRecord(CardRecord):
    per_house: Count
    per_hotel: Count


KINDS: Kinds = {
    "monopoly.deck": (monopoly.Deck, DeckRecord),
    "monopoly.card": (monopoly.Card, CardRecord),
    "monopoly.card.advance-to": (cards.AdvanceTo, AdvanceToRecord),
    "monopoly.card.move-by": (cards.MoveBy, MoveByRecord),
    "monopoly.card.next-railroad": (cards.NextRailroad, CardRecord),
    "monopoly.card.next-utility": (cards.NextUtility, CardRecord),
    "monopoly.card.arrest": (cards.Arrest, CardRecord),
    "monopoly.card.collect": (cards.Collect, MoneyCardRecord),
    "monopoly.card.pay": (cards.Pay, MoneyCardRecord),
    "monopoly.card.collect-from-each": (cards.CollectFromEach, MoneyCardRecord),
    "monopoly.card.pay-each": (cards.PayEach, MoneyCardRecord),
    "monopoly.card.repairs": (cards.Repairs, RepairsRecord),
    "monopoly.hand-card": (monopoly.HandCard, CardRecord),
    "monopoly.card.jail": (monopoly.JailCard, CardRecord),
    "monopoly.card.second-wind": (monopoly.SecondWind, CardRecord),
    "monopoly.card.taxi-ride": (monopoly.TaxiRide, CardRecord),
    "monopoly.card.rent-shield": (monopoly.RentShield, CardRecord),
    "monopoly.card.rent-doubler": (monopoly.RentDoubler, CardRecord),
}
