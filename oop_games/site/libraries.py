"""The Python code that a site serves: each pinned library, and this package without its answers."""

import io
from collections.abc import Iterator
from importlib.metadata import version
from pathlib import Path, PurePosixPath
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from oop_games.course.folder.originals import bundled_lessons, originals
from oop_games.course.projects import BUNDLED, open_project

Files = dict[str, bytes]  # by their paths

PACKAGE = Path(__file__).resolve().parents[1]


def libraries(downloads: dict[str, Path]) -> dict[str, Files]:
    """The files of each library, by its name."""
    found = {"oop_games": own_files()}
    for download in downloads.values():
        if download.suffix == ".whl":
            found |= _in_wheel(download.name, download.read_bytes())
    return found


def own_files() -> Files:
    """This package as a student may see it, with no solution and no hidden check."""
    files = {
        path.relative_to(PACKAGE).as_posix(): path.read_bytes()
        for path in sorted(PACKAGE.rglob("[!.]*"))
        if path.is_file() and path.suffix != ".pyc" and not path.is_relative_to(bundled_lessons())
    }
    files |= {f"lessons/{name}": data for name, data in originals().items()}
    for project in BUNDLED:
        public = open_project(project).public_files()
        files |= {f"lessons/projects/{project}/{name}": data for name, data in public.items()}
    release = version("oop-games")
    metadata = f"Metadata-Version: 2.1\nName: oop-games\nVersion: {release}\n"
    named = {f"oop_games-{release}.dist-info/METADATA": metadata.encode()}
    return {f"oop_games/{name}": data for name, data in files.items()} | named


def zipped(files: Files) -> bytes:
    """The same files give the same bytes, whatever the date."""
    packed = io.BytesIO()
    with ZipFile(packed, "w") as archive:
        for name, data in files.items():
            archive.writestr(ZipInfo(name), data, ZIP_DEFLATED)
    return packed.getvalue()


def unzipped(packed: bytes) -> Files:
    """The files in a zip."""
    with ZipFile(io.BytesIO(packed)) as archive:
        return {info.filename: archive.read(info) for info in archive.filelist if not info.is_dir()}


def _in_wheel(file_name: str, wheel: bytes) -> Iterator[tuple[str, Files]]:
    """Its library, without what it holds for the page. That part may hold further wheels."""
    files = unzipped(wheel)
    library = {name: data for name, data in files.items() if ".data/" not in name}
    yield file_name.partition("-")[0], library
    for name, data in files.items():
        if name.endswith(".whl") and name not in library:
            yield from _in_wheel(PurePosixPath(name).name, data)
