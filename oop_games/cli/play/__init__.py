"""`oop-games play`: the games in a terminal."""

import click

from oop_games.cli.play.snakes import play_snakes


@click.group(commands=[play_snakes])
def play() -> None:
    """Play a game in the terminal."""
