"""Giving IPython the shell, the keyboard and the screen that a browser lacks."""

import builtins
import io
import sys
import time
from contextlib import redirect_stderr, redirect_stdout
from typing import Any, TextIO

from oop_games.site.kernel.waiting import Keyboard, sleep


class Screen(io.TextIOBase):
    """A whole text stream around JupyterLite's, which click takes for one of bytes."""

    encoding = "utf-8"

    def __init__(self, stream: TextIO) -> None:
        self._stream = stream

    def writable(self) -> bool:
        return True

    def close(self) -> None:
        """A program may close it, and the next one needs it."""

    def write(self, text: str) -> int:
        if not isinstance(text, str):
            raise TypeError(f"write() argument must be str, not {type(text).__name__}")
        self._stream.write(text)
        return len(text)


def add_hooks(ipython: Any) -> None:
    """Make `!command`, `input` and `sleep` behave as they do on a laptop."""

    def system(line: str, depth: int = 1) -> None:
        from oop_games.site.kernel.shell import run_from_cell

        ipython.user_ns["_exit_code"] = run_from_cell(ipython.var_expand(line, depth=depth))

    def getoutput(line: str, split: bool = True, depth: int = 0) -> object:
        from IPython.utils.text import SList

        with redirect_stdout(io.StringIO()) as output, redirect_stderr(output):
            system(line, depth + 2)
        return SList(output.getvalue().splitlines()) if split else output.getvalue()

    keyboard = Keyboard(lambda prompt: ipython.input(prompt))
    ipython.system, ipython.getoutput = system, getoutput
    # JupyterLite puts its own `input` back before each cell.
    ipython.events.register("pre_execute", lambda: vars(builtins).update(input=keyboard.input))
    vars(sys).update(stdin=keyboard, stdout=Screen(sys.stdout), stderr=Screen(sys.stderr))
    vars(time).update(sleep=sleep)
