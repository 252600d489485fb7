"""The site's folder `python`: Pyodide, Graphviz, and a zip of each library, this package included."""

import hashlib
import io
import json
import shutil
import tarfile
from collections.abc import Iterator
from importlib.metadata import version
from pathlib import Path, PurePosixPath
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from oop_games.course.folder.originals import bundled_lessons, originals
from oop_games.course.projects import BUNDLED, open_project

Files = dict[str, bytes]

PACKAGE = Path(__file__).resolve().parents[1]
KERNEL = PACKAGE / "site" / "kernel"
FROM_NPM = {
    "pyodide": ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip"],
    "@viz-js/viz": ["dist/viz.js"],
}


def write_runtime(folder: Path, downloads: dict[str, Path]) -> None:
    """Fill the folder. Its `index.json` says which zip holds each module that can be imported."""
    folder.mkdir()
    for script in KERNEL.glob("*.js"):
        shutil.copy(script, folder)
    for package, names in FROM_NPM.items():
        for name in names:
            (folder / Path(name).name).write_bytes(_from_tarball(downloads[package], name))
    zips = {}
    for name, files in _libraries(downloads):
        packed = _zipped(files)
        # A new name for new contents, so that no browser mixes two releases from its cache.
        file = folder / f"{name}-{hashlib.sha256(packed).hexdigest()[:10]}.zip"
        file.write_bytes(packed)
        zips |= dict.fromkeys(_modules_in(files), file.name)
    lock = json.loads(_from_tarball(downloads["pyodide"], "pyodide-lock.json"))
    index = {"pyodide": lock["info"], "zips": dict(sorted(zips.items()))}
    (folder / "index.json").write_text(json.dumps(index, indent=1), encoding="utf-8")


def own_files() -> Files:
    """This package as a student may see it, with no solution and no hidden check."""
    files = {
        name: path.read_bytes()
        for path in sorted(PACKAGE.rglob("*"))
        if path.is_file()
        and not path.is_relative_to(bundled_lessons())
        and "__pycache__" not in (name := path.relative_to(PACKAGE).as_posix())
    }
    files |= {f"lessons/{name}": data for name, data in originals().items()}
    for project in BUNDLED:
        public = open_project(project).public_files()
        files |= {f"lessons/projects/{project}/{name}": data for name, data in public.items()}
    release = version("oop-games")
    metadata = f"Metadata-Version: 2.1\nName: oop-games\nVersion: {release}\n"
    named = {f"oop_games-{release}.dist-info/METADATA": metadata.encode()}
    return {f"oop_games/{name}": data for name, data in files.items()} | named


def _libraries(downloads: dict[str, Path]) -> Iterator[tuple[str, Files]]:
    yield "oop_games", own_files()
    for download in downloads.values():
        if download.suffix == ".whl":
            yield from _in_wheel(download.name, download.read_bytes())


def _in_wheel(file_name: str, wheel: bytes) -> Iterator[tuple[str, Files]]:
    """Its library, without what it holds for the page. The kernel's wheel holds further wheels."""
    with ZipFile(io.BytesIO(wheel)) as archive:
        files = {
            info.filename: archive.read(info) for info in archive.filelist if not info.is_dir()
        }
    library = {name: data for name, data in files.items() if ".data/" not in name}
    yield file_name.partition("-")[0], library
    for name in filter(lambda name: name.endswith(".whl"), files):
        yield from _in_wheel(PurePosixPath(name).name, files[name])


def _modules_in(files: Files) -> set[str]:
    code = [PurePosixPath(name) for name in files if name.endswith((".py", ".so"))]
    return {path.parts[0].partition(".")[0] for path in code}


def _zipped(files: Files) -> bytes:
    """The same files give the same bytes, whatever the date."""
    packed = io.BytesIO()
    with ZipFile(packed, "w") as archive:
        for name, data in files.items():
            archive.writestr(ZipInfo(name), data, ZIP_DEFLATED)
    return packed.getvalue()


def _from_tarball(tarball: Path, name: str) -> bytes:
    with tarfile.open(tarball) as archive:
        file = archive.extractfile(f"package/{name}")
        assert file is not None
        return file.read()
