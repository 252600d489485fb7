"""What a bot is shown."""

from math import inf
from random import Random

from oop_games.core import Action
from oop_games.monopoly.accounts import Bank
from oop_games.monopoly.addons.houses import Houses
from oop_games.monopoly.base_game import BaseGame
from oop_games.monopoly.board import Board
from oop_games.monopoly.moves import Move
from oop_games.monopoly.player import Player
from oop_games.monopoly.properties import Property
from oop_games.monopoly.rules import Rules
from oop_games.monopoly.state import TurnState


class View:
    """The table as the deciding player, `me`, sees it: no decks and no dice. Only look."""

    __slots__ = ("_game", "me", "rules", "state")

    def __init__(self, game: BaseGame) -> None:
        self._game = game
        self.me: Player = game.state.player
        self.state: TurnState = game.state
        self.rules: Rules = game.rules

    @property
    def board(self) -> Board:
        """The squares, with their owners and buildings."""
        return self._game.board

    @property
    def bank(self) -> Bank:
        """It has the houses and hotels that are left."""
        return self._game.bank

    @property
    def opponents(self) -> list[Player]:
        """The others who are still playing, starting with the next."""
        return self._game.active_players(first=self.me)[1:]

    @property
    def round(self) -> int:
        """The first round is 1."""
        return self._game.round

    @property
    def offers_made(self) -> int:
        """How many trades have been proposed in this turn."""
        return self._game.turn.offers

    @property
    def random(self) -> Random:
        """Use this for any chance, so that a seed, undo and saving cover your bot too."""
        return self._game.bot_random

    def why_not(self, action: Action) -> str | None:
        """The reason that a bot may not play this now, or None if it may."""
        if not isinstance(action, Move):
            return "A bot may only make a player's moves, and never cheats."
        return self._game.why_not(action)

    def allows(self, action: Action) -> bool:
        """Would this be accepted now?"""
        return self.why_not(action) is None

    def legal_actions(self) -> list[Action]:
        """Every move that is allowed now and needs no filling in."""
        return [action for action in self.state.actions(self._game) if self.allows(action)]

    def open_actions(self) -> list[type[Action]]:
        """The kinds of move that are on offer, but need filling in."""
        return self.state.open_actions(self._game)

    def buildable(self, *, budget: float = inf) -> list[Property]:
        """My streets that may take another building now, for `budget` dollars or less."""
        if not self.rules.houses:
            return []
        houses, bank = Houses.under(self.rules), self.bank
        return [
            deed
            for deed in self.me.deeds
            if deed.group.owner or not houses.needs_full_set  # most are ruled out this cheaply
            if 0 < deed.house_cost <= budget and deed.buildings < houses.most
            if houses.why_not_build(deed, bank) is None
        ]
