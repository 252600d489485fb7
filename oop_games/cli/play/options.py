"""The options that every game's command has."""

from pathlib import Path
from typing import TypeVar

import click

from oop_games.core import Game

G = TypeVar("G", bound=Game)

seed_option = click.option(
    "--seed", type=int, metavar="N", help="The same seed gives the same game."
)
load_option = click.option(
    "--load", metavar="FILE", type=click.Path(path_type=Path), help="Go on with a saved game."
)


def load_as(kind: type[G], path: Path) -> G:
    """Load a save, which must hold this kind of game."""
    from oop_games.storage.saves import load_game

    game = load_game(path)
    if not isinstance(game, kind):
        raise click.BadParameter(f"{path} holds a game of {game.title()}.", param_hint="--load")
    return game
