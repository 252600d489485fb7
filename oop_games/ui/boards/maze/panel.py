"""The command box beside the map. See panel.js."""

from collections.abc import Callable, Sequence

import anywidget
import traitlets

from oop_games.ui.widget_support import script_of


class MazePanel(anywidget.AnyWidget):
    """Sends each line whole. A Text widget can report Enter before the last letters."""

    _esm = script_of(__file__)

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
