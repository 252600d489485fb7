"""One built site for all the tests here. Ask for `site`, or for `student` to visit it."""

import os
import shutil

import pytest
from filelock import FileLock

from oop_games.site.build import build_site
from tests.browser.jupyter import find_browser
from tests.site.visitor import Host, Visitor


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    if not (find_browser() and shutil.which("npm")):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("These need Chromium and Node.js.")
    scratch = tmp_path_factory.getbasetemp()
    shared = scratch.parent if "PYTEST_XDIST_WORKER" in os.environ else scratch
    with FileLock(shared / "site.lock"):
        if not (shared / "site").exists():
            build_site(shared / "site", None, print)
    return shared / "site"


@pytest.fixture
def student(site):
    with Host(site) as host, Visitor(host) as visitor:
        yield visitor
