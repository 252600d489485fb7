"""Fetching each library when it is first imported, so that a lesson waits only for what it uses."""

import io
import sysconfig
from collections.abc import Callable, Sequence
from importlib.machinery import ModuleSpec, PathFinder
from zipfile import ZipFile

from oop_games.introspection.watchdog import off_the_clock


class LibraryFinder:
    """Goes last in `sys.meta_path`, where it is asked only for a module that is not here yet."""

    def __init__(self, zips: dict[str, str], fetch: Callable[[str], bytes | None]) -> None:
        self._zips = zips
        self._fetch = fetch

    @off_the_clock()
    def find_spec(
        self, name: str, _path: Sequence[str] | None = None, _target: object = None
    ) -> ModuleSpec | None:
        """Unpack the zip that holds this module, if the site has one."""
        if name not in self._zips:
            return None
        packed = self._fetch(self._zips[name])
        if packed is None:
            raise ImportError(
                f"The library {name} could not be fetched from the course's site. "
                "Check your connection and run the cell again, or else reload the page."
            )
        folder = sysconfig.get_path("purelib")
        ZipFile(io.BytesIO(packed)).extractall(folder)
        PathFinder.invalidate_caches()
        return PathFinder.find_spec(name, [folder])
