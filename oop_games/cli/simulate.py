"""`oop-games simulate`."""

import json
from collections.abc import Callable
from typing import Any

import click

from oop_games import simulation
from oop_games.cli.play.options import rules_option
from oop_games.monopoly.bots import BOTS
from oop_games.simulation.monopoly.experiment import USUAL_BOTS, USUAL_ROUNDS


@click.group()
def simulate() -> None:
    """Play many games, and report on them.

    Ctrl+C stops early, and reports on the games played so far.
    """


def _run_options(command: Callable[..., None]) -> Callable[..., None]:
    """The options that every game's command has."""
    options = [
        click.option("--games", type=int, metavar="N", help="How many games to play."),
        click.option("--seed", type=int, metavar="N", help="The same seed gives the same results."),
        click.option("--jobs", type=int, metavar="N", help="Processes to use. -1 is every core."),
        click.option("--json", "as_json", is_flag=True, help="Print one JSON object."),
    ]
    for option in reversed(options):
        command = option(command)
    return command


@simulate.command("snakes")
@_run_options
def simulate_snakes(**options: Any) -> None:
    """The rolls and points of a game, beside the exact answers."""
    _report("snakes", **options)


@simulate.command("monopoly")
@_run_options
@click.option(
    "--bots",
    metavar="A,B,...",
    default=",".join(USUAL_BOTS),
    show_default=True,
    help=f"Two to six of {', '.join(BOTS)}.",
)
@rules_option
@click.option(
    "--max-rounds",
    type=click.IntRange(min=1),
    default=USUAL_ROUNDS,
    show_default=True,
    metavar="N",
    help="A game that lasts longer is stopped, and has no winner.",
)
def simulate_monopoly(bots: str, **options: Any) -> None:
    """Which bot wins, with seats rotated between games."""
    _report("monopoly", bots=bots.split(","), **options)


@simulate.command("maze")
@_run_options
@click.option("--theme", default="dungeon", metavar="NAME", help="dungeon or space-station.")
def simulate_maze(**options: Any) -> None:
    """Whether the explorer solves each maze, and survives it."""
    _report("maze", **options)


def _report(game: str, as_json: bool, **options: Any) -> None:
    results = simulation.simulate(game, **options)
    if as_json and not results.is_complete:
        click.echo(f"The run stopped early, after {results.games:,} games.", err=True)
    click.echo(json.dumps(results.as_dict()) if as_json else results)
