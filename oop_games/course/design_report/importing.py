"""Running the code in a student's folder as it is on the disk now, and leaving no trace of it."""

import importlib
import io
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import chdir, contextmanager
from pathlib import Path
from types import ModuleType
from typing import TypeVar
from unittest.mock import patch

from oop_games.course.projects.crashes import describe_crash
from oop_games.course.verdict import Mistake
from oop_games.introspection.origin import is_your_file
from oop_games.introspection.watchdog import FAILURES, AskedForInput, supervise

T = TypeVar("T")

SECONDS = 2  # for one import, one scenario or one test
USE_MAIN = "Keep `input()` in main.py, so that the rest of your program can run by itself."


@contextmanager
def inside(folder: Path) -> Iterator[None]:
    """In this block, the folder's modules are imported afresh. Any from before come back after."""
    names = {path.stem for path in folder.iterdir()}
    aside = _take_modules(folder, names)
    importlib.invalidate_caches()
    with (
        chdir(folder),
        patch.object(sys, "path", [str(folder), *sys.path]),
        patch.object(sys, "dont_write_bytecode", True),
    ):
        try:
            yield
        finally:
            _take_modules(folder, set())
            sys.modules.update(aside)


def attempt(work: Callable[[], T], folder: Path) -> T:
    """Run some of the student's code. Whatever goes wrong is a `Mistake` that shows their line."""
    try:
        return supervise(work, SECONDS, io.StringIO())
    except FAILURES as error:
        raise Mistake(described(error, folder)) from None


def described(error: BaseException, folder: Path) -> str:
    """What went wrong, with the student's lines."""
    advice = f"\n{USE_MAIN}" if isinstance(error, AskedForInput) else ""
    return describe_crash(error, str(folder)) + advice


def load(file: Path, folder: Path) -> ModuleType:
    """Import a file, given by its path within the folder. Call this `inside` the folder."""
    name = ".".join(file.with_suffix("").parts).removesuffix(".__init__")
    return attempt(lambda: importlib.import_module(name), folder)


def is_from(module: object, folder: Path) -> bool:
    """Is this a module of the student's? A virtual environment may be in their folder too."""
    file = str(getattr(module, "__dict__", {}).get("__file__"))
    return file.startswith(f"{folder}{os.sep}") and is_your_file(file)


def _take_modules(folder: Path, names: set[str]) -> dict[str, ModuleType]:
    """Remove the folder's modules, and those of another folder that have one of these names."""
    taken = {
        name: module
        for name, module in list(sys.modules.items())
        if name != "__main__"
        and (is_from(module, folder) or (name.partition(".")[0] in names and _is_yours(module)))
    }
    for name in taken:
        del sys.modules[name]
    return taken


def _is_yours(module: object) -> bool:
    file = getattr(module, "__dict__", {}).get("__file__")
    return isinstance(file, str) and is_your_file(file)
