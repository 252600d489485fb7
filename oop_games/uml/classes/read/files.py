"""Finding the Python files and notebooks under some paths, and parsing them.

Folders need no `__init__.py`, and a package's folder may have been renamed. Hidden folders, virtual
environments, `site-packages`, `node_modules` and link loops are skipped.
"""

import ast
import os
import warnings
from collections.abc import Iterator
from importlib.util import decode_source, find_spec
from pathlib import Path

from oop_games.uml.errors import DiagramError

MAX_FILE_BYTES = 5_000_000
MAX_NOTEBOOK_BYTES = 100_000_000  # mostly pictures; the code in it has the limit of a file
MAX_FOLDER_DEPTH = 50
SUFFIXES = (".py", ".pyw", ".ipynb")
SKIPPED_FOLDERS = {"__pycache__", "__MACOSX", "node_modules", "site-packages"}


class Unreadable(Exception):
    """A file or a cell cannot be read. The others still can."""

    def __init__(self, reason: str, line: int | None = None) -> None:
        super().__init__(reason)
        self.line = line

    def at(self, place: object) -> str:
        """The problem as a line for the user."""
        return f"{place}, line {self.line}: {self}" if self.line else f"{place}: {self}"


def source_files(path: Path, problems: list[str]) -> Iterator[Path]:
    """The file itself, or the source files under the folder, in a fixed order."""
    if path.is_dir():
        yield from _walk(path, 0, set(), problems)
    elif not path.exists():
        raise DiagramError(f"There is no file or folder called {path}.{_installed(str(path))}")
    elif path.is_file() and path.suffix.lower() in (*SUFFIXES, ".pyi", ""):
        yield path
    else:
        raise DiagramError(f"{path} is not a Python file (.py), a notebook (.ipynb) or a folder.")


def _installed(name: str) -> str:
    """A hint for somebody who gave a package's name. Finding a top-level one runs none of it."""
    try:
        spec = find_spec(name) if name.isidentifier() else None
    except (ImportError, ValueError):
        return ""
    if spec is None or not spec.has_location or not str(spec.origin).endswith(".py"):
        return ""
    place = next(iter(spec.submodule_search_locations or ()), spec.origin)
    return f" To draw the installed {name}, give its path: {place}"


def _walk(folder: Path, depth: int, seen: set[str], problems: list[str]) -> Iterator[Path]:
    real = os.path.realpath(folder)
    if real in seen:
        return
    seen.add(real)
    if depth > MAX_FOLDER_DEPTH:
        problems.append(f"{folder}: skipped, as it is more than {MAX_FOLDER_DEPTH} folders deep")
        return
    try:
        # Links come last, so that a file is known by its own name.
        entries = sorted(os.scandir(folder), key=lambda entry: (entry.is_symlink(), entry.name))
    except OSError as error:
        problems.append(f"{folder}: {error.strerror}")
        return
    for entry in entries:
        path = folder / entry.name
        if entry.name.startswith("."):
            continue
        if os.path.isdir(entry):  # noqa: PTH112 - it answers False for a link to itself
            leads_back = entry.is_symlink() and Path(real).is_relative_to(path.resolve())
            if not leads_back and not _is_skipped(path):
                yield from _walk(path, depth + 1, seen, problems)
        elif entry.name.lower().endswith(SUFFIXES) and path.is_file():
            yield path


def _is_skipped(folder: Path) -> bool:
    """A virtual environment is known by what is in it, whatever it is called."""
    marks = ("pyvenv.cfg", "conda-meta")
    return folder.name in SKIPPED_FOLDERS or any(os.path.lexists(folder / m) for m in marks)


def file_identity(path: Path) -> tuple[int, int] | Path:
    """The same for a file however it is reached. Some network drives do not number their files."""
    status = path.stat()
    return (status.st_dev, status.st_ino) if status.st_ino else path.resolve()


def read_bytes(path: Path, limit: int) -> bytes:
    """The contents of a file that is within the limit."""
    try:
        require_size(path.stat().st_size, limit)
        return path.read_bytes()
    except OSError as error:
        raise Unreadable(error.strerror or str(error)) from error


def require_size(size: int, limit: int = MAX_FILE_BYTES) -> None:
    """Refuse what would take too long to parse."""
    if size > limit:
        raise Unreadable(f"skipped, as it is over the limit of {limit // 1_000_000} MB")


def read_python(path: Path) -> str:
    """The text of a Python file, decoded as Python would."""
    data = read_bytes(path, MAX_FILE_BYTES)
    if data.startswith((b"\xff\xfe", b"\xfe\xff")):
        raise Unreadable("it is saved as UTF-16, which Python cannot read. Save it as UTF-8")
    try:
        return decode_source(data)
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise Unreadable(f"this is not {error.encoding} text. Save it as UTF-8", line) from error
    except (SyntaxError, LookupError, UnicodeError) as error:
        raise Unreadable(f"{error}. Save it as UTF-8", 1) from error


def parse(text: str) -> ast.Module:
    """The syntax tree of a file or a cell."""
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(text)
    except SyntaxError as error:
        raise Unreadable(error.msg, error.lineno) from error
    except ValueError as error:
        raise Unreadable(str(error)) from error
    except (RecursionError, MemoryError) as error:
        raise Unreadable("the code is nested too deeply to read") from error
