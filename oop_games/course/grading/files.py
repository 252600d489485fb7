"""Listing the files of a folder or a zip. Nothing is unpacked, and no link is followed."""

import io
import os
import re
import stat
import unicodedata
import zipfile
import zlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import lru_cache, partial
from pathlib import Path
from typing import IO

from oop_games.core import OopGamesError
from oop_games.files.errors import UnreadableFile

MB = 1_000_000
MAX_FILE = 50 * MB
MAX_NOTEBOOK = 500 * MB  # with its outputs, which are dropped as it is read
MAX_DOWNLOAD = 4_000 * MB
MAX_INNER_ZIP = 500 * MB
MAX_ZIP_ENTRIES = 100_000
MAX_ZIP_DEPTH = 3
MAX_FOLDER_DEPTH = 40

FEEDBACK_MARK = ".oop-games-feedback"
CLUTTER = {"__MACOSX", "__pycache__", "node_modules", "site-packages", "desktop.ini", "Thumbs.db"}
NOTEBOOK_START = re.compile(rb'[^{]{0,8}\{\s*"(cells|nbformat|metadata)"')
ZIP_ERRORS = (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError)

Parts = tuple[str, ...]
Opener = Callable[[], IO[bytes]]


@dataclass(frozen=True)
class Entry:
    """A folder or a file. A zip counts as a folder. A file is not read until it is needed."""

    parts: Parts
    is_folder: bool = False
    problem: str = ""
    size: int = 0
    opener: Opener = io.BytesIO
    is_notebook: bool = False

    def read(self) -> bytes:
        """What the file holds."""
        limit = MAX_NOTEBOOK if self.is_notebook or self.is_folder else MAX_FILE
        if self.problem or self.size > limit:
            raise UnreadableFile(self.problem or f"is larger than {limit // MB} MB")
        try:
            with self.opener() as file:
                return file.read(self.size)
        except ZIP_ERRORS as error:
            raise UnreadableFile(_why_unread(error)) from error


@dataclass
class _Allowance:
    """What a zip may still unpack to, counting the zips inside it."""

    limit: int
    used: int = 0

    def spend(self, entries: list[zipfile.ZipInfo]) -> None:
        self.used += sum(entry.file_size for entry in entries)
        if self.used > self.limit:
            raise UnreadableFile(f"unpacks to more than {self.limit // MB:,} MB")


def entries_of(source: Path) -> Iterator[Entry]:
    """Everything in a folder or a zip, with the zips inside it opened too."""
    if source.is_dir():
        yield from _in_folder(source, ())
    elif not source.exists():
        raise OopGamesError(f"There is no folder or zip called {source}.")
    elif source.suffix.lower() != ".zip" and not zipfile.is_zipfile(source):
        raise OopGamesError(f"{source} is not a folder or a zip. Name the folder that holds it.")
    else:
        try:
            archive = _opened(source)
            yield from _in_zip(lambda: archive, (), 0, _Allowance(MAX_DOWNLOAD))
        except UnreadableFile as error:
            raise OopGamesError(f"{source} {error}.") from error


def _in_folder(folder: Path, above: Parts) -> Iterator[Entry]:
    for path in sorted(folder.iterdir()):
        parts = (*above, _readable(os.fsencode(path.name), "cp1252"))
        if _is_clutter(path.name) or _is_feedback(path):
            continue
        try:
            if path.is_symlink():
                yield Entry(parts, path.is_dir(), problem="is a link, and links are not followed")
            elif path.is_file():
                yield from _file(parts, path.stat().st_size, partial(_on_disk, path), 0, None)
            elif path.is_dir():
                yield Entry(parts, is_folder=True)
                yield from _in_folder(path, parts)
        except OSError as error:
            yield Entry(parts, os.path.isdir(path), problem=f"cannot be read ({error.strerror})")  # noqa: PTH112


def _opened(file: Path | IO[bytes]) -> zipfile.ZipFile:
    try:
        return zipfile.ZipFile(file)
    except ZIP_ERRORS as error:
        raise UnreadableFile("is a damaged zip") from error


@lru_cache(maxsize=4)
def _inner_zip(entry: Entry) -> zipfile.ZipFile:
    """Only a few are kept in memory. The others are read again when their turn comes."""
    return _opened(io.BytesIO(entry.read()))


def _in_zip(
    opened: Callable[[], zipfile.ZipFile], above: Parts, depth: int, allowance: _Allowance
) -> Iterator[Entry]:
    archive = opened()
    if len(archive.infolist()) > MAX_ZIP_ENTRIES:
        raise UnreadableFile(f"holds more than {MAX_ZIP_ENTRIES:,} files")
    # In the download itself, an oversized file costs its owner and nobody else.
    largest = MAX_NOTEBOOK if depth else MAX_FILE
    allowance.spend([info for info in archive.infolist() if info.file_size <= largest])
    marks = [name for name in archive.namelist() if name.endswith(f"/{FEEDBACK_MARK}")]
    feedback = tuple(name.removesuffix(FEEDBACK_MARK) for name in marks)
    for info in archive.infolist():
        steps = re.split(r"[/\\]", name_of(info))
        names = [step for step in steps if step not in ("", ".", "..")]
        if not names or any(map(_is_clutter, names)) or info.filename.startswith(feedback):
            continue
        parts = (*above, *names)
        if ".." in steps:
            yield Entry(parts, problem="has a path that leads out of its folder")
        elif len(parts) > MAX_FOLDER_DEPTH:
            yield Entry(parts[:MAX_FOLDER_DEPTH], problem="has folders that go too deep")
        elif not steps[-1]:
            yield Entry(parts, is_folder=True)
        elif stat.S_ISLNK(info.external_attr >> 16):
            yield Entry(parts, problem="is a link, and links are not followed")
        elif info.flag_bits & 1:
            yield Entry(parts, problem="needs a password")
        elif info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            # The other methods cannot be unpacked a little at a time.
            yield Entry(parts, problem="is compressed by a method other than Deflate")
        else:
            opener = partial(_member, opened, info)
            yield from _file(parts, info.file_size, opener, depth, allowance if depth else None)


def _on_disk(path: Path) -> IO[bytes]:
    return path.open("rb")


def _member(opened: Callable[[], zipfile.ZipFile], info: zipfile.ZipInfo) -> IO[bytes]:
    return opened().open(info)


def _file(
    parts: Parts, size: int, opener: Opener, depth: int, allowance: _Allowance | None
) -> Iterator[Entry]:
    name = parts[-1].lower()
    is_zip = name.endswith(".zip")
    try:
        with opener() as file:
            is_notebook = ".ipynb" in name or bool(NOTEBOOK_START.match(file.read(200)))
        entry = Entry(parts, is_zip, "", size, opener, is_notebook and not is_zip)
        if is_zip and depth >= MAX_ZIP_DEPTH:
            raise UnreadableFile(f"is inside {MAX_ZIP_DEPTH} other zips")
        yield entry
        if is_zip:
            allowance = allowance or _Allowance(MAX_INNER_ZIP)
            yield from _in_zip(partial(_inner_zip, entry), parts, depth + 1, allowance)
    except UnreadableFile as error:
        yield Entry(parts, is_zip, problem=str(error))
    except ZIP_ERRORS as error:
        yield Entry(parts, is_zip, problem=_why_unread(error))


def _why_unread(error: Exception) -> str:
    return f"cannot be read ({getattr(error, 'strerror', None) or 'it is damaged'})"


def name_of(info: zipfile.ZipInfo) -> str:
    """Many programs write UTF-8 names without saying so, and zipfile takes them for cp437."""
    try:
        raw = info.filename.encode("utf-8" if info.flag_bits & 0x800 else "cp437")
    except UnicodeEncodeError:
        raw = info.filename.encode("utf-8", "replace")
    # Windows writes its DOS code page, which keeps the accented letters below 0xA6.
    return _readable(raw, "cp1252" if all(b < 0x80 or b >= 0xC0 for b in raw) else "cp850")


def _readable(name: bytes, fallback: str) -> str:
    try:
        text = name.decode("utf-8")
    except UnicodeDecodeError:
        text = name.decode(fallback, "replace")
    return re.sub(r"[\x00-\x1f\x7f-\x9f]", " ", unicodedata.normalize("NFC", text))


def _is_feedback(path: Path) -> bool:
    """Is this a folder of pages that an earlier run wrote, or the zip beside it?"""
    return os.path.lexists(Path(str(path).removesuffix(".zip"), FEEDBACK_MARK))


def _is_clutter(name: str) -> bool:
    return name.startswith(".") or name in CLUTTER
