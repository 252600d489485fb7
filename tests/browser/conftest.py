"""One JupyterLab for all browser tests. Ask for the `lab` fixture."""

import os

import pytest

from tests.browser.jupyter import JupyterLab, find_browser


@pytest.fixture(scope="session")
def lab_server(tmp_path_factory):
    if find_browser() is None:
        reason = "No Chromium found. Put `chromium` on PATH, or its path in OOP_GAMES_BROWSER."
        (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)
    with JupyterLab(tmp_path_factory.mktemp("my-lessons")) as server:
        yield server


@pytest.fixture
def lab(lab_server):
    yield lab_server
    lab_server.close_notebooks()
