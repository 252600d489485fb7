import time
from textwrap import dedent

import psutil
import pytest


@pytest.fixture
def write(tmp_path):
    """Write files under a folder of tmp_path, and return that folder."""

    def write(folder, files):
        (tmp_path / folder).mkdir(exist_ok=True)
        for name, text in files.items():
            path = tmp_path / folder / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(text if isinstance(text, bytes) else dedent(text).encode())
        return tmp_path / folder

    return write


@pytest.fixture
def is_gone():
    """Does a process end? A killed one takes a moment, and may wait to be reaped."""

    def is_gone(pid):
        for _ in range(200):
            try:
                if psutil.Process(pid).status() == psutil.STATUS_ZOMBIE:
                    return True
            except psutil.NoSuchProcess:
                return True
            time.sleep(0.05)
        return False

    return is_gone
