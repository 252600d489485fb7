"""`oop-games play monopoly`."""

from pathlib import Path

import click

from oop_games.cli.play.options import load_as, load_option, seed_option
from oop_games.core import Dice
from oop_games.monopoly import Monopoly, Rules
from oop_games.monopoly.bots import BOTS
from oop_games.monopoly.rules import PRESETS
from oop_games.ui.terminal.monopoly import MonopolyTerminal

USUAL_PLAYERS = "Player One,Player Two"


@click.command("monopoly")
@seed_option
@click.option(
    "--rules",
    "preset",
    type=click.Choice(list(PRESETS), case_sensitive=False),
    help="The base game, the official rules (the default), or every add-on.",
)
@click.option(
    "--players",
    metavar="NAME,NAME,bot:random",
    help=f"Two to six names, or bots: {', '.join(f'bot:{name}' for name in BOTS)}. "
    "The default is two people.",
)
@click.option(
    "--max-rounds",
    type=click.IntRange(min=1),
    metavar="N",
    help="After this many rounds, the most net worth wins.",
)
@load_option
def play_monopoly(
    seed: int | None,
    preset: str | None,
    players: str | None,
    max_rounds: int | None,
    load: Path | None,
) -> None:
    """Play Monopoly.

    Answer by number or by word, or type: players, board, look SQUARE, undo, save FILE, quit.
    """
    if load is None:
        rules = Rules.named(preset or "classic").but(max_rounds=max_rounds)
        names = USUAL_PLAYERS if players is None else players
        game = Monopoly(names.split(","), rules=rules, seed=seed)
    elif (preset, players, max_rounds) != (None, None, None):
        raise click.UsageError("A saved game has its own players and rules: give only --load.")
    else:
        game = load_as(Monopoly, load)
        if seed is not None:
            game.dice = Dice(seed=seed)
    MonopolyTerminal.standard().play(game)
