"""Handing out the lessons. A file is replaced only if it still says just what it said then."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path

from oop_games.core import OopGamesError
from oop_games.course.folder.fingerprint import fingerprint
from oop_games.course.folder.navigation import with_navigation_of
from oop_games.course.folder.originals import START_NOTEBOOK, bundled_lessons
from oop_games.course.questions.answers import clear_answers
from oop_games.course.records import DamagedRecord, Record, RecordError
from oop_games.files.writing import write_atomically

RECORD_NAME = ".oop-games.json"  # it holds each file's fingerprint as it was handed out


@dataclass
class News:
    """What became of the files that needed anything, each by its path within the folder."""

    added: list[str] = field(default_factory=list)
    refreshed: list[str] = field(default_factory=list)
    kept: list[str] = field(default_factory=list)  # edited, and the original has changed too
    unknown: list[str] = field(default_factory=list)  # not the original, and not in the record
    damaged: list[str] = field(default_factory=list)
    retired: list[str] = field(default_factory=list)  # no longer in the course, and left alone
    removed: list[str] = field(default_factory=list)  # no longer in the edition, and untouched
    warnings: list[str] = field(default_factory=list)

    def lines(self) -> Iterator[str]:
        """What to tell the student."""
        yield from self.warnings
        is_whole_course = START_NOTEBOOK in self.added and len(self.added) > 5
        if not is_whole_course:
            yield from (f"Added {name}." for name in _visible(self.added))
        for name in _visible(self.refreshed):
            yield f"Refreshed {name}, which you had not written in."
        for name in self.kept:
            yield f"Kept your edited {name}, whose original has changed.{_offer(name)}"
        for name in self.unknown:
            yield f"Kept your {name}, which differs from the original.{_offer(name)}"
        for name in self.damaged:
            yield f"Kept your {name}, but it is damaged and will not open.{_offer(name)}"
        for name in self.retired:
            yield f"Kept your {name}, which is no longer part of the course."
        for name in _visible(self.removed):
            yield f"Removed {name}, which has left the course, and which you had not written in."


def _visible(names: list[str]) -> list[str]:
    """A project's folder has a hidden folder of checks."""
    return list(dict.fromkeys(re.sub(r"(.*)/\..*", r"the checks of \1", name) for name in names))


def _offer(name: str) -> str:
    if "/" in name:
        return " Rename it to get a fresh copy."
    return f" For a fresh copy beside it, add: --fresh {Path(name).stem}"


class StudentFolder:
    """A folder in which one student works through the lessons."""

    def __init__(self, path: Path) -> None:
        self.path = Path(os.path.realpath(path))
        if self.path.is_relative_to(bundled_lessons()):
            raise OopGamesError(f"{path} holds the original lessons. Choose another folder.")
        if self.path.exists() and not self.path.is_dir():
            raise OopGamesError(f"{path} is a file. Name a folder for your lessons.")
        advice = "Until it can be, lessons may miss their upgrades."
        self._record = Record(self.path / RECORD_NAME, "oop-games lessons", "files", advice)

    @staticmethod
    def is_one(path: Path) -> bool:
        """Have lessons been handed out to this folder?"""
        return (path / RECORD_NAME).is_file()

    def update(self, originals: dict[str, bytes], is_edition: bool = False) -> News:
        """Add the files that are missing, and refresh those that the student has not written in."""
        news = News()
        self.path.mkdir(parents=True, exist_ok=True)
        before = self._read_record(news)
        after = {
            name: self._update(name, original, (before or {}).get(name), news)
            for name, original in originals.items()
        }
        if before is not None and after != before:
            for name in [n for n in before if n not in after and os.path.lexists(self.path / n)]:
                is_removed = is_edition and self._remove(name, before[name])
                (news.removed if is_removed else news.retired).append(name)
            self._write_record(after, news)
        return news

    def fresh_copy(self, name: str, original: bytes, key: str) -> Path:
        """A copy of a lesson with no work in it. The student's own stays where and as it is."""
        own = self.path / name
        others = (own.with_stem(f"{own.stem}_fresh{n if n > 1 else ''}") for n in count(1))
        copy = own
        while os.path.lexists(copy) and not (copy.is_file() and copy.read_bytes() == original):
            copy = next(others)
        if not copy.exists():
            write_atomically(copy, original)
        clear_answers(key, copy.name)
        # They have the current lesson now, and need not hear of it again.
        if copy != own and (record := self._read_record(News())):
            self._write_record(record | {name: fingerprint(name, original) or ""}, News())
        return copy

    def _update(self, name: str, original: bytes, given: str | None, news: News) -> str:
        """Bring one file up to date if that loses nothing. Return the fingerprint to remember."""
        copy, current = self.path / name, fingerprint(name, original) or ""
        if not os.path.lexists(copy):
            write_atomically(copy, original)
            news.added.append(name)
            return current
        try:
            theirs = fingerprint(name, copy.read_bytes())
            if theirs is None:
                news.damaged.append(name)
            elif current in (theirs, given):
                self._update_navigation(copy, original)
                return current
            elif theirs == given and not copy.is_symlink():
                write_atomically(copy, original)
                news.refreshed.append(name)
                return current
            else:
                (news.kept if given else news.unknown).append(name)
                self._update_navigation(copy, original)
        except OSError as error:
            news.warnings.append(f"{name} is left as it is: {error.strerror}.")
        return given or current

    def _update_navigation(self, copy: Path, original: bytes) -> None:
        is_ours = copy.suffix == ".ipynb" and not copy.is_symlink()
        if is_ours and (changed := with_navigation_of(original, copy.read_bytes())):
            write_atomically(copy, changed)

    def _remove(self, name: str, given: str) -> bool:
        """Delete a file if it is still as it was handed out."""
        copy = self.path / name
        with suppress(OSError):
            if (
                copy.resolve().is_relative_to(self.path)
                and fingerprint(name, copy.read_bytes()) == given
            ):
                copy.unlink()
                return True
        return False

    def _read_record(self, news: News) -> dict[str, str] | None:
        """What was handed out, or None if the record may be neither used nor replaced."""
        try:
            return self._record.read(lambda files: {**files}) or {}
        except DamagedRecord:
            news.warnings.append(
                f"{RECORD_NAME}, the record of what you were given, was damaged. It is begun "
                "again, and every file that differs from its original is treated as your work."
            )
            return {}
        except RecordError as error:
            news.warnings.append(f"{error} No lesson is refreshed.")
        return None

    def _write_record(self, fingerprints: dict[str, str], news: News) -> None:
        try:
            self._record.write(dict(sorted(fingerprints.items())))
        except RecordError as error:
            news.warnings.append(str(error))
