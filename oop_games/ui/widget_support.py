"""Small things that every widget of ours needs."""

from pathlib import Path

import ipywidgets as widgets


def script_of(module_file: str) -> str:
    """The script that has the same name as a module, after the two that all widgets share."""
    shared = [Path(__file__).with_name(name) for name in ("input_guard.js", "patch.js")]
    files = [*shared, Path(module_file).with_suffix(".js")]
    return "".join(file.read_text(encoding="utf-8") for file in files)


def shown_as(widget: widgets.Widget, text: str) -> dict[str, object]:
    """The widget for Jupyter, and the text for wherever it is not alive, as in a saved notebook."""
    view = {"version_major": 2, "version_minor": 0, "model_id": widget.model_id}
    return {"text/plain": text, "application/vnd.jupyter.widget-view+json": view}


class DescribedBox(widgets.VBox):  # type: ignore[misc]
    """A box whose `repr` stands in for it wherever it is not alive."""

    _ipython_display_ = None  # ipywidgets 7 has one, which would cut the text short

    def _repr_mimebundle_(self, **options: object) -> dict[str, object]:
        return shown_as(self, repr(self))


def focus(widget: widgets.Widget) -> None:
    """Give a widget the keyboard. ipywidgets 7 has no `focus` method, and ignores its message."""
    widget.send({"do": "focus"})


def switch(button: widgets.Button, reason: str | None) -> None:
    """Switch a button off and give the reason, or switch it on if there is none."""
    button.disabled = reason is not None
    button.tooltip = reason or button.description


def text_box(value: str = "", **options: str) -> widgets.Text:
    """A box that sends its text whole. Sent letter by letter, a click could overtake the end."""
    return widgets.Text(value, continuous_update=False, **options)


def switch_class(widget: widgets.DOMWidget, name: str, is_on: bool) -> None:
    """Give a widget a class of the style sheet, or take it away."""
    (widget.add_class if is_on else widget.remove_class)(name)


def close_all(widget: widgets.Widget) -> None:
    """Close a widget and everything in it. The kernel keeps each one until it is closed."""
    parts = [getattr(widget, name, None) for name in ("layout", "style")]
    for part in [*getattr(widget, "children", ()), *filter(None, parts)]:
        close_all(part)
    widget.close()
