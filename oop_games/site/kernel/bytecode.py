"""Compiling the modules that most notebooks import. `precompile.mjs` runs this, in Pyodide."""

import linecache
import py_compile
import re
import sys
from importlib import import_module
from pathlib import Path
from zipfile import ZipFile

# Bytecode makes the download larger, so any other module is compiled when it is imported.
IN_MOST_NOTEBOOKS = [
    *("oop_games.site.kernel.startup", "pyodide_kernel", "piplite.piplite"),
    *("oop_games.ui.frame", "oop_games.ui.boards", "oop_games.storage.saves", "oop_games.course"),
]
IN_A_LIBRARY = re.compile(r".*(?:\.zip|/site-packages)/(?P<path>.*\.py)")
TRUSTED = py_compile.PycInvalidationMode.UNCHECKED_HASH  # unpacking a file changes its date


def write_bytecode(zip_name: str) -> None:
    """Write a zip that has each module's bytecode, under the path of its source in its library."""
    for name in IN_MOST_NOTEBOOKS:
        import_module(name)
    modules = {str(getattr(module, "__file__", "")): module for module in [*sys.modules.values()]}
    source, compiled = Path("/source.py"), Path("/source.pyc")
    with ZipFile(zip_name, "w") as archive:
        for file, module in modules.items():
            found = IN_A_LIBRARY.fullmatch(file)
            if found and (lines := linecache.getlines(file, vars(module))):
                source.write_text("".join(lines), encoding="utf-8")
                py_compile.compile(
                    str(source), str(compiled), dfile=file, doraise=True, invalidation_mode=TRUSTED
                )
                archive.write(compiled, found["path"])
