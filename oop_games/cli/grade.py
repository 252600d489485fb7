"""`oop-games grade`."""

import click

from oop_games.course.grading.extra import require_instructor_extra


@click.command()
def grade() -> None:
    """For instructors."""
    require_instructor_extra()
