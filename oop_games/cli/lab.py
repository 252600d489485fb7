"""`oop-games lab`: hand out the lessons and open them."""

import os
from pathlib import Path

import click

from oop_games.course.folder import START_NOTEBOOK, copy_lessons


@click.command()
@click.argument("folder", metavar="[DIR]", default="my-lessons", type=click.Path(path_type=Path))
@click.option("--no-start", is_flag=True, help="Copy the lessons, but do not start JupyterLab.")
def lab(folder: Path, no_start: bool) -> None:
    """Copy the lessons to DIR and open them in JupyterLab.

    DIR is my-lessons by default. A file that is already there is never overwritten.
    """
    copied = copy_lessons(folder)
    news = f"{len(copied)} new" if copied else "nothing new"
    click.echo(f"Your lessons are in {folder.resolve()} ({news}).")
    if not no_start:
        _start_jupyterlab(folder)


def _start_jupyterlab(folder: Path) -> None:
    # Another kernel called python3 may be installed for this user, and it would lack our package.
    os.environ.setdefault("JUPYTER_PREFER_ENV_PATH", "1")
    os.chdir(folder)

    from jupyterlab.labapp import LabApp

    options = [
        f"--ServerApp.root_dir={Path.cwd()}",
        f"--LabApp.default_url=/lab/tree/{START_NOTEBOOK}",
    ]
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        options.append("--allow-root")  # as in a container, where root is the only user
    LabApp.launch_instance(options)  # type: ignore[no-untyped-call]
