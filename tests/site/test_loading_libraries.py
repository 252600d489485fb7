"""Fetching and importing a library, which may happen in the middle of a click or a check."""

import io
import sysconfig
import time
from importlib.util import module_from_spec, spec_from_loader
from zipfile import ZipFile

import pytest

from oop_games.introspection.watchdog import TookTooLong, supervise
from oop_games.site.kernel.compile_once import KeepingLoader
from oop_games.site.kernel.libraries import LibraryFinder

SLOW = "import time\ntime.sleep(0.3)"


def test_a_slow_library_is_not_taken_for_an_endless_loop(tmp_path, monkeypatch):
    def fetch(name):
        time.sleep(0.3)
        with ZipFile(packed := io.BytesIO(), "w") as archive:
            archive.writestr("slow.py", SLOW)
        return packed.getvalue()

    def load_and_then_loop():
        loader = KeepingLoader("slow", finder.find_spec("slow").origin)
        loader.exec_module(module_from_spec(spec_from_loader("slow", loader)))
        time.sleep(0.03)
        steps.append("loaded")
        while True:
            time.sleep(0.01)

    monkeypatch.setattr(sysconfig, "get_path", lambda name: str(tmp_path))
    finder, steps = LibraryFinder({"slow": "slow.zip"}, fetch), []
    with pytest.raises(TookTooLong):
        supervise(load_and_then_loop, 0.2)
    assert steps == ["loaded"]
