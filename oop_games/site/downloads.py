"""Fetching what a site needs from PyPI and npm, with the user's own pip and npm and their settings.

Every file is pinned by its hash. It stays in the user's cache, so the next build is offline.
"""

import hashlib
import shutil
import subprocess
import sys
import tomllib
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

from platformdirs import user_cache_path

from oop_games.core import OopGamesError

PINS = Path(__file__).with_name("pins.toml")
NODE = "Node.js 20 or newer"
FOR_PYODIDE = ["--python-version=3.14", "--platform=pyemscripten_2026_0_wasm32"]


@dataclass(frozen=True)
class Pin:
    """One version of a package, and the one file of it that will do."""

    name: str
    version: str
    sha256: str

    @property
    def file(self) -> Path | None:
        """The copy in the cache, if there is one and it is whole."""
        return next(filter(self.is_in, self._shelf.glob("*")), None)

    def is_in(self, file: Path) -> bool:
        """Is this the file?"""
        return hashlib.sha256(file.read_bytes()).hexdigest() == self.sha256

    def keep(self, file: Path) -> Path:
        """Copy the file into the cache."""
        self._shelf.mkdir(parents=True, exist_ok=True)
        return Path(shutil.copy(file, self._shelf))

    @property
    def _shelf(self) -> Path:
        return user_cache_path("oop-games", appauthor=False) / "site" / self.sha256


def download() -> dict[str, Path]:
    """The file of each pinned package, by the package's name."""
    files: dict[str, Path] = {}
    for registry, fetch in {"npm": _from_npm, "PyPI": _from_pypi}.items():
        pins = _pins(registry)
        with TemporaryDirectory() as folder:
            scratch = Path(folder)
            if missing := [pin for pin in pins if not pin.file]:
                failure = f"Could not download {_listed(missing)} from {registry}."
                run_tool(fetch(missing, scratch), scratch, failure)
            files |= {pin.name: pin.file or _checked(pin, scratch) for pin in pins}
    return files


def missing_requirements() -> list[str]:
    """What to install before a build. Another JupyterLite would make a site that does not run."""
    (lite,) = _pins("installed")
    package = find_spec("jupyterlite_core")
    pages = Path(package.origin).parent.glob("*.tgz") if package and package.origin else []
    has = {f"{lite.name}=={lite.version}": any(map(lite.is_in, pages)), "pip": find_spec("pip")}
    return [requirement for requirement, found in has.items() if not found]


def node_program(name: str) -> str:
    """Where `node` or `npm` is."""
    program = shutil.which(name)
    if program is None:
        raise OopGamesError(f"Building a site needs `{name}`. Install {NODE}.")
    return program


def run_tool(command: list[str], folder: Path, failure: str) -> None:
    """Run another program quietly. If it fails, say so, with the start and the end of its words."""
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace")
    if done.returncode:
        lines = [line[:200] for line in (done.stdout + done.stderr).splitlines() if line.strip()]
        if len(lines) > 10:  # npm and Node.js begin with the cause, and Python ends with it
            lines[5:-5] = ["..."]
        raise OopGamesError("\n".join([failure, *lines]))


def _pins(table: str) -> list[Pin]:
    listed = tomllib.loads(PINS.read_text(encoding="utf-8"))[table]
    return [Pin(name, **details) for name, details in listed.items()]


def _listed(pins: list[Pin]) -> str:
    first, *others = (f"{pin.name} {pin.version}" for pin in pins)
    return f"{first} and {len(others)} more" if others else first


def _from_npm(pins: list[Pin], _folder: Path) -> list[str]:
    """By default, npm would try for over a minute before it said that there is no network."""
    npm = [node_program("npm"), "pack", "--fetch-retries=1"]
    return [*npm, *(f"{pin.name}@{pin.version}" for pin in pins)]


def _from_pypi(pins: list[Pin], folder: Path) -> list[str]:
    """Given the hash, pip picks our file even if that version gains another wheel."""
    lines = [f"{pin.name}=={pin.version} --hash=sha256:{pin.sha256}" for pin in pins]
    (folder / "wanted.txt").write_text("\n".join(lines), encoding="utf-8")
    pip = [sys.executable, "-m", "pip", "download", "--quiet", "--no-deps", "--only-binary=:all:"]
    return [*pip, *FOR_PYODIDE, "--requirement=wanted.txt"]


def _checked(pin: Pin, folder: Path) -> Path:
    for file in filter(pin.is_in, folder.iterdir()):
        return pin.keep(file)
    raise OopGamesError(
        f"The download of {pin.name} {pin.version} does not have the hash that is pinned in "
        f"{PINS}, so it was not used."
    )
