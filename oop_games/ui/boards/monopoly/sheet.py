"""One widget that holds a whole form, written afresh after each click. See sheet.js.

A turn can offer a hundred buttons. As HTML they cost one message, and no widgets pile up.
"""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from html import escape
from typing import TypeVar

import anywidget
import traitlets

from oop_games.ui.widget_support import script_of

T = TypeVar("T")


class Sheet(anywidget.AnyWidget):
    """Write to it inside `rewriting`. Each field's method returns what that field now holds."""

    _esm = script_of(__file__)

    html = traitlets.Unicode().tag(sync=True)
    edition = traitlets.Int().tag(sync=True)
    # Each message from the page makes JupyterLab redraw its status, so ask only when it matters.
    wants_receipt = traitlets.Bool().tag(sync=True)

    def __init__(
        self, rewrite: Callable[[], None], on_shown: Callable[[], None] = lambda: None
    ) -> None:
        super().__init__()
        self.add_class("og-m-sheet")
        self._rewrite = rewrite
        self._on_shown = on_shown
        self._parts: list[str] = []
        self._buttons: dict[str, Callable[[], object]] = {}
        self._filled: dict[str, str] = {}
        self.on_msg(lambda _widget, message, _buffers: self.hear(**message))

    def hear(self, kind: str, name: str = "", value: str = "") -> None:
        """Answer the browser. A late click on a button that has gone does nothing."""
        if kind == "shown":
            self._on_shown()
            return
        edition = self.edition
        if kind == "fill":
            self._filled[name] = value
        elif name in self._buttons:
            self._buttons[name]()
        if self.edition == edition:  # a button that plays a move has had everything redrawn
            self._rewrite()

    def forget(self, prefix: str) -> None:
        """Put the fields whose names start like this back to their defaults."""
        self._filled = {n: v for n, v in self._filled.items() if not n.startswith(prefix)}

    @contextmanager
    def rewriting(self, *, wants_receipt: bool = False) -> Iterator[None]:
        """Start on a blank sheet, and send it at the end of the block.

        With `wants_receipt`, `on_shown` is called once the page has shown it.
        """
        self._parts, self._buttons = [], {}
        yield
        with self.hold_sync():
            self.html = "".join(self._parts)
            self.wants_receipt = wants_receipt
            self.edition += 1

    @contextmanager
    def box(self, look: str) -> Iterator[None]:
        """Put whatever the block writes in one element."""
        self.markup(f'<div class="{look}">')
        yield
        self.markup("</div>")

    def markup(self, html: str) -> None:
        """Add HTML that is escaped already."""
        self._parts.append(html)

    def text(self, words: object, look: str = "") -> None:
        """Add a paragraph."""
        self.markup(f'<p class="{look}">{escape(str(words))}</p>')

    def button(
        self,
        label: str,
        do: Callable[[], object],
        *,
        why_not: str | None = None,
        look: str = "",
        full_name: str = "",
        scope: str = "",
        is_on: bool | None = None,
    ) -> None:
        """Add a button. One with a `why_not` looks switched off, but still reports its clicks."""
        full_name = full_name or label
        name = scope + full_name
        while name in self._buttons:
            name += "+"
        self._buttons[name] = do
        state = ' aria-disabled="true"' if why_not else ""
        state += "" if is_on is None else f' aria-pressed="{str(is_on).lower()}"'
        self.markup(
            f'<button type="button" class="{look}" data-press="{escape(name)}"{state} '
            f'aria-label="{escape(full_name)}" title="{escape(why_not or full_name)}">'
            f"{escape(label)}</button>"
        )

    def choice(self, name: str, label: str, options: Mapping[str, T], default: str = "") -> T:
        """Add a drop-down list, which must have at least one option."""
        chosen = next(
            k for k in (self._filled.get(name, default), default, *options) if k in options
        )
        items = "".join(
            f'<option value="{escape(key)}"{" selected" * (key == chosen)}>{escape(key)}</option>'
            for key in options
        )
        self._field(label, f"<select {_named(name, label)}>{items}</select>")
        return options[chosen]

    def words(self, name: str, label: str, default: str = "") -> str:
        """Add a box for text."""
        value = self._filled.get(name, default)
        self._field(label, f'<input type="text" {_named(name, label)} value="{escape(value)}">')
        return value.strip()

    def number(
        self, name: str, label: str, default: int | None = 0, *, if_empty: int | None = None
    ) -> int | None:
        """Add a box for a whole number. Anything else in it gives None."""
        value = self._filled.get(name, "" if default is None else str(default))
        self._field(label, f'<input type="number" {_named(name, label)} value="{escape(value)}">')
        try:
            return int(value) if value else if_empty
        except ValueError:
            return None

    def tick(self, name: str, label: str, default: bool = False, *, mark: str = "") -> bool:
        """Add a tick box, with the HTML of `mark` before its label."""
        is_on = bool(self._filled.get(name, default))
        self.markup(
            f'<label class="og-m-tick"><input type="checkbox" {_named(name, label)}'
            f"{' checked' * is_on}>{mark}<span>{escape(label)}</span></label>"
        )
        return is_on

    def _field(self, label: str, control: str) -> None:
        self.markup(f'<label class="og-m-field"><span>{escape(label)}</span>{control}</label>')


def _named(name: str, label: str) -> str:
    return f'name="{escape(name)}" aria-label="{escape(label)}"'
