"""The part of the frame that needs a script in the browser. See board_widget.js."""

from collections.abc import Callable
from pathlib import Path

import anywidget
import traitlets

from oop_games.ui.widget_support import script_of

HERE = Path(__file__).parent
SHEETS = [HERE / "frame.css", *sorted((HERE.parent / "boards").rglob("*.css"))]


class BoardWidget(anywidget.AnyWidget):
    """Shows the board, hears keys and clicks, and speaks to a screen reader."""

    _esm = script_of(__file__)
    _css = "\n".join(sheet.read_text(encoding="utf-8") for sheet in SHEETS)

    picture = traitlets.Unicode().tag(sync=True)
    shortcuts = traitlets.List(traitlets.Unicode()).tag(sync=True)

    def __init__(self, on_key: Callable[[str], None], on_click: Callable[[str], None]) -> None:
        super().__init__()
        self.add_class("og-board-widget")
        handlers = {"key": on_key, "click": on_click}
        self.on_msg(lambda _widget, message, _buffers: handlers[message["kind"]](message["what"]))

    def say(self, words: str) -> None:
        """Have a screen reader read this out."""
        self.send({"say": words})
