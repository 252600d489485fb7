"""Where tokens land, and what that is likely to cost."""

from collections.abc import Iterator

from oop_games.monopoly.board import SIZE
from oop_games.monopoly.bots.view import View
from oop_games.monopoly.player import Player
from oop_games.monopoly.properties import Group, Property
from oop_games.monopoly.squares import Square

USUAL_ROLL = 7
ROLLS = {total: (6 - abs(total - USUAL_ROLL)) / 36 for total in range(2, 13)}

# Of 10,000 rolls, how many end on each square, by `simulation.exact_landings()`. A side a line.
_LANDINGS = """
    310 213 188 216 233 296 226  87 232 230
    622 270 260 237 246 292 279 259 294 309
    288 284 105 274 319 307 271 268 281 259
      0 268 263 237 250 243  87 219 218 263
"""
LANDING_ODDS = [int(count) / 10_000 for count in _LANDINGS.split()]


def squares_ahead(view: View, position: int) -> Iterator[tuple[Square, float]]:
    """Each square that one roll from here can reach, with its chance."""
    squares = view.board.squares
    return ((squares[(position + total) % SIZE], chance) for total, chance in ROLLS.items())


def visits_ahead(group: Group, players: list[Player]) -> float:
    """The landings on a group that their next rolls will bring, where a usual roll brings 1."""
    due = sum(ROLLS.get((d.position - p.position) % SIZE, 0) for d in group.deeds for p in players)
    return due and due / max(0.01, sum(LANDING_ODDS[deed.position] for deed in group.deeds))


def rent_on(view: View, square: Square) -> int:
    """What I would owe for landing there."""
    if isinstance(square, Property) and square.charges(view.me):
        return square.rent(USUAL_ROLL)
    return 0


def rent_ahead(view: View, position: int) -> float:
    """What my next roll from here will cost in rent, on average."""
    return sum(chance * rent_on(view, square) for square, chance in squares_ahead(view, position))


def rent_per_roll(view: View) -> float:
    """What a roll costs me in rent, on average over the whole board."""
    return sum(LANDING_ODDS[deed.position] * rent_on(view, deed) for deed in view.board.deeds)
