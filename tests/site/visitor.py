"""A built site on a plain web server, under a subfolder, and a browser that can reach only that.

with Host(folder) as host, Visitor(host) as student:
    notebook = student.open("05_polymorphism.ipynb")
    notebook.run_all()
"""

import secrets
import tempfile
import threading
from contextlib import ExitStack
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import quote

import nbformat
from playwright.sync_api import expect

from tests.browser.jupyter import (
    LAPTOP,
    PANEL,
    PATIENCE_SECONDS,
    QUIET_CHROMIUM,
    Notebook,
    find_browser,
    shared_playwright,
)

SUBFOLDER = "/a-class/oop/"


class Handler(SimpleHTTPRequestHandler):
    """Python's own file server, which sets no special header and compresses nothing."""

    def __init__(self, host, *arguments):
        self.host = host
        super().__init__(*arguments, directory=host.folder)

    def send_head(self):
        if not self.path.startswith(SUBFOLDER):
            return self.send_error(404)
        return super().send_head()

    def do_CONNECT(self):
        self.send_error(403)

    def translate_path(self, path):
        return super().translate_path(path.removeprefix(SUBFOLDER[:-1]))

    def copyfile(self, source, destination):
        data = source.read()
        self.host.sent.append((self.path, len(data)))
        is_cut = self.path.endswith(self.host.cut_short)
        destination.write(data[: len(data) // 2] if is_cut else data)

    def log_message(self, *_):
        pass


class Host:
    """`sent` lists each file served with its size.

    It is the browser's proxy too, so a request for any other host ends here and goes no further.
    Set `folder` to release another site at the same address, and `cut_short` to the names of files
    whose connection drops halfway.
    """

    def __init__(self, folder):
        self.folder, self.sent, self.cut_short = folder, [], ()

    def __enter__(self):
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, self))
        self._server.handle_error = lambda *_: None  # a tab may close halfway through a file
        threading.Thread(target=self._server.serve_forever, daemon=True).start()
        self.origin = f"http://127.0.0.1:{self._server.server_port}"
        self.url = self.origin + SUBFOLDER
        return self

    def __exit__(self, *error):
        self._server.shutdown()
        self._server.server_close()


class Visitor:
    """Chromium with a new profile, which keeps its storage and its cache when it is restarted.

    `requests` lists every address that its pages and their workers have asked for.
    """

    def __init__(self, host):
        self.host, self.requests = host, []

    def __enter__(self):
        with ExitStack() as stack:
            self._profile = stack.enter_context(
                tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
            )
            self._playwright = stack.enter_context(shared_playwright())
            self._launch()
            stack.callback(lambda: self.browser.close())
            self._stack = stack.pop_all()
        return self

    def __exit__(self, *error):
        self._stack.close()

    def restart(self):
        """Close the browser, and open it again."""
        self.browser.close()
        self._launch()

    def open(self, name=None):
        """Follow the link to the site, or to one notebook. Its kernel may still be starting."""
        page = self.browser.new_page()
        page.goto(self.host.url + (f"lab/index.html?path={quote(name)}" if name else ""))
        return notebook_in(page, name)

    def new_notebook(self, page, *cells):
        """Write a notebook of code cells into the site that is open in `page`, open and run it."""
        name = f"scratch-{secrets.token_hex(3)}.ipynb"
        content = nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, cells)))
        page.evaluate(
            "([name, content]) => window.jupyterapp.serviceManager.contents"
            ".save(name, {type: 'notebook', format: 'json', content})",
            [name, content],
        )
        Notebook(page, name).command("docmanager:open", path=name)
        notebook = notebook_in(page, name)
        notebook.run_all()
        return notebook

    def _launch(self):
        self.browser = self._playwright.chromium.launch_persistent_context(
            self._profile,
            executable_path=find_browser(),
            args=[*QUIET_CHROMIUM, f"--proxy-server={self.host.origin}"],
            viewport=LAPTOP,
        )
        self.browser.on("request", lambda request: self.requests.append(request.url))
        self.browser.set_default_timeout(PATIENCE_SECONDS * 1000)
        expect.set_options(timeout=PATIENCE_SECONDS * 1000)


def notebook_in(page, name=None):
    """The notebook in front, as soon as its cells are there."""
    page.wait_for_function(
        f"name => window.jupyterapp && {PANEL}?.context?.isReady"
        f" && (!name || {PANEL}.context.path === name)",
        arg=name,
    )
    return Notebook(page, page.evaluate(f"{PANEL}.context.path"))
