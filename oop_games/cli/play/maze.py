"""`oop-games play maze`."""

from pathlib import Path
from random import Random

import click

from oop_games.cli.play.options import load_as, load_option, seed_option
from oop_games.core import BrokenRule
from oop_games.maze import MazeGame, Plan, obstacles
from oop_games.maze.building.plan import LEVELS
from oop_games.maze.world.heroes import HEROES
from oop_games.storage.mazes import load_maze
from oop_games.ui.maze_menu import MazeMenu
from oop_games.ui.terminal.maze import MazeTerminal
from oop_games.ui.terminal.maze_lobby import MazeLobby

THEMES = ["dungeon", "space-station"]


@click.command("maze")
@seed_option
@click.option(
    "--theme", type=click.Choice(THEMES, case_sensitive=False), help="Start there, with no menu."
)
@click.option("--maze", metavar="FILE", type=click.Path(path_type=Path), help="Play a maze file.")
@load_option
@click.option(
    "--hero",
    type=click.Choice(list(HEROES), case_sensitive=False),
    help="The kind of hero that you play.",
)
@click.option(
    "--level",
    type=click.IntRange(1, LEVELS),
    default=1,
    metavar="N",
    help="With --theme: an unlocked level.",
)
@click.option("--attack-mode", is_flag=True, help="Players may fight each other.")
@click.option("--sudden-death", is_flag=True, help="A monster that walks in ends the game.")
def play_maze(
    seed: int | None,
    theme: str | None,
    maze: Path | None,
    load: Path | None,
    hero: str | None,
    level: int,
    attack_mode: bool,
    sudden_death: bool,
) -> None:
    """Play the maze adventure.

    Type help in the game for its commands.
    """
    with MazeTerminal.standard() as terminal:
        if load is not None:
            game = load_as(MazeGame, load)
            terminal.note_file(game, load)
            if seed is not None:
                game.random = Random(seed)
            menu = MazeMenu(game.party.heroes[0].name)
            terminal.play(menu.follow(game), menu)
            return
        if level != 1 and (theme is None or maze is not None):
            raise click.UsageError("--level goes with --theme, and not with --maze.")
        plan = None if maze is None else _playable(maze, theme, hero)
        menu = MazeMenu(terminal.ask_name(), seed=seed)
        menu.choose_location(theme or menu.location)
        menu.hero = hero or menu.hero
        menu.attack_mode, menu.sudden_death = attack_mode, sudden_death
        if theme is None and plan is None:
            MazeLobby(terminal, menu).run()
        else:
            terminal.play(menu.new_game(level=level, plan=plan), menu)


def _playable(path: Path, theme: str | None, hero: str | None) -> Plan:
    plan = load_maze(path)
    plan.location, plan.hero.kind = theme or plan.location, hero or plan.hero.kind
    if problems := obstacles(plan):
        raise BrokenRule(" ".join([f"{path} cannot be played yet.", *problems]))
    return plan
