"""`oop-games diagrams`: redraw the diagrams of our games, or check that they are fresh."""

from pathlib import Path

import click

from oop_games.designs.gallery import PAGE, regenerate, stale_files


@click.command()
@click.argument(
    "folder", metavar="[DIR]", default="diagrams", type=click.Path(file_okay=False, path_type=Path)
)
@click.option("--check", is_flag=True, help="Write nothing. Name what is stale, and exit 1 if any.")
def diagrams(folder: Path, check: bool) -> None:
    """Redraw the games' diagrams from their code.

    They go into DIR, which is diagrams by default, with a gallery page.
    """
    if not check:
        click.echo(f"Drew {regenerate(folder)} diagrams. See {folder / PAGE}.")
        return
    stale = stale_files(folder)
    for path in stale:
        click.echo(f"{'Stale' if path.exists() else 'Missing'}: {path}")
    if stale:
        click.echo(f"Run `oop-games diagrams {folder}` to redraw them.")
        raise SystemExit(1)
    click.echo("Every diagram is up to date.")
