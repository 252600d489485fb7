"""`oop-games scores`."""

import json
from dataclasses import asdict

import click

from oop_games.storage.scores import ScoreTable
from oop_games.ui.score_table import table_text
from oop_games.ui.terminal.terminal import Terminal


@click.command()
@click.option("--top", type=click.IntRange(1, 10**6), metavar="N", help="Show only the best N.")
@click.option("--json", "as_json", is_flag=True, help="Print a JSON list.")
def scores(top: int | None, as_json: bool) -> None:
    """Show the maze's high scores, best first."""
    rows = ScoreTable().best(top)
    if as_json:
        click.echo(json.dumps([asdict(row) | {"total": row.total} for row in rows], indent=1))
    else:
        with Terminal.standard() as terminal:
            terminal.say(table_text(rows))
