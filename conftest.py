"""Set-up shared by the tests and by nbval's runs of the notebooks."""

import os
import tempfile
from pathlib import Path

import pytest
from hypothesis import settings

LESSONS = Path(__file__).resolve().with_name("lessons")

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


def pytest_configure(config):
    """Keep notebook kernels away from the real data folder."""
    home = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
    config.add_cleanup(home.cleanup)
    os.environ["OOP_GAMES_HOME"] = home.name
    if nbval := config.pluginmanager.get_plugin("nbval"):
        keep_out_of_lessons(nbval, home.name)


def keep_out_of_lessons(nbval, scratch):
    """nbval runs a notebook in its own folder, and a lesson may write files."""
    start = nbval.RunningKernel

    def start_elsewhere(name, cwd, **options):
        is_lesson = Path(cwd).resolve() == LESSONS
        return start(name, cwd=tempfile.mkdtemp(dir=scratch) if is_lesson else cwd, **options)

    nbval.RunningKernel = start_elsewhere


def pytest_ignore_collect(collection_path):
    """Of a bundled project only the guiding notebook is a test. The rest is a student's program."""
    projects = Path(__file__).parent / "lessons" / "projects"
    if collection_path.is_relative_to(projects) and collection_path.is_file():
        return None if collection_path.match("starter/*.ipynb") else True
    return None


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
