"""`oop-games nbgrader`."""

import click

from oop_games.course.grading.extra import require_instructor_extra


@click.command()
def nbgrader() -> None:
    """For instructors."""
    require_instructor_extra()
