"""The site's Python: Pyodide, Graphviz, and a zip of each library, this package included."""

import gzip
import json
import shutil
import tarfile
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory

from oop_games.course.projects.handout import write_files
from oop_games.site.downloads import NODE, node_program, run_tool
from oop_games.site.libraries import Files, libraries, unzipped, zipped

HERE = Path(__file__).resolve().parent
STANDARD_LIBRARY = "python_stdlib"


def write_runtime(folder: Path, downloads: dict[str, Path]) -> None:
    """Fill a new folder. Its `index.json` says which zip holds each module."""
    pyodide, viz = _in_tarball(downloads["pyodide"]), _in_tarball(downloads["@viz-js/viz"])
    zips = libraries(downloads)
    index = {
        "pyodide": json.loads(pyodide["pyodide-lock.json"])["info"],
        "zips": {module: f"{name}.zip" for name in zips for module in _modules_in(zips[name])},
    }
    zips[STANDARD_LIBRARY] = unzipped(pyodide[f"{STANDARD_LIBRARY}.zip"])
    _add_bytecode(zips, pyodide)
    # A plain web server compresses nothing, and may not know what a .wasm or an .mjs file is.
    files = {
        "index.json": json.dumps(index, indent=1, sort_keys=True).encode(),
        "pyodide.js": pyodide["pyodide.mjs"],
        "pyodide.asm.js": pyodide["pyodide.asm.mjs"],
        "pyodide.asm.bin": gzip.compress(pyodide["pyodide.asm.wasm"], mtime=0),
        "viz.js": viz["dist/viz.js"],
        **{script.name: script.read_bytes() for script in HERE.glob("kernel/*.js")},
        **{f"{name}.zip": zipped(library) for name, library in zips.items()},
    }
    write_files(files, folder)


def _add_bytecode(zips: dict[str, Files], pyodide: Files) -> None:
    """Compile what every notebook imports, since a browser would do that each time one opens."""
    with TemporaryDirectory(prefix="oop-games-") as name:
        scratch = Path(name)
        write_files(pyodide, scratch)
        for library, files in zips.items():
            (scratch / f"{library}.zip").write_bytes(zipped(files))
        shutil.copy(HERE / "precompile.mjs", scratch)
        failure = f"Pyodide failed. It needs {NODE}."
        run_tool([node_program("node"), "precompile.mjs"], scratch, failure)
        compiled = unzipped((scratch / "compiled").read_bytes())
    for library, files in zips.items():
        for source in sorted(compiled.keys() & files.keys()):
            path = PurePosixPath(source)
            # The standard library stays zipped, and in a zip Python looks beside the source.
            cached = path.parent / "__pycache__" / f"{path.stem}.cpython-314.pyc"
            files[f"{source}c" if library == STANDARD_LIBRARY else str(cached)] = compiled[source]


def _modules_in(files: Files) -> set[str]:
    code = [PurePosixPath(name) for name in files if name.endswith((".py", ".so"))]
    return {path.parts[0].partition(".")[0] for path in code}


def _in_tarball(tarball: Path) -> Files:
    with tarfile.open(tarball) as archive:
        files = {member.name: archive.extractfile(member) for member in archive}
        return {name.removeprefix("package/"): file.read() for name, file in files.items() if file}
