"""`oop-games hand-in`: score a student's work afresh, and pack it."""

import tempfile
from collections.abc import Sequence
from pathlib import Path

import click

from oop_games.cli.lab import lessons_folder
from oop_games.core import OopGamesError
from oop_games.course.editions.hand_in import Parcel
from oop_games.course.editions.student_work import StudentWork
from oop_games.course.folder import StudentFolder, find_lesson
from oop_games.course.projects.handout import handed_out_in
from oop_games.course.unit import Unit
from oop_games.files.paths import typed_path
from oop_games.files.writing import write_atomically


@click.command("hand-in")
@click.argument("names", metavar="[LESSON_OR_PROJECT]...", nargs=-1)
@click.option("-o", "--output", metavar="FILE", type=typed_path, help="The zip to write.")
def hand_in(names: tuple[str, ...], output: Path | None) -> None:
    """Say what your saved work scores on a fresh run, and pack it in one zip to upload.

    Give the number or name of a lesson or project. With none, it packs all that you have begun,
    or the project whose folder you are in. Save your notebooks first. Nothing is sent anywhere.
    """
    parcel, here = Parcel(), Path.cwd()
    folder = next((each for each in (here, *here.parents) if handed_out_in(each)), here)
    project = handed_out_in(folder)
    if project and set(names) <= {project}:
        parcel.add_project(project, folder)
        packed = [project]
    else:
        folder = lessons_folder(None)
        if not StudentFolder.is_one(folder):
            raise OopGamesError("Run this in the folder of your lessons, or of your project.")
        with tempfile.TemporaryDirectory() as scratch:
            packed = _add_work(parcel, StudentWork(folder, Path(scratch)), names)
    output = output or folder / (f"hand-in-{packed[0]}.zip" if len(packed) == 1 else "hand-in.zip")
    if output.suffix.lower() != ".zip":
        raise OopGamesError(f"{output} should end in .zip, so that it replaces no work of yours.")
    write_atomically(output, parcel.to_zip())
    click.echo("\n".join(["On a fresh run, your saved work scores:", "", *parcel.lines]))
    click.echo("\nIf that is less than you expected, save your work and run this again.")
    click.echo("Your instructor may run more tests, and scale these scores.")
    click.echo(f"\nUpload {output.resolve()}")
    click.echo(f"It holds {', '.join(parcel.files)}.")
    if parcel.effort:
        click.echo("It also tells your instructor how many attempts and hints each exercise took.")
    click.echo("If you work on a website, first right-click the zip and choose Download.")


def _add_work(parcel: Parcel, work: StudentWork, names: Sequence[str]) -> list[str]:
    folder = work.folder
    wanted = list({unit.name: unit for unit in (_find(n, work.units) for n in names)}.values())
    if idle := [unit.name for unit in wanted if not work.is_started(unit)]:
        raise OopGamesError(f"{folder} has no work of yours on {idle[0]}. Save it, and try again.")
    units = wanted or [unit for unit in work.units if work.is_started(unit)]
    if not units:
        raise OopGamesError(f"{folder} has no work of yours yet. Save it, and try again.")
    for unit in units:
        if unit.is_project and (place := work.folder_of(unit)):
            parcel.add_project(unit.name, place)
        else:
            parcel.add_lesson(unit, work)
    return [unit.name for unit in units]


def _find(typed: str, units: Sequence[Unit]) -> Unit:
    by_name = {unit.name: unit for unit in units}
    return by_name[find_lesson(typed.rstrip("/\\").removesuffix("-project"), by_name)]
