"""Putting a backup's work in a student's folder. Nothing that is there already is lost."""

import os
import tempfile
from dataclasses import dataclass, field
from hashlib import sha256
from itertools import count
from pathlib import Path

from oop_games.core import OopGamesError
from oop_games.course.editions.backup import DATA, DATA_FILE, Backup, is_work, untouched_in
from oop_games.course.folder.fingerprint import fingerprint
from oop_games.course.progress import merge_effort
from oop_games.files.paths import data_folder
from oop_games.files.writing import write_atomically
from oop_games.storage.scores import ScoreTable

MAX_NAMED = 12


def restore(backup: Backup, folder: Path) -> list[str]:
    """Add the backup's work to the folder and the data folder. Return what to tell the student."""
    restoring = _Restoring(backup, folder, untouched_in(folder))
    for name in sorted(backup.files):
        try:
            if name.startswith(DATA) and DATA_FILE.fullmatch(name.removeprefix(DATA)):
                restoring.add_data(name)
            elif is_work(name):
                restoring.add_file(name)
        except (OSError, OopGamesError) as error:
            cause = str(getattr(error, "strerror", None) or error).rstrip(".")
            restoring.notes.append(f"{name.removeprefix(DATA)} was not restored: {cause}.")
    return [*backup.warnings, *restoring.summary()]


@dataclass
class _Restoring:
    backup: Backup
    folder: Path
    replaceable: set[str]
    restored: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    has_data: bool = False

    def add_file(self, name: str) -> None:
        """It takes the place of an untouched file, and goes beside one that holds other work."""
        path, data = _inside(self.folder, name), self.backup.files[name]
        if os.path.lexists(path) and (name in self.backup.untouched or _says(path, data)):
            return
        if not os.path.lexists(path) or name in self.replaceable:
            write_atomically(path, data)
            self.restored.append(name)
            return
        others = (path.with_stem(f"{path.stem}_restored{n if n > 1 else ''}") for n in count(1))
        copy = next(each for each in others if not os.path.lexists(each) or _says(each, data))
        if not copy.exists():
            write_atomically(copy, data)
        self.notes.append(f"Kept your {name}. The download's differs, and is in {copy.name}.")

    def add_data(self, name: str) -> None:
        """Scores and counts are merged. A pass or an answer that is here already stays."""
        path, data = _inside(data_folder(), name.removeprefix(DATA)), self.backup.files[name]
        if name == f"{DATA}scores.sqlite" or (name.startswith(f"{DATA}effort/") and path.exists()):
            with tempfile.TemporaryDirectory() as scratch:
                (copy := Path(scratch, path.name)).write_bytes(data)
                if path.suffix == ".sqlite":
                    ScoreTable(path).merge(ScoreTable(copy))
                else:
                    merge_effort(path.parent.name, path.stem, copy)
        elif name.startswith(f"{DATA}autosaves/") and path.exists() and path.read_bytes() != data:
            # The game has gone on differently in the two places, so each is a game of its own.
            place = path.stem.partition("-")[0]
            self._add_new(path.with_stem(f"{place}-{sha256(data).hexdigest()[:32]}"), name)
        else:
            self._add_new(path, name)
        self.has_data = True

    def summary(self) -> list[str]:
        seen = [name for name in self.restored if "/." not in f"/{name}"]
        more = f" and {len(seen) - MAX_NAMED:,} more" if len(seen) > MAX_NAMED else ""
        lines = [f"Restored {', '.join(seen[:MAX_NAMED])}{more}."] if seen else []
        if not lines and not self.notes:
            lines.append("The download has no notebook or file that you do not have already.")
        if self.has_data:
            lines.append("Its progress, answers, games and scores have been added to yours.")
        return lines + self.notes

    def _add_new(self, path: Path, name: str) -> None:
        if not os.path.lexists(path):
            write_atomically(path, self.backup.files[name])
            if 0 < (time := self.backup.times.get(name, 0)) < path.stat().st_mtime:
                os.utime(path, (time, time))  # the newest game is the one that is offered


def _inside(folder: Path, name: str) -> Path:
    if folder.resolve() not in (folder / name).resolve().parents:
        raise OopGamesError("it would not be inside the folder")
    return folder / name


def _says(path: Path, data: bytes) -> bool:
    """Does the file hold the same work? A notebook's outputs do not count."""
    if not path.is_file():
        return False
    held = path.read_bytes()
    return held == data or (fingerprint(path.name, held) or "") == fingerprint(path.name, data)
