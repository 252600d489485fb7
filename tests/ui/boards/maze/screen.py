"""Reading and clicking the maze's widgets without a browser."""

import re
from html import unescape

from ipywidgets.widgets import widget

from tests.ui.test_frame import control, markup, parts


def press(view, key):
    board = next(w for w in parts(view.widget) if key in getattr(w, "shortcuts", ()))
    board._handle_custom_msg({"kind": "key", "what": key}, [])


def spots(view):
    return [unescape(spot) for spot in re.findall(r'data-click="([^"]*)"', markup(view))]


def click(view, target):
    """Click a part of the picture, or else a button with these words."""
    if target in spots(view):
        board = next(w for w in parts(view.widget) if getattr(w, "picture", ""))
        board._handle_custom_msg({"kind": "click", "what": target}, [])
    else:
        assert not control(view, target).disabled
        control(view, target).click()


def command_box(view):
    return next(w for w in parts(view.widget) if hasattr(w, "suggestions"))


def type_in(view, line):
    command_box(view)._handle_custom_msg({"line": line}, [])


def live_widgets():
    """ipywidgets 8 keeps them in its module, and 7 in the class."""
    return len(widget._instances if hasattr(widget, "_instances") else widget.Widget.widgets)
