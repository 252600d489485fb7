"""Expectations about which objects are on the screen, and which are not."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from oop_games.course.expect.behaviour import expect
from oop_games.introspection.attributes import attribute_values


@contextmanager
def expect_widget(owner: object, ability: str) -> Iterator[Any]:
    """`owner.widget` is a widget with this attribute. It is closed after the `with` block."""
    widget: Any = getattr(owner, "widget", None)
    expect(
        _is_widget(widget) and hasattr(widget, ability),
        "`self.widget` should stay the widget that `__init__` was given to make. To change what "
        "a label says, assign to `self.widget.value`.",
    )
    try:
        yield widget
    finally:
        widget.close()


def expect_no_widgets(model: object) -> None:
    """A model keeps no widget of its own."""
    for name, value in attribute_values(model).items():
        expect(
            not _is_widget(value),
            f"{type(model).__name__} keeps a widget in `{name}`, so it cannot work without a "
            "screen. Keep only the facts here, and leave showing them to another class.",
        )


def _is_widget(thing: object) -> bool:
    from ipywidgets import Widget  # slow to import, and most lessons' checks never need it

    return isinstance(thing, Widget)
