"""`oop-games nbgrader`: write a course for nbgrader."""

from pathlib import Path

import click

from oop_games.course.environment import require_instructor_extra


@click.command()
@click.argument("course", metavar="DIR", type=click.Path(path_type=Path))
@click.option(
    "--lessons",
    metavar="FOLDER",
    type=click.Path(path_type=Path),
    help="Your own notebooks, checks and solutions, in place of the bundled lessons.",
)
def nbgrader(course: Path, lessons: Path | None) -> None:
    """Write a course for nbgrader to DIR.

    You can then add hidden tests to the notebooks in DIR/source. A file that is already there is
    never overwritten.
    """
    require_instructor_extra()
    from oop_games.course.grading.nbgrader_course import CONFIG_FILE, write_course

    new, kept = write_course(course, lessons)
    click.echo(f"Your course is in {course.resolve()} (new files: {len(new)}, kept: {len(kept)}).")
    if any(path.is_relative_to(course / "source") for path in kept):
        click.echo("To renew an assignment, move its folder out of source and run this again.")
    if b"configure_nbgrader" not in (course / CONFIG_FILE).read_bytes():
        click.echo(
            f"So that students get the starter code, add this to your own {CONFIG_FILE}:\n"
            "    from oop_games.course import configure_nbgrader\n"
            "    configure_nbgrader(c)"
        )
    click.echo("In that folder, `nbgrader generate_assignment NAME` makes the students' version.")
