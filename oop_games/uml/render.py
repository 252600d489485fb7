"""From DOT to a picture: in this process if pygraphviz 2 is there, else with `dot` on PATH.

In a browser, the page has a Graphviz of its own.
"""

import json
import os
import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from importlib import import_module
from typing import IO, Any

from oop_games.browser import IN_BROWSER
from oop_games.uml.errors import DiagramError
from oop_games.uml.style import FONT


def render(dot: str, image_format: str, fixed: bool = False) -> bytes:
    """Draw as svg, png or pdf. `fixed` means that the DOT gives every position itself."""
    if IN_BROWSER:
        return _render_in_browser(dot, image_format, fixed)
    pygraphviz = _bundled_graphviz()
    if pygraphviz is None:
        return _render_with_program(dot, image_format, fixed)
    with _graphviz_messages() as messages:
        try:
            graph = pygraphviz.AGraph(string=dot)
            picture: bytes = graph.draw(format=image_format, prog="nop2" if fixed else "dot")
        except (OSError, ValueError) as error:
            raise DiagramError(f"Graphviz could not draw this: {error}") from error
        messages.seek(0)
        _raise_errors(messages.read())
    return picture


@cache
def _bundled_graphviz() -> Any:
    try:
        import pygraphviz
    except ImportError:
        return None
    # Version 1 wraps a system Graphviz and behaves differently.
    return None if pygraphviz.__version__.startswith("1.") else pygraphviz


def _render_with_program(dot: str, image_format: str, fixed: bool) -> bytes:
    program = shutil.which("dot")
    if program is None:
        raise DiagramError(
            "Nothing here can draw a diagram. Run `pip install --upgrade pygraphviz`, "
            "or install Graphviz so that `dot` is on your PATH."
        )
    layout = ["-Kneato", "-n2"] if fixed else []
    done = subprocess.run(
        [program, *layout, f"-T{image_format}"], input=dot.encode(), capture_output=True
    )
    _raise_errors(done.stderr)
    if done.returncode:
        raise DiagramError(f"Graphviz stopped with exit code {done.returncode}.")
    return done.stdout


def _render_in_browser(dot: str, image_format: str, fixed: bool) -> bytes:
    if image_format in ("png", "pdf"):
        raise DiagramError(f"A browser cannot draw a diagram as {image_format}. Save it as svg.")
    # This Graphviz has no fonts. It knows the widths of a few by name, and takes a list for Times.
    dot = dot.replace(f'fontname="{FONT}"', "fontname=Arial")
    page = import_module("oop_games_page")
    drawn = json.loads(page.draw(dot, "nop2" if fixed else "dot", image_format))
    errors = [error["message"] for error in drawn["errors"] if error.get("level") == "error"]
    if errors or drawn["status"] != "success":
        raise DiagramError(f"Graphviz could not draw this: {' '.join(errors[:1])}")
    return str(drawn["output"]).replace('font-family="Arial"', f'font-family="{FONT}"').encode()


@contextmanager
def _graphviz_messages() -> Iterator[IO[bytes]]:
    """Catch what Graphviz writes to descriptor 2, which a notebook would show as a red box."""
    with tempfile.TemporaryFile() as messages:
        original = os.dup(2)
        os.dup2(messages.fileno(), 2)
        try:
            yield messages
        finally:
            os.dup2(original, 2)
            os.close(original)


def _raise_errors(messages: bytes) -> None:
    """Graphviz reports a bad label only here, and draws the picture without it."""
    lines = messages.decode(errors="replace").splitlines()
    errors = [line for line in lines if line.startswith("Error")]
    if errors:
        raise DiagramError(f"Graphviz could not draw this: {errors[0]}")
