"""`oop-games play`: the games in a terminal."""

import click

from oop_games.cli.play.maze import play_maze
from oop_games.cli.play.monopoly import play_monopoly
from oop_games.cli.play.snakes import play_snakes


@click.group(commands=[play_maze, play_monopoly, play_snakes])
def play() -> None:
    """Play a game in the terminal."""
