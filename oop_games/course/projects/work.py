"""The files in a student's folder."""

import os
import shutil
from collections.abc import Iterator
from pathlib import Path

from oop_games.core import OopGamesError

MAX_FILES = 2000
MAX_MEGABYTES = 50
NOT_WORK = {"__pycache__", "__MACOSX", "node_modules", "site-packages"}


def files_in(folder: Path) -> list[Path]:
    """Every file but hidden ones, caches and environments, by its path within the folder."""
    files, size = [], 0
    for path in walk(folder):
        files.append(path.relative_to(folder))
        size += path.stat().st_size
        if len(files) > MAX_FILES or size > MAX_MEGABYTES * 1_000_000:
            raise OopGamesError(
                f"{folder} holds more than {MAX_FILES:,} files or {MAX_MEGABYTES} MB. "
                "Keep the project in a folder of its own."
            )
    return files


def copy_files(files: list[Path], folder: Path, copy: Path) -> None:
    """A program is run in a copy, so that nothing that it does can harm the student's files."""
    for file in files:
        (copy / file).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(folder / file, copy / file)


def design_files(files: list[Path]) -> list[Path]:
    """The code that is reviewed. A stand-in in a test is no part of the design."""
    tests = ("test_*.py", "*_test.py", "conftest.py")
    return [file for file in files if file.suffix == ".py" and not any(map(file.match, tests))]


def entries(entry: str, files: list[Path]) -> list[Path]:
    """`Main.py` will do for `main.py`, as it does on Windows and on a Mac."""
    beside = [file for file in files if file.parent == Path(entry).parent]
    return [file for file in beside if file.name.casefold() == Path(entry).name.casefold()]


def why_no_entry(entry: str, files: list[Path]) -> str:
    """What to say if the entry point is missing, or else ""."""
    if entries(entry, files):
        return ""
    start, stem = f"There is no `{entry}` in your folder", Path(entry).name.casefold()
    for file in files:
        if file.name.casefold() in (stem, f"{stem}.txt", f"{stem}.py"):
            mend = (
                "Rename it"
                if file.parent == Path(entry).parent
                else "Move your files up from there"
            )
            return f"{start}, but there is `{file.as_posix()}`. {mend}."
    others = ", ".join(f"`{file.as_posix()}`" for file in design_files(files)[:5])
    found = f"It has {others}." if others else "It has no Python files at all."
    return f"{start}, and your program must start from a file of that name. {found}"


def walk(folder: Path) -> Iterator[Path]:
    """The same files as `files_in` lists, however many there are."""
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(name for name in folders if _may_hold_work(Path(parent, name)))
        for path in (Path(parent, name) for name in sorted(names)):
            # A link out of the folder could show a student any file of the marker's.
            is_inside = not path.is_symlink() or _real(path).is_relative_to(_real(folder))
            if not path.name.startswith(".") and is_inside and path.is_file():
                yield path


def _may_hold_work(folder: Path) -> bool:
    is_environment = any(os.path.lexists(folder / mark) for mark in ("pyvenv.cfg", "conda-meta"))
    return not (folder.name.startswith(".") or folder.name in NOT_WORK or is_environment)


def _real(path: Path) -> Path:
    return Path(os.path.realpath(path))
