"""Reading a backup, even one that has been unzipped, or zipped again inside a folder."""

import json
import re
import unicodedata
import zipfile
from pathlib import Path

from oop_games.core import OopGamesError
from oop_games.course.editions.backup import (
    CONTENTS,
    FORMAT,
    TOO_LARGE,
    VERSION,
    Backup,
    files_under,
    is_too_large,
)
from oop_games.course.grading.files import ZIP_ERRORS, name_of
from oop_games.files.errors import UnreadableFile
from oop_games.files.text import decode

NOT_ONE = 'is not a file that "Download my work" made'
LEADS_OUT = re.compile(r"^/|^[A-Za-z]:|(^|/)\.\.(/|$)")


def read_backup(path: Path, shown_as: str = "") -> Backup:
    """All of it is read and checked, so a file that is refused has changed nothing."""
    try:
        return _as_backup(_in_folder(path) if path.is_dir() else _in_zip(path))
    except UnreadableFile as error:
        raise OopGamesError(f"{shown_as or path} {error}. Nothing was restored.") from error


def _in_folder(folder: Path) -> dict[str, bytes]:
    """Safari unzips what it downloads."""
    if not (folder / CONTENTS).is_file():
        raise UnreadableFile(f"is a folder with no {CONTENTS} in it")
    paths = dict(files_under(folder))
    if is_too_large([path.stat().st_size for path in paths.values()]):
        raise UnreadableFile(TOO_LARGE)
    return {unicodedata.normalize("NFC", name): path.read_bytes() for name, path in paths.items()}


def _in_zip(path: Path) -> dict[str, bytes]:
    if not path.exists():
        raise UnreadableFile("does not exist")
    with path.open("rb") as file:
        if file.read(2) != b"PK":
            raise UnreadableFile(f"is not a zip, so it {NOT_ONE}")
        try:
            with zipfile.ZipFile(file) as archive:
                entries = {name_of(e).replace("\\", "/"): e for e in archive.infolist()}
                entries = {n: e for n, e in entries.items() if not re.search("^__MACOSX/|/$", n)}
                _check(entries)
                return {n: archive.open(e).read(e.file_size + 1) for n, e in entries.items()}
        except ZIP_ERRORS as error:
            raise UnreadableFile("is damaged or cut short") from error


def _check(entries: dict[str, zipfile.ZipInfo]) -> None:
    # Two of them only describe the rest.
    if is_too_large(sorted(entry.file_size for entry in entries.values())[2:]):
        raise UnreadableFile(TOO_LARGE)
    for name, entry in entries.items():
        if LEADS_OUT.search(name):
            raise UnreadableFile(f"holds {name!r}, which leads out of its folder")
        if entry.flag_bits & 1:
            raise UnreadableFile("needs a password")
        if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise UnreadableFile("is compressed by a method other than Deflate. Unzip it first")


def _as_backup(packed: dict[str, bytes]) -> Backup:
    lists = sorted((name for name in packed if name.rpartition("/")[2] == CONTENTS), key=len)
    if not lists:
        raise UnreadableFile(f"{NOT_ONE}, as it has no {CONTENTS}")
    top = lists[0].removesuffix(CONTENTS)
    if not all(name.startswith(top) for name in lists):
        raise UnreadableFile("holds several downloads. Unzip it, and restore them one at a time")
    files = {n.removeprefix(top): data for n, data in packed.items() if n.startswith(top)}
    try:
        contents = json.loads(decode(files[CONTENTS]))
        if contents["format"] != FORMAT:
            raise UnreadableFile(NOT_ONE)
        if contents["version"] > VERSION:
            raise UnreadableFile("is from a newer oop-games. Upgrade to open it")
        times = {name: float(time) for name, time in contents["times"].items()}
        backup = Backup(files, set(contents["untouched"]), times)
        lost = [n for n in contents["files"] if unicodedata.normalize("NFC", n) not in files]
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        raise UnreadableFile(f"has a damaged {CONTENTS}") from error
    if lost:
        backup.warnings.append(
            f"The download has lost {len(lost):,} of its files, such as {lost[0]}. "
            "To get them all, restore the zip just as the browser saved it."
        )
    return backup
