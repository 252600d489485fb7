"""Doubles: roll again, but the third in a row goes to jail."""

from dataclasses import dataclass

from oop_games.monopoly.add_on import AddOn
from oop_games.monopoly.base_game import BaseGame
from oop_games.monopoly.player import Player

TOO_MANY = 3


@dataclass(frozen=True)
class Doubles(AddOn):
    """Watches each roll for two dice that match."""

    def after_roll(self, player: Player, first: int, second: int, game: BaseGame) -> None:
        if first != second:
            return
        game.turn.count_double()
        if game.turn.doubles == TOO_MANY:
            game.board.jail.lock_up(player, game)
        else:
            game.turn.grant_roll()
