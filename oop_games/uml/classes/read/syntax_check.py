"""Learning which files of a large project have sound syntax, without parsing them here."""

import os
import struct
import subprocess
import sys
import tempfile
from contextlib import suppress
from importlib.util import MAGIC_NUMBER, cache_from_source
from pathlib import Path
from typing import Self

from oop_games.uml.classes.read.files import MAX_FILE_BYTES
from oop_games.uml.classes.read.outline import CLASS, FUNCTION

LARGE_BYTES = 300_000  # a smaller project is simply parsed in full
WORTH_A_PROCESS_BYTES = 1_000_000
PATIENCE_SECONDS = 5  # after the reading; then the files are parsed here instead
# It checks what an outline leaves out: a file with no class, and the functions of the others.
# `symtable` is the quickest way to parse, because it builds no tree.
CHECKER = """
import importlib.util, re, symtable, sys
CLASS, FUNCTION = map(re.compile, sys.argv[1:])
for number, name in enumerate(sys.stdin.buffer.read().split(b"\\0")):
    try:
        with open(name, "rb") as file:
            text = importlib.util.decode_source(file.read())
        pieces = [found[0] for found in FUNCTION.finditer(text)] if CLASS.search(text) else [text]
        for piece in pieces:
            symtable.symtable(piece, "file", "exec")
    except Exception:
        print(number)
print("done")
"""
# Without this, Windows opens a console for it if the notebook server has none.
NO_WINDOW = getattr(subprocess, "CREATE_NO_WINDOW", 0)


class SyntaxCheck:
    """Vouches for the `covered` files, except those in `failed` when the `with` block has ended.

    A file is sound if Python has compiled it as it now stands. A second process checks the others.
    """

    def __init__(self, files: list[Path]) -> None:
        statuses = {file: file.stat() for file in files if file.suffix == ".py"}
        sizes = {f: s.st_size for f, s in statuses.items() if s.st_size <= MAX_FILE_BYTES}
        is_large = sum(sizes.values()) >= LARGE_BYTES
        self.covered = {file for file in sizes if is_large and _is_compiled(file, statuses[file])}
        self.failed: set[Path] = set()
        self._unchecked = [file for file in sizes if file not in self.covered]
        self._is_worth_it = sum(map(sizes.__getitem__, self._unchecked)) >= WORTH_A_PROCESS_BYTES
        self._checker: subprocess.Popen[bytes] | None = None

    def __enter__(self) -> Self:
        if self._is_worth_it and (os.cpu_count() or 1) > 1 and _is_run_by_python():
            command = [sys.executable, "-I", "-S", "-c", CHECKER, CLASS.pattern, FUNCTION.pattern]
            with suppress(OSError), tempfile.TemporaryFile() as names:
                names.write(b"\0".join(map(os.fsencode, self._unchecked)))
                names.seek(0)
                self._checker = subprocess.Popen(
                    command,
                    stdin=names,
                    stdout=subprocess.PIPE,
                    stderr=subprocess.DEVNULL,
                    creationflags=NO_WINDOW,
                )
                self.covered.update(self._unchecked)
        return self

    def __exit__(self, error: type | None, *details: object) -> None:
        if self._checker is None:
            return
        answer = []
        try:
            if not error:
                with suppress(subprocess.TimeoutExpired):
                    answer = self._checker.communicate(timeout=PATIENCE_SECONDS)[0].split()
        finally:
            self._checker.kill()
            self._checker.wait()
            if self._checker.stdout:
                self._checker.stdout.close()
        if answer[-1:] == [b"done"] and all(map(bytes.isdigit, answer[:-1])):
            self.failed = {self._unchecked[int(number)] for number in answer[:-1]}
        else:
            self.failed = set(self._unchecked)


def _is_run_by_python() -> bool:
    """In a program that has Python built in, `sys.executable` would start that program again."""
    return Path(sys.executable or "").name.lower().startswith("python")


def _is_compiled(path: Path, status: os.stat_result) -> bool:
    """Python's own test of a `.pyc` file: its header has the time and the size of the source."""
    expected = struct.pack("<4sIII", MAGIC_NUMBER, 0, int(status.st_mtime) % 2**32, status.st_size)
    try:
        with Path(cache_from_source(str(path))).open("rb", buffering=0) as compiled:
            # The header counts whole seconds, so it misses an edit made just after compiling.
            is_newer = os.fstat(compiled.fileno()).st_mtime_ns >= status.st_mtime_ns
            return is_newer and compiled.read(len(expected)) == expected
    except OSError:
        return False
