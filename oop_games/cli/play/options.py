"""The options that several commands share."""

from pathlib import Path
from typing import TypeVar

import click
from click.core import ParameterSource

from oop_games.core import Game
from oop_games.monopoly.rules import PRESETS

G = TypeVar("G", bound=Game)

seed_option = click.option(
    "--seed",
    type=int,
    metavar="N",
    help="The same seed gives the same game. With --load, it gives new rolls.",
)
rules_option = click.option(
    "--rules",
    type=click.Choice(list(PRESETS), case_sensitive=False),
    default="classic",
    show_default=True,
    help="The base game, the official rules, or every add-on.",
)
load_option = click.option(
    "--load", metavar="FILE", type=click.Path(path_type=Path), help="Go on with a saved game."
)


def load_as(kind: type[G], path: Path) -> G:
    """Load a save, which must hold this kind of game. Of the options, only the dice may differ."""
    from oop_games.storage.saves import load_game

    context = click.get_current_context()
    for option in context.command.params:
        is_given = context.get_parameter_source(option.name or "") is ParameterSource.COMMANDLINE
        if is_given and option.opts[0] not in ("--load", "--seed", "--dice"):
            raise click.UsageError(f"A saved game has its own set-up: leave out {option.opts[0]}.")
    game = load_game(path)
    if not isinstance(game, kind):
        raise click.BadParameter(f"{path} holds a game of {game.title()}.", param_hint="--load")
    return game
