"""Making this Python look newly started, for a while, where no second one can be started."""

import atexit
import builtins
import decimal
import faulthandler
import gc
import getpass
import linecache
import logging
import os
import random
import signal
import sys
import tempfile
import time
import warnings
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, chdir, contextmanager
from functools import cache
from importlib.machinery import FrozenImporter, NamespaceLoader
from pathlib import Path
from types import ModuleType

from oop_games.introspection.origin import PACKAGE, is_your_file

# These hold a notebook's state: its shell, its widgets, and the classes that a student extends.
IMPORTED_AFRESH = {"__main__", PACKAGE, "IPython", "ipykernel", "comm", "ipywidgets", "anywidget"}
# There is only one thread to watch and one page to talk to, so these are never imported twice.
SHARED = (
    *(f"{PACKAGE}.introspection.{name}" for name in ("alarm", "origin", "unwinding", "watchdog")),
    f"{PACKAGE}.course.projects.running",
    f"{PACKAGE}.site.kernel",
)
OFTEN_PATCHED = (atexit, builtins, faulthandler, getpass, linecache, os, random, sys, time)
NOTEBOOK_BUILTINS = ("__IPYTHON__", "display", "get_ipython")


@contextmanager
def fresh_interpreter(folder: Path, environment: Mapping[str, str] | None = None) -> Iterator[None]:
    """In this block, the student's modules and this package are imported afresh, in `folder`.

    So no class that is made or changed inside is seen outside, nor the other way round.
    Other libraries are shared, because some cannot be imported twice.
    """
    with ExitStack() as undo:
        gc.freeze()  # so that only what the block makes is searched for garbage
        undo.callback(gc.unfreeze)
        undo.callback(gc.collect)  # which also closes the files that were left open
        undo.enter_context(chdir(folder))
        undo.enter_context(warnings.catch_warnings())
        undo.enter_context(decimal.localcontext(decimal.Context()))
        _put_back_later(undo)
        undo.enter_context(_fresh_modules({path.stem for path in Path().glob("*.py")}))
        _set_environment({**os.environ, **(environment or {})})
        _start_anew()
        yield


def _put_back_later(undo: ExitStack) -> None:
    """The settings that a program may change, and that would have ended with its process."""
    undo.callback(gc.enable if gc.isenabled() else gc.disable)
    undo.callback(sys.setrecursionlimit, sys.getrecursionlimit())
    undo.callback(signal.signal, signal.SIGINT, signal.getsignal(signal.SIGINT))
    undo.callback(random.setstate, random.getstate())
    undo.callback(setattr, random.Random, "seed", random.Random.seed)
    undo.callback(_set_environment, dict(os.environ))
    for owner in (*OFTEN_PATCHED, tempfile, logging.root, logging.root.manager):
        undo.callback(_refill, vars(owner), dict(vars(owner)))


def _start_anew() -> None:
    random.seed()
    tempfile.tempdir, linecache.cache = None, {}
    vars(logging.root).update(vars(logging.RootLogger(logging.WARNING)))
    vars(logging.root.manager).update(loggerDict={}, disable=logging.NOTSET)
    sys.dont_write_bytecode = True  # it would hide an edit that is made within the same second
    sys.path = [folder for folder in sys.path if _holds_libraries(folder)]
    finders = sys.path_importer_cache.items()
    sys.path_importer_cache = {folder: each for folder, each in finders if _holds_libraries(folder)}
    for name in NOTEBOOK_BUILTINS:
        vars(builtins).pop(name, None)
    # Nothing may end the real interpreter, or wait for its end.
    vars(builtins).update(exit=sys.exit, quit=sys.exit)
    vars(os).update(_exit=sys.exit)
    vars(faulthandler).update(dump_traceback_later=_ignore, cancel_dump_traceback_later=_ignore)
    vars(atexit).update(register=_never_call)


@contextmanager
def _fresh_modules(own_names: set[str]) -> Iterator[None]:
    """A file of the student's hides a library of the same name, unless that is part of Python."""
    hidden = {name for name in own_names if not _is_built_in(name)}
    before = _modules_named(IMPORTED_AFRESH | hidden)
    for name in before:
        if not name.startswith(SHARED):
            del sys.modules[name]
    sys.modules["__main__"] = ModuleType("__main__")
    try:
        yield
    finally:
        for name in _modules_named(IMPORTED_AFRESH):
            del sys.modules[name]
        sys.modules.update(before)


def _modules_named(packages: set[str]) -> dict[str, ModuleType]:
    """The modules of these packages, and all of the student's."""
    modules = sys.modules.copy().items()
    return {n: each for n, each in modules if n.partition(".")[0] in packages or _is_yours(each)}


def _is_yours(module: object) -> bool:
    details = vars(module) if isinstance(module, ModuleType) else {}
    if isinstance(file := details.get("__file__"), str):
        return is_your_file(file)
    return isinstance(details.get("__loader__"), NamespaceLoader)  # a plain folder of modules


def _is_built_in(name: str) -> bool:
    return name in sys.builtin_module_names or FrozenImporter.find_spec(name) is not None


@cache
def _holds_libraries(folder: str) -> bool:
    is_home = Path(folder) == Path(__file__).parents[2]
    return is_home or (Path(folder).is_absolute() and not is_your_file(f"{folder}{os.sep}any.py"))


def _set_environment(wanted: Mapping[str, str]) -> None:
    for name in os.environ.keys() - wanted.keys():
        del os.environ[name]
    os.environ.update(wanted)


def _refill(names: dict[str, object], before: dict[str, object]) -> None:
    for name in names.keys() - before.keys():
        del names[name]
    names.update(before)


def _ignore(*_arguments: object, **_options: object) -> None:
    pass


def _never_call(function: Callable[..., object], *_arguments: object, **_options: object) -> object:
    return function
