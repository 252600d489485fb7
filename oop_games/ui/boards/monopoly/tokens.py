"""The tokens, and the way that each has just come."""

from oop_games.core import Event
from oop_games.monopoly import Monopoly, Player
from oop_games.monopoly.board import SIZE
from oop_games.monopoly.events import Jailed, Moved, Rolled
from oop_games.monopoly.jail import JAIL_POSITION
from oop_games.ui.boards.monopoly import art
from oop_games.ui.boards.monopoly.layout import token_size, token_spot
from oop_games.ui.boards.trail import gliding

MILLISECONDS_PER_SQUARE = 90


def route(player: Player, start: int, news: list[Event]) -> list[int]:
    """The squares that a token has passed. It walks a roll, and flies everywhere else."""
    stops, steps = [start], 0
    for event in news:
        if isinstance(event, Rolled) and event.player == player.name:
            steps = event.first + event.second
        elif isinstance(event, Moved) and event.player == player.name:
            here = stops[-1]
            if 0 < steps < SIZE and (here + steps) % SIZE == event.position:
                stops += [(here + step) % SIZE for step in range(1, steps + 1)]
            else:
                stops += [here, event.position]
            steps = 0
        elif isinstance(event, Jailed) and event.player == player.name:
            stops += [stops[-1], JAIL_POSITION]
    return stops if stops[-1] == player.position else [*stops, player.position]


def draw_tokens(game: Monopoly, routes: dict[Player, list[int]]) -> str:
    """Each token that is still in the game. The one whose turn it is goes on top."""
    players = game.active_players()
    drawn = []
    for player in sorted(players, key=lambda player: player is game.turn.player):
        crowd = [p for p in players if (p.position, p.in_jail) == (player.position, player.in_jail)]
        end = token_spot(player.position, crowd.index(player), len(crowd), in_jail=player.in_jail)
        spots = [*map(token_spot, routes[player][:-1]), end]
        size = token_size(len(crowd)) * (1.2 if crowd == [game.turn.player] else 1)
        drawn.append(
            f'<g class="og-m-token" {gliding(spots)} data-leg="{MILLISECONDS_PER_SQUARE}">'
            f"{art.at(0, 0, art.token(player, game), size)}</g>"
        )
    return "".join(drawn)
