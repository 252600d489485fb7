import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from tests.course.editions.people import Instructor


@pytest.fixture
def instructor(tmp_path, monkeypatch):
    """Somebody whose course has lesson 04, a private lesson and lesson 01, in that order."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("_OOP_GAMES_OPEN_FOLDER", raising=False)
    return Instructor(tmp_path / "oop")


@pytest.fixture
def website(tmp_path, monkeypatch):
    """A server on this computer, for the files in `tmp_path`."""
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        server.address = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()
