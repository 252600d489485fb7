"""`oop-games project`: hand out a project."""

import click

from oop_games.files.paths import typed_path


@click.command()
@click.argument("name")
@click.argument("where", metavar="[DIR]", required=False, type=click.Path())
def project(name: str, where: str | None) -> None:
    """Put a project's brief, starter and guiding notebook in DIR.

    NAME is snakes, monopoly, maze, or the folder of a project. DIR is NAME-project by default, or
    the current folder if the project is in it. Your work is never overwritten.
    """
    from oop_games.course.projects import open_project
    from oop_games.course.projects.handout import handed_out_in

    chosen = open_project(name)
    is_here = handed_out_in(typed_path(".")) == chosen.name
    folder = typed_path(where or ("." if is_here else f"{chosen.name}-project"))
    handout = chosen.hand_out(folder)
    click.echo(f"{chosen.title} is in {folder.resolve()} ({len(handout.added) or 'nothing'} new).")
    for file in handout.added:
        click.echo(f"Added {file}.")
    for file in handout.kept:
        click.echo(f"Kept your {file}. For a fresh copy, rename yours and run this again.")
    click.echo(f"Begin with {chosen.guide or 'brief.md'}.")
    click.echo("To see your marks at any time, run this in that folder: oop-games check")
