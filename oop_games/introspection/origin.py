"""Whose code is it: the student's, this package's, or a library's?"""

import contextlib
import os
import site
import sys
import sysconfig
from functools import cache
from pathlib import Path
from typing import Any

PACKAGE = "oop_games"
_PACKAGE_FOLDER = f"{Path(__file__).resolve().parents[1]}{os.sep}"


def is_ours(cls: type) -> bool:
    """Is the class part of this package?"""
    return _module_name(cls).partition(".")[0] == PACKAGE


def is_library(cls: type) -> bool:
    """Does the class come with Python, or with some other installed package?"""
    name = _module_name(cls)
    if name == "__main__" or name.partition(".")[0] == PACKAGE:
        return False
    filename = getattr(sys.modules.get(name), "__file__", None)
    if isinstance(filename, str):
        return is_library_file(filename)
    return name.partition(".")[0] in sys.stdlib_module_names


def is_yours(cls: type) -> bool:
    """Was the class written by the person at the keyboard, in a cell or in a file of theirs?"""
    return not is_ours(cls) and not is_library(cls)


@cache
def is_our_file(filename: str) -> bool:
    """Is this `co_filename` part of this package?"""
    return os.path.realpath(filename).startswith(_PACKAGE_FOLDER)


@cache
def is_library_file(filename: str) -> bool:
    """Does this `co_filename` come with Python, or with some other installed package?"""
    if filename.startswith("<frozen "):
        return True
    return not is_our_file(filename) and os.path.realpath(filename).startswith(_library_folders())


def is_your_file(filename: str) -> bool:
    """Is this `co_filename` a notebook cell, or a file of the person at the keyboard?"""
    return not is_our_file(filename) and not is_library_file(filename)


def running_shell() -> Any:
    """IPython's shell if this is running in one, or else None. IPython is slow to import."""
    ipython = sys.modules.get("IPython")
    return ipython.get_ipython() if ipython else None


def _module_name(cls: type) -> str:
    return str(getattr(cls, "__module__", ""))


@cache
def _library_folders() -> tuple[str, ...]:
    folders = [sysconfig.get_path(name) for name in ("stdlib", "purelib", "platlib")]
    # In a browser the standard library is a zip file, and the user has no folder of packages.
    folders += [str(Path(contextlib.__file__).parent)]
    folders += [*site.getsitepackages(), site.getusersitepackages()]
    # On Windows the list includes the installation's root, which may hold the user's own work.
    return tuple(
        os.path.realpath(folder) + os.sep
        for folder in folders
        if folder and folder not in (sys.prefix, sys.base_prefix)
    )
