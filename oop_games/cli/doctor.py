"""`oop-games doctor`: find out why the course does not work here."""

import click


@click.command()
def doctor() -> None:
    """Check this installation, and say how to fix what is wrong."""
    from oop_games.uml.render import render

    render("digraph { a -> b }", "svg")
    click.echo("Diagrams can be drawn.")
