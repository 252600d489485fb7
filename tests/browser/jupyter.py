"""Real JupyterLab in headless Chromium, for tests and for taking screenshots.

with JupyterLab(folder) as lab:
    notebook = lab.new_notebook("from oop_games import play", "play(game)")
    notebook.cell(1).get_by_role("button", name="Roll").click()
    notebook.cell(1).screenshot(path="board.png")
"""

import json
import os
import secrets
import shutil
import socket
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path
from urllib.parse import quote

import nbformat
from playwright.sync_api import expect, sync_playwright

LAPTOP = {"width": 1366, "height": 657}  # what a browser leaves of a screen of 1366 by 768
PATIENCE_SECONDS = 90
QUIET_CHROMIUM = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
PANEL = "window.jupyterapp.shell.currentWidget"

_thread = threading.local()


def find_browser():
    """The path in OOP_GAMES_BROWSER, or else a Chromium on PATH, or else None."""
    names = [os.environ.get("OOP_GAMES_BROWSER"), "chromium", "chromium-browser", "google-chrome"]
    return next(filter(None, map(shutil.which, filter(None, names))), None)


@contextmanager
def shared_playwright():
    """A thread may have only one, and the tests' JupyterLab stays open while a site is visited."""
    if hasattr(_thread, "playwright"):
        yield _thread.playwright
        return
    with sync_playwright() as _thread.playwright:
        try:
            yield _thread.playwright
        finally:
            del _thread.playwright


class JupyterLab:
    """`oop-games lab`, run on a folder with fresh settings, and a browser to look at it."""

    def __init__(self, folder):
        self.folder = Path(folder)
        self._notebooks = []

    def __enter__(self):
        with ExitStack() as stack:
            scratch = Path(
                stack.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True))
            )
            self._start_server(scratch, stack)
            playwright = stack.enter_context(shared_playwright())
            self.browser = playwright.chromium.launch(
                executable_path=find_browser(), args=QUIET_CHROMIUM
            )
            stack.callback(self.browser.close)
            self._wait_for_server(scratch / "server.log")
            self._stack = stack.pop_all()
        return self

    def __exit__(self, *error):
        self._stack.close()

    def open(self, name, *, dark=False, viewport=LAPTOP):
        """Open a notebook of the folder in a new tab, and wait for its kernel."""
        page = self.browser.new_page(viewport=viewport)
        page.set_default_timeout(PATIENCE_SECONDS * 1000)
        expect.set_options(timeout=30_000)
        workspace = f"{self.url}/lab/workspaces/{secrets.token_hex(4)}"
        page.goto(f"{workspace}/tree/{quote(name)}?token={self.token}")
        page.wait_for_function(
            f"window.jupyterapp && {PANEL}?.sessionContext?.session?.kernel?.status === 'idle'"
        )
        notebook = Notebook(page, name)
        notebook.set_theme(dark=dark)
        self._notebooks.append(notebook)
        return notebook

    def new_notebook(self, *cells, **options):
        """Write a notebook of code cells (or ready-made nbformat cells), open it and run it."""
        name = f"scratch-{secrets.token_hex(3)}.ipynb"
        kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
        made = [nbformat.v4.new_code_cell(c) if isinstance(c, str) else c for c in cells]
        nbformat.write(
            nbformat.v4.new_notebook(cells=made, metadata={"kernelspec": kernel}),
            self.folder / name,
        )
        notebook = self.open(name, **options)
        notebook.run_all()
        return notebook

    def close_notebooks(self):
        """Close every tab and stop every kernel."""
        while self._notebooks:
            page = self._notebooks.pop().page
            page.evaluate("window.jupyterapp.serviceManager.sessions.shutdownAll()")
            page.close()

    def _start_server(self, scratch, stack):
        with socket.socket() as probe:
            probe.bind(("127.0.0.1", 0))
            self._port = probe.getsockname()[1]
        self.url, self.token = f"http://127.0.0.1:{self._port}", secrets.token_hex(16)
        lab_options = {
            "expose_app_in_browser": True,
            "news_url": None,
            "extension_manager": "readonly",
            "check_for_updates_class": "jupyterlab.NeverCheckForUpdate",
        }
        server_options = {"ip": "127.0.0.1", "port": self._port}
        config = {"LabApp": lab_options | {"open_browser": False}, "ServerApp": server_options}
        _write_json(scratch / "config/jupyter_lab_config.json", config)
        settings = scratch / "config/lab/user-settings/@jupyterlab"
        # Every cell is kept in the page, so that a locator finds it without scrolling.
        _write_json(
            settings / "notebook-extension/tracker.jupyterlab-settings", {"windowingMode": "none"}
        )
        environment = os.environ | {
            "JUPYTER_TOKEN": self.token,
            "JUPYTER_CONFIG_DIR": str(scratch / "config"),
            "JUPYTER_DATA_DIR": str(scratch / "data"),
            "IPYTHONDIR": str(scratch / "ipython"),
            "OOP_GAMES_HOME": str(scratch / "home"),
        }
        log = stack.enter_context((scratch / "server.log").open("w"))
        self._server = subprocess.Popen(
            [sys.executable, "-m", "oop_games", "lab", self.folder],
            env=environment,
            stdin=subprocess.DEVNULL,
            stdout=log,
            stderr=log,
        )
        stack.callback(self._server.wait, PATIENCE_SECONDS)
        stack.callback(self._server.terminate)

    def _wait_for_server(self, log):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while time.monotonic() < deadline and self._server.poll() is None:
            with socket.socket() as probe:
                if probe.connect_ex(("127.0.0.1", self._port)) == 0:
                    return
            time.sleep(0.2)
        raise RuntimeError(f"JupyterLab did not start:\n{log.read_text()}")


class Notebook:
    """One open notebook. `page` is Playwright's."""

    def __init__(self, page, name):
        self.page = page
        self.name = name

    def command(self, name, **arguments):
        """Run a JupyterLab command and wait for it."""
        self.page.evaluate(
            "async ([name, args]) => { await window.jupyterapp.commands.execute(name, args); }",
            [name, arguments],
        )

    def run_all(self):
        self.command("notebook:run-all-cells")

    def restart_kernel(self):
        self.page.evaluate(f"{PANEL}.sessionContext.restartKernel()")

    def add_cell(self, source):
        """Add a code cell at the end, run it, and return it."""
        self._append(source)
        self.command("notebook:run-cell")
        return self.cell(self._cells().count() - 1)

    def start_cell(self, source):
        """The same with no wait for its end. It returns the cell's output."""
        self._append(source)
        self.page.evaluate("() => { window.jupyterapp.commands.execute('notebook:run-cell'); }")
        return self._cells().locator(".jp-OutputArea").last

    def edit_cell(self, index, source):
        """Replace the text of a cell, run it, and return it."""
        self.page.evaluate(
            f"""([index, source]) => {{
                const notebook = {PANEL}.content;
                notebook.widgets[index].model.sharedModel.setSource(source);
                notebook.deselectAll();
                notebook.activeCellIndex = index;
            }}""",
            [index, source],
        )
        self.command("notebook:run-cell")
        return self.cell(index)

    def cell(self, index):
        """A locator for a cell and its output, scrolled into view."""
        cell = self._cells().nth(index)
        cell.scroll_into_view_if_needed()
        return cell

    def set_theme(self, *, dark):
        theme = "JupyterLab Dark" if dark else "JupyterLab Light"
        self.page.wait_for_selector("body[data-jp-theme-name]", state="attached")
        self.command("apputils:change-theme", theme=theme)
        self.page.wait_for_selector(f"body[data-jp-theme-name='{theme}']", state="attached")
        self.page.wait_for_selector("#jupyterlab-splash", state="detached")

    def _append(self, source):
        self.page.evaluate(
            f"""source => {{
                const notebook = {PANEL}.content;
                notebook.model.sharedModel.addCell({{cell_type: "code", source}});
                notebook.activeCellIndex = notebook.widgets.length - 1;
            }}""",
            source,
        )

    def _cells(self):
        return self.page.locator(".jp-NotebookPanel:not(.lm-mod-hidden) .jp-Cell")


def _write_json(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(content))
