"""`oop-games project`: hand out a project."""

from pathlib import Path

import click

from oop_games.cli.lab import lessons_folder
from oop_games.files.paths import typed_path


@click.command()
@click.argument("name", metavar="snakes|monopoly|maze|FOLDER")
@click.argument("where", metavar="[DIR]", required=False, type=click.Path())
def project(name: str, where: str | None) -> None:
    """Put a project's brief, starter and guiding notebook in DIR.

    FOLDER holds an instructor's own project. By default, DIR is among your lessons, and has a
    name such as snakes-project. Your work is never overwritten.
    """
    from oop_games.course.projects import open_project

    chosen = open_project(name)
    folder = typed_path(where) if where else _usual_folder(chosen.name)
    handout = chosen.hand_out(folder)
    click.echo(f"{chosen.title} is in {folder.resolve()} ({len(handout.added) or 'nothing'} new).")
    for file in handout.added:
        click.echo(f"Added {file}.")
    for file in handout.kept:
        click.echo(f"Kept your {file}. For a fresh copy, rename yours and run this again.")
    click.echo(f"Begin with {chosen.guide or 'brief.md'}.")
    click.echo("To see your marks at any time, run this in that folder: oop-games check")


def _usual_folder(name: str) -> Path:
    """Where it is already, or else among the lessons, where JupyterLab will show it."""
    from oop_games.course.folder import StudentFolder
    from oop_games.course.projects.handout import handed_out_in

    if handed_out_in(Path()) == name:
        return Path()
    own, lessons = Path(f"{name}-project"), lessons_folder(None)
    return lessons / own if StudentFolder.is_one(lessons) and not own.exists() else own
