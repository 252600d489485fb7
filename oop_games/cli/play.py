"""`oop-games play`: the games in a terminal."""

import io
import sys
from pathlib import Path

import click

from oop_games.core import Dice, FixedDice
from oop_games.snakes import SnakesAndLadders
from oop_games.ui.terminal import Terminal


@click.group()
def play() -> None:
    """Play a game in the terminal."""


def _read_rolls(ctx: click.Context, param: click.Parameter, text: str | None) -> list[int] | None:
    if text is None:
        return None
    rolls = text.replace(",", " ").split()
    for roll in rolls or [text]:
        if roll not in ("1", "2"):
            raise click.BadParameter(f"the die shows 1 or 2, not {roll!r}. Write it as 2,1,2.")
    return [int(roll) for roll in rolls]


@play.command()
@click.option("--seed", type=int, metavar="N", help="The same seed gives the same rolls.")
@click.option(
    "--dice",
    "rolls",
    metavar="2,1,2",
    callback=_read_rolls,
    help="Roll these numbers, over and over, instead of random ones.",
)
@click.option(
    "--load", metavar="FILE", type=click.Path(path_type=Path), help="Go on with a saved game."
)
def snakes(seed: int | None, rolls: list[int] | None, load: Path | None) -> None:
    """Play Snakes and Ladders.

    Hit enter to roll, or type: undo, save FILE, quit.
    """
    # A name that this terminal's encoding cannot carry is no reason to stop the game.
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    terminal = Terminal(sys.stdin, sys.stdout)
    dice = FixedDice(rolls) if rolls else Dice(faces=2, seed=seed)
    if load is None:
        terminal.new_game(dice)
        return

    from oop_games.storage.saves import load_game

    game = load_game(load)
    if not isinstance(game, SnakesAndLadders):
        raise click.BadParameter(f"{load} holds a game of {game.title()}.", param_hint="--load")
    if rolls or seed is not None:
        game.dice = dice
    terminal.resume(game)
