"""The first Python that a kernel runs."""

import signal
import sys
from importlib import import_module
from typing import Any

from oop_games.site.kernel.compile_once import compile_libraries_once
from oop_games.site.kernel.hooks import add_hooks
from oop_games.site.kernel.libraries import LibraryFinder


def start(page: Any) -> None:
    """`page` is the JavaScript object that `loader.js` makes."""

    def fetch(name: str) -> bytes | None:
        packed = page.fetchNow(name)
        return bytes(packed.to_bytes()) if packed else None

    def setitimer(_which: int, seconds: float, interval: float = 0) -> tuple[float, ...]:
        return tuple(page.setTimer(seconds, interval))

    vars(signal).update(setitimer=setitimer)  # Pyodide's own is silent while Python is busy
    compile_libraries_once()
    sys.meta_path.append(LibraryFinder(page.zips.to_py(), fetch))
    lite = import_module("pyodide_kernel")
    lite.kernel_instance.lite_transform_manager.line_transforms.clear()  # its own %pip
    shell = lite.ipython_shell
    shell.Completer.use_jedi = False  # it is 5 MB, and Tab completes live objects without it
    add_hooks(shell)
