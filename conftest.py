"""Set-up shared by the tests and by nbval's runs of the notebooks."""

import os
import tempfile

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


def pytest_configure(config):
    """Keep notebook kernels away from the real data folder."""
    home = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
    config.add_cleanup(home.cleanup)
    os.environ["OOP_GAMES_HOME"] = home.name


def pytest_collectstart(collector):
    """Compare a picture by its plain text, so that a new font passes and a new design fails."""
    if hasattr(collector, "skip_compare"):
        collector.skip_compare += ("image/svg+xml", "text/html")


@pytest.fixture(autouse=True)
def data_home(tmp_path_factory, monkeypatch):
    """Each test has an empty data folder of its own."""
    home = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("OOP_GAMES_HOME", str(home))
    return home
