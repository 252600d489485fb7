"""One player's turn, and the states that it starts and ends in."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, ClassVar

from oop_games.core import Action
from oop_games.monopoly.addons.doubles import count_doubles
from oop_games.monopoly.addons.trading import OfferTrade
from oop_games.monopoly.addons.travel import Travel
from oop_games.monopoly.choices import INVESTING, RAISING_MONEY
from oop_games.monopoly.moves import Move
from oop_games.monopoly.state import TurnState

if TYPE_CHECKING:
    from oop_games.monopoly.bots.bot import Bot
    from oop_games.monopoly.bots.view import View
    from oop_games.monopoly.game import Monopoly
    from oop_games.monopoly.player import Player

MANAGING = (*INVESTING, *RAISING_MONEY, OfferTrade)


class Turn:
    """What has happened so far in the present turn."""

    def __init__(self, player: Player) -> None:
        self.player = player
        self.rolls_left = 1
        self.doubles = 0
        self.roll = 0  # the total that last moved the token
        self.moves = 0
        self.offers = 0
        self.bot_moves = 0

    def next_state(self) -> TurnState:
        """Where the turn stands when nothing is left on the agenda."""
        return self.player.state if self.rolls_left > 0 else EndingTurn(self.player)


@dataclass(frozen=True)
class Roll(Move):
    """Throw the dice."""

    def apply(self, game: Monopoly) -> None:
        game.turn.rolls_left -= 1
        ReadyToRoll.of(game).roll(game)  # what comes of it is up to the state
        game.landings[game.turn.player.position] += 1
        game.proceed()


@dataclass(frozen=True)
class EndTurn(Move):
    """Pass the dice on."""

    def apply(self, game: Monopoly) -> None:
        game.next_turn()
        game.proceed()


ROLL, END_TURN = Roll(), EndTurn()  # they hold nothing, so one of each serves every turn


class BetweenMoves(TurnState):
    """Nothing is pending, so the player is free to build, mortgage and trade."""

    def pause(self, game: Monopoly) -> None:
        """There is nothing to arrange: the turn works out by itself where it stands."""


class ReadyToRoll(BetweenMoves):
    """The player has a roll to make. Override `roll` for a different way of moving."""

    choices: ClassVar[tuple[type[Move], ...]] = (Roll, Travel, *MANAGING)

    def roll(self, game: Monopoly) -> None:
        """Throw both dice and move that far."""
        first, second = game.throw(self.player)
        if game.rules.doubles and first == second:
            count_doubles(game)
        if not self.player.in_jail:
            self.move(first + second, game)

    def move(self, steps: int, game: Monopoly) -> None:
        """Move the token, and note the roll for any rent that depends on it."""
        game.turn.roll = steps
        game.advance(self.player, steps)

    def ask(self, bot: Bot, view: View) -> Action:
        return bot.start_move(view) or ROLL

    def __str__(self) -> str:
        return f"{self.player} is ready to roll."


class EndingTurn(BetweenMoves):
    """The player has no roll left."""

    choices = (EndTurn, *MANAGING)

    def ask(self, bot: Bot, view: View) -> Action:
        return bot.manage(view) or END_TURN

    def __str__(self) -> str:
        return f"{self.player} has moved, and may end the turn."


class GameOver(TurnState):
    """Nobody has anything to decide. `player` is the richest, who may have only drawn."""

    is_final = True

    def __str__(self) -> str:
        return "The game is over."
