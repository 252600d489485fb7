"""`oop-games site`: build the course as a site that needs nothing installed."""

import click

from oop_games.cli.doctor.finding import install_command
from oop_games.core import OopGamesError
from oop_games.files.paths import typed_path


@click.command()
@click.argument("where", metavar="DIR", type=click.Path())
@click.option(
    "--course",
    metavar="PATH",
    help="Your own edition: the file that `course release` made, or its folder for a draft.",
)
def site(where: str, course: str | None) -> None:
    """Build a site in DIR, on which students take the course with only a browser.

    The site is plain files, which any web server can serve, and it holds no solutions. Build it
    again in the same place to release a change. It needs Node.js, and the extra `site`.
    """
    from oop_games.site.build import build_site
    from oop_games.site.downloads import missing_requirements

    if missing := missing_requirements():
        command = install_command(*missing)
        raise OopGamesError(f"Building a site needs what the extra `site` brings. Run: {command}")
    folder = typed_path(where)
    build_site(folder, course, click.echo)
    click.echo(f"The site is in {folder.resolve()}. Put all of it at an https:// address.")
    click.echo("To try it first, run `python -m http.server` there, and open http://localhost:8000")
