"""A form for any action that needs filling in, made from the parameters of its class."""

import inspect
from collections.abc import Callable

import ipywidgets as widgets

from oop_games.core import Action
from oop_games.core.words import spaced
from oop_games.introspection.annotations import signature_of
from oop_games.ui.widget_support import text_box


def form_for(kind: type[Action], submit: Callable[[Callable[[], Action]], object]) -> widgets.HBox:
    """One box for each parameter, and a button that plays the action."""
    boxes = {name: _box(p) for name, p in signature_of(kind).parameters.items()}
    button = widgets.Button(description=spaced(kind.__name__).capitalize()).add_class("og-action")
    button.on_click(lambda _: submit(lambda: kind(**{n: box.value for n, box in boxes.items()})))
    return widgets.HBox([*boxes.values(), button])


def _box(parameter: inspect.Parameter) -> widgets.Widget:
    has_default = parameter.default is not parameter.empty
    hint = parameter.annotation
    if hint is parameter.empty and has_default:
        hint = type(parameter.default)
    boxes = {"int": widgets.IntText, "float": widgets.FloatText, "bool": widgets.Checkbox}
    box = boxes.get(getattr(hint, "__name__", hint), text_box)()
    box.description = parameter.name.replace("_", " ")
    if isinstance(parameter.default, type(box.value)):
        box.value = parameter.default
    return box.add_class("og-field")
