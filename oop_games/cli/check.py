"""`oop-games check`: mark your own project."""

import click


@click.command()
@click.argument("where", metavar="[DIR]", default=".", type=click.Path())
@click.option(
    "--project",
    metavar="NAME",
    help="snakes, monopoly, maze, or a project's folder. A folder that was handed out knows.",
)
@click.option("--json", "as_json", is_flag=True, help="Print the marks as JSON.")
def check(where: str, project: str | None, as_json: bool) -> None:
    """Mark the program in DIR part by part, and review its design.

    DIR is the current folder by default. The exit code is 0 for full marks, and 1 for fewer.
    """
    from oop_games.course.projects import check_project

    report = check_project(where, project)
    click.echo(report.to_json() if as_json else str(report))
    raise SystemExit(0 if report.passed else 1)
