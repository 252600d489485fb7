"""`oop-games report`: a program's design, on one page."""

from pathlib import Path

import click

from oop_games.course.design_report import DesignReport


@click.command()
@click.argument("folder", metavar="[DIR]", default=".", type=click.Path(path_type=Path))
@click.option(
    "-o",
    "--output",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Write this file.  [default: report.html in DIR]",
)
def report(folder: Path, output: Path | None) -> None:
    """Write the design report of the program in DIR, as one web page.

    It gathers stories.py, domain.mmd, design.mmd, notes.md, the tests and the design review, and
    says which of them is missing. It runs the scenarios and the tests.
    """
    design, file = DesignReport(folder), output or folder / "report.html"
    design.save(file)
    click.echo(f"{design}\n\nWrote {file}. Open it in a browser.")
