"""Jail: the square, the state of a player inside it, and the ways out."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from oop_games.core import Action, IllegalAction
from oop_games.monopoly import events
from oop_games.monopoly.cards import HandCard, PlayCard
from oop_games.monopoly.mortgages import MANAGING
from oop_games.monopoly.moves import Move, require_cash
from oop_games.monopoly.squares import Square
from oop_games.monopoly.state import Step, TurnState
from oop_games.monopoly.turn import ReadyToRoll, Roll

if TYPE_CHECKING:
    from oop_games.monopoly.base_game import BaseGame
    from oop_games.monopoly.player import Player

JAIL_POSITION = 10
FINE = 50
TRIES = 3


class Jail(Square):
    """Landing here is only a visit."""

    def __init__(self, position: int = JAIL_POSITION, name: str = "Jail") -> None:
        super().__init__(position, name)

    def lock_up(self, player: Player, game: BaseGame) -> None:
        """Bring a player straight here, with no salary and no further roll."""
        player.place_on(self)
        player.state = InJail(player)
        if player is game.turn.player:
            game.turn.cut_short()
        game.announce(events.Jailed(player.name))

    def release(self, player: Player, game: BaseGame) -> None:
        """Let a player out."""
        player.state = self.state_after_release(player)
        game.announce(events.Released(player.name))

    def state_after_release(self, player: Player) -> TurnState:
        """The state in which a freed player's rolls begin from now on."""
        return ReadyToRoll(player)


class GoToJail(Square):
    """Nobody stays on this square."""

    def land(self, player: Player, game: BaseGame) -> None:
        game.board.jail.lock_up(player, game)


@dataclass(frozen=True)
class PayFine(Move):
    """Buy your way out before rolling, which makes this an ordinary turn."""

    def check(self, game: BaseGame) -> None:
        super().check(game)
        if InJail.of(game).tries == TRIES - 1:
            raise IllegalAction("This is the last try: roll, and pay only if it is no double.")
        require_cash(game.state.player, FINE)

    def apply(self, game: BaseGame) -> None:
        game.transfer(game.state.player, game.bank, FINE, "the jail fine")
        game.board.jail.release(game.state.player, game)
        game.proceed()

    def __str__(self) -> str:
        return f"Pay the ${FINE} fine"


class JailCard(HandCard):
    """A way out that can be kept, or traded."""

    name = "Pardon"
    text = "The mayor owes you a favour. Keep this card, and play it to leave jail for free."

    def check(self, player: Player, game: BaseGame) -> None:
        if not game.state.is_jail:
            raise IllegalAction("A pardon is for the start of a turn in jail.")

    def apply(self, player: Player, game: BaseGame) -> None:
        game.board.jail.release(player, game)


class InJail(ReadyToRoll):
    """Only doubles move the player, until the third failure forces the fine."""

    choices = (Roll, PayFine, *MANAGING)
    is_jail = True

    def __init__(self, player: Player) -> None:
        super().__init__(player)
        self.tries = 0

    def roll(self, game: BaseGame) -> None:
        first, second = game.throw(self.player)
        leaving = LeavingJail(self.player, first + second)
        if first == second:
            leaving.begin(game)
        elif self.tries < TRIES - 1:
            self.tries += 1
            game.announce(events.StayedInJail(self.player.name))
        elif game.charge(self.player, FINE, reason="the jail fine"):
            leaving.begin(game)
        else:
            game.schedule(leaving)  # the token waits until the debt is paid

    def ask(self, bot: Any, view: Any) -> Action:
        if bot.wants_to_leave_jail(view):
            pardons = [PlayCard(card) for card in self.player.hand if isinstance(card, JailCard)]
            for way_out in [*pardons, PayFine()]:
                if view.allows(way_out):
                    return way_out
        return Roll()

    def __str__(self) -> str:
        return f"{self.player} is in jail, with try {self.tries + 1} of {TRIES} to roll doubles."


class LeavingJail(Step):
    """The player walks out on the roll that they have just made."""

    def __init__(self, player: Player, roll: int) -> None:
        super().__init__(player)
        self.roll = roll

    def begin(self, game: BaseGame) -> None:
        if not self.player.is_bankrupt:
            game.board.jail.release(self.player, game)
            game.turn.note_roll(self.roll)
            game.advance(self.player, self.roll)
