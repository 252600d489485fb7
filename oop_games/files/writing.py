"""Writing a file without ever leaving half of it."""

import os
import secrets
from pathlib import Path


def write_atomically(path: Path, contents: str | bytes) -> None:
    """Write beside the file and then rename, so that a crash keeps the old contents."""
    data = contents.encode() if isinstance(contents, str) else contents
    if path.exists() and not path.is_file():  # a pipe or a device must not be replaced
        path.write_bytes(data)
        return
    path = path.resolve()  # a link is written through, not replaced
    path.parent.mkdir(parents=True, exist_ok=True)
    temporary = path.with_name(f".{secrets.token_hex(8)}.tmp")
    try:
        with temporary.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        temporary.replace(path)
    except OSError as error:
        error.filename = str(path)  # the temporary name would mean nothing to the reader
        raise
    finally:
        temporary.unlink(missing_ok=True)


def try_writing_in(folder: Path) -> None:
    """Raise OSError unless a new file can be written there."""
    # Not with tempfile, which on Windows keeps trying new names in a folder that refuses them.
    probe = folder / f".{secrets.token_hex(8)}.tmp"
    probe.touch()
    try:
        probe.write_bytes(b"Is there room?")
    finally:
        probe.unlink()
