"""Giving IPython the shell, the keyboard and the screen that a browser lacks."""

import builtins
import io
import sys
import time
from contextlib import redirect_stderr, redirect_stdout
from typing import Any, NoReturn, TextIO

from oop_games.site.kernel.waiting import Keyboard, sleep

NO_SUCH_LIBRARY = (
    "If {} is not a file of yours, it cannot be used here. "
    "A browser has only the course's libraries, and cannot open windows."
)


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


def explain_missing_library(result: Any) -> None:
    """After a cell, say why an import that works on a laptop may have failed."""
    error = getattr(result, "error_in_exec", None)
    if isinstance(error, ModuleNotFoundError) and error.name and "." not in error.name:
        print(NO_SUCH_LIBRARY.format(error.name), file=sys.stderr)


def refuse_to_exit() -> NoReturn:
    """On a laptop, `exit()` would end the kernel. JupyterLite has nothing to end it with."""
    from IPython.core.error import UsageError

    raise UsageError("exit() and quit() cannot be used in a cell. To leave a loop, use break.")


def add_hooks(ipython: Any) -> None:
    """Send `!command` and `%pip` to our shell, and make `input` and `sleep` as on a laptop."""

    def system(line: str, depth: int = 1) -> None:
        from oop_games.site.kernel.shell import run_from_cell

        ipython.user_ns["_exit_code"] = run_from_cell(ipython.var_expand(line, depth=depth))

    def getoutput(line: str, split: bool = True, depth: int = 0) -> object:
        from IPython.utils.text import SList

        with redirect_stdout(io.StringIO()) as output, redirect_stderr(output):
            system(line, depth + 2)
        return SList(output.getvalue().splitlines()) if split else output.getvalue()

    def before_cell() -> None:
        vars(builtins).update(input=keyboard.input)  # JupyterLite has just put its own back
        ipython.parent_header = ipython.kernel.get_parent()  # by which a board knows its cell

    def show_traceback(kind: type, error: object, lines: list[str]) -> None:
        lite_show_traceback(kind.__name__, error, lines)  # it would say <class 'NameError'>

    lite_show_traceback, ipython._showtraceback = ipython._showtraceback, show_traceback
    ipython.ask_exit = refuse_to_exit
    keyboard = Keyboard(lambda prompt: ipython.input(prompt))
    ipython.system, ipython.getoutput = system, getoutput
    ipython.register_magic_function(lambda line: system(f"pip {line}"), magic_name="pip")
    ipython.events.register("post_run_cell", explain_missing_library)
    ipython.events.register("pre_execute", before_cell)
    vars(sys).update(stdin=keyboard, stdout=Screen(sys.stdout), stderr=Screen(sys.stderr))
    vars(time).update(sleep=sleep)
