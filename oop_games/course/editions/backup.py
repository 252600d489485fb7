"""A backup: one zip of all that a student has done, laid out so that `grade` reads it too."""

import io
import json
import os
import re
import zipfile
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from oop_games.core import OopGamesError
from oop_games.course.editions.effort_counts import Counts, counts_file, counts_for
from oop_games.course.editions.subscription import COPY_NAME, units_for
from oop_games.course.folder import StudentFolder
from oop_games.course.folder.fingerprint import fingerprint
from oop_games.course.grading.effort import EFFORT_FILE
from oop_games.course.projects import BUNDLED, open_project
from oop_games.course.projects.handout import CARRIED, MARKER, project_of
from oop_games.course.projects.work import NOT_WORK
from oop_games.course.records import RecordError
from oop_games.files.errors import UnreadableFile
from oop_games.files.notebooks import parse_notebook
from oop_games.files.paths import data_folder

FORMAT, VERSION = "oop-games work", 1
CONTENTS = "oop-games-work.json"
DATA = ".oop-games-data/"  # hidden, so that grading passes over it
MAX_MEGABYTES = 300
MAX_FILES = 10_000
TOO_LARGE = f"holds more than {MAX_MEGABYTES} MB or {MAX_FILES:,} files"
DATA_FILE = re.compile(r"scores\.sqlite|(progress|effort|answers|autosaves|continue)/[^.].*\.json")
# Our own records, what systems leave behind, and earlier zips, whose old answers would be marked.
LEFT_OUT = re.compile(
    r"\.oop-games.*|(hand-in|oop-games-work)\.json|(.*/)?"
    r"(\._.*|\.DS_Store|Thumbs\.db|desktop\.ini|\..*\.tmp|(hand-in|oop-games-work)[^/]*\.zip)",
    re.IGNORECASE,  # as the file systems of Windows and macOS do
)


@dataclass
class Backup:
    """Files by their paths in the student's folder. Those of the data folder begin with `DATA`.

    A project goes in whole, so some files are `untouched`. `times` dates the autosaves.
    """

    files: dict[str, bytes] = field(repr=False)
    untouched: set[str]
    times: dict[str, float]
    warnings: list[str] = field(default_factory=list)


def pack_backup(folder: Path) -> bytes:
    """The zip of a folder's work and of the data folder. It leaves out untouched lessons."""
    work = {name: path for name, path in files_under(folder) if is_work(name)}
    untouched = untouched_in(folder)
    begun = {_project_around(name, work) for name in work.keys() - untouched} - {None}
    paths = {
        n: p for n, p in work.items() if n not in untouched or _project_around(n, work) in begun
    }
    paths |= {DATA + n: path for n, path in files_under(data_folder()) if DATA_FILE.fullmatch(n)}
    paths |= {COPY_NAME: folder / COPY_NAME} if (folder / COPY_NAME).is_file() else {}
    if is_too_large([path.stat().st_size for path in paths.values()]):
        raise OopGamesError(f"Your folder {TOO_LARGE}. Delete some, and try again.")
    contents = {
        "format": FORMAT,
        "version": VERSION,
        "files": sorted(paths),
        "untouched": sorted(untouched & paths.keys()),
        "times": {
            n: p.stat().st_mtime for n, p in paths.items() if n.startswith(f"{DATA}autosaves")
        },
    }
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(CONTENTS, json.dumps(contents, indent=1))
        archive.writestr(EFFORT_FILE, counts_file(_effort_in(folder, paths)))
        for name, path in paths.items():
            archive.writestr(name, path.read_bytes())
    return packed.getvalue()


def is_work(name: str) -> bool:
    """Does a file at this path in a student's folder belong in a backup?"""
    folders = name.split("/")[:-1]
    is_hidden = any(f in NOT_WORK or (f.startswith(".") and f != CARRIED) for f in folders)
    return not (is_hidden or LEFT_OUT.fullmatch(name))


def is_too_large(sizes: list[int]) -> bool:
    """Would files of these sizes be refused?"""
    return len(sizes) > MAX_FILES or sum(sizes) > MAX_MEGABYTES * 1_000_000


def untouched_in(folder: Path) -> set[str]:
    """The files that still say what they said when a lesson or a project was handed out."""
    given: dict[str, str | None] = {}
    for project in (marker.parent for marker in folder.glob(f"*/{MARKER}")):
        with suppress(RecordError):
            if (name := project_of(project)) in BUNDLED:
                starter = open_project(str(name)).student_files()
                given |= {f"{project.name}/{n}": fingerprint(n, starter[n]) for n in starter}
    student_folder = StudentFolder(folder)
    pairs = [*given.items(), *student_folder.handed_out().items()]
    return {name for name, mark in pairs if mark and student_folder.is_as_given(name, mark)}


def files_under(folder: Path) -> Iterator[tuple[str, Path]]:
    """Each file with its path within the folder, hidden ones too. No link is followed."""
    for parent, _, names in os.walk(folder):
        for path in (Path(parent, name) for name in sorted(names)):
            if path.is_file() and not path.is_symlink():
                yield path.relative_to(folder).as_posix(), path


def _project_around(name: str, files: dict[str, Path]) -> Path | None:
    return next((f for f in Path(name).parents if (f / MARKER).as_posix() in files), None)


def _effort_in(folder: Path, paths: dict[str, Path]) -> Counts:
    """The attempts and hints, for each lesson that has been written in."""
    counts: Counts = {}
    for unit in units_for(folder):
        with suppress(UnreadableFile):  # a damaged notebook is packed all the same
            if unit.page in paths and not unit.is_project:
                counts |= counts_for(unit, [parse_notebook(paths[unit.page].read_bytes())])
    return counts
