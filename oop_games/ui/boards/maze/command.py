"""The command box. See command.js."""

from collections.abc import Callable, Sequence
from pathlib import Path

import anywidget
import traitlets


class CommandBox(anywidget.AnyWidget):
    """Sends each line whole. A Text widget can report Enter before the last letters."""

    _esm = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")

    reply = traitlets.Unicode().tag(sync=True)
    suggestions = traitlets.List(traitlets.Unicode()).tag(sync=True)

    def __init__(self, on_line: Callable[[str], None]) -> None:
        super().__init__()
        self.on_msg(lambda _widget, message, _buffers: on_line(message["line"]))

    def answer(self, reply: str = "", suggestions: Sequence[str] = ()) -> None:
        """Show a reply above the box, and a button for each line that may have been meant."""
        with self.hold_sync():
            self.reply, self.suggestions = reply, list(suggestions)

    def invite(self) -> None:
        """Put the cursor in the box."""
        self.send({"focus": True})
