"""The record, in a student's folder, of each file's fingerprint when it was handed out."""

import json
from pathlib import Path

from oop_games.files.writing import write_atomically

RECORD_NAME = ".oop-games.json"
FORMAT = "oop-games lessons"
VERSION = 1
MAX_BYTES = 1_000_000


class DamagedRecord(Exception):
    """The file is not a record."""


class NewerRecord(Exception):
    """The record is in a later format than this version can read."""


def read_record(path: Path) -> dict[str, str]:
    """Each file's fingerprint, by its path within the folder. No record is an empty one."""
    try:
        with path.open("rb") as file:
            record = json.loads(file.read(MAX_BYTES))
    except FileNotFoundError:
        return {}
    except (ValueError, RecursionError) as error:
        raise DamagedRecord from error
    match record:
        case {"format": kind, "version": int(version)} if kind == FORMAT and version > VERSION:
            raise NewerRecord
        case {"format": kind, "version": 1, "files": dict(files)} if kind == FORMAT:
            return files
    raise DamagedRecord


def write_record(path: Path, fingerprints: dict[str, str]) -> None:
    record = {"format": FORMAT, "version": VERSION, "files": dict(sorted(fingerprints.items()))}
    write_atomically(path, json.dumps(record, indent=2) + "\n")
