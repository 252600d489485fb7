"""Keeping a library's compiled code, since each run of a student's program imports it afresh."""

import sys
import sysconfig
from functools import cache
from importlib import machinery
from types import CodeType, ModuleType

from oop_games.introspection.watchdog import off_the_clock


class KeepingLoader(machinery.SourceFileLoader):
    """Pyodide writes no bytecode, which is as well in the student's own folder."""

    def get_code(self, fullname: str) -> CodeType | None:
        return _code_in(fullname, self.path)

    @off_the_clock()  # a first import can take longer than a click or a check is allowed
    def exec_module(self, module: ModuleType) -> None:
        super().exec_module(module)


def compile_libraries_once() -> None:
    """Load everything that is installed through a `KeepingLoader`."""
    sys.path_hooks.insert(0, _finder_for)
    sys.path_importer_cache.clear()


@cache
def _code_in(name: str, file: str) -> CodeType | None:
    return machinery.SourceFileLoader(name, file).get_code(name)


def _finder_for(folder: str) -> machinery.FileFinder:
    if not folder.startswith(sysconfig.get_path("purelib")):
        raise ImportError  # which passes the folder on to the next hook
    return machinery.FileFinder(
        folder,
        (machinery.ExtensionFileLoader, machinery.EXTENSION_SUFFIXES),
        (KeepingLoader, machinery.SOURCE_SUFFIXES),
    )
