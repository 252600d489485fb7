"""Handing out the lessons. A file is replaced only if it still says just what it said then."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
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
TOLD = ""  # in place of a fingerprint: the student has heard that this left the course
HIDDEN_CHECKS = re.compile(r"(.*)/\..*")  # within a project's folder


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

    def lines(self, ask_for_fresh: str = "add: --fresh") -> Iterator[str]:
        """What to tell the student, and how they get a fresh copy where they are."""
        offer = partial(_offer, ask_for_fresh)
        yield from self.warnings
        is_whole_course = START_NOTEBOOK in self.added and len(self.added) > 5
        if not is_whole_course and (added := _listed(self.added)):
            yield f"Added {added}."
        for name in dict.fromkeys(
            HIDDEN_CHECKS.sub(r"the checks of \1", n) for n in self.refreshed
        ):
            yield f"Refreshed {name}, which you had not written in."
        for name in self.kept:
            yield f"Kept your edited {name}, whose original has changed.{offer(name)}"
        for name in self.unknown:
            yield f"Kept your {name}, which differs from the original.{offer(name)}"
        for name in self.damaged:
            yield f"Kept your {name}, but it is damaged and will not open.{offer(name)}"
        for name in self.retired:
            yield f"Kept your {name}, which is no longer part of the course."
        if removed := _listed(self.removed):
            yield f"No longer in the course, untouched, and so removed: {removed}."


def _listed(names: list[str]) -> str:
    """The files that a student can see, with a folder named once for all that is in it."""
    seen = [name for name in names if not HIDDEN_CHECKS.match(name)]
    return ", ".join(dict.fromkeys(re.sub(r"(.*?)/.*", r"files in \1", name) for name in seen))


def _offer(how: str, name: str) -> str:
    if "/" in name:
        return " Rename it to get a fresh copy."
    return f" For a fresh copy beside it, {how} {Path(name).stem}"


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
        if before is None:
            return news
        left = {n: before[n] for n in before if n not in after and os.path.lexists(self.path / n)}
        if is_edition:
            after |= self._withdraw(left, news)
        else:
            news.retired += left
        if after != before:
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

    def handed_out(self) -> dict[str, str]:
        """The fingerprint of each file, as it was handed out."""
        return self._read_record(News()) or {}

    def is_as_given(self, name: str, given: str) -> bool:
        """Does the file still have this fingerprint?"""
        copy = self.path / name
        with suppress(OSError):
            is_inside = copy.resolve().is_relative_to(self.path)
            return is_inside and fingerprint(name, copy.read_bytes()) == given
        return False

    def _update(self, name: str, original: bytes, given: str | None, news: News) -> str:
        """Bring one file up to date if that loses nothing. Return the fingerprint to remember."""
        copy, current = self.path / name, fingerprint(name, original) or ""
        if not os.path.lexists(copy):
            try:
                write_atomically(copy, original)
                news.added.append(name)
            except (FileExistsError, NotADirectoryError):
                news.warnings.append(f"To get {name}, rename your file that has its folder's name.")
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

    def _withdraw(self, left: dict[str, str], news: News) -> dict[str, str]:
        """Delete the untouched files that have left the edition. Return the record of the rest."""
        edited = [name for name, given in left.items() if not self.is_as_given(name, given)]
        news.retired += [name for name in edited if left[name] != TOLD]
        for name in left:
            # Work that is kept may need the checks, the data or the rest of its project.
            may_be_needed = edited and ("/" in name or not name.endswith(".ipynb"))
            if name not in edited and not may_be_needed:
                with suppress(OSError):
                    (self.path / name).unlink()
                    news.removed.append(name)
                    for folder in Path(name).parents[:-1]:
                        (self.path / folder).rmdir()  # which fails unless it is empty
        return {n: TOLD if n in edited else left[n] for n in left if n not in news.removed}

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
