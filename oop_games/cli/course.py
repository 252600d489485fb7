"""`oop-games course`: make an edition of your own, and release it to a class."""

from pathlib import Path

import click

from oop_games.core import OopGamesError
from oop_games.course.editions.course_folder import CourseFolder
from oop_games.course.editions.release import problems_of
from oop_games.course.editions.scaffolding import add_unit, new_course
from oop_games.files.paths import typed_path
from oop_games.files.writing import write_atomically


@click.group()
def course() -> None:
    """Choose lessons and projects, add your own, and release them as one file."""


@course.command()
@click.argument("folder", metavar="DIR", type=typed_path)
def new(folder: Path) -> None:
    """Start a course in DIR, with every bundled lesson and project."""
    made = new_course(folder)
    click.echo(f"Wrote {made.file}. Edit it to choose the lessons, their points and their dates.")
    click.echo(f"To add a lesson of your own:  oop-games course add {folder} week3")
    click.echo(f"To make the file to hand out: oop-games course release {folder}")


@course.command()
@click.argument("folder", metavar="DIR", type=typed_path)
@click.argument("name")
@click.option("--project", is_flag=True, help="Start a project, in place of a lesson.")
def add(folder: Path, name: str, project: bool) -> None:
    """Start a lesson or a project called NAME, which works as it stands.

    The name or number of a bundled one gives you a copy of it to change.
    """
    unit = add_unit(CourseFolder(folder), name, project)
    click.echo(f"{unit.name} is in the course. These files are yours to edit:")
    for path in sorted(path for path in (folder / unit.name).rglob("*") if path.is_file()):
        if "__pycache__" not in path.parts:
            click.echo(f"  {path}")


@course.command()
@click.argument("folder", metavar="[DIR]", type=typed_path, default=".")
@click.option(
    "-o", "--output", metavar="FILE", type=typed_path, help="By default, DIR's name with .course."
)
def release(folder: Path, output: Path | None) -> None:
    """Check the course, and write the one file that students need.

    The file has no solution and no hidden test. If a check fails, nothing is written.
    """
    source = CourseFolder(folder)
    output = output or Path(f"{folder.resolve().name}.course")
    if output.is_file() and output.suffix != ".course":
        raise OopGamesError(f"{output} is left as it is. Only a .course file is ever replaced.")
    edition = source.edition()
    if problems := problems_of(source, edition):
        click.echo("\n".join([*problems, f"{output} was not written."]))
        raise SystemExit(1)
    write_atomically(output, edition.to_bytes())
    for unit in edition.units:
        if unit.is_bundled:
            click.echo(f"{unit.name} (bundled)")
        else:
            click.echo(f"{unit.name} (the solution scores in full, the starter nothing) hands out:")
            click.echo("\n".join(f"  {name}" for name in sorted(source.files_of(unit))))
    click.echo(f"\nWrote {output}. Put it on the web or a shared drive, or send it. Students run:")
    click.echo(f"  oop-games lab --course {output.name}    (or its address)")
