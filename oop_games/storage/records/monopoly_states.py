"""How Monopoly's pending decisions are saved."""

from typing import Annotated, ClassVar

from pydantic import Field

from oop_games import monopoly
from oop_games.core import BrokenRule
from oop_games.monopoly.addons.battle import Encounter
from oop_games.monopoly.board import SIZE
from oop_games.monopoly.jail import LeavingJail
from oop_games.monopoly.state import Step
from oop_games.storage.records.record import Kinds, Record

Count = Annotated[int, Field(ge=0)]
Position = Annotated[int, Field(ge=0, lt=SIZE)]


class StepRecord(Record):
    player: monopoly.Player


class InJailRecord(StepRecord):
    tries: Count


class LeavingJailRecord(StepRecord):
    roll: int


class EncounterRecord(StepRecord):
    position: Position


class ChoosingTaxRecord(StepRecord):
    amount: Count


class AboutDeedRecord(StepRecord):
    deed: monopoly.Property


class FacingRentRecord(AboutDeedRecord):
    attributes: ClassVar = {"rent": "_before_cards"}

    rent: Count


class BiddingRecord(AboutDeedRecord):
    bidders: list[monopoly.Player]
    leader: monopoly.Player | None
    high_bid: Count

    @staticmethod
    def check(loaded: monopoly.Bidding) -> None:
        if loaded.player not in loaded.bidders:
            raise BrokenRule("The auction is waiting for somebody who is not bidding.")


class InDebtRecord(StepRecord):
    creditor: monopoly.Account
    amount: Count
    reason: str


class BundleRecord(Record):
    deeds: tuple[monopoly.Property, ...]
    cards: tuple[monopoly.HandCard, ...]
    cash: Count


class OfferRecord(Record):
    proposer: monopoly.Player
    partner: monopoly.Player
    give: object  # pydantic would rebuild a dataclass, so `check` looks at these two
    take: object

    @staticmethod
    def check(loaded: monopoly.Offer) -> None:
        if not all(isinstance(side, monopoly.Bundle) for side in (loaded.give, loaded.take)):
            raise BrokenRule("An offer must have two sides.")


class ConsideringRecord(StepRecord):
    offer: object
    counters: Count

    @staticmethod
    def check(loaded: monopoly.Considering) -> None:
        if loaded.offer.partner is not loaded.player:
            raise BrokenRule("The offer was made to somebody else.")


class FighterRecord(Record):
    player: monopoly.Player
    full_health: int
    health: int
    power: int
    is_guarding: bool


class FightingRecord(StepRecord):
    attacker: monopoly.Fighter
    defender: monopoly.Fighter
    tactics_used: Count


class SiegeRecord(FightingRecord):
    deed: monopoly.Property
    rent: Count


KINDS: Kinds = {
    "monopoly.step": (Step, StepRecord),
    "monopoly.step.leaving-jail": (LeavingJail, LeavingJailRecord),
    "monopoly.step.encounter": (Encounter, EncounterRecord),
    "monopoly.state": (monopoly.TurnState, StepRecord),
    "monopoly.state.ready-to-roll": (monopoly.ReadyToRoll, StepRecord),
    "monopoly.state.in-jail": (monopoly.InJail, InJailRecord),
    "monopoly.state.ending-turn": (monopoly.EndingTurn, StepRecord),
    "monopoly.state.game-over": (monopoly.GameOver, StepRecord),
    "monopoly.state.choosing-tax": (monopoly.ChoosingTax, ChoosingTaxRecord),
    "monopoly.state.buying": (monopoly.Buying, AboutDeedRecord),
    "monopoly.state.taking-over-mortgage": (monopoly.TakingOverMortgage, AboutDeedRecord),
    "monopoly.state.capturing": (monopoly.Capturing, AboutDeedRecord),
    "monopoly.state.facing-rent": (monopoly.FacingRent, FacingRentRecord),
    "monopoly.state.bidding": (monopoly.Bidding, BiddingRecord),
    "monopoly.state.in-debt": (monopoly.InDebt, InDebtRecord),
    "monopoly.state.considering": (monopoly.Considering, ConsideringRecord),
    "monopoly.state.fighting": (monopoly.Fighting, FightingRecord),
    "monopoly.state.duel": (monopoly.Duel, FightingRecord),
    "monopoly.state.siege": (monopoly.Siege, SiegeRecord),
    "monopoly.bundle": (monopoly.Bundle, BundleRecord),
    "monopoly.offer": (monopoly.Offer, OfferRecord),
    "monopoly.fighter": (monopoly.Fighter, FighterRecord),
}
