"""An edition: the one file that an instructor hands out.

It is a zip of the instructor's own files, with a list of contents. Bundled lessons are only named
there, so that each student gets the notebooks that go with the checks that they have installed.
"""

import io
import json
import re
import zipfile
import zlib
from dataclasses import dataclass, field

from pydantic import TypeAdapter

from oop_games.course.unit import Unit
from oop_games.files.errors import UnreadableFile

FORMAT, VERSION = "oop-games edition", 1
CONTENTS = "edition.json"
MAX_MEGABYTES = 100
MAX_FILES = 5_000
UNITS = TypeAdapter(tuple[Unit, ...])
# A name that could leave the student's folder, or replace one of our records in it.
UNSAFE_NAME = re.compile(r"(^|/)(\.{0,2})(/|$)|[\\:\x00-\x1f]|^\.")
DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, LookupError, TypeError, ValueError)


@dataclass(frozen=True)
class Edition:
    """The units in teaching order, and the instructor's files by their path among the lessons."""

    title: str
    units: tuple[Unit, ...]
    files: dict[str, bytes] = field(repr=False)

    def to_bytes(self) -> bytes:
        """The same edition always gives the same file."""
        units = UNITS.dump_python(self.units, mode="json")
        contents = {"format": FORMAT, "version": VERSION, "title": self.title, "units": units}
        files = {f"files/{name}": data for name, data in sorted(self.files.items())}
        packed = io.BytesIO()
        with zipfile.ZipFile(packed, "w") as archive:
            for name, data in ({CONTENTS: json.dumps(contents, indent=1).encode()} | files).items():
                archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)
        return packed.getvalue()

    @classmethod
    def from_bytes(cls, data: bytes) -> "Edition":
        """Read an edition. None of its code is run."""
        try:
            with zipfile.ZipFile(io.BytesIO(data)) as archive:
                return cls._unpack(archive)
        except (*DAMAGE, RuntimeError) as error:
            raise UnreadableFile("is damaged, or is not from `oop-games course release`") from error

    @classmethod
    def _unpack(cls, archive: zipfile.ZipFile) -> "Edition":
        entries = archive.infolist()
        if len(entries) > MAX_FILES or sum(e.file_size for e in entries) > MAX_MEGABYTES * 1e6:
            raise UnreadableFile(f"holds more than {MAX_MEGABYTES} MB or {MAX_FILES:,} files")
        contents = json.loads(archive.read(CONTENTS))
        if contents["format"] != FORMAT:
            raise ValueError
        if contents["version"] > VERSION:
            raise UnreadableFile("is from a newer oop-games. Upgrade to open it")
        units = UNITS.validate_python(contents["units"])
        files = {
            entry.filename.removeprefix("files/"): archive.read(entry)
            for entry in entries
            if entry.filename.startswith("files/") and not entry.is_dir()
        }
        for name in (*files, *(unit.name for unit in units), *(unit.key for unit in units)):
            if UNSAFE_NAME.search(name):
                raise UnreadableFile(f"holds {name!r}, which cannot go in a folder of lessons")
        return cls(str(contents["title"]), units, files)
