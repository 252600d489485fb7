"""Lets `python -m oop_games` stand in for the `oop-games` command."""

from oop_games.cli import main

main(prog_name="oop-games")
