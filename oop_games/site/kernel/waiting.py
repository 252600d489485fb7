"""`input` and `sleep`, the two ways in which Python waits, made so that Interrupt ends them."""

import _thread
import io
from collections.abc import Callable
from time import monotonic

CTRL_C, CTRL_D = "\x03", "\x04"  # what the page answers for those keys
LONG_WAIT_SECONDS = 10


class Keyboard(io.TextIOBase):
    """Stands in for `sys.stdin`. `ask` shows a prompt on the page, and returns the answer."""

    encoding = "utf-8"

    def __init__(self, ask: Callable[[str], object]) -> None:
        self._ask = ask

    def input(self, prompt: object = "") -> str:
        """Stands in for Python's `input`."""
        while True:
            asked = monotonic()
            answer = self._ask(str(prompt))
            if answer == CTRL_C:
                _thread.interrupt_main()
            elif isinstance(answer, str) and answer != CTRL_D:
                return answer
            # A browser gives up a request after some minutes, and then we simply ask again.
            elif answer == CTRL_D or monotonic() - asked < LONG_WAIT_SECONDS:
                raise EOFError("EOF when reading a line")

    def readable(self) -> bool:
        return True

    def isatty(self) -> bool:
        return True  # somebody is there, so a game may ask before it replaces a save

    def readline(self, size: int | None = -1, /) -> str:  # type: ignore[override]
        try:
            return f"{self.input()}\n"
        except EOFError:
            return ""

    def read(self, size: int | None = -1, /) -> str:
        return "".join(iter(self.readline, ""))


def sleep(seconds: float, /) -> None:
    """Stands in for `time.sleep`. Interrupt would land in Pyodide's event loop, and break it."""
    if seconds < 0:
        raise ValueError("sleep length must be non-negative")
    end = monotonic() + seconds
    while monotonic() < end:
        pass
