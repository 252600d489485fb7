"""Monopoly: the base game, add-ons that plug into it, and bots that play it."""

from oop_games.core import Dice, FixedDice
from oop_games.monopoly import events
from oop_games.monopoly.accounts import Account, Bank
from oop_games.monopoly.add_on import AddOn
from oop_games.monopoly.addons.auctions import Bid, Bidding, DropOut
from oop_games.monopoly.addons.battle import Duel, Fighter, Fighting, Guard, Lunge, Strike
from oop_games.monopoly.addons.cheats import (
    Cheat,
    FreeFromJail,
    GiveCard,
    GiveDeed,
    GiveMoney,
    JumpToLateGame,
    MoveToken,
    SendToJail,
    SetBuildings,
    SetDice,
)
from oop_games.monopoly.addons.hand_cards import RentDoubler, RentShield, SecondWind, TaxiRide
from oop_games.monopoly.addons.houses import BreakUpHotels, Build, SellBuilding, SellSet
from oop_games.monopoly.addons.sieges import (
    Attack,
    Capture,
    Capturing,
    FacingRent,
    PayRent,
    Siege,
    WalkAway,
)
from oop_games.monopoly.addons.trading import (
    AcceptTrade,
    Bundle,
    Considering,
    CounterOffer,
    Offer,
    OfferTrade,
    RefuseTrade,
)
from oop_games.monopoly.addons.travel import Travel
from oop_games.monopoly.addons.turrets import BuildTurret, SellTurret
from oop_games.monopoly.board import Board
from oop_games.monopoly.bots import (
    Bot,
    BotMove,
    GreedyBot,
    PlannerBot,
    RandomBot,
    View,
    WalkerBot,
    advice,
)
from oop_games.monopoly.buying import Buy, Buying, Decline
from oop_games.monopoly.cards import Card, Deck, HandCard, PlayCard
from oop_games.monopoly.debt import GoBankrupt, InDebt, PayDebt
from oop_games.monopoly.game import Monopoly
from oop_games.monopoly.jail import GoToJail, InJail, Jail, JailCard, PayFine
from oop_games.monopoly.mortgages import (
    KeepMortgage,
    LiftMortgage,
    Mortgage,
    TakingOverMortgage,
    Unmortgage,
)
from oop_games.monopoly.moves import Move
from oop_games.monopoly.old_tax import ChoosingTax, OldIncomeTax, PayFixedTax, PayOneTenth
from oop_games.monopoly.player import Player
from oop_games.monopoly.properties import Group, Property, Railroad, Street, Utility
from oop_games.monopoly.rules import Rules
from oop_games.monopoly.squares import Chance, CommunityChest, Square, Tax
from oop_games.monopoly.state import TurnState
from oop_games.monopoly.turn import EndingTurn, EndTurn, GameOver, ReadyToRoll, Roll

__all__ = [
    "AcceptTrade",
    "Account",
    "AddOn",
    "Attack",
    "Bank",
    "Bid",
    "Bidding",
    "Board",
    "Bot",
    "BotMove",
    "BreakUpHotels",
    "Build",
    "BuildTurret",
    "Bundle",
    "Buy",
    "Buying",
    "Capture",
    "Capturing",
    "Card",
    "Chance",
    "Cheat",
    "ChoosingTax",
    "CommunityChest",
    "Considering",
    "CounterOffer",
    "Deck",
    "Decline",
    "Dice",
    "DropOut",
    "Duel",
    "EndTurn",
    "EndingTurn",
    "FacingRent",
    "Fighter",
    "Fighting",
    "FixedDice",
    "FreeFromJail",
    "GameOver",
    "GiveCard",
    "GiveDeed",
    "GiveMoney",
    "GoBankrupt",
    "GoToJail",
    "GreedyBot",
    "Group",
    "Guard",
    "HandCard",
    "InDebt",
    "InJail",
    "Jail",
    "JailCard",
    "JumpToLateGame",
    "KeepMortgage",
    "LiftMortgage",
    "Lunge",
    "Monopoly",
    "Mortgage",
    "Move",
    "MoveToken",
    "Offer",
    "OfferTrade",
    "OldIncomeTax",
    "PayDebt",
    "PayFine",
    "PayFixedTax",
    "PayOneTenth",
    "PayRent",
    "PlannerBot",
    "PlayCard",
    "Player",
    "Property",
    "Railroad",
    "RandomBot",
    "ReadyToRoll",
    "RefuseTrade",
    "RentDoubler",
    "RentShield",
    "Roll",
    "Rules",
    "SecondWind",
    "SellBuilding",
    "SellSet",
    "SellTurret",
    "SendToJail",
    "SetBuildings",
    "SetDice",
    "Siege",
    "Square",
    "Street",
    "Strike",
    "TakingOverMortgage",
    "Tax",
    "TaxiRide",
    "Travel",
    "TurnState",
    "Unmortgage",
    "Utility",
    "View",
    "WalkAway",
    "WalkerBot",
    "advice",
    "events",
]
