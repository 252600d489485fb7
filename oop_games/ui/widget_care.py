"""Small things that every widget of ours needs."""

import ipywidgets as widgets


def shown_as(widget: widgets.Widget, text: str) -> dict[str, object]:
    """The widget for Jupyter, and the text for wherever it is not alive, as in a saved notebook."""
    return {**widget._repr_mimebundle_(), "text/plain": text}


def switch(button: widgets.Button, reason: str | None) -> None:
    """Switch a button off and give the reason, or switch it on if there is none."""
    button.disabled = reason is not None
    button.tooltip = reason or button.description


def close_all(widget: widgets.Widget) -> None:
    """Close a widget and everything in it. The kernel keeps each one until it is closed."""
    parts = [getattr(widget, name, None) for name in ("layout", "style")]
    for part in [*getattr(widget, "children", ()), *filter(None, parts)]:
        close_all(part)
    widget.close()
