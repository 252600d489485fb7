"""One player's turn, and the states that it starts and ends in."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, ClassVar

from oop_games.core import Action, BrokenRule
from oop_games.monopoly.mortgages import MANAGING
from oop_games.monopoly.moves import Move
from oop_games.monopoly.state import TurnState

if TYPE_CHECKING:
    from oop_games.monopoly.base_game import BaseGame
    from oop_games.monopoly.player import Player
    from oop_games.monopoly.squares import Square

MOST_MOVES = 60  # in one turn; any more, and squares or cards are passing the token in a circle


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

    def use_roll(self) -> None:
        """The player rolls, or does something in place of rolling."""
        self.rolls_left -= 1

    def grant_roll(self) -> None:
        """The player may roll once more."""
        self.rolls_left += 1

    def cut_short(self) -> None:
        """The player has no further roll, whatever they had earned."""
        self.rolls_left = self.doubles = 0

    def note_roll(self, steps: int) -> None:
        """The token is about to move this far by the dice."""
        self.roll = steps

    def count_move(self, player: Player, square: Square) -> None:
        """A token is about to land."""
        self.moves += 1
        if self.moves > MOST_MOVES:
            raise BrokenRule(f"{player} keeps being sent on from {square}, and would never stop.")

    def count_double(self) -> None:
        """Both dice showed the same number."""
        self.doubles += 1

    def count_offer(self) -> None:
        """A trade has been proposed."""
        self.offers += 1

    def count_bot_move(self) -> None:
        """A move is being chosen by a program, which might never end the turn."""
        self.bot_moves += 1

    def next_state(self) -> TurnState:
        """Where the turn stands when nothing is left on the agenda."""
        return self.player.state if self.rolls_left > 0 else EndingTurn(self.player)


@dataclass(frozen=True)
class Roll(Move):
    """Throw the dice."""

    def apply(self, game: BaseGame) -> None:
        game.turn.use_roll()
        ReadyToRoll.of(game).roll(game)  # what comes of it is up to the state
        game.count_landing()
        game.proceed()


@dataclass(frozen=True)
class EndTurn(Move):
    """Pass the dice on."""

    def apply(self, game: BaseGame) -> None:
        game.next_turn()
        game.proceed()


class BetweenMoves(TurnState):
    """Nothing is pending, so the player is free to manage their property."""

    is_between_moves = True

    def pause(self, game: BaseGame) -> None:
        """There is nothing to arrange: the turn works out by itself where it stands."""


class ReadyToRoll(BetweenMoves):
    """The player has a roll to make. Override `roll` for a different way of moving."""

    choices: ClassVar[tuple[type[Move], ...]] = (Roll, *MANAGING)

    def roll(self, game: BaseGame) -> None:
        """Throw both dice and move that far, unless an add-on objects."""
        first, second = game.throw(self.player)
        if game.roll_stands(self.player, first, second):
            self.move(first + second, game)

    def move(self, steps: int, game: BaseGame) -> None:
        """Move the token, and note the roll for any rent that depends on it."""
        game.turn.note_roll(steps)
        game.advance(self.player, steps)

    def ask(self, bot: Any, view: Any) -> Action:
        return bot.start_move(view) or Roll()

    def __str__(self) -> str:
        return f"{self.player} is ready to roll."


class EndingTurn(BetweenMoves):
    """The player has no roll left."""

    choices = (EndTurn, *MANAGING)

    def ask(self, bot: Any, view: Any) -> Action:
        return bot.manage(view) or EndTurn()

    def __str__(self) -> str:
        return f"{self.player} has moved, and may end the turn."


class GameOver(TurnState):
    """Nobody has anything to decide. `player` is the richest, who may have only drawn."""

    is_final = True

    def __str__(self) -> str:
        return "The game is over."
