"""The log of what has happened. See log.js."""

from collections.abc import Callable
from html import escape

import anywidget
import traitlets

from oop_games.core import Event
from oop_games.ui.widget_support import script_of

MAX_LINES = 100


class Log(anywidget.AnyWidget):
    """The page keeps the lines that it has already, so a long log costs no more than a short."""

    _esm = script_of(__file__)

    value = traitlets.Unicode().tag(sync=True)

    def __init__(self) -> None:
        super().__init__()
        self.add_class("og-log-pane")

    def show(self, events: list[Event], fresh: int, words: Callable[[Event], str]) -> None:
        """Show the end of the log, with the last `fresh` events marked."""
        first, first_fresh = max(0, len(events) - MAX_LINES), len(events) - fresh
        lines = "".join(
            f"<li{' class=og-fresh' * (number >= first_fresh)}>{escape(words(event))}</li>"
            for number, event in enumerate(events[first:], first)
        )
        above = "… the earlier lines are in <code>game.events</code>" if first else ""
        above = above if events else "Nothing has happened yet."
        self.value = f'<p>{above}</p><ol start="{first}">{lines}</ol>'
