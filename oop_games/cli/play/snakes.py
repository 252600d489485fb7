"""`oop-games play snakes`."""

from pathlib import Path

import click

from oop_games.cli.play.options import load_as, load_option, seed_option
from oop_games.core import Dice, FixedDice
from oop_games.snakes import SnakesAndLadders
from oop_games.ui.terminal.snakes import SnakesTerminal


def _read_rolls(ctx: click.Context, param: click.Parameter, text: str | None) -> list[int] | None:
    if text is None:
        return None
    rolls = text.replace(",", " ").split()
    for roll in rolls or [text]:
        if roll not in ("1", "2"):
            raise click.BadParameter(f"the die shows 1 or 2, not {roll!r}. Write it as 2,1,2.")
    return [int(roll) for roll in rolls]


@click.command("snakes")
@seed_option
@click.option(
    "--dice",
    "rolls",
    metavar="2,1,2",
    callback=_read_rolls,
    help="Roll these numbers, over and over, instead of random ones.",
)
@load_option
def play_snakes(seed: int | None, rolls: list[int] | None, load: Path | None) -> None:
    """Play Snakes and Ladders.

    Hit enter to roll, or type: status, undo, save FILE, help, quit.
    """
    dice = FixedDice(rolls) if rolls else Dice(faces=2, seed=seed)
    with SnakesTerminal.standard() as terminal:
        if load is None:
            game = SnakesAndLadders(terminal.ask_name(), dice=dice)
        else:
            game = load_as(SnakesAndLadders, load)
            terminal.note_file(game, load)
            if rolls or seed is not None:
                game.dice = dice
        terminal.play(game)
