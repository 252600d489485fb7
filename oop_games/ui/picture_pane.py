"""A widget for a diagram that can be clicked. See picture_pane.js, and viewer.js, which it uses."""

from collections.abc import Callable
from pathlib import Path

import anywidget
import traitlets

from oop_games.ui.widget_support import script_of
from oop_games.uml.page import viewer_script


class PicturePane(anywidget.AnyWidget):
    """Shows `picture`, which is HTML, and passes on the `data-click` of whatever is clicked."""

    _esm = viewer_script() + script_of(__file__)
    _css = Path(__file__).with_suffix(".css").read_text(encoding="utf-8")

    picture = traitlets.Unicode().tag(sync=True)

    def __init__(self, on_click: Callable[[str], None]) -> None:
        super().__init__()
        self.add_class("og-pane")
        self._on_click = on_click
        self.on_msg(lambda _widget, target, _buffers: self.click(target))

    def click(self, target: str) -> None:
        """Answer a click, and tell the page that it may send the slider's next place."""
        self._on_click(target)
        self.send("answered")


def side_html(header: str, body: str, closes: bool = True) -> str:
    """What stands beside the picture. Both parts are HTML."""
    close = '<button data-click="close" title="Close (Esc)">Close</button>' * closes
    return (
        f'<section class="og-side" aria-label="Details"><header>{header}{close}</header>'
        f'<div tabindex="0">{body}</div></section>'
    )
