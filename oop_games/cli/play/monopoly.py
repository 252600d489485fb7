"""`oop-games play monopoly`."""

from pathlib import Path

import click

from oop_games.cli.play.options import load_as, load_option, rules_option, seed_option
from oop_games.core import Dice
from oop_games.monopoly import Monopoly, Rules
from oop_games.monopoly.bots import BOTS
from oop_games.ui.terminal.monopoly import MonopolyTerminal


@click.command("monopoly")
@seed_option
@rules_option
@click.option(
    "--players",
    metavar="NAME,NAME,bot:random",
    default="Player One,Player Two",
    show_default=True,
    help=f"Two to six names, or bots: {', '.join(f'bot:{name}' for name in BOTS)}.",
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
    rules: str,
    players: str,
    max_rounds: int | None,
    load: Path | None,
) -> None:
    """Play Monopoly.

    Answer by number or by word, or type: players, board, look SQUARE, undo, save FILE,
    help, quit.
    """
    if load is None:
        chosen = Rules.named(rules).but(max_rounds=max_rounds)
        game = Monopoly(players.split(","), rules=chosen, seed=seed)
    else:
        game = load_as(Monopoly, load)
        if seed is not None:
            game.dice = Dice(seed=seed)
    with MonopolyTerminal.standard() as terminal:
        if load is not None:
            terminal.note_file(game, load)
        terminal.play(game)
