"""Putting a project in a student's folder, and knowing later which project that was."""

import os
import shutil
from dataclasses import dataclass, field
from pathlib import Path

from oop_games.core import OopGamesError
from oop_games.course.projects.definition import FILE
from oop_games.course.projects.work import files_in
from oop_games.course.records import Record
from oop_games.files.errors import UnreadableFile
from oop_games.files.notebooks import clear_outputs, notebook_bytes, parse_notebook
from oop_games.files.writing import write_atomically

MARKER = ".oop-games-project.json"  # it names a bundled project, or a folder in CARRIED
CARRIED = ".project"  # holds the public files of a project that does not come with the package


@dataclass
class Handout:
    """What became of each of the student's files, by its path within the folder."""

    added: list[str] = field(default_factory=list)
    kept: list[str] = field(default_factory=list)  # it was there already, and differs


def marker(folder: Path) -> Record:
    """The record of which project a folder is for."""
    return Record(folder / MARKER, "oop-games project", "project", "Choose another folder.")


def handed_out_in(folder: Path) -> str | None:
    """The name of the project that has been handed out to this folder, if one has."""
    return marker(folder).read(lambda named: Path(named).name)


def project_of(folder: Path) -> str | Path | None:
    """The name or the folder of the project that this folder is for, if that is known."""
    if named := marker(folder).read(str):
        return folder / named if named.startswith(f"{CARRIED}/") else named
    parent = folder.resolve().parent  # an instructor's starter and solution have no marker
    return parent if (parent / FILE).is_file() else None


def contents(folder: Path) -> dict[str, bytes]:
    """The files under a folder, as they are given out: a notebook has no outputs."""
    return {file.as_posix(): _as_given(folder / file) for file in files_in(folder)}


def write_files(files: dict[str, bytes], folder: Path) -> Handout:
    """Add the files that are missing. Only the hidden ones, which are ours, are ever replaced."""
    handout = Handout()
    folder.mkdir(parents=True, exist_ok=True)
    shutil.rmtree(folder / CARRIED, ignore_errors=True)
    for name, data in files.items():
        path = folder / name
        if name.startswith("."):
            write_atomically(path, data)
        elif not os.path.lexists(path):
            write_atomically(path, data)
            handout.added.append(name)
        elif not path.is_file() or path.read_bytes() != data:
            handout.kept.append(name)
    return handout


def _as_given(path: Path) -> bytes:
    if path.suffix != ".ipynb":
        return path.read_bytes()
    try:
        return notebook_bytes(clear_outputs(parse_notebook(path.read_bytes())))
    except UnreadableFile as error:
        raise OopGamesError(f"{path} {error}.") from error
