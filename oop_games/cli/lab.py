"""`oop-games lab`: hand out the lessons and open them."""

import os
from contextlib import suppress
from pathlib import Path
from urllib.parse import quote

import click

from oop_games.cli.doctor.finding import Health
from oop_games.cli.doctor.jupyterlab import check_extensions
from oop_games.core import OopGamesError
from oop_games.course.environment import prefer_this_environment
from oop_games.files.paths import typed_path

USUAL_FOLDER = "my-lessons"
OPEN_FOLDER = "_OOP_GAMES_OPEN_FOLDER"  # our JupyterLab's terminals and kernels inherit this
JUPYTERLAB_FILES = Path(__file__).resolve().parents[1] / "ui" / "jupyterlab"


@click.command()
@click.argument("where", metavar="[DIR]", required=False, type=click.Path())
@click.option(
    "--course",
    metavar="FILE_OR_URL",
    help="Follow your instructor's course. You need to give it only once.",
)
@click.option(
    "--fresh",
    metavar="LESSON",
    help="Put a new copy of one lesson beside your own. Give its number or name.",
)
@click.option(
    "--restore",
    metavar="FILE",
    type=typed_path,
    help='Add the work in a zip that "Download my work" made on the course\'s site.',
)
@click.option("--no-start", is_flag=True, help="Copy the lessons, but do not start JupyterLab.")
@click.option("--nbgrader", is_flag=True, help="Show nbgrader's menus and tabs, for instructors.")
def lab(
    where: str | None,
    course: str | None,
    fresh: str | None,
    restore: Path | None,
    no_start: bool,
    nbgrader: bool,
) -> None:
    """Copy the lessons to DIR and open them in JupyterLab.

    DIR is my-lessons by default, or the current folder if your lessons are in it. After an
    upgrade or a new release of your course, new lessons are added, and those that you have not
    written in are refreshed. Your work is never overwritten. The folder of a project, or of your
    own course, is only opened.
    """
    path = lessons_folder(where)
    first = _own_page(Path(os.path.realpath(path)))
    if first and (course or fresh or restore):
        raise OopGamesError(f"{path} holds a project or a course. Name a folder for your lessons.")
    first = first or _hand_out(path, course, fresh, restore)
    if no_start:
        return
    on_a_hub = "JUPYTERHUB_SERVICE_PREFIX" in os.environ
    in_a_cell = "JPY_PARENT_PID" in os.environ  # where a server would block the kernel
    if on_a_hub or in_a_cell or os.environ.get(OPEN_FOLDER) == str(first.parent):
        click.echo(f"JupyterLab is running already. In its file browser, open {first}")
    else:
        _start_jupyterlab(first, nbgrader)


def _own_page(folder: Path) -> Path | None:
    """What to open in the folder of a project or of an instructor, where no lessons belong."""
    from oop_games.course.editions.course_file import FILE_NAME
    from oop_games.course.folder import StudentFolder
    from oop_games.course.projects.handout import MARKER
    from oop_games.course.projects.project import BRIEF

    if StudentFolder.is_one(folder):
        return None
    if (folder / MARKER).is_file() or (folder / "project.toml").is_file():
        return min(folder.glob("guide*.ipynb"), default=folder / BRIEF)
    if (folder.parent / FILE_NAME).is_file() and (folder / f"{folder.name}.ipynb").is_file():
        return folder / f"{folder.name}.ipynb"
    return folder / FILE_NAME if (folder / FILE_NAME).is_file() else None


def _hand_out(path: Path, course: str | None, fresh: str | None, download: Path | None) -> Path:
    """Bring the lessons up to date, say what changed, and return the notebook to open."""
    # Imported here, so that `oop-games --help` works in an installation that needs the doctor.
    from oop_games.course.editions.backup_reading import read_backup
    from oop_games.course.editions.handout import handout
    from oop_games.course.editions.restoring import restore
    from oop_games.course.editions.subscription import COPY_NAME, Subscription
    from oop_games.course.folder import START_NOTEBOOK, StudentFolder, find_lesson
    from oop_games.course.folder.originals import originals

    folder = StudentFolder(path)
    subscription = Subscription(folder.path)
    backup = read_backup(download) if download else None
    if backup and COPY_NAME in backup.files and not course:
        subscription.adopt(backup.files[COPY_NAME])
    edition = subscription.follow(course) if course else subscription.renew(click.echo)
    files = handout(edition) if edition else originals()
    wanted = None if fresh is None else find_lesson(fresh, files)
    news = folder.update(files, is_edition=bool(edition))
    restored = restore(backup, folder.path) if backup else []
    first = folder.path / START_NOTEBOOK
    if wanted:
        keys = {unit.page: unit.key for unit in edition.units} if edition else {}
        first = folder.fresh_copy(wanted, files[wanted], keys.get(wanted, wanted.partition("_")[0]))
        news.kept = [name for name in news.kept if name != wanted]

    click.echo(f"Your lessons are in {folder.path} ({len(news.added) or 'nothing'} new).")
    for line in (*news.lines(), *restored):
        click.echo(line)
    if wanted and first.name == wanted:
        click.echo(f"{wanted} is a fresh copy: there is no work of yours in it.")
    elif wanted:
        click.echo(f"Your fresh copy is {first.name}. {wanted} is as you left it.")
    return first


def lessons_folder(where: str | None) -> Path:
    """The folder that was named, or the one that we are in, or else the usual one."""
    from oop_games.course.folder import StudentFolder

    around = [
        folder for folder in (Path.cwd(), *Path.cwd().parents) if StudentFolder.is_one(folder)
    ]
    return typed_path(where or (around[0] if around else os.environ.get(OPEN_FOLDER, USUAL_FOLDER)))


def _start_jupyterlab(notebook: Path, nbgrader: bool) -> None:
    folder = notebook.parent
    os.chdir(folder)
    os.environ[OPEN_FOLDER] = str(folder)
    prefer_this_environment()
    # Jupyter reads these folders of settings too, so the user's own are not touched.
    ours = ["no_news"] if nbgrader else ["no_news", "no_nbgrader"]
    settings = [os.environ.get("JUPYTER_CONFIG_PATH"), *(str(JUPYTERLAB_FILES / n) for n in ours)]
    os.environ["JUPYTER_CONFIG_PATH"] = os.pathsep.join(filter(None, settings))

    from jupyterlab.labapp import LabApp

    options = [
        f"--ServerApp.root_dir={folder}",
        f"--LabApp.default_url=/lab/tree/{quote(notebook.name)}",
        # An editable install holds only a copy of the extension, from the day it was made.
        f"--LabApp.extra_labextensions_path={JUPYTERLAB_FILES / 'extensions'}",
    ]
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        options.append("--allow-root")  # as in a container, where root is the only user
    _warn_if_no_widgets()
    LabApp.launch_instance(options)  # type: ignore[no-untyped-call]


def _warn_if_no_widgets() -> None:
    """In the page, such a problem shows only as "Error displaying widget"."""
    with suppress(OSError, ValueError, KeyError):  # JupyterLab reports a damaged extension itself
        for finding in check_extensions():
            if finding.health is Health.PROBLEM:
                click.echo(f"Games will not show: {finding.text}\nFix: {finding.fix}", err=True)
