"""Putting a site together, and then in its place."""

import os
import shutil
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from oop_games.core import OopGamesError
from oop_games.site.contents import pack_contents, write_contents
from oop_games.site.downloads import download, node_program
from oop_games.site.lite import write_lite
from oop_games.site.runtime import write_runtime

BUILT_LIST = ".oop-games-site"  # the names that a build put in the folder, one to a line


def build_site(folder: Path, course: str | None, say: Callable[[str], object]) -> None:
    """An earlier site in the folder is replaced only when the new one is whole."""
    earlier = _built_in(folder)
    node_program("node")
    with TemporaryDirectory(prefix="oop-games-") as scratch:
        site, lite, lessons = (Path(scratch, name) for name in ("site", "lite", "lessons"))
        title = write_contents(lessons, course)
        say("Fetching Python for the browser, unless that has been done before.")
        downloads = download()
        say("Building the site, which takes about a minute.")
        write_runtime(lite / "python", downloads)
        write_lite(site, lite, title, downloads)
        pack_contents(lessons, site)
        (site / ".nojekyll").touch()  # or GitHub Pages may leave out hidden files
        _replace(folder, earlier, site)


def _built_in(folder: Path) -> list[str]:
    """What an earlier build put here. Whatever else is beside that, such as `.git`, will stay."""
    if folder.exists() and not folder.is_dir():
        raise OopGamesError(f"{folder} is a file. Name a folder for the site.")
    if (folder / BUILT_LIST).is_file():
        return (folder / BUILT_LIST).read_text(encoding="utf-8").splitlines()
    if any(not path.name.startswith(".") for path in folder.glob("*")):
        raise OopGamesError(
            f"{folder} holds files that are not a site. Name a new or empty folder."
        )
    return []


def _replace(folder: Path, earlier: list[str], site: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for path in list(folder.iterdir()):
        if path.name in earlier and path.is_dir():
            shutil.rmtree(path)
        elif path.name in earlier:
            path.unlink()
    (folder / BUILT_LIST).write_text("\n".join(sorted(os.listdir(site))), encoding="utf-8")  # noqa: PTH208
    shutil.copytree(site, folder, dirs_exist_ok=True)
