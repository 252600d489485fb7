"""Doubles: roll again, but the third in a row goes to jail."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from oop_games.monopoly.game import Monopoly

TOO_MANY = 3


def count_doubles(game: Monopoly) -> None:
    """The player whose turn it is has just rolled doubles."""
    turn = game.turn
    turn.doubles += 1
    if turn.doubles == TOO_MANY:
        game.board.jail.lock_up(turn.player, game)
    else:
        turn.rolls_left += 1
