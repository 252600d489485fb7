"""How Monopoly is saved: the game, its players and its board."""

from random import Random
from typing import Annotated, ClassVar

from pydantic import Field

from oop_games import monopoly
from oop_games.core import BrokenRule
from oop_games.core.guards import require_part
from oop_games.monopoly.add_on_checks import checked
from oop_games.monopoly.board import SIZE, require_square
from oop_games.monopoly.state import Agenda, Step
from oop_games.monopoly.turn import Turn
from oop_games.storage.records import monopoly_cards, monopoly_states
from oop_games.storage.records.monopoly_states import Count, Position
from oop_games.storage.records.record import Kinds, Record


class RulesRecord(Record):
    doubles: bool
    cards: int
    houses: int
    trading: bool
    auctions: bool
    battle: int
    travel: bool
    cheats: bool
    battle_share: int
    starting_cash: int
    max_rounds: int | None

    @staticmethod
    def check(loaded: monopoly.Rules) -> None:
        loaded.but()  # making a copy checks every value


class AccountRecord(Record):
    name: str
    cash: int


class BankRecord(AccountRecord):
    houses: Count
    hotels: Count


class PlayerRecord(AccountRecord):
    cash: Count
    bot: object
    position: Position
    deeds: list[monopoly.Property]
    hand: list[monopoly.HandCard]
    active_cards: list[monopoly.HandCard]
    state: monopoly.TurnState
    is_bankrupt: bool

    @staticmethod
    def check(loaded: monopoly.Player) -> None:
        if loaded.bot is not None:
            require_part(loaded.bot, "bot", ["reason"], ["choose"])
        if any(deed.owner is not loaded for deed in loaded.deeds):
            raise BrokenRule(f"{loaded} holds a deed that is somebody else's.")
        if loaded.state.player is not loaded:
            raise BrokenRule(f"{loaded} has another player's state.")


class BotRecord(Record):
    reason: str = ""


class PlannerRecord(BotRecord):
    proposed: tuple[tuple[int, str], ...] = ()
    plan: tuple[int, ...] = ()  # in saves from the first release; the planner does not read it


class SquareRecord(Record):
    position: Position
    name: str


class TaxRecord(SquareRecord):
    amount: Count


class PropertyRecord(SquareRecord):
    attributes: ClassVar = {"owner": "_owner"}

    price: Count
    group: monopoly.Group
    owner: monopoly.Player | None
    is_mortgaged: bool
    buildings: Annotated[int, Field(ge=0, le=5)]
    turrets: Count

    @staticmethod
    def check(loaded: monopoly.Property) -> None:
        if loaded.owner is not None and loaded.owner.deeds.count(loaded) != 1:
            raise BrokenRule(f"{loaded} is not among its owner's deeds.")
        if loaded not in loaded.group.deeds:
            raise BrokenRule(f"{loaded} is not in its own group.")


class StreetRecord(PropertyRecord):
    house_cost: Count
    rents: tuple[Count, ...]


class GroupRecord(Record):
    name: str
    deeds: Annotated[list[monopoly.Property], Field(min_length=1)]
    owner: monopoly.Player | None


class BoardRecord(Record):
    squares: list[object]
    deeds: list[monopoly.Property]
    groups: dict[str, monopoly.Group]

    @staticmethod
    def check(loaded: monopoly.Board) -> None:
        for square in loaded.squares:
            require_square(square)
        if [square.position for square in loaded.squares] != list(range(SIZE)):
            raise BrokenRule(f"The board's squares must be 0 to {SIZE - 1}, in order.")
        require_part(loaded.jail, "jail", [], ["lock_up", "release"])


class TurnRecord(Record):
    player: monopoly.Player
    rolls_left: int
    doubles: Count
    roll: int
    moves: Count
    offers: Count
    bot_moves: Count


class AgendaRecord(Record):
    attributes: ClassVar = {"new": "_new"}

    steps: list[Step]
    new: Count


class MonopolyRecord(Record):
    rules: monopoly.Rules
    players: Annotated[list[monopoly.Player], Field(min_length=2, max_length=6)]
    board: monopoly.Board
    bank: monopoly.Bank
    random: Random
    bot_random: Random
    dice: object
    chance: monopoly.Deck
    chest: monopoly.Deck
    agenda: Agenda
    turn: Turn
    state: monopoly.TurnState
    round: Annotated[int, Field(ge=1)]
    turns_played: Count
    landings: Annotated[list[Count], Field(min_length=SIZE, max_length=SIZE)]
    last_throw: tuple[int, int] | None
    next_throw: tuple[int, int] | None
    winner: monopoly.Player | None
    own_add_ons: tuple[monopoly.AddOn, ...] = ()

    @staticmethod
    def check(loaded: monopoly.Monopoly) -> None:
        require_part(loaded.dice, "die", [], ["roll"])
        checked(loaded.own_add_ons)
        if loaded.turn.player not in loaded.players:
            raise BrokenRule("The turn belongs to nobody at the table.")
        if loaded.state.player not in loaded.active_players():
            raise BrokenRule("The decision belongs to nobody who is still playing.")


KINDS: Kinds = {
    "monopoly": (monopoly.Monopoly, MonopolyRecord),
    "monopoly.rules": (monopoly.Rules, RulesRecord),
    "monopoly.account": (monopoly.Account, AccountRecord),
    "monopoly.bank": (monopoly.Bank, BankRecord),
    "monopoly.player": (monopoly.Player, PlayerRecord),
    "monopoly.bot": (monopoly.Bot, BotRecord),
    "monopoly.random-bot": (monopoly.RandomBot, BotRecord),
    "monopoly.walker-bot": (monopoly.WalkerBot, BotRecord),
    "monopoly.greedy-bot": (monopoly.GreedyBot, BotRecord),
    "monopoly.planner-bot": (monopoly.PlannerBot, PlannerRecord),
    "monopoly.board": (monopoly.Board, BoardRecord),
    "monopoly.square": (monopoly.Square, SquareRecord),
    "monopoly.chance": (monopoly.Chance, SquareRecord),
    "monopoly.community-chest": (monopoly.CommunityChest, SquareRecord),
    "monopoly.jail": (monopoly.Jail, SquareRecord),
    "monopoly.go-to-jail": (monopoly.GoToJail, SquareRecord),
    "monopoly.tax": (monopoly.Tax, TaxRecord),
    "monopoly.old-income-tax": (monopoly.OldIncomeTax, TaxRecord),
    "monopoly.property": (monopoly.Property, PropertyRecord),
    "monopoly.street": (monopoly.Street, StreetRecord),
    "monopoly.railroad": (monopoly.Railroad, PropertyRecord),
    "monopoly.utility": (monopoly.Utility, PropertyRecord),
    "monopoly.group": (monopoly.Group, GroupRecord),
    "monopoly.turn": (Turn, TurnRecord),
    "monopoly.agenda": (Agenda, AgendaRecord),
    **monopoly_cards.KINDS,
    **monopoly_states.KINDS,
}
